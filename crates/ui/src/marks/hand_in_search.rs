//! Has the worker search one upload, a paste or a set of files, for hand-ins.

use js_sys::Uint8Array;
use turnwise_app::jobs::Job;
use turnwise_app::jobs::teaching::{FindHandIns, FoundInFile, ReceivedFile};
use turnwise_app::marking::{MOST_BYTES, MOST_MEGABYTES};
use turnwise_app::say;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

use crate::widgets::waiting;
use crate::worker::use_job_request;

#[derive(Clone, PartialEq)]
pub enum Upload {
    Pasted(AttrValue),
    Files(Vec<File>),
}

impl Upload {
    pub fn check_size(&self) -> Result<(), String> {
        let bytes = match self {
            Self::Pasted(text) => text.len() as f64,
            Self::Files(files) => files.iter().map(|file| file.size()).sum(),
        };
        if bytes > MOST_BYTES as f64 {
            Err(say!(marks_too_large, megabytes = MOST_MEGABYTES))
        } else {
            Ok(())
        }
    }

    async fn read_files(&self) -> Vec<ReceivedFile> {
        let files = match self {
            Self::Pasted(text) => {
                return vec![ReceivedFile { source: String::new(), bytes: text.as_bytes().into() }];
            }
            Self::Files(files) => files,
        };
        let mut read_files = Vec::new();
        for file in files {
            // A folder cannot be read, and is then named among the files that gave nothing.
            let buffer = JsFuture::from(file.array_buffer()).await;
            let bytes = buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default();
            read_files.push(ReceivedFile { source: file.name(), bytes });
        }
        read_files
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub upload: Upload,
    /// Called with the codes that were found: one item for a paste, or one for each file.
    pub on_found: Callback<Vec<FoundInFile>>,
}

/// Searches an upload for hand-ins. It reads only the upload of its first render, so each needs a new `key`.
#[component]
pub fn HandInSearch(props: &Props) -> Html {
    let order = use_state(|| None);
    use_effect_with((), {
        let (upload, order) = (props.upload.clone(), order.setter());
        move |()| {
            spawn_local(async move { order.set(Some(FindHandIns(upload.read_files().await).request())) })
        }
    });
    let state = use_job_request((*order).clone());
    let on_found = props.on_found.clone();
    use_effect_with(state.answer, move |found| {
        if let Some(found) = found {
            on_found.emit(found.to_vec());
        }
    });
    waiting(state.status)
}
