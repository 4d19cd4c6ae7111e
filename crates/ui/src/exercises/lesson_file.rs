//! Fetches a lesson's file.

use js_sys::Uint8Array;
use turnwise_app::learn::Lesson;
use turnwise_app::page::Topic;
use turnwise_app::say;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::browser;

pub enum LessonFile {
    Loading,
    Ready(Lesson),
    /// Loading failed. The string is the message for the reader.
    Failed(String),
}

/// Loads a lesson. Setting the state back to [`LessonFile::Loading`] tries again. A component must pass the same topic
/// on every render.
#[hook]
pub fn use_lesson_file(topic: Topic) -> UseStateHandle<LessonFile> {
    let file = use_state(|| LessonFile::Loading);
    let is_wanted = matches!(*file, LessonFile::Loading);
    let setter = file.setter();
    use_effect_with(is_wanted, move |&is_wanted| {
        if is_wanted {
            spawn_local(async move { setter.set(fetch(topic).await) });
        }
    });
    file
}

async fn fetch(topic: Topic) -> LessonFile {
    match fetch_text(&topic.file_name(&browser::host().language()))
        .await
        .map(|text| Lesson::read(topic, &text))
    {
        Ok(Some(lesson)) => LessonFile::Ready(lesson),
        Ok(None) => LessonFile::Failed(say!(lesson_unreadable)),
        Err(reason) => LessonFile::Failed(say!(lesson_failed, reason)),
    }
}

/// Fetches a file of the site as text, or says why that failed. A file that is not UTF-8 reads as empty.
pub async fn fetch_text(name: &str) -> Result<String, String> {
    let bytes =
        JsFuture::from(browser::host().load(name)).await.map_err(|error| browser::message_of(&error))?;
    Ok(String::from_utf8(bytes.unchecked_into::<Uint8Array>().to_vec()).unwrap_or_default())
}
