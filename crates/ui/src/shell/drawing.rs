//! Draws the shell: the header, the notices and the footer, round the view.

use turnwise_app::page::{TeachingTool, View};
use turnwise_app::say;
use yew::prelude::*;

use super::forget::{self, ForgetMyWork};
use super::language::LanguageChange;
use super::views::view_of;
use super::{Message, Shell, chrome, frame_height, language, notices, tabs};
use crate::browser;
use crate::navigation::{PageContext, page_link, title_of};
use crate::share::ShareDialog;
use crate::widgets::use_size;
use crate::work::WorkHandle;
use crate::worker::Workers;

impl Shell {
    pub(super) fn draw(&self, context: &Context<Self>) -> Html {
        let link = &self.link;
        let scope = context.link();
        let page_context = PageContext::new(
            link.clone(),
            self.on_open.clone(),
            self.on_share.clone(),
            self.history_moves,
            self.link_base.clone(),
        );
        let is_embedded = self.is_embedded();
        // A course site has a header of its own, and leaves little room under it.
        let is_package = browser::is_package();
        let work = WorkHandle::new(
            &self.saved,
            scope.callback(Message::Act),
            scope.callback(|()| Message::WorkChanged),
        );
        let view = view_of(&link.page, context.props().teaching_tools);
        let view = html! { <Fresh key={self.fresh_starts}>{view}</Fresh> };
        let language_menu =
            language::menu(self.language_change.as_ref(), scope.callback(Message::WantLanguage));
        html! {
            <ContextProvider<Workers> context={self.workers.clone()}>
            <ContextProvider<PageContext> context={page_context.clone()}>
            <ContextProvider<WorkHandle> context={work}>
                if !is_embedded && !is_package {
                    {chrome::header(&page_context, &self.work(), language_menu.clone(), scope.callback(|()| Message::Share(true)))}
                }
                <main ref={&self.content} aria-label={is_embedded.then(|| say!(brand))}>
                    <h1 class="unseen">{title_of(&link.page)}</h1>
                    if page_context.may.use_extras { {tabs::views_of_part(&self.work())} }
                    {self.notices(context)}
                    {view}
                    {self.footer(context, is_package.then_some(language_menu))}
                </main>
                <OnResize content={self.content.clone()} on_resize={scope.callback(|()| Message::Resized)} />
                if is_embedded && browser::is_framed() {
                    <frame_height::FrameHeight content={self.content.clone()} />
                }
                if self.is_sharing {
                    <ShareDialog link={link.clone()} other={self.shared.clone()}
                        on_close={scope.callback(|()| Message::Share(false))} />
                }
            </ContextProvider<WorkHandle>>
            </ContextProvider<PageContext>>
            </ContextProvider<Workers>>
        }
    }

    fn notices(&self, context: &Context<Self>) -> Html {
        let send = |message: fn() -> Message| context.link().callback(move |()| message());
        html! { <>
            if !self.problems.is_empty() {
                {notices::link_problems(&self.problems, send(|| Message::DismissProblems))}
            }
            if let Some(LanguageChange::Failed(request, cause)) = &self.language_change {
                {notices::missing_language(request, cause, &context.link().callback(Message::WantLanguage))}
            }
            if let Some(error) = self.load_error {
                {notices::unreadable_work(error, send(|| Message::DismissLoadError))}
            }
            if let Some(reason) = self.workers.health.failure() {
                {notices::worker_failure(reason, send(|| Message::RetryWorkers))}
            }
            if let Some(reason) = self.workers.health.missing_book() {
                {notices::missing_book(reason, send(|| Message::DismissMissingBook))}
            }
            if let Some(resumption) = &self.resumption {
                {notices::resumption(resumption, &self.opened().page, &context.link().callback(Message::Act))}
            }
        </> }
    }

    fn footer(&self, context: &Context<Self>, language_menu: Option<Html>) -> Html {
        let link = &self.link;
        let is_embedded = self.is_embedded();
        let first_view = self.opened().page.view();
        // A frame has no Back button, so an embed gets a link back to the view at which it opened.
        let work = self.work();
        let is_unsaved = self.troubles().any(|trouble| trouble.is_unsaved);
        let way_back = work.last_page_of(first_view).filter(|_| link.page.view() != first_view);
        let has_saved_progress = self.has_progress() && !is_unsaved;
        // A student's page has its own button, which forgets only that student's work.
        let is_students = link.page.view() == View::Teaching(TeachingTool::Assignment);
        html! {
            <div class="row spread footer">
                if let Some(page) = way_back.filter(|_| is_embedded) {
                    {page_link("", &say!(go_back), page.clone())}
                }
                if is_unsaved && !browser::is_preview() {
                    <p class="quiet">{say!(work_not_saved)}</p>
                }
                <ForgetMyWork is_offered={!is_students && (!is_embedded || has_saved_progress)}
                    question={forget::question(self.saved.borrow().store())}
                    on_forget={context.link().callback(|()| Message::Forget)} />
                <>{language_menu}</>
                if is_embedded {
                    {chrome::open_in_full(link, context.props().teaching_tools.and_then(|tools| (tools.carry_work)(&work)))}
                }
            </div>
        }
    }
}

/// Builds its children anew when its key changes. A fragment's key would be ignored among unkeyed siblings.
#[component]
fn Fresh(props: &html::ChildrenProps) -> Html {
    props.children.clone()
}

#[derive(Properties, PartialEq)]
struct OnResizeProps {
    content: NodeRef,
    on_resize: Callback<()>,
}

#[component]
fn OnResize(props: &OnResizeProps) -> Html {
    let size = use_size(&props.content);
    let on_resize = props.on_resize.clone();
    use_effect_with(size, move |_| on_resize.emit(()));
    Html::default()
}
