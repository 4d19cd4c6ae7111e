//! Opens the marks of an assignment whose link is pasted.

use turnwise_app::link::Fields;
use turnwise_app::marking::assignment_in;
use turnwise_app::page::{Page, TeachingSetup, TeachingTool};
use turnwise_app::say;
use turnwise_app::work::HistoryUpdate;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::navigation::use_page_context;
use crate::widgets::{button, on_enter};

/// The Marks page for the assignment in a link, or a message that says what is wrong with the link.
pub fn marks_page(link: &str) -> Result<Page, String> {
    let (source, _) = assignment_in(&Fields::parse(link).map_err(|problem| problem.to_string())?)?;
    Ok(Page::Teaching(TeachingSetup::new(TeachingTool::Marks, Some(source))))
}

#[component]
pub fn LinkBox() -> Html {
    let context = use_page_context();
    let field = use_node_ref();
    let problem = use_state(|| None::<String>);
    let open = Callback::from({
        let (field, problem) = (field.clone(), problem.setter());
        move |()| {
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            let page = marks_page(&field.value());
            problem.set(page.clone().err());
            if let Ok(page) = page {
                field.set_value("");
                context.open.emit((page, HistoryUpdate::Push));
            }
        }
    });
    let onkeydown = on_enter(&open);
    html! {
        <div class="stack">
            <div class="row marks-link">
                <input type="text" class="text-input" ref={field} inputmode="url" autocomplete="off" {onkeydown}
                    aria-label={say!(marks_link)} placeholder={say!(marks_link)}
                    aria-invalid={problem.is_some().then_some("true")} />
                {button(&say!(marks_link_open), open)}
            </div>
            if let Some(problem) = &*problem { <p class="form-problem" role="alert">{problem}</p> }
        </div>
    }
}
