//! The list of challenges, and the row of nearby challenges that is shown above the one being played.

use turnwise_app::challenges::Challenge;
use turnwise_app::page::Page;
use turnwise_app::say;
use turnwise_app::work::{Tick, Ticks};
use turnwise_core::{Board, Player};
use yew::prelude::*;

use crate::navigation::{PageLink, page_link, use_page_context};
use crate::widgets::{TickState, tick};
use crate::work::use_work;

/// How many challenges fit in that row on a phone, and how many in the picture of the shortcut.
const IN_PATH: usize = 7;
const IN_PICTURE: usize = 4;

fn mark(challenge: Challenge, ticks: &Ticks, current: Option<Challenge>) -> Html {
    let stage = if ticks.has(&Tick::challenge(challenge)) {
        TickState::Done
    } else if current == Some(challenge) {
        TickState::Next
    } else {
        TickState::Later
    };
    tick(challenge.place(), stage)
}

fn around(middle: Option<Challenge>, count: usize) -> impl Iterator<Item = Challenge> {
    let last_start = Challenge::all().len() - count;
    let start = middle.map_or(last_start, |middle| middle.place().saturating_sub(count / 2 + 1));
    Challenge::all().skip(start.min(last_start)).take(count)
}

pub fn path_picture(ticks: &Ticks) -> Html {
    let next = ticks.next_challenge(None);
    html! { <span class="path">{for around(next, IN_PICTURE).map(|challenge| mark(challenge, ticks, next))}</span> }
}

pub fn path(current: Challenge, ticks: &Ticks) -> Html {
    let stop = |challenge: Challenge| {
        html! {
            <PageLink page={Page::from(challenge)} current={challenge == current}>
                <span class="unseen">{challenge.numbered_title()}</span>
                {mark(challenge, ticks, Some(current))}
            </PageLink>
        }
    };
    html! { <nav class="path" aria-label={say!(challenges_nearby)}>{for around(Some(current), IN_PATH).map(stop)}</nav> }
}

fn in_brief(challenge: Challenge) -> String {
    let rules = challenge.game().rules();
    if !rules.variant().is_standard() {
        return say!(value_alone, value = rules.variant());
    }
    let (n, k) = (rules.n(), rules.k());
    match (challenge.side(), rules.board()) {
        (Player::Creator, Board::Wrap) => say!(challenge_make_circle, n, k),
        (Player::Creator, _) => say!(challenge_make_line, n, k),
        (Player::Breaker, Board::Wrap) => say!(challenge_stop_circle, n, k),
        (Player::Breaker, _) => say!(challenge_stop_line, n, k),
    }
}

fn item(challenge: Challenge, mark: Html) -> Html {
    let (page, title, about) = (Page::from(challenge), challenge.title(), in_brief(challenge));
    html! {
        <li>
            <PageLink {page}>{mark}<span><b>{title}</b>{" "}<span class="quiet">{about}</span></span></PageLink>
        </li>
    }
}

#[component]
pub fn ChallengeList() -> Html {
    let context = use_page_context();
    let work = use_work().work;
    let ticks = &work.ticks;
    let next = ticks.next_challenge(None);
    let all = Challenge::all().len();
    let done = Challenge::all().filter(|&challenge| ticks.has(&Tick::challenge(challenge))).count();
    let (standard, variants): (Vec<_>, Vec<_>) =
        Challenge::all().partition(|challenge| challenge.game().variant().is_standard());
    let item = |challenge| item(challenge, mark(challenge, ticks, next));
    let way_in = next.map(|next| {
        let challenge = next.title();
        let label =
            if done == 0 { say!(challenges_start, challenge) } else { say!(challenges_go_on, challenge) };
        page_link("button primary large", &label, next.into())
    });
    let progress = if done < all { say!(challenges_done, done, all) } else { say!(challenges_all_done) };
    html! {
        <section class="card challenges">
            <h2 class="headline">{say!(challenges_title)}</h2>
            if context.may.is_full_page { <p class="quiet">{say!(challenges_about)}</p> }
            <div class="row">{way_in}<span class="quiet">{progress}</span></div>
            <ol>{for standard.into_iter().map(item)}</ol>
            <h3>{say!(challenges_variants)}</h3>
            <ol>{for variants.into_iter().map(item)}</ol>
        </section>
    }
}
