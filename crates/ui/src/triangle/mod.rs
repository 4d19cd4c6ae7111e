//! The Triangles view.

mod go_to;
mod legend;
mod notation;
mod scroll_into_view;
mod settings;
mod tools;
mod words;

use turnwise_app::catalogue::sentences;
use turnwise_app::export::Format;
use turnwise_app::jobs::Job;
use turnwise_app::jobs::cards::{AddUp, CheckClubClaims, GrowGasket, Summarise};
use turnwise_app::jobs::tools::{ExportPoster, ExportTriangle};
use turnwise_app::link::Link;
use turnwise_app::page::{Page, Tools, TriangleSetup};
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_app::triangle::Notation;
use turnwise_core::cards::Deck;
use yew::prelude::*;

use self::scroll_into_view::{ChosenBy, ScrollIntoView, use_scroll_into_view};
use self::tools::{Comparison, FormulaTool, SequenceTool, pinned_beside, use_formula};
use crate::figures::triangle::{GasketView, Grid, SelectedEntry};
use crate::navigation::{HistoryUpdate, page_link, use_page_context};
use crate::widgets::{Downloads, Findings, Fold, Menu, edit};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
}

/// One of two triangles that stand side by side.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Pinned,
    Own,
}

#[component]
pub fn TriangleView(Props { setup }: &Props) -> Html {
    let context = use_page_context();
    let may = context.may;
    // Every tool would give answers away, so all are closed where answers are hidden.
    let setup = &if may.see_answers {
        setup.clone()
    } else {
        TriangleSetup { tools: Tools::default(), ..setup.clone() }
    };
    let outcome = use_formula(setup);
    // A change of rules gets a new entry in the browser's history. Any other change replaces the current one.
    let on_new_game = context.open.reform(|setup| (Page::Triangle(setup), HistoryUpdate::Push));
    let on_change = context.open.reform(|setup| (Page::Triangle(setup), HistoryUpdate::Replace));
    let ScrollIntoView { on_choose, on_drawn, on_explained } = use_scroll_into_view();
    let chosen_in = use_state_eq(|| Side::Own);
    let select = |choice: ChosenBy, side: Side| {
        let (setup, on_choose, chosen_in) = (setup.clone(), on_choose.clone(), chosen_in.setter());
        on_change.reform(move |deck: Deck| {
            chosen_in.set(side);
            if setup.selected != Some(deck) {
                on_choose.emit(choice);
            }
            TriangleSetup { selected: Some(deck), rows: setup.rows.max(deck.n), ..setup.clone() }
        })
    };
    let on_select = select(ChosenBy::InTheTriangle, Side::Own);
    let caption = words::caption(setup);
    let on_go_to = select(ChosenBy::ByItsPlace, Side::Own);
    let go_to = go_to::go_to(setup, may, &on_go_to);
    let has_numbers = setup.show != Notation::Gasket;
    let figure = if has_numbers {
        html! { <Grid setup={setup.clone()} on_select={&on_select} matches={outcome.matches()} {on_drawn} /> }
    } else {
        html! { <GasketView setup={setup.clone()} on_select={&on_select} /> }
    };
    let Tools { pinned, sequence, formula, .. } = &setup.tools;
    let is_difference = setup.subtracted().is_some();
    let (explained, whose) = match (pinned.as_ref().filter(|_| !is_difference), *chosen_in) {
        (Some(pinned), Side::Pinned) => (setup.showing(pinned), Some(say!(compare_pinned_entry))),
        (Some(_), Side::Own) => (setup.clone(), Some(say!(compare_own_entry))),
        (None, _) => (setup.clone(), None),
    };
    html! {
        <>
            if may.change_settings {
                <div class="not-printed">{settings::game_sentence(setup, &on_new_game)}</div>
            }
            if may.has_task {
                <p class="task">{sentences([caption, words::task(setup.show)])}</p>
            } else if pinned.is_none() {
                <p class="task only-printed">{caption}</p>
            }
            <div class={classes!("with-side", "generator", pinned.is_some().then_some("comparing"))}>
                <section class="card" aria-label={say!(triangle_label)}>
                    <div class="stack not-printed">
                        if may.change_settings {
                            {settings::entry_sentence(setup, &on_change)}
                            {settings::toolbar(setup, &on_change, go_to)}
                        } else {
                            {go_to}
                        }
                    </div>
                    if let Some(pinned) = pinned {
                        <Comparison setup={setup.clone()} pinned={pinned.clone()} on_change={&on_change}
                            on_select={&on_go_to} />
                        {pinned_beside(figure, setup, pinned, &select(ChosenBy::InTheTriangle, Side::Pinned))}
                    } else {
                        {figure}
                    }
                    if !has_numbers || !may.see_answers { {summary(setup, may, &on_change)} }
                    if formula.is_some() && has_numbers {
                        <FormulaTool setup={setup.clone()} {outcome} on_change={&on_change} on_select={&on_go_to} />
                    }
                    if let Some(sequence) = *sequence {
                        <SequenceTool setup={setup.clone()} {sequence} on_change={&on_change} />
                    }
                </section>
                <div class="side">
                    if may.see_answers { <SelectedEntry setup={explained} {whose} {on_explained} /> }
                    {legend::legend(setup, may)}
                </div>
                <div class="stack wide-gaps findings-below">
                    if may.see_answers {
                        <div class="card">
                            if has_numbers { {summary(setup, may, &on_change)} }
                            if may.use_extras { {tools::openers(setup, &on_change)} }
                            {exports(setup, may)}
                        </div>
                    }
                    {folds(setup, may)}
                </div>
            </div>
        </>
    }
}

/// The line about Pascal's rule. Its progress bar covers the whole triangle, so Stop keeps the rows made so far.
fn summary(setup: &TriangleSetup, may: Permissions, on_change: &Callback<TriangleSetup>) -> Html {
    let is_gasket = setup.show == Notation::Gasket;
    let job = if is_gasket {
        GrowGasket(setup.bare()).request()
    } else {
        Summarise {
            rules: setup.rules.clone(),
            ending: setup.ending,
            rows: setup.rows,
            minus: setup.subtracted(),
        }
        .request()
    };
    let on_stop = edit(setup, on_change, TriangleSetup::set_rows);
    html! {
        <>
            if may.see_answers && setup.show.hides_the_counts() {
                <p class="quiet">{say!(triangle_unreduced)}</p>
            }
            <Findings {job} {on_stop} only_progress={is_gasket || !may.see_answers} />
        </>
    }
}

fn exports(setup: &TriangleSetup, may: Permissions) -> Html {
    let choice = |format: Format| (format.name().into(), ExportTriangle(setup.bare(), format).request());
    let painted = ExportPoster(setup.bare()).request();
    let choices = if setup.show == Notation::Gasket {
        vec![choice(Format::Png)]
    } else {
        vec![
            (Format::Png.name().into(), painted.clone()),
            choice(Format::Svg),
            choice(Format::Csv),
            choice(Format::Json),
            choice(Format::Markdown),
            choice(Format::Latex),
            (
                say!(triangle_export_fragment).into(),
                ExportTriangle(setup.bare(), Format::LatexFragment).request(),
            ),
        ]
    };
    html! {
        <Downloads label={say!(triangle_export)} {choices} {painted} can_print=true>
            if may.use_extras { {examples(&setup.tools)} }
        </Downloads>
    }
}

/// The menu of example triangles. The tools stay open, so that an example can be compared with the pinned triangle.
fn examples(tools: &Tools) -> Html {
    let examples = [
        (say!(triangle_example_basic), "p=4"),
        (say!(triangle_example_turns), "p=3&s=3"),
        (say!(triangle_example_own_turns), "s=1-2-3"),
        (say!(triangle_example_goals), "s=2&g=3"),
        (say!(triangle_example_own_goals), "s=1-2&g=2-3"),
        (say!(triangle_example_order), "order=1-2-2-1"),
        (say!(triangle_example_in_a_turn), "s=2&g=2&lose=turn"),
        (say!(triangle_example_in_a_row), "g=2&lose=run"),
    ];
    let links = examples.iter().filter_map(|(name, link)| {
        let Page::Triangle(example) = Link::read(link).link.page else { return None };
        Some(page_link("", name, Page::Triangle(TriangleSetup { tools: tools.clone(), ..example })))
    });
    html! { <Menu label={say!(triangle_examples)}>{for links}</Menu> }
}

fn folds(setup: &TriangleSetup, may: Permissions) -> Html {
    let has_lit_diagonal = setup.diagonal.is_some();
    let has_numbers = setup.show != Notation::Gasket;
    let shows_sums = may.see_answers
        && has_numbers
        && setup.subtracted().is_none()
        && (may.use_extras || has_lit_diagonal);
    html! {
        <>
            if shows_sums {
                <Fold title={say!(triangle_sums)} starts_open={has_lit_diagonal}>
                    <Findings job={AddUp(setup.clone()).request()} />
                </Fold>
            }
            if may.use_extras {
                <Fold title={say!(triangle_claims)}><Findings job={CheckClubClaims.request()} /></Fold>
            }
        </>
    }
}
