//! Holds the state of every view. Only the shell reads and writes the link.

mod address;
mod chrome;
mod frame_height;

use std::rc::Rc;

use gloo_events::EventListener;
use turnwise_core::internal::link::{Keyword, Link, Page, Problem, Reading, View};
use yew::prelude::*;

use self::address::Address;
pub use self::address::History;
pub use self::chrome::{page_link, title_of};
use crate::browser;
use crate::cards::CardsView;
use crate::cases::CasesView;
use crate::learn::learn_view;
use crate::play::{Action, PlayView, Session};
use crate::share::ShareDialog;
use crate::triangle::TriangleView;
use crate::widgets::button;
use crate::worker::WorkerLink;

pub enum Message {
    /// Back or Forward.
    Travelled,
    Open(Page, History),
    Play(Action),
    Share(bool),
    DismissProblems,
    WorkerFailed(String),
    RetryWorker,
}

/// What every view may know of the page around it.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub link: Rc<Link>,
    pub open: Callback<(Page, History)>,
    /// Counts the presses of Back and Forward.
    pub travels: usize,
}

impl Frame {
    /// This page's link, with another page in it.
    pub fn link_to(&self, page: Page) -> Link {
        Link { page, embed: self.link.embed, lock: self.link.lock, theme: self.link.theme }
    }
}

#[hook]
pub fn use_frame() -> Frame {
    use_context().unwrap_or_else(|| Frame { link: Rc::default(), open: Callback::noop(), travels: 0 })
}

pub struct Shell {
    frame: Frame,
    session: Rc<Session>,
    /// The last page of each view, so that its tab comes back to it.
    visited: Vec<Page>,
    problems: Vec<Problem>,
    sharing: bool,
    worker: WorkerLink,
    worker_failure: Option<String>,
    address: Address,
    content: NodeRef,
    _on_travel: EventListener,
}

impl Shell {
    fn arrive(&mut self, link: &str) {
        let Reading { link, problems } = Link::read(link);
        self.address.forget();
        self.frame.link = Rc::new(link.clone());
        self.problems = problems;
        self.sharing = false;
        if let Page::Play(setup) = &link.page {
            self.session = Rc::new(Session::new(setup.clone(), browser::random_seed()));
        }
        self.remember(link.page);
        // A link with a fault stays in the address bar, to be mended, until something changes.
        if self.problems.is_empty() {
            self.address.show(self.frame.link.to_string(), History::Replace);
        }
    }

    fn remember(&mut self, page: Page) {
        self.visited.retain(|other| other.view() != page.view());
        self.visited.push(page.clone());
        self.frame.link = Rc::new(self.frame.link_to(page));
    }

    fn show(&mut self, page: Page, history: History) {
        if history == History::Push {
            self.problems.clear();
        }
        self.remember(page);
        // A frame's history entries would join its host's Back button.
        let history = if self.frame.link.embed || browser::is_framed() { History::Replace } else { history };
        self.address.show(self.frame.link.to_string(), history);
    }

    fn notices(&self, context: &Context<Self>) -> Html {
        let notice = |text: Html, label, message: fn() -> Message| {
            html! { <div class="notice"><div role="alert">{text}</div>
            {button(label, context.link().callback(move |()| message()))}</div> }
        };
        let problems = self.problems.iter().map(|problem| html! { <p>{problem.to_string()}</p> }).collect();
        html! { <>
            if !self.problems.is_empty() {
                {notice(problems, "Dismiss", || Message::DismissProblems)}
            }
            if let Some(reason) = &self.worker_failure {
                {notice(
                    format!("The computer cannot work: {reason}. Nothing is lost, and two people can still \
                        play.").into(),
                    "Try again",
                    || Message::RetryWorker,
                )}
            }
        </> }
    }
}

/// Whether a page is a new place, and not the same one with other settings.
fn is_elsewhere(from: &Page, to: &Page) -> bool {
    from.view() != to.view()
        || matches!(to, Page::Learn(_) | Page::Play(_))
        || matches!((from, to), (Page::Triangle(from), Page::Triangle(to)) if from.rules != to.rules)
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link().clone();
        let mut shell = Self {
            frame: Frame {
                link: Rc::default(),
                open: scope.callback(|(page, history)| Message::Open(page, history)),
                travels: 0,
            },
            session: Rc::new(Session::new(Default::default(), browser::random_seed())),
            visited: Vec::new(),
            problems: Vec::new(),
            sharing: false,
            worker: WorkerLink::new(scope.callback(Message::WorkerFailed)),
            worker_failure: None,
            address: Address::default(),
            content: NodeRef::default(),
            _on_travel: EventListener::new(&browser::window(), "popstate", move |_| {
                scope.send_message(Message::Travelled)
            }),
        };
        shell.arrive(&browser::host().link());
        shell
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Travelled => {
                self.frame.travels += 1;
                self.arrive(&browser::current_link());
            }
            Message::Open(page, history) => {
                if history == History::Push
                    && is_elsewhere(&self.frame.link.page, &page)
                    && !browser::is_framed()
                {
                    browser::window().scroll_to_with_x_and_y(0.0, 0.0);
                }
                if let Page::Play(setup) = &page
                    && *setup != self.session.setup()
                {
                    Rc::make_mut(&mut self.session).apply(Action::Open(setup.clone()));
                }
                self.show(page, history);
            }
            Message::Play(_) if self.frame.link.page.view() != View::Play => return false,
            Message::Play(action) => {
                let history = Rc::make_mut(&mut self.session).apply(action);
                self.show(Page::Play(self.session.setup()), history);
            }
            Message::Share(sharing) => self.sharing = sharing,
            Message::DismissProblems => {
                self.problems.clear();
                self.show(self.frame.link.page.clone(), History::Replace);
            }
            Message::WorkerFailed(reason) => self.worker_failure = Some(reason),
            Message::RetryWorker => {
                self.worker_failure = None;
                self.worker.start();
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, scope) = (&self.frame.link, context.link());
        let view = match &link.page {
            Page::Play(_) => html! {
                <PlayView session={self.session.clone()} on_action={scope.callback(Message::Play)}
                    computer_is_down={self.worker_failure.is_some()} />
            },
            Page::Triangle(setup) => html! { <TriangleView setup={setup.clone()} /> },
            Page::Cases(setup) => html! { <CasesView setup={setup.clone()} /> },
            Page::Learn(setup) => learn_view(setup),
            Page::Cards(setup) => html! { <CardsView setup={setup.clone()} /> },
        };
        html! {
            <ContextProvider<WorkerLink> context={self.worker.clone()}>
            <ContextProvider<Frame> context={self.frame.clone()}>
                if !link.embed {
                    {chrome::header(link, &self.visited, scope.callback(|()| Message::Share(true)))}
                }
                <main ref={&self.content} aria-label={link.embed.then_some("Turnwise")}>
                    <h1 class="unseen">{title_of(&link.page)}</h1>
                    {self.notices(context)}
                    {view}
                    if link.embed {
                        {chrome::open_in_full(link)}
                    }
                </main>
                if link.embed && browser::is_framed() {
                    <frame_height::FrameHeight content={self.content.clone()} />
                }
                if self.sharing {
                    <ShareDialog on_close={scope.callback(|()| Message::Share(false))} />
                }
            </ContextProvider<Frame>>
            </ContextProvider<WorkerLink>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        let link = &self.frame.link;
        let theme = link.theme.map_or(if link.embed { "light" } else { "system" }, Keyword::word);
        browser::set_root_attribute("data-theme", theme);
        browser::set_root_attribute("class", if link.embed { "embedded" } else { "full" });
        browser::document().set_title(&format!("{} · Turnwise", title_of(&link.page)));
        if first {
            self.worker.start();
        }
    }
}
