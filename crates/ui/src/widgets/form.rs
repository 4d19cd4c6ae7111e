//! Settings that read as a sentence. A value applies as soon as it is good; a bad one stays in its
//! field, with a message under the sentence, and changes nothing.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use turnwise_core::internal::link::Problem;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{relay, use_id};
use crate::browser;

/// A pause this long means that the typing has ended.
const TYPING_PAUSE_MS: u32 = 700;

/// Each field's message, by the field's id.
#[derive(Default, PartialEq)]
struct Messages(Vec<(AttrValue, String)>);

impl Reducible for Messages {
    type Action = (AttrValue, Option<String>);

    fn reduce(self: Rc<Self>, (field, message): Self::Action) -> Rc<Self> {
        let others = self.0.iter().filter(|(other, _)| *other != field).cloned();
        Rc::new(Self(others.chain(message.map(|message| (field.clone(), message))).collect()))
    }
}

#[derive(Clone, PartialEq)]
struct FormContext {
    settings: String,
    messages: UseReducerDispatcher<Messages>,
}

#[derive(Properties, PartialEq)]
pub struct FormProps {
    /// Any text that changes when the settings do.
    pub settings: String,
    pub children: Html,
}

#[component]
pub fn Form(props: &FormProps) -> Html {
    let messages = use_reducer_eq(Messages::default);
    let context = FormContext { settings: props.settings.clone(), messages: messages.dispatcher() };
    html! {
        <div class="form">
            <ContextProvider<FormContext> {context}>{&props.children}</ContextProvider<FormContext>>
            // In a list of their own: yew matches siblings from the end, and would rebuild the fields.
            <>{for messages.0.iter().map(|(id, message)| html! { <p class="form-problem" role="alert" {id}>
                {message}</p> })}</>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: AttrValue,
    /// The mathematician's name for it, shown small.
    #[prop_or_default]
    pub letter: AttrValue,
    pub value: usize,
    /// Checks some text and, if it is good, applies it.
    pub apply: Callback<String, Result<(), Problem>>,
    /// Waits for the typing to end, where a half-typed value would replace a game.
    #[prop_or_default]
    pub patient: bool,
}

#[component]
pub fn Field(props: &FieldProps) -> Html {
    let (id, node, form) = (use_id(), use_node_ref(), use_context::<FormContext>());
    let draft = use_state_eq(|| None::<String>);
    let refused = use_state_eq(|| false);
    let typing = use_mut_ref(|| None::<Timeout>);

    let (field, messages, refusal) =
        (id.clone(), form.as_ref().map(|form| form.messages.clone()), refused.setter());
    let report = Callback::from(move |problem: Option<Problem>| {
        refusal.set(problem.is_some());
        messages
            .as_ref()
            .inspect(|messages| messages.dispatch((field.clone(), problem.as_ref().map(Problem::to_string))));
    });
    // A timer may fire after other settings have changed, so it must use the newest check.
    let apply = use_mut_ref(|| props.apply.clone());
    *apply.borrow_mut() = props.apply.clone();
    let (reporter, drafted) = (report.clone(), draft.setter());
    let settle = Callback::from(move |text: String| {
        let apply = apply.borrow().clone();
        let problem = apply.emit(text).err();
        if problem.is_none() {
            drafted.set(None);
        }
        reporter.emit(problem);
    });

    let (apply, patient, timer, drafted) =
        (props.apply.clone(), props.patient, typing.clone(), draft.setter());
    let (settler, reporter) = (settle.clone(), report.clone());
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        drafted.set(Some(text.clone()));
        timer.take();
        if text.trim().is_empty() || (!patient && apply.emit(text.clone()).is_ok()) {
            reporter.emit(None);
        } else {
            let settle = settler.clone();
            timer.replace(Some(Timeout::new(TYPING_PAUSE_MS, move || settle.emit(text))));
        }
    };
    let (text, timer) = ((*draft).clone(), typing.clone());
    let finish = relay(&settle, move |()| {
        timer.take();
        text.clone()
    });
    let onkeydown = relay(&finish, |event: KeyboardEvent| (event.key() == "Enter").then_some(()));

    let (input, text, drafted, reporter) = (node.clone(), (*draft).clone(), draft.setter(), report.clone());
    let (timer, was_refused) = (typing.clone(), *refused);
    use_effect_with((form.map(|form| form.settings), props.value), move |_| {
        let focused = browser::document().active_element().filter(|element| element.tag_name() == "INPUT");
        match (text, focused) {
            (Some(_), Some(focused)) if Some(&focused) == input.cast().as_ref() => {}
            // Another field may just have made this one's value legal.
            (Some(text), Some(_)) if was_refused => settle.emit(text),
            _ => {
                timer.take();
                drafted.set(None);
                reporter.emit(None);
            }
        }
    });
    use_effect_with((), move |()| move || (typing.take(), report.emit(None)).1);

    let value = (*draft).clone().unwrap_or_else(|| props.value.to_string());
    let long = value.len() > 2;
    let name = if props.letter.is_empty() {
        props.label.to_string()
    } else {
        format!("{} ({})", props.label, props.letter)
    };
    html! {
        <span class="field">
            <input ref={node} type="text" inputmode="numeric" autocomplete="off" aria-label={name}
                class={long.then_some("long")} {value} {oninput} {onkeydown} onblur={finish.reform(|_| ())}
                aria-invalid={refused.then_some("true")} aria-describedby={refused.then_some(id)} />
            <small aria-hidden="true" translate="no">{&props.letter}</small>
        </span>
    }
}
