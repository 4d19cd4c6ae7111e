//! The list of challenges, and the stretch of it that stands above one.

use turnwise_app::challenges::{Challenge, VariantChallenge};
use turnwise_app::link::Page;
use turnwise_app::say;
use turnwise_app::work::{Tick, Ticks};
use turnwise_core::{Board, Player};
use yew::prelude::*;

use crate::navigation::{PageLink, page_link, use_frame};
use crate::widgets::{Stage, tick};
use crate::work::use_work;

/// So many fit across a phone, and across a picture.
const IN_PATH: usize = 7;
const IN_PICTURE: usize = 4;

fn mark(challenge: Challenge, ticks: &Ticks, current: Option<Challenge>) -> Html {
    let stage = if ticks.has(&Tick::challenge(challenge)) {
        Stage::Done
    } else if current == Some(challenge) {
        Stage::Next
    } else {
        Stage::Later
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
    let (n, k) = (rules.n(), rules.k());
    match (challenge.side(), rules.board()) {
        (Player::Creator, Board::Wrap) => say!(challenge_make_circle, n, k),
        (Player::Creator, _) => say!(challenge_make_line, n, k),
        (Player::Breaker, Board::Wrap) => say!(challenge_stop_circle, n, k),
        (Player::Breaker, _) => say!(challenge_stop_line, n, k),
    }
}

fn item(page: Page, mark: Html, title: String, about: String) -> Html {
    html! {
        <li>
            <PageLink {page}>{mark}<span><b>{title}</b>{" "}<span class="quiet">{about}</span></span></PageLink>
        </li>
    }
}

#[component]
pub fn ChallengeList() -> Html {
    let frame = use_frame();
    let work = use_work().work;
    let ticks = &work.ticks;
    let next = ticks.next_challenge(None);
    let all_ticks =
        Challenge::all().map(Tick::challenge).chain(VariantChallenge::all().map(Tick::variant_challenge));
    let all_ticks: Vec<Tick> = all_ticks.collect();
    let (done, all) = (all_ticks.iter().filter(|tick| ticks.has(tick)).count(), all_ticks.len());
    let standard = |challenge: Challenge| {
        item(challenge.into(), mark(challenge, ticks, next), challenge.title(), in_brief(challenge))
    };
    let variant = |challenge: VariantChallenge| {
        let stage = if ticks.has(&Tick::variant_challenge(challenge)) { Stage::Done } else { Stage::Later };
        let rules = say!(value_alone, value = challenge.game().variant());
        item(challenge.into(), tick(challenge.place(), stage), challenge.title(), rules)
    };
    let next_variant =
        VariantChallenge::all().find(|&challenge| !ticks.has(&Tick::variant_challenge(challenge)));
    let way_in = next.map(|next| (next.title(), Page::from(next)));
    let way_in =
        way_in.or_else(|| next_variant.map(|next| (next.title(), next.into()))).map(|(challenge, page)| {
            let label =
                if done == 0 { say!(challenges_start, challenge) } else { say!(challenges_go_on, challenge) };
            page_link("button primary large", &label, page)
        });
    let progress = if done < all { say!(challenges_done, done, all) } else { say!(challenges_all_done) };
    html! {
        <section class="card challenges">
            <h2 class="headline">{say!(challenges_title)}</h2>
            if frame.may.is_full_page { <p class="quiet">{say!(challenges_about)}</p> }
            <div class="row">{way_in}<span class="quiet">{progress}</span></div>
            <ol>{for Challenge::all().map(standard)}</ol>
            <h3>{say!(challenges_variants)}</h3>
            <ol>{for VariantChallenge::all().map(variant)}</ol>
        </section>
    }
}
