//! The settings of a question about the sequence game.

use turnwise_app::assignment::{ExerciseForm, QuestionKind};
use turnwise_app::catalogue::Gap;
use turnwise_app::in_words::puzzle::grade_name;
use turnwise_app::jobs::search::NewPuzzle;
use turnwise_app::link::read_number;
use turnwise_app::page::Keyword;
use turnwise_app::say;
use turnwise_core::coach::GRADES;
use turnwise_core::sequence::{K_RANGE, NumberSet};
use turnwise_core::solver::Level;
use turnwise_core::{Board, Game, Player, Rules};
use yew::prelude::*;

use crate::browser;
use crate::figures::board::BoardView;
use crate::forms::{rules_sentence, variant_choice};
use crate::widgets::{Field, Form, button, edit, plain_tool_button, relay, select, sentence, waiting};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: ExerciseForm,
    pub on_change: Callback<ExerciseForm>,
}

#[component]
pub fn PositionSettings(Props { form, on_change }: &Props) -> Html {
    let wanted = use_state(|| None::<NewPuzzle>);
    let making = use_job((*wanted).clone());
    use_effect_with(making.answer.as_deref().cloned().flatten(), {
        let wanted = wanted.setter();
        let on_made = edit(form, on_change, |form, game: Game| {
            form.set_game(&game);
            form.side = game.mover(game.moves().len());
        });
        move |made| {
            if let Some(game) = made {
                wanted.set(None);
                on_made.emit(game.clone());
            }
        }
    });
    let generate = |grade| {
        let wanted = wanted.setter();
        let on_press =
            Callback::from(move |()| wanted.set(Some(NewPuzzle { grade, seed: browser::random_seed() })));
        button(&grade_name(grade), on_press)
    };

    let on_rules = edit(form, on_change, |form, rules| form.rules = rules);
    let on_pick = edit(form, on_change, ExerciseForm::tap);
    let on_clear = edit(form, on_change, |form, ()| form.placed.clear());
    let pickable: NumberSet = form.rules.numbers().collect();
    html! {
        <div class="stack">
            {variant_setting(form.rules, &on_rules)}
            {rules_sentence(form.rules, &on_rules)}
            if form.kind == QuestionKind::Beat { {players_sentence(form, on_change)} }
            <div class="row spread">
                <p class="quiet">{say!(set_tap_to_place)}</p>
                {plain_tool_button(&say!(set_clear_board), !form.placed.is_empty(), on_clear)}
            </div>
            <BoardView position={form.position()} {pickable} {on_pick} />
            if form.kind == QuestionKind::FindMove && form.rules.variant().is_standard() {
                <div class="row" role="group" aria-label={say!(set_generate)}>
                    <span class="quiet" aria-hidden="true">{say!(set_generate)}</span>
                    <>{for GRADES.map(generate)}</>
                    if wanted.is_some() { {waiting(making.status)} }
                </div>
            }
        </div>
    }
}

fn variant_setting(rules: Rules, on_rules: &Callback<Rules>) -> Html {
    variant_choice(rules.variant(), on_rules.reform(move |variant| rules.with_variant(variant)))
}

fn sides() -> impl Iterator<Item = (Player, String)> {
    Player::all().map(|side| (side, say!(value_alone, value = side)))
}

fn players_sentence(form: &ExerciseForm, on_change: &Callback<ExerciseForm>) -> Html {
    let levels = [
        (Level::Easy, say!(set_level_easy)),
        (Level::Medium, say!(set_level_medium)),
        (Level::Perfect, say!(set_level_perfect)),
    ];
    let on_side = edit(form, on_change, |form, side| form.side = side);
    let on_level = edit(form, on_change, |form, level| form.level = level);
    let controls = [
        select(&say!(set_side), sides(), form.side, on_side),
        select(&say!(set_level), levels, form.level, on_level),
    ];
    html! { <p class="sentence">{sentence(&say!(set_players, side = Gap(0), level = Gap(1)), &controls)}</p> }
}

pub fn least_n_settings(form: &ExerciseForm, on_change: &Callback<ExerciseForm>) -> Html {
    let rules = form.rules;
    let on_rules = edit(form, on_change, |form, rules| form.rules = rules);
    let change = relay(&on_rules, move |(k, board, first)| {
        Some(rules.with_size(rules.n().max(k), k).ok()?.with_board(board).with_first(first))
    });
    let on_board = change.reform(move |board| (rules.k(), board, rules.first()));
    let on_first = change.reform(move |first| (rules.k(), rules.board(), first));
    let apply = Callback::from(move |text: String| {
        change.emit((read_number("k", &text, K_RANGE)?, rules.board(), rules.first()));
        Ok(())
    });
    let shapes = [(Board::Line, say!(shape_line)), (Board::Wrap, say!(shape_circle))];
    let controls = [
        html! { <Field label={say!(rules_k)} letter="k" value={rules.k()} {apply} /> },
        select(&say!(rules_shape), shapes, rules.board(), on_board),
        select(&say!(rules_first), sides(), rules.first(), on_first),
    ];
    let words = say!(set_least_n, k = Gap(0), shape = Gap(1), first = Gap(2));
    html! { <>
        {variant_setting(rules, &on_rules)}
        <Form settings={rules.to_string()}><p class="sentence">{sentence(&words, &controls)}</p></Form>
    </> }
}
