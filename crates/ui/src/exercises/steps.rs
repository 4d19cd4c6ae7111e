//! Draws a step of a reason or of a worked solution.

use turnwise_app::catalogue::{comma_list, grouped, sentences};
use turnwise_app::in_words::steps::{Bar, Hand, ParentsSum, Picture, ShownCard, Step};
use turnwise_app::say;
use yew::prelude::*;

use super::line::LineView;
use crate::figures::card;
use crate::widgets::inline;

pub fn step_view(step: &Step) -> Html {
    html! { <div class="stack step"><p>{inline(&step.words)}</p>{step.picture.as_ref().map(picture_view)}</div> }
}

pub fn picture_view(picture: &Picture) -> Html {
    match picture {
        Picture::Line(line) => html! { <LineView line={(**line).clone()} /> },
        Picture::Hands(hands) => {
            html! { <><div class="shown-hands">{for hands.iter().map(hand)}</div>{legend(hands)}</> }
        }
        Picture::Bars(bars) => html! { <div class="shown-bars">{for bars.iter().map(bar)}</div> },
        Picture::Sums(sums) => html! { <div class="shown-sums">{for sums.iter().map(sum)}</div> },
    }
}

fn hand(Hand { caption, cards }: &Hand) -> Html {
    let colour = |shown: &ShownCard| match shown.is_red {
        Some(true) => say!(entry_red),
        Some(false) => say!(entry_black),
        None => say!(hand_either),
    };
    let one = |&ShownCard { is_red, is_taken, is_own }: &ShownCard| {
        let either = || html! { <span class={classes!("pip", "either", (!is_taken).then_some("faint"))} /> };
        html! { <span class={is_own.then_some("own")}>{is_red.map_or_else(either, |is_red| card(is_red, is_taken))}</span> }
    };
    html! {
        <div class={(!caption.is_empty()).then_some("captioned")}>
            <div class="hand" role="img" aria-label={comma_list(cards.iter().map(colour))}>{for cards.iter().map(one)}</div>
            if !caption.is_empty() { <p>{inline(caption)}</p> }
        </div>
    }
}

fn legend(hands: &[Hand]) -> Html {
    let has = |test: fn(&ShownCard) -> bool| hands.iter().flat_map(|hand| &hand.cards).any(test);
    let said = [
        has(|card| card.is_own).then(|| say!(hand_own)),
        has(|card| card.is_red.is_none()).then(|| say!(hand_unknown)),
        has(|card| !card.is_taken).then(|| say!(entry_faint)),
    ];
    html! { <p class="quiet">{sentences(said.into_iter().flatten())}</p> }
}

fn bar(Bar { name, count, total }: &Bar) -> Html {
    let bar = format!(
        r#"<svg viewBox="0 0 {total} 1" preserveAspectRatio="none" aria-hidden="true"><rect width="{count}" height="1"/></svg>"#
    );
    html! { <><span>{name}</span>{Html::from_html_unchecked(bar.into())}<b>{grouped(*count)}</b></> }
}

fn sum(&ParentsSum { ref name, parents: [left, right], top }: &ParentsSum) -> Html {
    let sign = if top > left + right { " + " } else { " − " };
    html! {
        <>
            <span>{name}</span>
            <span translate="no">
                <b class="parent">{left}</b>{" + "}<b class="parent">{right}</b>
                if top != left + right { {sign}<b class="last-card">{top.abs_diff(left + right)}</b> }
                {" = "}<b>{top}</b>
            </span>
        </>
    }
}
