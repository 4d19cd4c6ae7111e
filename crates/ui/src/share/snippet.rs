//! The HTML that puts a view in someone else's page. docs/hosting.md says why each part is there.

use turnwise_core::internal::link::{CasesSetup, Hints, LearnSetup, Link, Page};

use crate::board::Layout;
use crate::shell::title_of;
use crate::triangle;

/// Hosts strip scripts, so the height is fixed: enough for a phone's column and for a laptop's.
const BOARD_WIDTHS: [i32; 2] = [288, 688];

pub fn height(link: &Link) -> i32 {
    match &link.page {
        Page::Play(setup) => {
            let [narrow, wide] = BOARD_WIDTHS
                .map(|width| Layout::new(setup.game.rules(), width, setup.hints == Hints::Values).height);
            (narrow + if link.lock { 340 } else { 280 }).max(wide + 220)
                + if setup.hints == Hints::Values { 240 } else { 0 }
        }
        Page::Triangle(setup) => triangle::height(setup) + 1000,
        Page::Cases(CasesSetup { range, strategy, .. }) => {
            560 + (range.kinds().count() * (70 + 28 * range.k.clone().count())) as i32
                + strategy.map_or(0, |_| 800)
        }
        Page::Learn(LearnSetup::Puzzle { .. }) => 640,
        Page::Learn(_) => 1000,
        Page::Cards(setup) => 1240 + 90 * setup.rules.players() as i32 / 2,
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn snippet(site: &str, link: &Link) -> String {
    let [embedded, full] =
        [true, false].map(|embed| escape(&format!("{site}{}", Link { embed, ..link.clone() })));
    let (title, height) = (escape(&title_of(&link.page)), height(link));
    format!(
        "<iframe src=\"{embedded}\" title=\"{title}\" width=\"100%\" height=\"{height}\" allow=\"clipboard-write\" \
         data-external=\"1\"></iframe>\n<p><a href=\"{full}\">{title}</a></p>"
    )
}
