//! The rules as a sentence, and the choice of players and hints.

use turnwise_app::link::{Cause, Hints, Keyword, Problem, Seat, Seats, read_number};
use turnwise_core::sequence::{K_RANGE, N_RANGE};
use turnwise_core::solver::Level;
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use crate::figures::board::owner_class;
use crate::widgets::{Field, Form, select};

pub const BOARD_NAMES: [(Board, &str); 2] = [(Board::Line, "line"), (Board::Wrap, "circle")];
pub const HINT_NAMES: [(Hints, &str); 3] =
    [(Hints::Off, "Off"), (Hints::Threats, "Threats"), (Hints::Values, "Who wins")];

pub fn rules_sentence(rules: Rules, on_change: &Callback<Rules>) -> Html {
    let (n, k, board, first) = (rules.n(), rules.k(), rules.board(), rules.first());
    let on_change = on_change.clone();
    let set = Callback::from(move |(n, k, board, first)| {
        Rules::new(n, k, board, first).map(|rules| on_change.emit(rules)).ok()
    });
    let [set_k, set_n, set_board, set_first] = [(); 4].map(|()| set.clone());
    let apply_k = Callback::from(move |text: String| {
        (set_k.emit((n, read_number("k", &text, K_RANGE)?, board, first)))
            .ok_or_else(|| Problem::new("k", &text, Cause::MoreThan { other: "n", value: n }))
    });
    let apply_n = Callback::from(move |text: String| {
        (set_n.emit((read_number("n", &text, N_RANGE)?, k, board, first)))
            .ok_or_else(|| Problem::new("n", &text, Cause::LessThan { other: "k", value: k }))
    });
    let on_board = Callback::from(move |board| set_board.emit((n, k, board, first)).unwrap_or_default());
    let on_first = Callback::from(move |first| set_first.emit((n, k, board, first)).unwrap_or_default());

    html! {
        <Form settings={rules.to_string()}>
            <p class="sentence">
                {"Creator needs "}<Field label="Sequence length" letter="k" value={k} apply={apply_k} />
                {" equally spaced numbers from 1 to "}<Field label="Board size" letter="n" value={n}
                    apply={apply_n} />
                {" on a "}<span class="together">{select("Shape", BOARD_NAMES, board, on_board)}{"."}</span>{" "}
                {select("First player", Player::all().map(|player| (player, player)), first, on_first)}{" starts."}
            </p>
        </Form>
    }
}

fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::Human => "Human",
        Seat::Computer(Level::Easy) => "Computer: easy",
        Seat::Computer(Level::Medium) => "Computer: medium",
        Seat::Computer(Level::Perfect) => "Computer: perfect",
        Seat::Friend => "Friend, by link",
    }
}

pub fn seat_choices(seats: Seats, on_choose: Callback<(Player, Seat)>) -> Html {
    let choice = |(player, label, letter)| {
        let names = Seat::all().map(|seat| (seat, seat_name(seat)));
        html! {
            <span class="seat">
                <span class={classes!("chip", owner_class(Some(player)))} aria-hidden="true" translate="no">
                    {letter}</span>
                {select(label, names, seats.of(player), on_choose.reform(move |seat| (player, seat)))}
            </span>
        }
    };
    let sides = [(Player::Creator, "Who plays Creator", "C"), (Player::Breaker, "Who plays Breaker", "B")];
    html! { <div class="row seats">{for sides.map(choice)}</div> }
}

pub fn goal(rules: Rules) -> String {
    let wrap = if rules.board() == Board::Wrap { ", which may wrap around" } else { "" };
    format!("Creator needs {} equally spaced numbers{wrap}.", rules.k())
}
