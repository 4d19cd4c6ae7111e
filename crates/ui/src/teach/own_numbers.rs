//! Each student's own numbers for the exercise in the editor.

use turnwise_app::assignment::{
    Assignment, ExerciseForm, LARGEST_DECK, Ranges, Refusal, Variation, ranges_of,
};
use turnwise_app::catalogue::{Gap, and_list};
use turnwise_app::jobs::teaching::MakeVersions;
use turnwise_app::link::read_number;
use turnwise_app::say;
use turnwise_core::sequence::N_RANGE;
use yew::prelude::*;

use crate::widgets::{Field, Form, checkbox, edit, plain_button, sentence, waiting_words};
use crate::worker::use_job;

pub struct OwnNumbers {
    /// The assignment, with the exercise's versions in it. It is `Ok(None)` while they are being made.
    pub assignment: Result<Option<Assignment>, Refusal>,
    pub settings: Html,
}

/// `edited` is the assignment with the form's exercise in it, and that exercise's index.
#[hook]
pub fn use_own_numbers(
    edited: Option<&(Assignment, usize)>,
    form: &ExerciseForm,
    on_form: &Callback<ExerciseForm>,
) -> OwnNumbers {
    let varied = edited.filter(|(assignment, _)| assignment.scoring.is_weighted() && assignment.varies);
    let exercise = varied.map(|(assignment, place)| &assignment.exercises[*place]);
    let wanted = exercise.filter(|exercise| form.needs_versions(exercise));
    let ranges = form.marking.ranges;
    let job = use_job(wanted.map(|exercise| MakeVersions { question: exercise.question.clone(), ranges }));
    let made = job.answer.as_deref().and_then(Option::as_ref);
    let mut assignment = edited.map(|(assignment, _)| assignment.clone());
    let Some((exercise, place)) = exercise.zip(edited.map(|&(_, place)| place)) else {
        return OwnNumbers { assignment: Ok(assignment), settings: Html::default() };
    };
    if exercise.variation == Variation::Fixed {
        let names = exercise.question.placeholders().into_iter().map(|(name, _)| name);
        let advice = (names.len() > 0).then(|| say!(set_use_placeholders, names = and_list(names)));
        let settings = html! { <p class="warning">{say!(set_is_pinned)}{" "}{advice}</p> };
        return OwnNumbers { assignment: Ok(assignment), settings };
    }
    if !exercise.question.can_have_versions() {
        return OwnNumbers { assignment: Ok(assignment), settings: Html::default() };
    }

    let kept = exercise.variation.versions();
    let mut refusal = None;
    let news = match made.map(|made| &made.versions) {
        _ if !form.marking.wants_versions => String::new(),
        _ if !kept.is_empty() => say!(set_versions_made, count = kept.len()),
        None => {
            assignment = None;
            waiting_words(job.status, say!(set_making_versions))
        }
        Some(Ok(versions)) => {
            assignment
                .iter_mut()
                .for_each(|each| each.exercises[place].variation = Variation::Versions(versions.clone()));
            say!(set_versions_made, count = versions.len())
        }
        // Ranges that the teacher never chose are no reason to refuse their exercise.
        Some(Err(_)) if ranges.is_none() => say!(set_no_versions),
        Some(&Err(too_few)) => {
            refusal = Some(too_few);
            String::new()
        }
    };
    let shown_ranges =
        ranges.or(made.map(|made| made.ranges)).or((!kept.is_empty()).then(|| ranges_of(kept)));
    let on_wanted = edit(form, on_form, |form, is_wanted| form.marking.wants_versions = is_wanted);
    let on_ranges = edit(form, on_form, |form, ranges| form.marking.ranges = ranges);
    let names = and_list(exercise.question.placeholders().into_iter().map(|(name, _)| name));
    let settings = html! {
        <div class="stack">
            {checkbox(&say!(set_own_numbers), form.marking.wants_versions, on_wanted)}
            if form.marking.wants_versions {
                if let Some(shown) = shown_ranges { {ranges_form(shown, exercise.question.deck().is_some(), &on_ranges)} }
                if ranges.is_some() { <div>{plain_button(&say!(set_usual_ranges), on_ranges.reform(|()| None))}</div> }
                <p class="quiet" aria-live="polite">{news}{" "}{say!(set_use_placeholders, names)}</p>
            }
        </div>
    };
    OwnNumbers { assignment: refusal.map_or(Ok(assignment), Err), settings }
}

fn ranges_form(ranges: Ranges, is_deck: bool, on_change: &Callback<Option<Ranges>>) -> Html {
    let allowed = if is_deck { 1..=LARGEST_DECK } else { N_RANGE };
    let field = |letter: &'static str, end: usize, label: String| {
        let (on_change, allowed) = (on_change.clone(), allowed.clone());
        let [least, most] = if letter == "n" { ranges.n } else { ranges.m };
        let value = [least, most][end];
        let apply = Callback::from(move |text: String| {
            let typed = read_number(letter, &text, allowed.clone())?;
            // The other end gives way, so that the ends can be typed in either order.
            let range = if end == 0 { [typed, most.max(typed)] } else { [least.min(typed), typed] };
            on_change.emit(Some(if letter == "n" {
                Ranges { n: range, ..ranges }
            } else {
                Ranges { m: range, ..ranges }
            }));
            Ok(())
        });
        html! { <Field {label} {value} {apply} /> }
    };
    let fields = [
        field("n", 0, say!(set_least_size)),
        field("n", 1, say!(set_most_size)),
        field("m", 0, say!(set_least_reds)),
        field("m", 1, say!(set_most_reds)),
    ];
    let words = if is_deck {
        say!(set_deck_ranges, least = Gap(0), most = Gap(1), least_reds = Gap(2), most_reds = Gap(3))
    } else {
        say!(set_board_range, least = Gap(0), most = Gap(1))
    };
    html! { <Form settings={format!("{ranges:?}")}><p class="sentence">{sentence(&words, &fields)}</p></Form> }
}
