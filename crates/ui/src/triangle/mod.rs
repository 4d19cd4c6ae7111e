//! The Triangles view.

mod go_to;
mod legend;
mod notation;
mod settings;
mod sight;
mod words;

use turnwise_app::export::Format;
use turnwise_app::jobs::Job;
use turnwise_app::jobs::cards::{AddUp, CheckClubClaims, Summarise};
use turnwise_app::jobs::tools::ExportTriangle;
use turnwise_app::link::{Link, Page, TriangleSetup};
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_app::triangle::Notation;
use turnwise_app::words::sentences;
use turnwise_core::cards::Deck;
use yew::prelude::*;

use self::sight::{Choice, Sight, use_sight};
use crate::figures::triangle::{GasketView, Grid, SelectedEntry};
use crate::navigation::{History, page_link, use_frame};
use crate::widgets::{Downloads, Findings, Fold, Menu, edit};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
}

#[component]
pub fn TriangleView(Props { setup }: &Props) -> Html {
    let frame = use_frame();
    let may = frame.may;
    // Only another game gets its own place in the browser's history.
    let on_new_game = frame.open.reform(|setup| (Page::Triangle(setup), History::Push));
    let on_change = frame.open.reform(|setup| (Page::Triangle(setup), History::Replace));
    let Sight { on_choose, on_drawn, on_explained } = use_sight();
    let select = |choice: Choice| {
        let (setup, on_choose) = (setup.clone(), on_choose.clone());
        on_change.reform(move |deck: Deck| {
            if setup.selected != Some(deck) {
                on_choose.emit(choice);
            }
            TriangleSetup { selected: Some(deck), rows: setup.rows.max(deck.n), ..setup.clone() }
        })
    };
    let on_select = select(Choice::InTheTriangle);
    let caption = words::caption(setup);
    let go_to = go_to::go_to(setup, may, &select(Choice::ByItsPlace));
    let has_numbers = setup.show != Notation::Gasket;
    html! {
        <>
            if may.change_settings {
                <div class="not-printed">{settings::game_sentence(setup, &on_new_game)}</div>
            }
            if may.has_task {
                <p class="task">{sentences([caption, words::task(setup.show)])}</p>
            } else {
                <p class="task only-printed">{caption}</p>
            }
            <div class="with-side generator">
                <section class="card" aria-label={say!(triangle_label)}>
                    <div class="stack not-printed">
                        if may.change_settings {
                            {settings::entry_sentence(setup, &on_change)}
                            {settings::toolbar(setup, &on_change, go_to)}
                        } else {
                            {go_to}
                        }
                    </div>
                    if has_numbers {
                        <Grid setup={setup.clone()} {on_select} {on_drawn} />
                    } else {
                        <GasketView setup={setup.clone()} {on_select} />
                    }
                    if has_numbers && !may.see_answers { {summary(setup, may, &on_change)} }
                </section>
                <div class="side">
                    if may.see_answers { <SelectedEntry setup={setup.clone()} {on_explained} /> }
                    {legend::legend(setup, may)}
                </div>
                <div class="stack wide-gaps findings-below">
                    if may.see_answers {
                        <div class="card">
                            if has_numbers { {summary(setup, may, &on_change)} }
                            {exports(setup, may)}
                        </div>
                    }
                    {folds(setup, may)}
                </div>
            </div>
        </>
    }
}

/// The line on the Pascal rule. Its progress is the whole triangle's, so Stop keeps the rows made so far.
fn summary(setup: &TriangleSetup, may: Permissions, on_change: &Callback<TriangleSetup>) -> Html {
    let job = Summarise { rules: setup.rules.clone(), ending: setup.ending, rows: setup.rows }.order();
    let on_stop = edit(setup, on_change, TriangleSetup::set_rows);
    html! {
        <>
            if may.see_answers && setup.show.hides_the_counts() {
                <p class="quiet">{say!(triangle_unreduced)}</p>
            }
            <Findings {job} {on_stop} only_progress={!may.see_answers} />
        </>
    }
}

fn exports(setup: &TriangleSetup, may: Permissions) -> Html {
    let formats: &[Format] = match setup.show {
        Notation::Gasket => &[Format::Png],
        _ => &[Format::Csv, Format::Json, Format::Markdown, Format::Latex, Format::Svg],
    };
    let plain = TriangleSetup { selected: None, diagonal: None, ..setup.clone() };
    let choice = |&format: &Format| (format.name().into(), ExportTriangle(plain.clone(), format).order());
    let choices: Vec<_> = formats.iter().map(choice).collect();
    html! {
        <Downloads label={say!(triangle_export)} {choices} can_print=true>
            if may.use_extras { {examples()} }
        </Downloads>
    }
}

fn examples() -> Html {
    let examples = [
        (say!(triangle_example_basic), "p=4"),
        (say!(triangle_example_turns), "p=3&s=3"),
        (say!(triangle_example_own_turns), "s=1-2-3"),
        (say!(triangle_example_goals), "s=2&g=3"),
        (say!(triangle_example_own_goals), "s=1-2&g=2-3"),
    ];
    let links = examples.iter().map(|(name, link)| page_link("", name, Link::read(link).link.page));
    html! { <Menu label={say!(triangle_examples)}>{for links}</Menu> }
}

fn folds(setup: &TriangleSetup, may: Permissions) -> Html {
    let has_lit_diagonal = setup.diagonal.is_some();
    let has_numbers = setup.show != Notation::Gasket;
    let shows_sums = may.see_answers && has_numbers && (may.use_extras || has_lit_diagonal);
    html! {
        <>
            if shows_sums {
                <Fold title={say!(triangle_sums)} starts_open={has_lit_diagonal}>
                    <Findings job={AddUp(setup.clone()).order()} />
                </Fold>
            }
            if may.use_extras {
                <Fold title={say!(triangle_claims)}><Findings job={CheckClubClaims.order()} /></Fold>
            }
        </>
    }
}
