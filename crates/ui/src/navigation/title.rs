//! What a page is called, in its tab and in an embed's snippet.

use turnwise_app::catalogue::with_variant;
use turnwise_app::page::{LearnSetup, Page, TeachingTool};
use turnwise_app::say;

pub fn title_of(page: &Page) -> String {
    match page {
        Page::Play(setup) => say!(title_play, rules = setup.game.rules()),
        Page::Challenges => say!(challenges_title),
        Page::Challenge(challenge, _) => challenge.numbered_title(),
        Page::Cards(setup) => say!(title_cards, deck = setup.deck),
        Page::Cases(setup) => with_variant(say!(title_cases), setup.range.variant),
        Page::Learn(LearnSetup::Contents) => say!(title_learn),
        Page::Learn(LearnSetup::Lesson { topic, .. }) => topic.title(),
        Page::Learn(LearnSetup::Puzzle { .. }) => say!(title_puzzle),
        Page::Learn(LearnSetup::DailyPuzzle) => say!(puzzle_today),
        Page::Teaching(setup) => match setup.tool {
            TeachingTool::Teach => say!(title_teach),
            TeachingTool::Assignment => say!(title_assignment),
            TeachingTool::Marks => say!(title_marks),
            TeachingTool::Worksheet => say!(title_worksheet),
            TeachingTool::Key => say!(title_key),
        },
        Page::Triangle(setup) => say!(title_triangle, rules = setup.rules),
    }
}
