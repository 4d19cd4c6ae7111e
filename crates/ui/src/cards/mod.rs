//! The Cards view: one game at the table, and then many.

mod rules_form;
mod table;

use turnwise_core::CardRules;
use turnwise_core::internal::cards::{DECK_RANGE, Deal, MOST_DEALS};
use turnwise_core::internal::link::{CardsSetup, Cause, Page, Problem, TriangleSetup, read_number};
use turnwise_core::internal::messages::Job;
use turnwise_core::internal::words::grouped;
use yew::prelude::*;

pub use self::rules_form::{RulesSentence, rules_in_words};
pub use self::table::card;
use crate::browser;
use crate::shell::{History, page_link, use_frame};
use crate::widgets::{Field, Findings, Form, button, edit, element, primary_button, tool_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CardsSetup,
}

#[component]
pub fn CardsView(Props { setup }: &Props) -> Html {
    let (frame, luck) = (use_frame(), *use_state(browser::random_seed));
    let (seed, locked) = (setup.seed.unwrap_or(luck), frame.link.lock);
    // From the first card on, the link must name the shuffle.
    let on_play = frame.open.reform(move |setup: CardsSetup| {
        (Page::Cards(CardsSetup { seed: setup.seed.or(Some(seed)), ..setup }), History::Replace)
    });
    let deal = Deal::shuffled(&setup.rules, setup.deck, seed);
    let (drawn, end) = (setup.drawn.min(deal.cards.len()), deal.cards.len());
    let draw_to = |drawn| edit(setup, &on_play, |setup, drawn| setup.drawn = drawn).reform(move |()| drawn);
    let shuffle =
        edit(setup, &on_play, |setup, seed: u64| (setup.seed, setup.drawn) = (Some(seed.wrapping_add(1)), 0))
            .reform(move |()| seed);
    let set_deals = edit(setup, &on_play, |setup, deals| setup.deals = deals);
    let deal_button =
        |games: usize| button(&format!("Deal {}", grouped(games as u64)), set_deals.reform(move |()| games));
    let CardsSetup { rules, deck, deals, .. } = setup.clone();
    let triangle = TriangleSetup {
        rules: rules.clone(),
        rows: deck.n.max(10),
        selected: Some(deck),
        ..TriangleSetup::default()
    };
    html! {
        <>
            if locked {
                {element("p", "task", format!("{} The deck has {deck}. Deal some games, and estimate each \
                    player’s chance of losing.", rules_in_words(&rules)).into())}
            } else {
                {sentence(setup,
                    &frame.open.reform(|setup| (Page::Cards(CardsSetup { drawn: 0, ..setup }), History::Push)))}
            }
            <div class="panels">
                <section class="card" aria-label="One game">
                    {table::status(&deal, drawn)}
                    {table::table(setup, &deal, drawn)}
                    <div class="row">
                        {if drawn < end { primary_button("Draw a card", draw_to(drawn + 1)) }
                            else { primary_button("Shuffle again", shuffle) }}
                        {tool_button("Draw to the end", drawn < end, draw_to(end))}
                    </div>
                </section>
                <section class="card">
                    <h2>{"Many games"}</h2>
                    <div class="row">{for [10, 1000, MOST_DEALS].map(deal_button)}</div>
                    <div aria-live="polite">
                        if deals > 0 {
                            <Findings key={deals} job={Job::Deals { rules, deck, seed, games: deals,
                                with_exact: !locked }} on_stop={set_deals.clone()} />
                        } else {
                            {element("p", "quiet", "Who loses most often? Make a guess, then deal many \
                                games and watch the shares settle.".into())}
                        }
                    </div>
                    if !locked { <p>{page_link("", "See this deck in its triangle", Page::Triangle(triangle))}</p> }
                </section>
            </div>
        </>
    }
}

fn sentence(setup: &CardsSetup, on_change: &Callback<CardsSetup>) -> Html {
    let deck = setup.deck;
    let (set_n, set_m) = (
        edit(setup, on_change, |setup, n| setup.deck.n = n),
        edit(setup, on_change, |setup, m| setup.deck.m = m),
    );
    let apply_n = Callback::from(move |text: String| match read_number("n", &text, DECK_RANGE)? {
        n if n < deck.m => Err(Problem::new("n", &text, Cause::LessThan { other: "m", value: deck.m })),
        n => {
            set_n.emit(n);
            Ok(())
        }
    });
    let apply_m = Callback::from(move |text: String| match read_number("m", &text, DECK_RANGE)? {
        m if m > deck.n => Err(Problem::new("m", &text, Cause::MoreThan { other: "n", value: deck.n })),
        m => {
            set_m.emit(m);
            Ok(())
        }
    });
    html! {
        <Form settings={format!("{} {deck}", setup.rules)}>
            <RulesSentence rules={setup.rules.clone()}
                on_change={edit(setup, on_change, |setup, rules: CardRules| setup.rules = rules)}>
                {"The deck has "}<Field label="Cards in the deck" letter="n" value={deck.n} apply={apply_n} />
                {" cards, "}<Field label="Red cards" letter="m" value={deck.m} apply={apply_m} />{" of them red."}
            </RulesSentence>
        </Form>
    }
}
