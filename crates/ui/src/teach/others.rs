//! The assignments other than the open one: the ready-made ones, and earlier drafts.

use turnwise_app::assignment::{Assignment, Draft};
use turnwise_app::in_words::assignment::{size_in_words, title_or_untitled};
use turnwise_app::page::{AssignmentSource, LearnSetup, Page, ReadyMade, TeachingSetup, TeachingTool, Topic};
use turnwise_app::say;
use yew::prelude::*;

use super::focus::use_focus;
use crate::navigation::{PageLink, page_link};
use crate::widgets::{button, plain_button, sign_button};
use crate::work::use_work;

pub fn ready_made(shown: Option<&AssignmentSource>) -> Html {
    let offer = |name: ReadyMade| {
        let source = AssignmentSource::Ready(name);
        let assignment = Assignment::open(&source).ok()?;
        let current = shown == Some(&source);
        let page = Page::Teaching(TeachingSetup::new(TeachingTool::Teach, Some(source)));
        let plan = Page::Learn(LearnSetup::Lesson { topic: Topic::Teachers, step: name.step_of_plan()? });
        Some(html! {
            <li>
                <div>
                    <PageLink {page} {current}>{assignment.title.clone()}</PageLink>
                    <p class="quiet">{size_in_words(&assignment)}</p>
                </div>
                <div class="set-tools" role="group" aria-label={assignment.title}>
                    {page_link("button plain", &say!(course_plan), plan)}
                </div>
            </li>
        })
    };
    html! {
        <section class="card">
            <h2>{say!(set_ready_made)}</h2>
            <p class="quiet">{say!(course_about)}</p>
            <ul class="set-others">{for ReadyMade::COURSE.into_iter().filter_map(offer)}</ul>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_take_up: Callback<Draft>,
}

#[component]
pub fn EarlierDrafts(Props { on_take_up }: &Props) -> Html {
    let handle = use_work();
    let drafts = &handle.work.assignments.drafts;
    let deleted = use_state(Vec::<Draft>::new);
    let root = use_node_ref();
    let focus = use_focus(&root);
    let earlier = |draft: &Draft| {
        let title = title_or_untitled(&draft.assignment);
        let on_open = on_take_up.reform({
            let draft = draft.clone();
            move |()| draft.clone()
        });
        let on_delete = focus.reform({
            let (handle, deleted, draft) = (handle.clone(), deleted.clone(), draft.clone());
            move |()| {
                handle.change(|work| work.assignments.drafts_mut().earlier.retain(|other| *other != draft));
                deleted.set([&deleted[..], std::slice::from_ref(&draft)].concat());
                ".notice button".to_owned()
            }
        });
        html! {
            <li>
                <div><b dir="auto">{&title}</b><p class="quiet">{size_in_words(&draft.assignment)}</p></div>
                <div class="set-tools" role="group" aria-label={title}>
                    {plain_button(&say!(set_open_draft), on_open)}
                    {sign_button("✕", &say!(set_delete_draft), true, on_delete)}
                </div>
            </li>
        }
    };
    let undo_notice = deleted.split_last().map(|(last, rest)| {
        let words = say!(set_draft_deleted, title = title_or_untitled(&last.assignment));
        let (handle, deleted, last, rest) = (handle.clone(), deleted.setter(), last.clone(), rest.to_vec());
        let on_undo = focus.reform(move |()| {
            handle.change(|work| work.assignments.drafts_mut().earlier.insert(0, last.clone()));
            deleted.set(rest.clone());
            "li button".to_owned()
        });
        html! { <div class="notice"><p role="alert">{words}</p>{button(&say!(set_undo), on_undo)}</div> }
    });
    let has_earlier = !drafts.earlier.is_empty();
    let has_current = !drafts.current.is_blank();
    html! {
        if has_earlier || has_current || undo_notice.is_some() {
            <section class="card" ref={root}>
                <h2>{say!(set_drafts)}</h2>
                <p class="quiet">{say!(set_drafts_are_here)}</p>
                if has_earlier { <ul class="set-others">{for drafts.earlier.iter().map(earlier)}</ul> }
                <>{for undo_notice}</>
                if has_current {
                    <div class="row">{button(&say!(set_new), on_take_up.reform(|()| Draft::default()))}</div>
                }
            </section>
        }
    }
}
