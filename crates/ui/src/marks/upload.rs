//! Has the worker search one upload for hand-ins and a class list.

use js_sys::{Array, Uint8Array};
use turnwise_app::jobs::Job;
use turnwise_app::jobs::teaching::{FindHandIns, FoundInFiles, ReadClassList, ReceivedFile};
use turnwise_app::marking::{
    FileRefusal, MEGABYTE, MOST_BYTES, MOST_BYTES_OF_ZIP, MOST_FILES, UnusedFile, is_clutter,
};
use turnwise_app::say;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FileList};
use yew::prelude::*;

use crate::browser;
use crate::widgets::waiting;
use crate::worker::use_job_request;

#[derive(Clone, PartialEq)]
pub struct ChosenFile {
    /// Its name, after those of any folders that were chosen with it.
    pub path: String,
    /// `None` if it cannot be opened.
    file: Option<File>,
}

impl ChosenFile {
    pub fn all_in(list: &FileList) -> Vec<Self> {
        let chosen = |file: File| {
            let in_folder = browser::property(&file, "webkitRelativePath").and_then(|path| path.as_string());
            Self { path: in_folder.filter(|path| !path.is_empty()).unwrap_or(file.name()), file: Some(file) }
        };
        (0..list.length()).filter_map(|place| list.item(place)).map(chosen).collect()
    }

    /// This must be called during the drop event.
    pub fn all_dropped(dropped: &JsValue) -> impl Future<Output = Vec<Self>> + use<> {
        let listing = JsFuture::from(browser::host().dropped_files(dropped, MOST_FILES + 1));
        let chosen = |pair: JsValue| {
            let pair = Array::from(&pair);
            Self { path: pair.get(0).as_string().unwrap_or_default(), file: pair.get(1).dyn_into().ok() }
        };
        async move {
            listing.await.map(|pairs| Array::from(&pairs).iter().map(chosen).collect()).unwrap_or_default()
        }
    }

    /// The file, unless it is too large to be worth reading.
    fn readable(&self) -> Result<&File, FileRefusal> {
        let file = self.file.as_ref().ok_or(FileRefusal::Unreadable)?;
        let most = if self.path.to_lowercase().ends_with(".zip") { MOST_BYTES_OF_ZIP } else { MOST_BYTES };
        if file.size() > most as f64 { Err(FileRefusal::TooLarge) } else { Ok(file) }
    }

    async fn read(&self) -> Result<ReceivedFile, UnusedFile> {
        let unused = |reason| UnusedFile { path: self.path.clone(), reason };
        let buffer = JsFuture::from(self.readable().map_err(unused)?.array_buffer()).await;
        let bytes = Uint8Array::new(&buffer.map_err(|_| unused(FileRefusal::Unreadable))?).to_vec();
        Ok(ReceivedFile { source: self.path.clone(), bytes })
    }
}

#[derive(Clone, PartialEq)]
pub enum Upload {
    Pasted(AttrValue),
    Files(Vec<ChosenFile>),
    ClassList(ChosenFile),
}

impl Upload {
    pub fn check_size(&self) -> Result<(), String> {
        let Self::Files(files) = self else { return Ok(()) };
        let bytes: f64 = files.iter().filter_map(|file| file.readable().ok()).map(|file| file.size()).sum();
        if bytes > MOST_BYTES_OF_ZIP as f64 || files.len() > MOST_FILES {
            Err(say!(marks_too_large, megabytes = MOST_BYTES_OF_ZIP / MEGABYTE, most = MOST_FILES))
        } else {
            Ok(())
        }
    }

    /// The files that could be read, and those that could not.
    async fn read(&self) -> (Vec<ReceivedFile>, Vec<UnusedFile>) {
        let files = match self {
            Self::Pasted(text) => {
                return (
                    vec![ReceivedFile { source: String::new(), bytes: text.as_bytes().into() }],
                    Vec::new(),
                );
            }
            Self::Files(files) => &files[..],
            Self::ClassList(file) => std::slice::from_ref(file),
        };
        let (mut read, mut unread) = (Vec::new(), Vec::new());
        for file in files.iter().filter(|file| !is_clutter(&file.path)) {
            match file.read().await {
                Ok(file) => read.push(file),
                Err(file) => unread.push(file),
            }
        }
        (read, unread)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub upload: Upload,
    /// Called with what was found, or with why a class list cannot be read.
    pub on_found: Callback<Result<FoundInFiles, String>>,
}

/// Searches an upload. It reads only the upload of its first render, so each needs a new `key`.
#[component]
pub fn UploadSearch(props: &Props) -> Html {
    let orders = use_state(|| (None, None, Vec::new()));
    use_effect_with((), {
        let (upload, orders) = (props.upload.clone(), orders.setter());
        move |()| {
            spawn_local(async move {
                let (mut files, unread) = upload.read().await;
                let class_list = files.pop_if(|_| matches!(upload, Upload::ClassList(_)));
                let search = class_list.is_none().then(|| FindHandIns(files).request());
                orders.set((search, class_list.map(|file| ReadClassList(file).request()), unread));
            })
        }
    });
    let (search, class_list, unread) = (*orders).clone();
    let (search, class_list) = (use_job_request(search), use_job_request(class_list));
    let name = if let Upload::ClassList(file) = &props.upload { &file.path[..] } else { "" };
    let as_list =
        class_list.answer.as_deref().cloned().map(|read| read.map_err(|error| error.in_words(name)));
    let on_found = props.on_found.clone();
    use_effect_with(search.answer.as_deref().cloned().map(Ok).or(as_list), move |outcome| {
        if let Some(mut outcome) = outcome.clone() {
            outcome.iter_mut().for_each(|all| all.found.unused.extend(unread.clone()));
            on_found.emit(outcome);
        }
    });
    waiting(if name.is_empty() { search.status } else { class_list.status })
}
