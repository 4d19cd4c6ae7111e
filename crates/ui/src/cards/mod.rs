//! The Cards view: one game at the table, and then many.

mod table;

use turnwise_app::jobs::Job;
use turnwise_app::jobs::cards::DealGames;
use turnwise_app::link::{CardsSetup, Cause, Page, Problem, TriangleSetup, read_number};
use turnwise_app::words::grouped;
use turnwise_app::work::Action;
use turnwise_core::CardRules;
use turnwise_core::cards::{DECK_RANGE, Deal, MOST_DEALS};
use yew::prelude::*;

use crate::browser;
use crate::forms::{RulesSentence, rules_in_words};
use crate::navigation::{History, page_link, use_frame};
use crate::widgets::{Field, Findings, Form, button, edit, element, primary_tool_button, tool_button};
use crate::work::use_work;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CardsSetup,
}

#[component]
pub fn CardsView(Props { setup }: &Props) -> Html {
    let frame = use_frame();
    let handle = use_work();
    let luck = *use_state(browser::random_seed);
    let locked = frame.may.has_task;
    // From the first card on, the link must name the shuffle.
    let seed = setup.seed.unwrap_or(luck);
    let seeded = CardsSetup { seed: Some(seed), ..setup.clone() };
    let sample = seeded.sample_seed().unwrap_or(seed);
    let on_play = frame.open.reform(|setup| (Page::Cards(setup), History::Replace));
    let go_to = |setup: CardsSetup| on_play.reform(move |()| setup.clone());

    let deal = Deal::shuffled(&setup.rules, setup.deck, seed);
    let end = deal.cards.len();
    let drawn = setup.drawn.min(end);
    let draw_to = |drawn| go_to(CardsSetup { drawn, ..seeded.clone() });
    // The many games keep their own seed, so that a shuffle leaves them as they are.
    let shuffle = go_to(CardsSetup {
        seed: Some(seed.wrapping_add(1)),
        sample: (setup.deals > 0).then_some(sample),
        drawn: 0,
        ..seeded.clone()
    });
    let set_deals = edit(&seeded, &on_play, |setup, deals| setup.deals = deals);
    // Asking for as many games again deals others, unless a whole class is to see the same.
    let deal_button = |games: usize| {
        let is_repeat = games == setup.deals;
        let sample = if is_repeat { Some(sample.wrapping_add(1)) } else { setup.sample };
        let next = CardsSetup { deals: games, sample, ..seeded.clone() };
        tool_button(&format!("Deal {}", grouped(games as u64)), !(is_repeat && locked), go_to(next))
    };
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
                {element("p", "task", format!("{} The deck has {}. Deal some games, and estimate each \
                    player’s chance of losing.", rules_in_words(&rules), turnwise_app::say!(value_alone, value = deck)).into())}
            } else {
                {sentence(setup,
                    &frame.open.reform(|setup| (Page::Cards(CardsSetup { drawn: 0, ..setup }), History::Push)))}
            }
            <div class="panels">
                <section class="card" aria-label="One game">
                    {table::status(&deal, drawn)}
                    {table::table(setup, &deal, drawn)}
                    <div class="row">
                        {primary_tool_button("Draw a card", drawn < end, draw_to(drawn + 1))}
                        {tool_button("Draw to the end", drawn < end, draw_to(end))}
                        {tool_button("Shuffle again", drawn > 0, shuffle)}
                    </div>
                </section>
                <section class="card">
                    <h2>{"Many games"}</h2>
                    <div class="row">
                        <>{for [10, 1000, MOST_DEALS].map(deal_button)}</>
                        if handle.work.can_get_page_back() {
                            {button("Get the last deal back", handle.act.reform(|()| Action::GetPageBack))}
                        }
                    </div>
                    <div aria-live="polite">
                        if deals > 0 {
                            <Findings key={deals} job={DealGames { rules, deck, seed: sample, games: deals,
                                with_exact: !locked }.order()} on_stop={set_deals.clone()} />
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
        <Form settings={format!("{} {} {}", setup.rules, deck.n, deck.m)}>
            <RulesSentence rules={setup.rules.clone()}
                on_change={edit(setup, on_change, |setup, rules: CardRules| setup.rules = rules)}>
                {"The deck has "}<Field label="Cards in the deck" letter="n" value={deck.n} apply={apply_n} />
                {" cards, "}<Field label="Red cards" letter="m" value={deck.m} apply={apply_m} />{" of them red."}
            </RulesSentence>
        </Form>
    }
}
