//! The rules as a sentence, and the choice of players and hints.

use turnwise_app::catalogue::{Gap, side_name};
use turnwise_app::link::{Cause, Problem, read_number};
use turnwise_app::page::{Hints, Keyword, Seat, Seats};
use turnwise_app::say;
use turnwise_core::sequence::{K_RANGE, N_RANGE, Variant};
use turnwise_core::solver::Level;
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use crate::figures::board::owner_class;
use crate::widgets::{Field, Form, labelled, segmented, select, sentence};

pub fn variant_choice(variant: Variant, on_choose: Callback<Variant>) -> Html {
    let choices = Variant::all().map(|value| (value, say!(value_alone, value)));
    let label = say!(variant_choice);
    labelled(&label, select(&label, choices, variant, on_choose))
}

pub fn rules_sentence(rules: Rules, on_change: &Callback<Rules>) -> Html {
    let words = if rules.variant().builds(Player::Breaker) {
        say!(rules_sentence_both, k = Gap(0), n = Gap(1), shape = Gap(2), first = Gap(3))
    } else {
        say!(rules_sentence, k = Gap(0), n = Gap(1), shape = Gap(2), first = Gap(3))
    };
    let (n, k) = (rules.n(), rules.k());
    let apply_k = field_of(on_change, move |text| {
        rules
            .with_size(n, read_number("k", text, K_RANGE)?)
            .map_err(|_| Problem::new("k", text, Cause::MoreThan { other: "n", value: n }))
    });
    let apply_n = field_of(on_change, move |text| {
        rules
            .with_size(read_number("n", text, N_RANGE)?, k)
            .map_err(|_| Problem::new("n", text, Cause::LessThan { other: "k", value: k }))
    });
    let on_board = on_change.reform(move |board| rules.with_board(board));
    let on_first = on_change.reform(move |first| rules.with_first(first));

    let shapes = [(Board::Line, say!(shape_line)), (Board::Wrap, say!(shape_circle))];
    let sides = Player::all().map(|side| (side, side_name(rules.variant(), side)));
    let controls = [
        html! { <Field label={say!(rules_k)} letter="k" value={k} apply={apply_k} /> },
        html! { <Field label={say!(rules_n)} letter="n" value={n} apply={apply_n} /> },
        select(&say!(rules_shape), shapes, rules.board(), on_board),
        select(&say!(rules_first), sides, rules.first(), on_first),
    ];
    html! {
        <Form settings={rules.to_string()}>
            <p class="sentence">{sentence(&words, &controls)}</p>
        </Form>
    }
}

/// What a field does with its text: reads rules from it, and passes them on.
fn field_of(
    on_change: &Callback<Rules>,
    read: impl Fn(&str) -> Result<Rules, Problem> + 'static,
) -> Callback<String, Result<(), Problem>> {
    let on_change = on_change.clone();
    Callback::from(move |text: String| read(&text).map(|rules| on_change.emit(rules)))
}

pub fn hint_choices(hints: Hints, on_choose: Callback<Hints>) -> Html {
    let choices = [
        (Hints::Off, say!(hints_off)),
        (Hints::Threats, say!(hints_threats)),
        (Hints::Values, say!(hints_values)),
    ];
    html! { <div>{segmented(&say!(hints_choice), choices, hints, on_choose)}</div> }
}

fn seat_name(seat: Seat) -> String {
    match seat {
        Seat::Human => say!(seat_human),
        Seat::Computer(Level::Easy) => say!(seat_easy),
        Seat::Computer(Level::Medium) => say!(seat_medium),
        Seat::Computer(Level::Perfect) => say!(seat_perfect),
        Seat::Friend => say!(seat_friend),
    }
}

pub fn seat_choices(variant: Variant, seats: Seats, on_choose: Callback<(Player, Seat)>) -> Html {
    let choice = |side| {
        let initial = match side {
            Player::Creator => say!(token_creator),
            Player::Breaker if variant.builds(side) => say!(token_rival),
            Player::Breaker => say!(token_breaker),
        };
        let names = Seat::all().map(|seat| (seat, seat_name(seat)));
        let on_seat = on_choose.reform(move |seat| (side, seat));
        html! {
            <span class="seat">
                <span class={classes!("chip", owner_class(Some(side)))} aria-hidden="true" translate="no">
                    {initial}
                </span>
                {select(&say!(seat_choice, side), names, seats.of(side), on_seat)}
            </span>
        }
    };
    html! { <div class="row seats">{for Player::all().map(choice)}</div> }
}
