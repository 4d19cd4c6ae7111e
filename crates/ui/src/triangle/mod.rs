//! The Triangles view.

mod notation;
mod words;

use turnwise_app::export::Format;
use turnwise_app::jobs::Job;
use turnwise_app::jobs::cards::{AddUp, CheckClubClaims, Summarise};
use turnwise_app::jobs::tools::ExportTriangle;
use turnwise_app::link::{Link, Page, TriangleSetup, read_number};
use turnwise_app::triangle::Notation;
use turnwise_core::cards::MODULUS_RANGE;
use turnwise_core::{CardRules, Ending};
use yew::prelude::*;

use crate::figures::triangle::{GasketView, Grid, SelectedEntry};
use crate::forms::{RulesSentence, rules_in_words};
use crate::navigation::{History, page_link, use_frame};
use crate::widgets::{Downloads, Field, Findings, Fold, Form, Menu, edit, labelled, segmented, select};

const EXAMPLES: [(&str, &str); 5] = [
    ("The basic game: 4 players", "p=4"),
    ("Game 1 (Generator I): p = 3, s = 3", "p=3&s=3"),
    ("Game 1: s = 1, 2, 3", "s=1-2-3"),
    ("Game 2: s = 2, g = 3", "s=2&g=3"),
    ("Game 2 (Generator II): s = 1, 2 and g = 2, 3", "s=1-2&g=2-3"),
];

const NOTATIONS: [(Notation, &str); 5] = [
    (Notation::Fractions, "Fractions"),
    (Notation::Reduced, "Reduced"),
    (Notation::Numerators, "Numerators"),
    (Notation::Decimals, "Decimals"),
    (Notation::Gasket, "Gasket"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
}

/// Opens an edited setup.
fn opener(open: &Callback<(Page, History)>, history: History) -> Callback<TriangleSetup> {
    open.reform(move |setup| (Page::Triangle(setup), history))
}

#[component]
pub fn TriangleView(Props { setup }: &Props) -> Html {
    let frame = use_frame();
    let (open, locked) = (&frame.open, frame.may.has_task);
    let on_select = edit(setup, &opener(open, History::Replace), |setup, deck| setup.selected = Some(deck));
    let example = |(name, link)| page_link("", name, Link::read(link).link.page);
    let (is_gasket, has_extras) = (setup.show == Notation::Gasket, frame.may.use_extras);
    let formats = if is_gasket {
        &[Format::Png][..]
    } else {
        &[Format::Csv, Format::Json, Format::Markdown, Format::Latex, Format::Svg]
    };
    let plain = TriangleSetup { selected: None, diagonal: None, ..setup.clone() };
    let choices: Vec<_> = formats
        .iter()
        .map(|&format| (format.name().into(), ExportTriangle(plain.clone(), format).order()))
        .collect();
    let on_stop = edit(setup, &opener(open, History::Replace), TriangleSetup::set_rows);
    let caption = format!("{} {}", rules_in_words(&setup.rules), words::caption(setup));
    html! {
        <>
            if locked {
                <p class="task">{format!("{caption} {}", words::task(setup.show))}</p>
            } else {
                <div class="not-printed">{game_sentence(setup, open)}</div>
                <p class="task only-printed">{caption}</p>
            }
            <div class="with-side">
                <section class="card" aria-label="Triangle">
                    if !locked { <div class="not-printed">{toolbar(setup, open)}</div> }
                    if is_gasket {
                        <GasketView setup={setup.clone()} {on_select} />
                    } else {
                        <Grid setup={setup.clone()} {on_select} />
                        if !locked && words::hides_the_counts(setup.show) {
                            <p class="quiet">{"In the unreduced fractions:"}</p>
                        }
                        <Findings job={Summarise { rules: setup.rules.clone(), ending: setup.ending,
                            rows: setup.rows }.order()} {on_stop} only_progress={locked} />
                    }
                    if !locked {
                        <Downloads label="Export" {choices} can_print=true>
                            if has_extras { <Menu label="Examples">{for EXAMPLES.map(example)}</Menu> }
                        </Downloads>
                    }
                </section>
                <div class="side">
                    if !locked { <SelectedEntry setup={setup.clone()} /> }
                    {words::legend(setup, locked)}
                </div>
                <div class="stack wide-gaps">
                    if !locked && !is_gasket && (has_extras || setup.diagonal.is_some()) {
                        <Fold title="Row sums and diagonal sums" starts_open={setup.diagonal.is_some()}>
                            <Findings job={AddUp(setup.clone()).order()} /></Fold>
                    }
                    if has_extras { <Fold title="The club’s claims, checked">
                        <Findings job={CheckClubClaims.order()} /></Fold> }
                </div>
            </div>
        </>
    }
}

fn game_sentence(setup: &TriangleSetup, open: &Callback<(Page, History)>) -> Html {
    let on_change = edit(setup, &opener(open, History::Push), |setup, rules: CardRules| {
        if let Ending::Loses(player) = &mut setup.ending {
            *player = rules.players().min(*player);
        }
        setup.rules = rules;
    });
    let name = |ending| {
        if let Ending::Loses(player) = ending { format!("Player {player}") } else { "nobody".into() }
    };
    let endings = setup.rules.endings().map(|ending| (ending, name(ending)));
    let on_ending = edit(setup, &opener(open, History::Replace), |setup, ending| setup.ending = ending);
    html! {
        <Form settings={setup.rules.to_string()}>
            <RulesSentence rules={setup.rules.clone()} {on_change}>
                {"Chance that "}
                <span class="field">
                    {select("Who loses (v)", endings, setup.ending, on_ending)}<small aria-hidden="true"
                        translate="no">{"v"}</small>
                </span>
                {" loses:"}
            </RulesSentence>
        </Form>
    }
}

fn toolbar(setup: &TriangleSetup, open: &Callback<(Page, History)>) -> Html {
    let change = opener(open, History::Replace);
    let (set_rows, range) =
        (edit(setup, &change, TriangleSetup::set_rows), TriangleSetup::rows_range(setup.show));
    let apply = Callback::from(move |text: String| {
        read_number("rows", &text, range.clone()).map(|rows| set_rows.emit(rows))
    });
    let set_modulus = edit(setup, &change, |setup, modulus: usize| setup.modulus = modulus as u8);
    let apply_modulus = Callback::from(move |text: String| {
        read_number("mod", &text, MODULUS_RANGE).map(|modulus| set_modulus.emit(modulus))
    });
    let on_show = edit(setup, &change, notation::change_notation);
    html! {
        <Form settings={setup.rules.to_string()}>
            <div class="row spread">
                {segmented("Show", NOTATIONS, setup.show, on_show)}
                <div class="row">
                    if setup.show == Notation::Gasket {
                        {labelled("Modulo", html! { <Field label="Modulo" value={usize::from(setup.modulus)}
                            apply={apply_modulus} /> })}
                    }
                    {labelled("Rows", html! { <Field label="Rows" value={setup.rows} {apply} /> })}
                </div>
            </div>
        </Form>
    }
}
