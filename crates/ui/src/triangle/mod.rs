//! The Triangles view.

mod detail;
mod grid;
mod layout;
mod rules_form;

use turnwise_core::internal::cards::{DECK_RANGE, Notation};
use turnwise_core::internal::link::{Link, Page, TriangleSetup, read_number};
use turnwise_core::{CardRules, Ending};
use yew::prelude::*;

use self::detail::SelectedEntry;
use self::grid::Grid;
use self::rules_form::{RulesSentence, rules_in_words};
use crate::shell::{History, PageLink, use_frame};
use crate::widgets::{Field, Form, Menu, edit, labelled, segmented, select};

const EXAMPLES: [(&str, &str); 5] = [
    ("The basic game: 4 players", "p=4"),
    ("Game 1 (Generator I): p = 3, s = 3", "p=3&s=3"),
    ("Game 1: s = 1, 2, 3", "s=1-2-3"),
    ("Game 2: s = 2, g = 3", "s=2&g=3"),
    ("Game 2 (Generator II): s = 1, 2 and g = 2, 3", "s=1-2&g=2-3"),
];

const NOTATIONS: [(Notation, &str); 4] = [
    (Notation::Fractions, "Fractions"),
    (Notation::Reduced, "Reduced"),
    (Notation::Numerators, "Numerators"),
    (Notation::Decimals, "Decimals"),
];

/// How tall the triangle's box is at most; the style sheet has the same limit.
pub fn height(setup: &TriangleSetup) -> i32 {
    layout::Layout::new(setup, 688).height().min(640)
}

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
    let (open, locked) = (&frame.open, frame.link.lock);
    let on_select = edit(setup, &opener(open, History::Replace), |setup, deck| setup.selected = Some(deck));
    let example = |(name, link)| html! { <PageLink page={Link::read(link).link.page}>{name}</PageLink> };
    html! { <>
        if locked {
            <p class="task">
                {format!("{} Each entry is the chance that {}. Find out how an entry comes from the two above it.", rules_in_words(&setup.rules), setup.ending)}
            </p>
        } else {
            {game_sentence(setup, open)}
        }
        <div class="with-side">
            <section class="card" aria-label="Triangle">
                if !locked {
                    {toolbar(setup, open)}
                }
                <Grid setup={setup.clone()} {on_select} />
            </section>
            <div class="side">
                if !locked {
                    <SelectedEntry setup={setup.clone()} />
                }
                {legend(locked)}
                if !locked && !frame.link.embed {
                    <div class="row"><Menu label="Examples">{for EXAMPLES.map(example)}</Menu></div>
                }
            </div>
        </div>
    </> }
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
                    {select("Who loses (v)", endings, setup.ending, on_ending)}<small aria-hidden="true" translate="no">{"v"}</small>
                </span>
                {" loses:"}
            </RulesSentence>
        </Form>
    }
}

fn toolbar(setup: &TriangleSetup, open: &Callback<(Page, History)>) -> Html {
    let set_rows = edit(setup, &opener(open, History::Replace), |setup, rows| {
        setup.rows = rows;
        setup.selected = setup.selected.filter(|deck| deck.n <= rows);
    });
    let apply = Callback::from(move |text: String| {
        read_number("rows", &text, DECK_RANGE).map(|rows| set_rows.emit(rows))
    });
    let on_show = edit(setup, &opener(open, History::Replace), |setup, show| setup.show = show);
    html! {
        <Form settings={setup.rules.to_string()}>
            <div class="row spread">
                {segmented("Show", NOTATIONS, setup.show, on_show)}
                {labelled("Rows", html! { <Field label="Rows" value={setup.rows} {apply} /> })}
            </div>
        </Form>
    }
}

/// In a set exercise, the legend does not give the rule away.
fn legend(locked: bool) -> Html {
    html! {
        <section class="card legend" aria-label="Key">
            <p class="quiet">{"Row n is a deck of n cards. Along it, m = 1 to n of them are red."}</p>
            <p>
                <b class="red">{"Red outline: "}</b>{"no draw is possible."}
                if !locked {
                    {" Take two neighbours inside, add the tops and add the bottoms: you get the entry below."}
                }
            </p>
            <p><span class="swatch starting" aria-hidden="true" />{"A starting value: it has no draw, but its left parent does."}</p>
            <p>
                <span class="swatch exception" aria-hidden="true">{"≠"}</span>
                {if locked { "An exception to the pattern." } else { "The tops above give another number." }}
            </p>
        </section>
    }
}
