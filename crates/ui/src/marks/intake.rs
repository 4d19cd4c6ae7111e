//! Where hand-ins are pasted, picked or dropped.

use std::collections::VecDeque;

use gloo_events::{EventListener, EventListenerOptions};
use turnwise_app::catalogue::{and_list, sentences};
use turnwise_app::jobs::teaching::FoundInFile;
use turnwise_app::marking::{ReceivedCode, TooMany};
use turnwise_app::say;
use turnwise_app::work::HistoryUpdate;
use web_sys::{File, FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::hand_in_search::{HandInSearch, Upload};
use super::link_box::marks_page;
use crate::browser;
use crate::navigation::use_page_context;
use crate::widgets::{primary_button, relay, use_revealed};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Adds hand-ins to the inbox, and returns those that were not there already.
    pub add: Callback<Vec<ReceivedCode>, Result<Vec<ReceivedCode>, TooMany>>,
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
        move |found: Vec<FoundInFile>| {
            let Some(upload) = queue.borrow_mut().waiting.pop_front() else { return };
            let all: Vec<ReceivedCode> = found.iter().flatten().flatten().cloned().collect();
            let added = add.emit(all.clone());
            if let Upload::Pasted(text) = &upload {
                if !all.is_empty() && added.is_ok() {
                    erase(&area, text);
                } else if let Ok(page) = marks_page(text)
                    && context.may.leave
                {
                    erase(&area, text);
                    context.open.emit((page, HistoryUpdate::Push));
                }
            }
            queue.borrow_mut().finished += 1;
            queue.borrow_mut().news = news(&upload, &found, added);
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
    let onchange = relay(&take, |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let upload = upload_of(&input.files()?);
        // Otherwise the browser would say nothing when the same file is picked again, changed or not.
        input.set_value("");
        upload
    });
    use_dropped_files(take);

    let queue = queue.borrow();
    let news_node = use_revealed(Some((queue.finished, queue.news.problem.clone())));
    html! {
        <div class="stack not-printed">
            <label class="stack">
                {say!(marks_paste)}
                <textarea class="marks-paste" ref={area} rows="3" spellcheck="false" {oninput} />
            </label>
            <div class="row">
                {primary_button(&say!(marks_mark), take_text)}
                <label class="button marks-pick">
                    {say!(marks_pick)}<input class="unseen" type="file" multiple=true {onchange} />
                </label>
            </div>
            <div aria-live="polite" class="marks-news" ref={news_node}>
                <p>{&queue.news.text}</p>
                <p class="form-problem">{&queue.news.problem}</p>
                <>{for queue.waiting.front().map(|upload| html! {
                    <HandInSearch key={queue.finished} upload={upload.clone()} {on_found} />
                })}</>
            </div>
        </div>
    }
}

/// Accepts files dropped anywhere on the page. If a file missed a smaller target, the browser would open it instead.
#[hook]
fn use_dropped_files(take: Callback<Upload>) {
    use_effect_with((), move |()| {
        let listen = |name, act: Callback<FileList>| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&browser::window(), name, options, move |event| {
                if let Some(files) = browser::dragged_files(event) {
                    event.prevent_default();
                    act.emit(files);
                }
            })
        };
        let listeners =
            [listen("dragover", Callback::noop()), listen("drop", relay(&take, |files| upload_of(&files)))];
        move || drop(listeners)
    });
}

fn upload_of(list: &FileList) -> Option<Upload> {
    let files: Vec<File> = (0..list.length()).filter_map(|place| list.item(place)).collect();
    (!files.is_empty()).then_some(Upload::Files(files))
}

/// Removes `text` from the box, and keeps anything that was added while it was being read.
fn erase(area: &NodeRef, text: &str) {
    if let Some(area) = area.cast::<HtmlTextAreaElement>() {
        area.set_value(&area.value().replacen(text, "", 1));
    }
}

fn news(upload: &Upload, found: &[FoundInFile], added: Result<Vec<ReceivedCode>, TooMany>) -> News {
    let added = match added {
        Ok(added) => added.iter().filter(|added| !added.is_damaged()).count(),
        Err(too_many) => return News { problem: too_many.to_string(), ..News::default() },
    };
    let all = found.iter().flatten().flatten().count();
    let damaged = found.iter().flatten().flatten().filter(|found| found.is_damaged()).count();
    let again = all - damaged - added;
    let counts = [
        (added > 0).then(|| say!(marks_added, count = added)),
        (again > 0).then(|| say!(marks_met_again, count = again)),
    ];
    let problems =
        [(damaged > 0).then(|| say!(marks_met_damaged, count = damaged)), without_hand_ins(upload, found)];
    News { text: sentences(counts.into_iter().flatten()), problem: sentences(problems.into_iter().flatten()) }
}

/// Names each file that gave no hand-in, and says why.
fn without_hand_ins(upload: &Upload, found: &[FoundInFile]) -> Option<String> {
    let Upload::Files(files) = upload else {
        return match found.first()? {
            Ok(codes) => codes.is_empty().then(|| say!(marks_none_in_text)),
            Err(refusal) => Some(refusal.in_words(&say!(marks_the_paste))),
        };
    };
    let mut empty = Vec::new();
    let mut said = Vec::new();
    for (file, found) in files.iter().zip(found) {
        match found {
            Ok(codes) if codes.is_empty() => empty.push(file.name()),
            Ok(_) => {}
            Err(refusal) => said.push(refusal.in_words(&file.name())),
        }
    }
    said.extend((!empty.is_empty()).then(|| say!(marks_none_in_files, files = and_list(empty))));
    (!said.is_empty()).then(|| sentences(said))
}
