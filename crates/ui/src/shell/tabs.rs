//! The navigation: a tab for each part of Turnwise, and under it a tab for each view of that part.

use turnwise_app::page::{
    CardsSetup, LearnSetup, Page, TeachingSetup, TeachingTool, Topic, TriangleSetup, View,
};
use turnwise_app::say;
use turnwise_app::work::Work;
use yew::prelude::*;

use crate::navigation::PageLink;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    SequenceGame,
    RedCards,
    Learn,
    Teach,
}

impl Part {
    const ALL: [Self; 4] = [Self::SequenceGame, Self::RedCards, Self::Learn, Self::Teach];

    fn of(page: &Page) -> Self {
        match page {
            Page::Play(_) | Page::Challenges | Page::Challenge(..) | Page::Cases(_) => Self::SequenceGame,
            Page::Cards(_) | Page::Triangle(_) => Self::RedCards,
            Page::Learn(LearnSetup::Lesson { topic: Topic::Teachers, .. }) | Page::Teaching(_) => Self::Teach,
            Page::Learn(_) => Self::Learn,
        }
    }

    fn name(self) -> String {
        match self {
            Self::SequenceGame => say!(tab_sequence),
            Self::RedCards => say!(tab_red_cards),
            Self::Learn => say!(tab_learn),
            Self::Teach => say!(tab_teach),
        }
    }

    fn views(self) -> Vec<(View, String)> {
        match self {
            Self::SequenceGame => vec![
                (View::Play, say!(tab_play)),
                (View::Challenges, say!(challenges_title)),
                (View::Cases, say!(tab_cases)),
            ],
            Self::RedCards => vec![(View::Cards, say!(tab_cards)), (View::Triangle, say!(tab_triangles))],
            Self::Learn => Vec::new(),
            Self::Teach => vec![
                (View::Teaching(TeachingTool::Teach), say!(tab_assignments)),
                (View::Teaching(TeachingTool::Marks), say!(tab_marks)),
                (View::Learn, say!(tab_plans)),
            ],
        }
    }

    fn front_page(self, work: &Work) -> Page {
        match self {
            Self::SequenceGame => way_to(View::Play, work),
            Self::RedCards => way_to(View::Cards, work),
            Self::Learn => Page::default_of(View::Learn),
            Self::Teach => way_to(View::Teaching(TeachingTool::Teach), work),
        }
    }
}

/// A tab leads back to where the person was. From inside a challenge, it leads to the list.
fn way_to(view: View, work: &Work) -> Page {
    // Of Learn's pages, only the teachers' has a tab of its own.
    if view == View::Learn {
        return Page::Learn(LearnSetup::Lesson { topic: Topic::Teachers, step: 1 });
    }
    let leads_to_list = view == View::Challenges && work.page.view() == view;
    let last = work.last_page_of(view).filter(|_| !leads_to_list);
    let page = last.cloned().unwrap_or_else(|| Page::default_of(view));
    for_the_open_assignment(work, under_the_card_rules_of(&work.page, under_the_rules_of(&work.page, page)))
}

/// From Assignments, the Marks tab leads to the marks of the assignment that is open, unless that is a blank draft.
fn for_the_open_assignment(work: &Work, page: Page) -> Page {
    match (&work.page, page) {
        (
            Page::Teaching(TeachingSetup { tool: TeachingTool::Teach, source, .. }),
            Page::Teaching(TeachingSetup { tool: tool @ TeachingTool::Marks, .. }),
        ) if source.is_some() || !work.assignments.drafts.current.is_blank() => {
            Page::Teaching(TeachingSetup::new(tool, source.clone()))
        }
        (_, page) => page,
    }
}

/// When the person comes from a game, "Who wins" opens at the table for that game's variant.
fn under_the_rules_of(game: &Page, page: Page) -> Page {
    match (page, game.play_setup()) {
        (Page::Cases(setup), Some(played)) => Page::Cases(setup.with_variant(played.game.variant())),
        (page, _) => page,
    }
}

/// Carries the card rules between Deal and Triangles, which are two views of one game.
fn under_the_card_rules_of(game: &Page, page: Page) -> Page {
    match (game, page) {
        (Page::Cards(dealt), Page::Triangle(last)) if dealt.rules != last.rules => {
            Page::Triangle(TriangleSetup { rules: dealt.rules.clone(), ..TriangleSetup::default() })
        }
        (Page::Triangle(shown), Page::Cards(last)) if shown.rules != last.rules => {
            Page::Cards(CardsSetup { rules: shown.rules.clone(), deck: last.deck, ..CardsSetup::default() })
        }
        (_, page) => page,
    }
}

/// Where the logo leads: to the board, with the game that was left on it.
pub fn home(work: &Work) -> Page {
    way_to(View::Play, work)
}

pub fn parts(work: &Work) -> Html {
    let tab = |part: Part| {
        let current = Part::of(&work.page) == part;
        let left_at = work.last_pages().find(|page| Part::of(page) == part).filter(|_| !current);
        let page = left_at.cloned().unwrap_or_else(|| part.front_page(work));
        html! { <PageLink {page} {current}>{part.name()}</PageLink> }
    };
    html! { <nav aria-label={say!(tabs)}>{for Part::ALL.map(tab)}</nav> }
}

pub fn views_of_part(work: &Work) -> Html {
    let part = Part::of(&work.page);
    let views = part.views();
    let tab = |(view, name): &(View, String)| {
        html! { <PageLink page={way_to(*view, work)} current={work.page.view() == *view}>{name}</PageLink> }
    };
    html! {
        if !views.is_empty() {
            <nav class="views" aria-label={part.name()}>{for views.iter().map(tab)}</nav>
        }
    }
}
