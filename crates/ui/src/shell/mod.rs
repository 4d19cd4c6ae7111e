//! Holds the state of every view. Only the shell reads and writes the link.

mod address;
mod carried_work;
mod chrome;
mod drawing;
mod forget;
mod frame_height;
mod language;
mod notices;
mod scroll;
mod tabs;
mod views;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use turnwise_app::jobs;
use turnwise_app::link::{Link, Problem, Reading};
use turnwise_app::page::{CardsSetup, Keyword, Page};
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_app::store::StoreError;
use turnwise_app::work::{Action, Arrival, HistoryUpdate, SaveProblem, SavedWork, Work};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use self::address::Address;
use self::language::{LanguageChange, LanguageRequest, read_link};
use self::notices::Resumption;
use self::scroll::{Scroll, is_elsewhere};
pub use self::views::TEACHING_TOOLS;
use self::views::TeachingTools;
use crate::browser::{self, HistoryState, Host};
use crate::navigation::published::link_base;
use crate::navigation::{OtherPage, title_of};
use crate::storage::open_store;
use crate::widgets::unfold_for_printing;
use crate::worker::{Health, Workers};
use crate::{presses, view_memory};

/// Draws the page. If `teaching_tools` is `None`, opening a teaching tool reloads the page with the other program.
pub fn start(host: Host, teaching_tools: Option<TeachingTools>) {
    let root = host.root();
    browser::connect(host);
    presses::start_counting();
    unfold_for_printing();
    yew::Renderer::<Shell>::with_root_and_props(root, Props { teaching_tools }).render();
}

#[derive(Properties)]
pub struct Props {
    teaching_tools: Option<TeachingTools>,
}

/// Yew requires `PartialEq`. Functions cannot be compared, and the root's properties never change.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub enum Message {
    /// The person pressed Back or Forward.
    HistoryMoved,
    Act(Action),
    /// A view has changed the work, in a way that no link shows.
    WorkChanged,
    /// Another tab or frame has changed what is stored.
    StorageChanged,
    Forget,
    /// The work was forgotten, here or in another tab or frame.
    Forgotten,
    Share(bool),
    ShareOther(OtherPage),
    DismissProblems,
    DismissLoadError,
    DismissMissingBook,
    Worker(jobs::WorkerProgram, Health),
    RetryWorkers,
    WantLanguage(LanguageRequest),
    LanguageLoaded(LanguageRequest, Result<(), String>),
    /// The site has been published again, and a file of this release has gone.
    NewRelease,
    Resized,
}

pub struct Shell {
    link: Link,
    /// Counts the presses of Back and Forward.
    history_moves: usize,
    link_base: AttrValue,
    /// The callback is made once, so that the `PageContext` changes only when the link does.
    on_open: Callback<(Page, HistoryUpdate)>,
    on_share: Callback<OtherPage>,
    /// The person's work, which views reach through a `WorkHandle`.
    saved: Rc<RefCell<SavedWork>>,
    /// Why some of the link's saved work could not be read.
    load_error: Option<StoreError>,
    resumption: Option<Resumption>,
    problems: Vec<Problem>,
    is_sharing: bool,
    /// What Share is open for, if not this page.
    shared: Option<OtherPage>,
    workers: Workers,
    language_change: Option<LanguageChange>,
    /// Counts the times that work was forgotten or the language changed, so that each view is drawn afresh.
    fresh_starts: usize,
    address: Address,
    scroll: Scroll,
    content: NodeRef,
    _listeners: [EventListener; 3],
}

/// The link under which the work at `link` is saved, and how the person arrived. A history entry that was visited
/// before remembers that link. A newly opened link is its own origin.
fn origin_of(link: &Link) -> (Link, Arrival) {
    match browser::history_state() {
        Some(state) => (Link::read(&state.opened).link, Arrival::Returned),
        None => (Link { language: None, ..link.clone() }, Arrival::Opened),
    }
}

impl Shell {
    fn new(context: &Context<Self>, saved: SavedWork) -> Self {
        let scope = context.link();
        let address = Address::default();
        Self {
            link: Link::default(),
            history_moves: 0,
            link_base: link_base().into(),
            on_open: scope.callback(|(page, history)| Message::Act(Action::Open(page, history))),
            on_share: scope.callback(Message::ShareOther),
            saved: Rc::new(RefCell::new(saved)),
            load_error: None,
            resumption: None,
            problems: Vec::new(),
            is_sharing: false,
            shared: None,
            workers: Workers::new(&scope.callback(|(program, health)| Message::Worker(program, health))),
            language_change: None,
            fresh_starts: 0,
            address: address.clone(),
            scroll: Scroll::new(),
            content: NodeRef::default(),
            _listeners: listen_to_the_window(scope, address),
        }
    }

    fn work(&self) -> Rc<Work> {
        self.saved.borrow().work().clone()
    }

    fn opened(&self) -> Link {
        self.saved.borrow().opened().clone()
    }

    fn has_progress(&self) -> bool {
        self.work().has_progress_from(&self.opened().page)
    }

    /// The storage problems for the shell to report. The teaching tools report those of their own entries.
    fn troubles(&self) -> impl Iterator<Item = SaveProblem> {
        self.saved.borrow().troubles().into_iter().filter(|trouble| !trouble.area.is_for_assignments())
    }

    fn may(&self) -> Permissions {
        Permissions::from(&self.link)
    }

    fn is_embedded(&self) -> bool {
        !self.may().is_full_page
    }

    fn arrive(&mut self, Reading { link, problems }: Reading, arrival: Arrival) {
        self.saved.borrow_mut().change(browser::now(), |work| work.arrive(&link, arrival));
        self.link = link.with_page(self.work().page.clone());
        self.problems = problems;
        self.is_sharing = false;
        self.address.forget();
        // A link with a mistake stays in the address bar until something changes, so that the person can correct it.
        if self.problems.is_empty() {
            self.write_address(HistoryUpdate::Replace);
        }
    }

    /// Arrives at a link whose work has just been loaded.
    fn arrive_with_new_work(&mut self, reading: Reading, arrival: Arrival) {
        let load_error = self.troubles().next().map(|trouble| trouble.error);
        self.load_error = load_error;
        self.arrive(reading, arrival);
        let has_resumed = self.may().resumes && self.has_progress();
        self.resumption = has_resumed.then_some(Resumption::Resumed);
    }

    fn follow_history(&mut self) {
        self.history_moves += 1;
        self.scroll.leave(self.link.to_string());
        let mut reading = read_link(&browser::current_link());
        let (opened, arrival) = origin_of(&reading.link);
        // Back keeps the current language, since the person may be unable to read the earlier one.
        let keeps_language = arrival == Arrival::Returned || reading.link.language.is_none();
        if keeps_language {
            reading.link.language.clone_from(&self.link.language);
        }
        let is_same_work = opened == self.opened();
        if is_same_work {
            self.arrive(reading, arrival);
        } else {
            self.saved.borrow_mut().reopen(opened, browser::random_seed());
            self.arrive_with_new_work(reading, arrival);
        }
        self.scroll.arrive(&self.link.to_string());
    }

    fn act(&mut self, action: Action) {
        let left = self.link.clone();
        let opens_a_page = matches!(action, Action::Open(..));
        match action {
            Action::StartAfresh(_) => {
                self.resumption = Some(Resumption::StartedAfresh(Box::new(left.page.clone())))
            }
            Action::TakeUpAgain(_) => self.resumption = Some(Resumption::Resumed),
            _ => {}
        }
        let history = self.saved.borrow_mut().change(browser::now(), |work| work.apply(action));
        self.write_address(history);
        if history == HistoryUpdate::Push {
            self.problems.clear();
            self.scroll.leave(left.to_string());
            if opens_a_page && is_elsewhere(&left.page, &self.link.page) {
                self.scroll.arrive(&self.link.to_string());
            }
        }
    }

    /// Brings the link into step with the work.
    fn write_address(&mut self, history: HistoryUpdate) {
        self.link = self.link.with_page(self.work().page.clone());
        // In a frame, new history entries would be added to the host page's Back button.
        let has_own_history = !self.is_embedded() && !browser::is_framed();
        let history = if has_own_history { history } else { HistoryUpdate::Replace };
        self.address.show(self.link.to_string(), self.opened().to_string(), history);
    }

    /// Gives a deal that has not begun a seed, so that everyone with whom it is shared gets the same cards.
    fn fix_the_shuffle(&mut self) {
        if let Page::Cards(setup @ CardsSetup { seed: None, drawn: 0, deals: 0, .. }) = &self.link.page {
            let seeded = CardsSetup { seed: Some(browser::random_seed()), ..setup.clone() };
            self.act(Action::Open(Page::Cards(seeded), HistoryUpdate::Replace));
        }
    }

    fn load_language(&mut self, request: LanguageRequest, context: &Context<Self>) {
        self.language_change = Some(LanguageChange::Loading(request.clone()));
        context.link().send_future(async move {
            let loaded = request.load().await;
            Message::LanguageLoaded(request, loaded)
        });
    }

    fn change_language(&mut self, request: LanguageRequest, loaded: Result<(), String>) {
        let is_still_wanted =
            matches!(&self.language_change, Some(LanguageChange::Loading(latest)) if *latest == request);
        if !is_still_wanted {
            return;
        }
        if let Err(cause) = loaded {
            self.language_change = Some(LanguageChange::Failed(request, cause));
            return;
        }
        self.language_change = None;
        browser::host().set_language(&request.language);
        self.fresh_starts += 1;
        self.scroll.stay();
        if !self.is_embedded() {
            browser::host().store_for_offline();
        }
        if request.is_chosen {
            browser::host().remember_language(&request.language);
            self.link.language = Some(request.language);
            self.problems.retain(|problem| problem.parameter != "lang");
            self.write_address(HistoryUpdate::Replace);
        }
    }

    /// Loads the page again, with all the work, and in the language that is on its way if there is one.
    fn reload(&self) {
        let mut link = self.link.clone();
        if let Some(LanguageChange::Loading(LanguageRequest { language, is_chosen: true })) =
            &self.language_change
        {
            link.language = Some(language.clone());
        }
        let unsaved = self.saved.borrow().store().unsaved.clone();
        let state = HistoryState { opened: self.opened().to_string(), unsaved, ..HistoryState::default() };
        // A link that was written during the reload would make the browser drop this state.
        self.address.drop_waiting_links();
        browser::load_page(&link.to_string(), &state);
    }

    /// Gives the document the theme, the layout and the title that the link asks for.
    fn update_document(&self) {
        let (default_theme, layout) =
            if self.is_embedded() { ("light", "embedded") } else { ("system", "full") };
        browser::set_root_attribute("data-theme", self.link.theme.map_or(default_theme, Keyword::word));
        browser::set_root_attribute("class", if browser::is_package() { "full package" } else { layout });
        browser::document().set_title(&say!(title_in_tab, title = title_of(&self.link.page)));
    }
}

fn listen_to_the_window(scope: &html::Scope<Shell>, address: Address) -> [EventListener; 3] {
    let on_history_move = scope.callback(|()| Message::HistoryMoved);
    let on_new_release = scope.callback(|()| Message::NewRelease);
    let send = scope.callback(|message: Message| message);
    let forgetting_key = Some(open_store().forgetting_key());
    [
        EventListener::once(&browser::window(), "turnwise-new-release", move |_| on_new_release.emit(())),
        EventListener::new(&browser::window(), "popstate", move |_| {
            // At once: a busy page hears the message late, and a waiting link would overwrite the one arrived at.
            address.forget();
            on_history_move.emit(());
        }),
        EventListener::new(&browser::window(), "storage", move |event| {
            let change = event.unchecked_ref::<StorageEvent>();
            let is_forgetting = change.key() == forgetting_key && change.new_value().is_some();
            send.emit(if is_forgetting { Message::Forgotten } else { Message::StorageChanged });
        }),
    ]
}

impl Component for Shell {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut reading = read_link(&browser::host().link());
        let (opened, arrival) = origin_of(&reading.link);
        let HistoryState { may_be_behind, unsaved, .. } = browser::history_state().unwrap_or_default();
        let mut store = open_store();
        store.unsaved = unsaved;
        let mut saved = SavedWork::open(store, opened, browser::random_seed());
        if let Some(tools) = context.props().teaching_tools {
            (tools.load_work)(&mut saved);
        }
        if may_be_behind && saved.has_own_entry() {
            reading.link.page = saved.work().page.clone();
        }
        let mut shell = Self::new(context, saved);
        shell.arrive_with_new_work(reading, arrival);
        shell
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::HistoryMoved => self.follow_history(),
            Message::Act(action) => self.act(action),
            Message::WorkChanged => {}
            Message::StorageChanged => {
                let before = self.work();
                self.saved.borrow_mut().refresh();
                return !Rc::ptr_eq(&before, &self.work());
            }
            Message::Forget => {
                self.saved.borrow().store().forget_all();
                context.link().send_message(Message::Forgotten);
            }
            Message::Forgotten => {
                self.saved.borrow_mut().forget(browser::random_seed());
                self.load_error = None;
                self.resumption = None;
                self.fresh_starts += 1;
                view_memory::forget_all();
                self.write_address(HistoryUpdate::Replace);
            }
            Message::Share(is_sharing) => {
                self.fix_the_shuffle();
                self.is_sharing = is_sharing;
                self.shared = None;
                // The published address may just have been changed in the dialog.
                self.link_base = link_base().into();
            }
            Message::ShareOther(other) => {
                self.is_sharing = true;
                self.shared = Some(other);
            }
            Message::DismissProblems => {
                self.problems.clear();
                self.write_address(HistoryUpdate::Replace);
            }
            Message::DismissLoadError => self.load_error = None,
            Message::DismissMissingBook => self.workers.health.dismiss_missing_book(),
            Message::Worker(program, health) => self.workers.health.set(program, health),
            Message::RetryWorkers => self.workers.retry(),
            Message::WantLanguage(request) => self.load_language(request, context),
            Message::LanguageLoaded(request, loaded) => self.change_language(request, loaded),
            Message::NewRelease => self.reload(),
            Message::Resized => {
                self.scroll.catch_up();
                return false;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.draw(context)
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        self.update_document();
        if is_first && !self.is_embedded() {
            browser::host().store_for_offline();
        }
        self.scroll.catch_up();
        // The boot script only guesses a link's language, so a wrong guess is corrected here.
        let is_changing_language = self.language_change.is_some();
        if !is_changing_language && let Some(request) = LanguageRequest::of(&self.link) {
            self.load_language(request, context);
        }
        let needs_teaching_tools = matches!(self.link.page, Page::Teaching(_));
        let has_teaching_tools = context.props().teaching_tools.is_some();
        if needs_teaching_tools && !has_teaching_tools {
            self.reload();
        }
    }
}
