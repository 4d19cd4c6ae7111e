//! Restores each page's scroll position. The browser's own attempt comes too early, while the worker has yet to fill
//! the page.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use turnwise_app::page::{LearnSetup, Page, View};
use web_sys::ScrollRestoration;

use crate::browser;

pub struct Scroll {
    /// The link of each page that was left, with how far down it was.
    left_at: Vec<(String, f64)>,
    /// The scroll position to reach once the page is tall enough.
    wanted: Rc<Cell<Option<f64>>>,
    _on_person: [EventListener; 3],
}

impl Scroll {
    pub fn new() -> Self {
        if !browser::is_framed()
            && let Ok(history) = browser::window().history()
        {
            let _ = history.set_scroll_restoration(ScrollRestoration::Manual);
        }
        let wanted = Rc::new(Cell::new(None));
        // Once the person has taken over, the page must not jump.
        let on_person = ["wheel", "pointerdown", "keydown"].map(|event| {
            let wanted = wanted.clone();
            EventListener::new(&browser::window(), event, move |_| wanted.set(None))
        });
        Self { left_at: Vec::new(), wanted, _on_person: on_person }
    }

    /// Takes the scroll position that is still to be reached, or else gives the current one.
    fn take_height(&self) -> f64 {
        self.wanted.take().unwrap_or_else(|| browser::window().scroll_y().unwrap_or(0.0))
    }

    /// Keeps the current scroll position through a complete redraw of the page.
    pub fn stay(&self) {
        self.wanted.set(Some(self.take_height()));
    }

    pub fn leave(&mut self, link: String) {
        let height = self.take_height();
        self.left_at.retain(|(other, _)| *other != link);
        self.left_at.push((link, height));
    }

    /// Aims for the position at which `link` was left, or the top of a new page. In a frame, the host page scrolls.
    pub fn arrive(&self, link: &str) {
        if !browser::is_framed() {
            let left_at = self.left_at.iter().find(|(other, _)| other == link);
            self.wanted.set(Some(left_at.map_or(0.0, |&(_, height)| height)));
        }
    }

    /// Scrolls towards the wanted position. Call it whenever the page may have grown.
    pub fn catch_up(&self) {
        let Some(height) = self.wanted.get() else { return };
        let window = browser::window();
        window.scroll_to_with_x_and_y(0.0, height);
        let is_reached = window.scroll_y().is_ok_and(|reached| reached + 1.0 >= height);
        // Content that is still loading may yet move the position, so keep trying until it has come.
        let is_complete = matches!(browser::document().query_selector("[aria-busy=true], .late"), Ok(None));
        if height == 0.0 || (is_reached && is_complete) {
            self.wanted.set(None);
        }
    }
}

/// Whether a page is a new place, and not the same one with other settings or at another step.
pub fn is_elsewhere(from: &Page, to: &Page) -> bool {
    let lesson_of = |page: &Page| match *page {
        Page::Learn(LearnSetup::Lesson { topic, .. }) => Some(topic),
        _ => None,
    };
    match (from, to) {
        (Page::Triangle(from), Page::Triangle(to)) => from.rules != to.rules,
        _ if lesson_of(to).is_some() => lesson_of(from) != lesson_of(to),
        _ => from.view() != to.view() || !matches!(to.view(), View::Cards | View::Cases),
    }
}
