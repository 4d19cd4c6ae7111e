//! The SCORM package: the single file, marked as a package and zipped by the worker.

use js_sys::Uint8Array;
use turnwise_app::catalogue::sentences;
use turnwise_app::jobs::teaching::PackScorm;
use turnwise_app::jobs::{Download, Job, JobRequest};
use turnwise_app::page::{AssignmentSource, Page, TeachingSetup, TeachingTool};
use turnwise_app::say;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{self, PACKAGE_META};
use crate::navigation::use_page_context;
use crate::widgets::button;
use crate::worker::use_job_request;

enum Packing {
    NotAskedFor,
    FetchingThePage,
    Failed(String),
    Ordered(JobRequest<Download>),
}

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub source: AssignmentSource,
    pub title: String,
    pub identifier: String,
}

/// The button that downloads a SCORM package. It belongs in a row of buttons, and shows its status below that row.
#[component]
pub fn ScormButton(props: &Props) -> Html {
    let frame = use_page_context();
    let page = Page::Teaching(TeachingSetup::new(TeachingTool::Assignment, Some(props.source.clone())));
    let link = frame.plain_address(page);
    // A package holds one assignment, so the key resets the button when the assignment is edited.
    html! { <Packer key={link.clone()} link={link.clone()} title={props.title.clone()} identifier={props.identifier.clone()} /> }
}

#[derive(Clone, Properties, PartialEq)]
struct PackerProps {
    link: String,
    title: String,
    identifier: String,
}

#[component]
fn Packer(props: &PackerProps) -> Html {
    let packing = use_state(|| Packing::NotAskedFor);
    let order = if let Packing::Ordered(order) = &*packing { Some(order.clone()) } else { None };
    let package = use_job_request(order).answer;
    let save = Callback::from({
        let package = package.clone();
        move |()| {
            if let Some(Ok(file)) = package.as_deref() {
                let _ = browser::download(&file.name, &Uint8Array::from(&file.bytes[..]));
            }
        }
    });
    use_effect_with(package.is_some(), {
        let save = save.clone();
        move |_| save.emit(())
    });
    let on_press = match *packing {
        Packing::NotAskedFor | Packing::Failed(_) => begin(props.clone(), packing.setter()),
        Packing::FetchingThePage | Packing::Ordered(_) => save,
    };
    let news = match (&*packing, package.as_deref()) {
        (Packing::NotAskedFor, _) => Html::default(),
        (Packing::Failed(reason), _) | (_, Some(Err(reason))) => {
            html! { <p class="form-problem" role="alert">{say!(scorm_failed, reason)}</p> }
        }
        (_, Some(Ok(file))) => {
            let words = sentences([say!(file_ready, name = file.name), file.note.clone()]);
            html! { <p class="quiet">{words}</p> }
        }
        (_, None) => html! { <p class="quiet">{say!(scorm_packing)}</p> },
    };
    html! {
        <>
            {button(&say!(scorm_package), on_press)}
            <div class="package-news" aria-live="polite">{news}</div>
        </>
    }
}

fn begin(props: PackerProps, packing: UseStateSetter<Packing>) -> Callback<()> {
    Callback::from(move |()| {
        packing.set(Packing::FetchingThePage);
        let packing = packing.clone();
        let props = props.clone();
        spawn_local(
            async move { packing.set(order(props).await.map_or_else(Packing::Failed, Packing::Ordered)) },
        );
    })
}

async fn order(PackerProps { link, title, identifier }: PackerProps) -> Result<JobRequest<Download>, String> {
    let file = browser::single_file(&link).await?.as_string().unwrap_or_default();
    let page = file.replacen("</head>", &format!(r#"<meta name="{PACKAGE_META}"></head>"#), 1);
    Ok(PackScorm { title, identifier, page }.request())
}
