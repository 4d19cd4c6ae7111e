//! The form that chooses the range of cases. It reads as a question.

use std::ops::RangeInclusive;

use turnwise_app::catalogue::Gap;
use turnwise_app::link::{Cause, Problem, read_number};
use turnwise_app::page::CasesSetup;
use turnwise_app::say;
use turnwise_core::sequence::{K_RANGE, N_RANGE};
use turnwise_core::{Board, Player};
use yew::prelude::*;

use crate::widgets::{Field, Form, edit, select, sentence};

pub fn range_form(setup: &CasesSetup, on_change: &Callback<CasesSetup>) -> Html {
    let range = &setup.range;
    let set_k = edit(setup, on_change, |setup, k| setup.range.k = k);
    // Some board must be as long as the shortest sequence, or there would be no case.
    let set_n = edit(setup, on_change, |setup, n: RangeInclusive<usize>| {
        let end = *n.end().max(setup.range.k.start());
        setup.range.n = *n.start()..=end;
    });
    let k_that_fit = *K_RANGE.start()..=*range.n.end().min(K_RANGE.end());
    let set_board = edit(setup, on_change, |setup, board| setup.range.board = board);
    let set_first = edit(setup, on_change, |setup, first| setup.range.first = first);
    let shapes = [
        (None, say!(cases_both_shapes)),
        (Some(Board::Line), say!(cases_lines)),
        (Some(Board::Wrap), say!(cases_circles)),
    ];
    let starters = [
        (None, say!(cases_either)),
        (Some(Player::Creator), say!(name_creator)),
        (Some(Player::Breaker), say!(name_breaker)),
    ];
    let question = say!(
        cases_question,
        least_k = Gap(0),
        most_k = Gap(1),
        least_n = Gap(2),
        most_n = Gap(3),
        shapes = Gap(4),
        starter = Gap(5),
    );
    let controls = [
        start_field("k", &range.k, k_that_fit, set_k.clone()),
        end_field("k", &range.k, K_RANGE, set_k),
        start_field("n", &range.n, N_RANGE, set_n.clone()),
        end_field("n", &range.n, N_RANGE, set_n),
        select(&say!(cases_shapes), shapes, range.board, set_board),
        select(&say!(cases_starter), starters, range.first, set_first),
    ];
    html! {
        <Form settings={format!("{:?} {:?}", range.k, range.n)}>
            <p class="sentence">{sentence(&question, &controls)}</p>
        </Form>
    }
}

/// The field for the start of a range. A start beyond the end moves the end too.
fn start_field(
    letter: &'static str,
    range: &RangeInclusive<usize>,
    allowed: RangeInclusive<usize>,
    set: Callback<RangeInclusive<usize>>,
) -> Html {
    let end = *range.end();
    let apply = Callback::from(move |text: String| {
        let start = read_number(letter, &text, allowed.clone())?;
        set.emit(start..=end.max(start));
        Ok(())
    });
    html! { <Field label={say!(cases_least, letter)} value={*range.start()} {apply} /> }
}

/// The field for the end of a range. An end before the start is refused.
fn end_field(
    letter: &'static str,
    range: &RangeInclusive<usize>,
    allowed: RangeInclusive<usize>,
    set: Callback<RangeInclusive<usize>>,
) -> Html {
    let start = *range.start();
    let apply = Callback::from(move |text: String| {
        let end = read_number(letter, &text, allowed.clone())?;
        if end < start {
            return Err(Problem::new(letter, &text, Cause::EndsBefore { start }));
        }
        set.emit(start..=end);
        Ok(())
    });
    html! { <Field label={say!(cases_greatest, letter)} value={*range.end()} {apply} /> }
}
