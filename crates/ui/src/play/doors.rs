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

fn door(class: &'static str, picture: Html, [title, about]: [String; 2], page: Page) -> Html {
    html! {
        <PageLink {page} {class}>
            <span class="picture" aria-hidden="true">{picture}</span>
            <b>{title}</b>{" "}<span>{about}</span>
        </PageLink>
    }
}

pub fn doors(ticks: &Ticks) -> Html {
    let doors = [
        door(
            "door green",
            path_picture(ticks),
            [say!(challenges_title), say!(door_challenges_about)],
            Page::Challenges,
        ),
        door(
            "door blue",
            picture(include_str!("../../../../web/pictures/puzzle.svg")),
            [say!(puzzle_today), say!(door_puzzle_about)],
            Page::Learn(LearnSetup::DailyPuzzle),
        ),
        door(
            "door rose",
            picture(include_str!("../../../../web/pictures/cards.svg")),
            [say!(door_cards), say!(door_cards_about)],
            Page::default_of(View::Cards),
        ),
        door(
            "door amber",
            picture(include_str!("../../../../web/pictures/triangle.svg")),
            [say!(door_triangles), say!(door_triangles_about)],
            Page::default_of(View::Triangle),
        ),
    ];
    html! { <nav class="doors" aria-label={say!(doors)}>{for doors}</nav> }
}
