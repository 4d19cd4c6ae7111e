//! The pictures under the board, which lead into the rest of Turnwise.

use turnwise_app::page::{LearnSetup, Page, View};
use turnwise_app::say;
use turnwise_app::work::Ticks;
use yew::prelude::*;

use super::challenges::path_picture;
use crate::navigation::PageLink;

fn picture(svg: &'static str) -> Html {
    Html::from_html_unchecked(svg.into())
}

fn shortcut(class: &'static str, picture: Html, [title, about]: [String; 2], page: Page) -> Html {
    html! {
        <PageLink {page} {class}>
            <span class="picture" aria-hidden="true">{picture}</span>
            <b>{title}</b>{" "}<span>{about}</span>
        </PageLink>
    }
}

pub fn shortcuts(ticks: &Ticks) -> Html {
    let shortcuts = [
        shortcut(
            "shortcut green",
            path_picture(ticks),
            [say!(challenges_title), say!(shortcut_challenges_about)],
            Page::Challenges,
        ),
        shortcut(
            "shortcut blue",
            picture(include_str!("../../../../web/pictures/puzzle.svg")),
            [say!(puzzle_today), say!(shortcut_puzzle_about)],
            Page::Learn(LearnSetup::DailyPuzzle),
        ),
        shortcut(
            "shortcut rose",
            picture(include_str!("../../../../web/pictures/cards.svg")),
            [say!(shortcut_cards), say!(shortcut_cards_about)],
            Page::default_of(View::Cards),
        ),
        shortcut(
            "shortcut amber",
            picture(include_str!("../../../../web/pictures/triangle.svg")),
            [say!(shortcut_triangles), say!(shortcut_triangles_about)],
            Page::default_of(View::Triangle),
        ),
    ];
    html! { <nav class="shortcuts" aria-label={say!(shortcuts)}>{for shortcuts}</nav> }
}
