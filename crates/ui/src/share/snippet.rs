//! The HTML that puts a view in someone else's page. docs/hosting.md says why each part is there.

use turnwise_app::link::Link;
use turnwise_app::page::{
    CardsSetup, CasesSetup, Hints, LearnSetup, Page, PlaySetup, TeachingTool, Tools, TriangleSetup,
};

use crate::figures::board::Layout;
use crate::figures::triangle;
use crate::forms::do_players_differ;
use crate::widgets::escape;

/// The room for a board in a phone's column, and in a laptop's.
const NARROW_BOARD: i32 = 288;
const WIDE_BOARD: i32 = 688;
/// The height of what surrounds the board once a game is over: the status, buttons, copied result and one notice.
const AROUND_NARROW_BOARD: i32 = 540;
const AROUND_WIDE_BOARD: i32 = 440;
const NAME_AND_IDEA: i32 = 60;
/// The height of the line under the board and the Why panel.
const VALUE_HINTS: i32 = 160;
/// The height of the settings, a selected entry and the key. A locked triangle has only its task and the key.
const AROUND_TRIANGLE: i32 = 900;
const AROUND_LOCKED_TRIANGLE: i32 = 460;
/// The height of one player's row in the form, where the players have different rules.
const PLAYERS_OWN_ROW: i32 = 44;
/// The height of each tool under a triangle. A pinned triangle adds its own height too.
const COMPARISON: i32 = 400;
const SEQUENCE_TOOL: i32 = 360;
const FORMULA: i32 = 460;
/// The height of the settings, the piles and the results of many games, and that of each row of two players.
const AROUND_PLAYERS: i32 = 856;
const ROW_OF_PLAYERS: i32 = 100;
/// The height of the button for guessing that nobody will lose.
const NOBODY: i32 = 64;
/// The height of the settings with the experiment's controls, and those of a grid's heading and of each row.
const AROUND_GRIDS: i32 = 620;
const GRID_HEADING: i32 = 70;
const GRID_ROW: i32 = 28;
/// The height of a strategy's form, board, first branches and buttons.
const STRATEGY: i32 = 1200;
/// The height of a puzzle's board with its verdict, and that of the longest step of a lesson with its figure.
const PUZZLE: i32 = 640;
const LESSON: i32 = 1000;
/// The height of the list of challenges, including those for the variants.
const CHALLENGES: i32 = 1120;
/// The height of a week's exercises with their buttons, and the ready-made assignments under them.
const TEACH: i32 = 1800;
/// The height of Marks before any hand-in has come.
const MARKS: i32 = 1150;
/// The height of a week's exercises on a worksheet, and with their solutions on its key. A longer sheet scrolls.
const SHEET: i32 = 2100;
const KEY: i32 = 4300;

fn cases_height(setup: &CasesSetup) -> i32 {
    let grid = GRID_HEADING + GRID_ROW * setup.range.k.clone().count() as i32;
    let strategy = if setup.strategy.is_some() { STRATEGY } else { 0 };
    AROUND_GRIDS + grid * setup.range.kinds().count() as i32 + strategy
}

fn triangle_height(setup: &TriangleSetup) -> i32 {
    let own_rows = if do_players_differ(&setup.rules) { setup.rules.players() as i32 } else { 0 };
    let Tools { pinned, sequence, formula, .. } = &setup.tools;
    let tools = [
        pinned.as_ref().map(|_| triangle::height(setup) + COMPARISON),
        sequence.map(|_| SEQUENCE_TOOL),
        formula.as_ref().map(|_| FORMULA),
    ];
    let tools: i32 = tools.into_iter().flatten().sum();
    triangle::height(setup) + AROUND_TRIANGLE + PLAYERS_OWN_ROW * own_rows + tools
}

fn cards_height(CardsSetup { rules, deck, .. }: &CardsSetup) -> i32 {
    // Even two players sit in two rows, face to face.
    let rows = rules.players().div_ceil(2).max(2) as i32;
    let nobody = if deck.m <= rules.most_reds_in_a_draw(deck.n) { NOBODY } else { 0 };
    AROUND_PLAYERS + ROW_OF_PLAYERS * rows + nobody
}

fn play_height(setup: &PlaySetup) -> i32 {
    let has_values = setup.hints == Hints::Values;
    let board = |width| Layout::new(setup.game.rules(), width, has_values).height;
    let on_phone = board(NARROW_BOARD) + AROUND_NARROW_BOARD;
    let on_laptop = board(WIDE_BOARD) + AROUND_WIDE_BOARD;
    on_phone.max(on_laptop) + if has_values { VALUE_HINTS } else { 0 }
}

/// The height of an embed's frame, in pixels. It must be fixed, since host pages strip scripts. It is enough for a view
/// in use on a laptop, and for at least its main part on a phone. tests/browser/embed.spec.js measures both.
pub fn height(link: &Link) -> i32 {
    match &link.page {
        Page::Play(setup) if setup.game.variant().is_standard() => play_height(setup),
        Page::Play(setup) | Page::Challenge(_, setup) => play_height(setup) + NAME_AND_IDEA,
        Page::Teaching(setup) => match setup.tool {
            TeachingTool::Teach => TEACH,
            TeachingTool::Assignment => LESSON,
            TeachingTool::Marks => MARKS,
            TeachingTool::Worksheet => SHEET,
            TeachingTool::Key => KEY,
        },
        Page::Challenges => CHALLENGES,
        Page::Triangle(setup) if link.lock => triangle::height(setup) + AROUND_LOCKED_TRIANGLE,
        Page::Triangle(setup) => triangle_height(setup),
        Page::Cases(setup) => cases_height(setup),
        Page::Learn(LearnSetup::Puzzle { .. } | LearnSetup::DailyPuzzle) => PUZZLE,
        Page::Learn(_) => LESSON,
        Page::Cards(setup) => cards_height(setup),
    }
}

pub fn snippet(site: &str, link: &Link, title: &str) -> String {
    let [embedded, full] =
        [true, false].map(|embed| escape(&format!("{site}{}", Link { embed, ..link.clone() })).into_owned());
    let title = escape(title);
    let height = height(link);
    format!(
        "<iframe src=\"{embedded}\" title=\"{title}\" width=\"100%\" height=\"{height}\" allow=\"clipboard-write\" \
         data-external=\"1\"></iframe>\n<p><a href=\"{full}\">{title}</a></p>"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn height_of(link: &str) -> i32 {
        height(&Link::read(link).link)
    }

    #[test]
    fn the_frame_is_embedded_the_link_under_it_is_not_and_a_title_stays_text() {
        let link = Link::read("?view=learn&lesson=rules").link;
        let address = "https://example.org/?view=learn&amp;lesson=rules";
        let title = "&quot;Sums&quot; &amp; &lt;b";
        assert_eq!(
            snippet("https://example.org/", &link, "\"Sums\" & <b"),
            format!(
                "<iframe src=\"{address}&amp;embed=1\" title=\"{title}\" width=\"100%\" height=\"1000\" \
                 allow=\"clipboard-write\" data-external=\"1\"></iframe>\n<p><a href=\"{address}\">{title}</a></p>"
            )
        );
    }

    #[test]
    fn whatever_adds_to_a_view_adds_to_its_height() {
        for (less, more) in [
            ("?n=9", "?n=200"),
            ("?n=9", "?n=9&board=wrap"),
            ("?n=9", "?n=9&hints=values"),
            ("?rows=5", "?rows=8"),
            ("?p=2&lock=1", "?p=2"),
            ("?p=2", "?s=1-2"),
            ("?p=2", "?p=2&pin=p-3"),
            ("?p=2", "?p=2&sequence=row-sums"),
            ("?p=2", "?p=2&formula=n"),
            ("?view=cards&p=4", "?view=cards&p=5"),
            ("?view=cases&k=3", "?view=cases&k=3-4"),
            ("?view=cases&board=line", "?view=cases"),
            ("?view=cases", "?view=cases&strategy=5-3-line-creator"),
        ] {
            assert!(height_of(less) < height_of(more), "{less} and {more}");
        }
    }
}
