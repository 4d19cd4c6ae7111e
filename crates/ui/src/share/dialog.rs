//! The link to this page, copied or sent at once, with the teacher's options behind it.

use turnwise_app::link::Link;
use turnwise_app::page::{LearnSetup, Page, TeachingSetup, TeachingTool};
use turnwise_app::say;
use yew::prelude::*;

use super::add_exercise::AddExercise;
use super::address::{address_field, address_warning};
use super::figure::figure_downloads;
use super::one_file::OneFile;
use super::options::{Options, controls};
use super::qr::QrCode;
use super::snippet::{height, snippet};
use crate::navigation::{OtherPage, published, title_of};
use crate::widgets::{CopyBox, CopyMethod, button, use_modal, waiting};
use crate::worker::use_job;
use crate::{browser, daily, view_memory};

/// Remembers that the teacher's options were opened, so that they stay open until the page is closed.
#[derive(Clone, PartialEq)]
struct IsTeaching(bool);

const PLACE: &str = "share";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    /// What to share in place of the link's own page.
    pub other: Option<OtherPage>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(props: &Props) -> Html {
    let (node, close) = use_modal();

    let is_teaching =
        use_state_eq(|| props.other.is_some() || view_memory::recall(PLACE) == Some(IsTeaching(true)));
    let on_teaching = Callback::from({
        let setter = is_teaching.setter();
        move |is_teaching| {
            view_memory::remember(PLACE, IsTeaching(is_teaching));
            setter.set(is_teaching);
        }
    });

    // Today's puzzle is shared as its position, since the link may be opened on another day.
    let is_daily = props.link.page == Page::Learn(LearnSetup::DailyPuzzle);
    let daily = Some(daily::use_todays_puzzle()).filter(|_| is_daily);
    let making = use_job(daily.clone());
    let link = match daily {
        None => Some(
            props.other.as_ref().map_or(props.link.clone(), |other| props.link.with_page(other.page.clone())),
        ),
        Some(puzzle) => making.answer.as_deref().map(|game| {
            let position = LearnSetup::Puzzle { grade: puzzle.grade, game: game.clone() };
            props.link.with_page(Page::Learn(position))
        }),
    };
    let title = props.other.as_ref().map(|other| other.title.clone());
    let class = classes!("share", is_teaching.then_some("teaching"));
    html! {
        <dialog {class} ref={node} aria-label={say!(share_open)} onclose={props.on_close.reform(|_| ())}>
            <div class="row spread">
                <h2 class="headline">{say!(share_open)}</h2>
                {button(&say!(share_close), close)}
            </div>
            if let Some(link) = link {
                <Offers {link} {title} is_teaching={*is_teaching} {on_teaching} on_close={&props.on_close} />
            } else {
                {waiting(making.status)}
            }
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
struct OffersProps {
    link: Link,
    /// A title to use in place of the page's own.
    title: Option<String>,
    is_teaching: bool,
    on_teaching: Callback<bool>,
    on_close: Callback<()>,
}

#[component]
fn Offers(
    &OffersProps { ref link, ref title, is_teaching, ref on_teaching, ref on_close }: &OffersProps,
) -> Html {
    let options = use_state(|| Options::new(link));
    let on_options = Callback::from({
        let options = options.setter();
        move |changed| options.set(changed)
    });
    // The share sheet opens by itself only on a phone or tablet, and not while the teacher's options are open.
    // Elsewhere it would be in the way.
    let delivery = *use_state(|| {
        let wants_sheet = browser::has_share_sheet() && browser::is_handheld() && !is_teaching;
        if wants_sheet { CopyMethod::ShareSheet } else { CopyMethod::Clipboard }
    });
    let typed_address = use_state(published::recall);
    let site = published::read(&typed_address).unwrap_or_else(browser::site_address);
    let figure = figure_downloads(link);
    let link = options.link();
    let address = format!("{site}{link}");
    let title = title.clone().unwrap_or_else(|| title_of(&link.page));
    let is_teachers_page = matches!(link.page, Page::Teaching(_));
    let is_an_assignment = matches!(link.page, Page::Teaching(TeachingSetup { source: Some(_), .. }));
    let offers =
        if is_teachers_page { say!(share_for_assignments_has) } else { say!(share_for_teachers_has) };
    html! {
        <>
            <p>{about(&link.page)}</p>
            <CopyBox label={say!(share_link)} action={say!(share_copy_link)} text={address.clone()}
                is_a_link=true at_once={delivery} />
            {address_warning(&typed_address, &site)}
            {figure}
            <button type="button" class="share-more" aria-expanded={is_teaching.to_string()}
                onclick={on_teaching.reform(move |_| !is_teaching)}>
                <b>{say!(share_for_teachers)}</b>{" "}
                <span class="quiet">{offers}</span>
            </button>
            if is_teaching {
                <div class="share-top">
                    <div class="stack">
                        {address_field(&typed_address)}
                        {controls(&options, &on_options)}
                        <AddExercise page={link.page.clone()} {on_close} />
                    </div>
                    <QrCode text={address.clone()} />
                </div>
                {embedding(&site, &link, &title)}
                <h2>{say!(one_file_heading)}</h2>
                <OneFile {address} {is_an_assignment} />
            }
        </>
    }
}

fn about(page: &Page) -> String {
    match page {
        Page::Teaching(TeachingSetup { source: None, .. }) => say!(share_about_draft),
        Page::Teaching(TeachingSetup { tool: TeachingTool::Assignment, .. }) => say!(share_about_assignment),
        Page::Teaching(TeachingSetup { tool: TeachingTool::Teach, .. }) => say!(share_about_teach),
        _ => say!(share_about),
    }
}

fn embedding(site: &str, link: &Link, title: &str) -> Html {
    // An embed ignores the browser's language, so its link must name the language that the teacher sees.
    let host = browser::host();
    let seen = Some(host.language()).filter(|language| *language != host.default_language(true));
    let link = &Link { language: link.language.clone().or(seen), ..link.clone() };
    let preview = Link { embed: true, ..link.clone() }.to_string();
    html! {
        <>
            <h2>{say!(embed_heading)}</h2>
            <CopyBox label={say!(embed_code)} action={say!(embed_copy)} text={snippet(site, link, title)} rows=4 />
            // A new frame for each link: changing a frame's address would add to the history.
            <div>
                <iframe key={preview.clone()} name={browser::PREVIEW_FRAME} src={preview}
                    title={say!(embed_preview)} loading="lazy" height={height(link).to_string()} />
            </div>
        </>
    }
}
