//! Downloads of the marks.

use std::rc::Rc;

use turnwise_app::marking::MarkSheet;
use turnwise_app::say;
use yew::prelude::*;

use crate::browser;
use crate::widgets::{CopyBox, Fold};

pub struct SavedFile {
    pub name: String,
    pub text: String,
}

/// The way to download a file that is made from `sheet`, and what to say once that has begun. A sandbox may block a
/// download without an error, so the text is offered for copying too.
#[hook]
pub fn use_download(sheet: &Rc<MarkSheet>) -> (Callback<SavedFile>, Html) {
    let last = use_state(|| None::<(Rc<MarkSheet>, String, AttrValue)>);
    let download = Callback::from({
        let (last, sheet) = (last.setter(), sheet.clone());
        move |SavedFile { name, text }| {
            let _ = browser::download(&name, &text.as_str().into());
            last.set(Some((sheet.clone(), name, text.into())));
        }
    });
    let news = last.as_ref().filter(|(made_from, ..)| Rc::ptr_eq(made_from, sheet)).map(|(_, name, text)| {
        html! { <div class="stack not-printed">
            <p class="quiet" role="status">{say!(file_ready, name)}</p>
            <Fold title={say!(marks_no_download)}><CopyBox label={say!(file_text)} action={say!(copy)} {text} rows=3 /></Fold>
        </div> }
    });
    (download, news.unwrap_or_default())
}
