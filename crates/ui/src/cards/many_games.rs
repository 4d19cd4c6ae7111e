//! Many games at once, to estimate the chances.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::jobs::Job;
use turnwise_app::jobs::cards::DealGames;
use turnwise_app::page::{CardsSetup, Page, TriangleSetup};
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_core::cards::MOST_DEALS;
use yew::prelude::*;

use crate::browser;
use crate::navigation::page_link;
use crate::widgets::{Findings, button, edit, reveal, tool_button};

/// The numbers of games on offer. Each gives about one more digit of the chances than the one before.
const SAMPLE_SIZES: [usize; 3] = [10, 1000, MOST_DEALS];

/// The panel that deals many games. They use `seed`, the seed of the single game, until they have one of their own.
/// `is_awaited` is true from the press of a button until the result has been scrolled into view.
pub fn panel(
    setup: &CardsSetup,
    seed: u64,
    may: Permissions,
    on_play: &Callback<CardsSetup>,
    on_get_back: Option<Callback<()>>,
    is_awaited: Rc<RefCell<bool>>,
) -> Html {
    let seed = setup.sample_seed().unwrap_or(seed);
    // Each press deals new games, unless the settings are locked so that a whole class sees the same ones.
    let deal_button = |games: usize| {
        let next = CardsSetup { deals: games, ..setup.clone() };
        let is_awaited = is_awaited.clone();
        let deal = move |()| {
            is_awaited.replace(true);
            let sample = may.change_settings.then(browser::random_seed).or(next.sample);
            CardsSetup { sample, ..next.clone() }
        };
        let is_enabled = may.change_settings || games != setup.deals;
        tool_button(&say!(deals_deal, games), is_enabled, on_play.reform(deal))
    };
    let CardsSetup { rules, deck, deals: games, guess, .. } = setup.clone();
    let job = DealGames { rules, deck, seed, games, with_exact: may.see_answers, guess };
    let on_stop = edit(setup, on_play, |setup, deals| setup.deals = deals);
    let on_shown = Callback::from({
        let is_awaited = is_awaited.clone();
        move |answer: NodeRef| {
            if is_awaited.take() {
                reveal(&answer);
            }
        }
    });
    html! {
        <section class="card">
            <h2 class="headline">{say!(deals_heading)}</h2>
            <div class="row">
                <>{for SAMPLE_SIZES.map(deal_button)}</>
                if let Some(on_get_back) = on_get_back { {button(&say!(deals_get_back), on_get_back)} }
            </div>
            <div aria-live="polite">
                if games > 0 {
                    <Findings key={format!("{games} {seed}")} job={job.request()} {on_stop} {on_shown} />
                } else {
                    <p class="quiet">{say!(deals_why)}</p>
                }
            </div>
            if may.see_answers { <p>{page_link("", &say!(deals_to_triangle), triangle_of(setup))}</p> }
        </section>
    }
}

fn triangle_of(CardsSetup { rules, deck, .. }: &CardsSetup) -> Page {
    let usual = TriangleSetup::default();
    let rows = deck.n.max(usual.rows);
    Page::Triangle(TriangleSetup { rules: rules.clone(), rows, selected: Some(*deck), ..usual })
}
