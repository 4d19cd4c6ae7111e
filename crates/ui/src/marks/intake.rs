//! Where hand-ins are pasted, picked or dropped.

use std::collections::VecDeque;

use gloo_events::{EventListener, EventListenerOptions};
use turnwise_app::catalogue::sentences;
use turnwise_app::jobs::teaching::FoundInFiles;
use turnwise_app::marking::{Added, FileRefusal, TooMany, unused_in_words};
use turnwise_app::say;
use turnwise_app::work::HistoryUpdate;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::link_box::marks_page;
use super::upload::{ChosenFile, Upload, UploadSearch};
use crate::browser;
use crate::navigation::use_page_context;
use crate::widgets::{button, relay, use_revealed};

const MOST_FILES_NAMED: usize = 10;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Adds what was found to the inbox.
    pub add: Callback<FoundInFiles, Result<Added, TooMany>>,
    /// Whether choosing files is the next thing to do.
    pub is_empty: bool,
}

/// The messages about the last upload.
#[derive(Default)]
struct News {
    text: String,
    problem: String,
}

/// Uploads are read one at a time, so that a quick second paste loses nothing.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<Upload>,
    finished: usize,
    news: News,
}

#[component]
pub fn Intake(props: &Props) -> Html {
    let context = use_page_context();
    let area = use_node_ref();
    let queue = use_mut_ref(Queue::default);
    let redraw = use_force_update();

    let take = Callback::from({
        let (queue, redraw) = (queue.clone(), redraw.clone());
        move |upload: Upload| {
            let problem = upload.check_size().err();
            // A double click gives the same upload twice.
            if problem.is_none() && !queue.borrow().waiting.contains(&upload) {
                queue.borrow_mut().waiting.push_back(upload);
            }
            queue.borrow_mut().news = News { problem: problem.unwrap_or_default(), ..News::default() };
            redraw.force_update();
        }
    });
    let on_found = Callback::from({
        let (queue, area, add) = (queue.clone(), area.clone(), props.add.clone());
        move |outcome: Result<FoundInFiles, String>| {
            let Some(upload) = queue.borrow_mut().waiting.pop_front() else { return };
            let added = outcome
                .and_then(|all| Ok((add.emit(all.clone()).map_err(|too_many| too_many.to_string())?, all)));
            if let Upload::Pasted(text) = &upload {
                if added.as_ref().is_ok_and(|(_, all)| all.found.unused.is_empty()) {
                    erase(&area, text);
                } else if let Ok(page) = marks_page(text)
                    && context.may.leave
                {
                    erase(&area, text);
                    context.open.emit((page, HistoryUpdate::Push));
                }
            }
            queue.borrow_mut().finished += 1;
            queue.borrow_mut().news = added.map_or_else(
                |problem| News { problem, ..News::default() },
                |(added, all)| news(&upload, added, &all),
            );
            redraw.force_update();
        }
    });

    let take_text = relay(&take, {
        let area = area.clone();
        move |()| {
            let text = area.cast::<HtmlTextAreaElement>()?.value();
            (!text.trim().is_empty()).then(|| Upload::Pasted(text.into()))
        }
    });
    let oninput = relay(&take_text, |event: InputEvent| {
        matches!(event.input_type().as_str(), "insertFromPaste" | "insertFromDrop").then_some(())
    });
    let on_files = relay(&take, |event| chosen_files(&event).map(Upload::Files));
    let on_class_list = relay(&take, |event| chosen_files(&event)?.pop().map(Upload::ClassList));
    use_dropped_files(take);

    let queue = queue.borrow();
    let news_node = use_revealed(Some((queue.finished, queue.news.problem.clone())));
    html! {
        <div class="stack not-printed">
            <p>{if browser::is_handheld() { say!(marks_how_by_choosing) } else { say!(marks_how) }}</p>
            <div class="row">
                <label class={classes!("button", "marks-pick", props.is_empty.then_some("primary"))}>
                    {say!(marks_pick)}<input class="unseen" type="file" multiple=true onchange={&on_files} />
                </label>
                <label class="button marks-pick">
                    {say!(marks_pick_folder)}<input class="unseen" type="file" webkitdirectory=true onchange={on_files} />
                </label>
                <label class="button marks-pick">
                    {say!(marks_pick_class_list)}<input class="unseen" type="file" onchange={on_class_list} />
                </label>
            </div>
            <div class="marks-pasting">
                <textarea class="marks-paste" ref={area} rows="1" spellcheck="false" {oninput}
                    aria-label={say!(marks_paste)} placeholder={say!(marks_paste)} />
                {button(&say!(marks_mark), take_text)}
            </div>
            <div aria-live="polite" class="marks-news" ref={news_node}>
                <p>{&queue.news.text}</p>
                <p class="form-problem">{&queue.news.problem}</p>
                <>{for queue.waiting.front().map(|upload| html! {
                    <UploadSearch key={queue.finished} upload={upload.clone()} {on_found} />
                })}</>
            </div>
        </div>
    }
}

/// Accepts files dropped anywhere on the page. If a file missed a smaller target, the browser would open it instead.
#[hook]
fn use_dropped_files(take: Callback<Upload>) {
    use_effect_with((), move |()| {
        let listen = |name, act: Callback<JsValue>| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&browser::window(), name, options, move |event| {
                if let Some(files) = browser::dragged_files(event) {
                    event.prevent_default();
                    act.emit(files);
                }
            })
        };
        let on_drop = Callback::from(move |dropped: JsValue| {
            let (files, take) = (ChosenFile::all_dropped(&dropped), take.clone());
            spawn_local(async move { take.emit(Upload::Files(files.await)) });
        });
        let listeners = [listen("dragover", Callback::noop()), listen("drop", on_drop)];
        move || drop(listeners)
    });
}

fn chosen_files(event: &Event) -> Option<Vec<ChosenFile>> {
    let input: HtmlInputElement = event.target_unchecked_into();
    let files = ChosenFile::all_in(&input.files()?);
    // Otherwise the browser would say nothing when the same file is picked again, changed or not.
    input.set_value("");
    (!files.is_empty()).then_some(files)
}

/// Removes `text` from the box, and keeps anything that was added while it was being read.
fn erase(area: &NodeRef, text: &str) {
    if let Some(area) = area.cast::<HtmlTextAreaElement>() {
        area.set_value(&area.value().replacen(text, "", 1));
    }
}

fn news(upload: &Upload, added: Added, FoundInFiles { found, class_list }: &FoundInFiles) -> News {
    let list = class_list.iter().map(|_| say!(marks_took_class_list));
    let mut problems =
        Vec::from_iter((added.damaged > 0).then(|| say!(marks_met_damaged, count = added.damaged)));
    match (upload, &found.unused[..]) {
        (Upload::Pasted(_), [unused]) if unused.reason == FileRefusal::NoHandIn => {
            problems.push(say!(marks_none_in_text))
        }
        (_, []) if found.hand_ins.is_empty() && class_list.is_none() => problems.push(say!(marks_no_files)),
        (_, unused) => problems.extend(unused_in_words(unused, MOST_FILES_NAMED)),
    }
    News { text: sentences([added.in_words()].into_iter().chain(list)), problem: sentences(problems) }
}
