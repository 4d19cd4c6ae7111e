//! Settings that read as a sentence. A value applies on Enter, or on leaving its field, and never while it is being
//! typed. A bad one stays in its field, with a message under the sentence, and changes nothing.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::link::Problem;
use turnwise_app::say;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::hooks::use_id;
use super::reveal::reveal;
use crate::browser;
use crate::navigation::use_page_context;

#[derive(Clone, Default, PartialEq)]
struct FormState {
    /// Each refused field's id, with its message.
    messages: Vec<(AttrValue, String)>,
    /// Counts the typed values that were applied.
    applied: usize,
}

enum Report {
    Applied,
    Refused(Problem),
    Withdrawn,
}

impl Reducible for FormState {
    type Action = (AttrValue, Report);

    fn reduce(self: Rc<Self>, (field, report): Self::Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.messages.retain(|(other, _)| *other != field);
        match report {
            Report::Applied => state.applied += 1,
            Report::Refused(problem) => state.messages.push((field, problem.to_string())),
            Report::Withdrawn => {}
        }
        Rc::new(state)
    }
}

#[derive(Clone, PartialEq)]
struct FormContext {
    settings: String,
    state: UseReducerHandle<FormState>,
}

/// A context for settings that a button saves. An emptied field is then refused, and does not go back to its value.
#[derive(Clone, PartialEq)]
pub struct ValuesRequired;

#[derive(Properties, PartialEq)]
pub struct FormProps {
    /// Any text that changes when the settings do. When it changes, the fields drop what was typed and not applied.
    pub settings: String,
    pub children: Html,
}

#[component]
pub fn Form(props: &FormProps) -> Html {
    let state = use_reducer_eq(FormState::default);
    let context = FormContext { settings: props.settings.clone(), state: state.clone() };
    let message =
        |(id, text): &(AttrValue, String)| html! { <Message key={id.as_str()} {id} text={text.clone()} /> };
    html! {
        <div class="form">
            <ContextProvider<FormContext> {context}>{&props.children}</ContextProvider<FormContext>>
            // The messages have a fragment of their own, since yew matches siblings from the end and would otherwise
            // rebuild the fields.
            <>{for state.messages.iter().map(message)}</>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MessageProps {
    id: AttrValue,
    text: String,
}

/// A field's error. It scrolls into view, since on a phone the end of the sentence may be off the screen.
#[component]
fn Message(MessageProps { id, text }: &MessageProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), reveal);
    html! { <p class="form-problem" role="alert" {id} ref={node}>{text}</p> }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: AttrValue,
    /// The value's letter in mathematics, such as n, which is shown on the left of the field.
    #[prop_or_default]
    pub letter: AttrValue,
    #[prop_or_default]
    pub value: usize,
    /// Several numbers, in place of `value`.
    #[prop_or_default]
    pub list: Option<AttrValue>,
    /// Checks some text and, if it is good, applies it.
    pub apply: Callback<String, Result<(), Problem>>,
}

/// What has been typed into a field, and not applied.
#[derive(Clone)]
struct Draft {
    field: AttrValue,
    /// This is a `RefCell` and not yew state, so that an Enter which comes before the next render sees the latest text.
    text: Rc<RefCell<Option<String>>>,
    redraw: UseForceUpdateHandle,
    form: UseReducerDispatcher<FormState>,
    is_required: bool,
    apply: Callback<String, Result<(), Problem>>,
}

impl Draft {
    fn set(&self, text: Option<String>, report: Report) {
        if self.text.replace(text.clone()) != text {
            self.redraw.force_update();
        }
        self.form.dispatch((self.field.clone(), report));
    }

    fn discard(&self) {
        self.set(None, Report::Withdrawn);
    }

    fn submit(&self) {
        let Some(text) = self.text.borrow().clone() else { return };
        if text.trim().is_empty() && !self.is_required {
            return self.discard();
        }
        match self.apply.emit(text.clone()) {
            Ok(()) => self.set(None, Report::Applied),
            Err(problem) => self.set(Some(text), Report::Refused(problem)),
        }
    }
}

/// A field for a number, or for a list of numbers. It must be inside a [`Form`].
#[component]
pub fn Field(props: &FieldProps) -> Html {
    let id = use_id();
    let context = use_page_context();
    let form = use_context::<FormContext>().expect("a field is inside a form");
    let text = use_mut_ref(|| None::<String>);
    let redraw = use_force_update();
    let is_required = use_context::<ValuesRequired>().is_some();
    let draft = Draft {
        field: id.clone(),
        text,
        redraw,
        form: form.state.dispatcher(),
        is_required,
        apply: props.apply.clone(),
    };
    let is_refused = form.state.messages.iter().any(|(field, _)| *field == id);

    // Typed text is dropped when the settings change. But refused text is tried again if another field caused the
    // change, since that may have made it valid.
    let applied = form.state.applied;
    let another_was_applied = use_mut_ref(|| applied).replace(applied) != applied;
    use_effect_with((form.settings.clone(), props.value, context.history_moves), {
        let draft = draft.clone();
        move |_| if is_refused && another_was_applied { draft.submit() } else { draft.discard() }
    });
    use_effect_with((), {
        let field = id.clone();
        let form = draft.form.clone();
        move |()| move || form.dispatch((field, Report::Withdrawn))
    });

    let oninput = {
        let draft = draft.clone();
        move |event: InputEvent| {
            draft.set(Some(event.target_unchecked_into::<HtmlInputElement>().value()), Report::Withdrawn);
        }
    };
    let onkeydown = {
        let draft = draft.clone();
        move |event: KeyboardEvent| match event.key().as_str() {
            "Enter" => draft.submit(),
            "Escape" => draft.discard(),
            _ => {}
        }
    };
    let onblur = {
        let draft = draft.clone();
        move |event: FocusEvent| {
            let input: HtmlInputElement = event.target_unchecked_into();
            // A switch to another window blurs the field too, but leaves it the active element.
            let has_left_field = browser::document().active_element().as_ref() != Some(&input);
            let draft = draft.clone();
            // Chromium also blurs a field just before it is removed, as by Back. That shows only afterwards.
            spawn_local(async move {
                if has_left_field && input.is_connected() {
                    draft.submit();
                }
            });
        }
    };

    let typed = draft.text.borrow().clone();
    let is_waiting = typed.is_some() && !is_refused;
    let value = typed.or(props.list.as_deref().map(str::to_owned)).unwrap_or_else(|| props.value.to_string());
    let is_long = value.len() > 2;
    let size = props.list.as_ref().map(|_| value.len().max(1).to_string());
    let name = if props.letter.is_empty() {
        props.label.to_string()
    } else {
        say!(field_name, label = props.label.as_str(), letter = props.letter.as_str())
    };
    html! {
        <span class="field">
            <span class="letter" aria-hidden="true" translate="no">{&props.letter}</span>
            <input type="text" inputmode={if props.list.is_some() { "text" } else { "numeric" }} enterkeyhint="done" autocomplete="off" aria-label={name}
                class={if props.list.is_some() { Some("list") } else { is_long.then_some("long") }} {value} {oninput} {onkeydown} {onblur}
                data-waiting={is_waiting.then_some("")} {size}
                aria-invalid={is_refused.then_some("true")} aria-describedby={is_refused.then_some(id)} />
            // A phone's number pad may have no Enter key.
            <span class="apply" aria-hidden="true" hidden={!is_waiting} onclick={move |_| draft.submit()}>
                {say!(field_apply)}
            </span>
        </span>
    }
}
