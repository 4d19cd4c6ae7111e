//! What the teacher chooses for a shared link.

use turnwise_app::link::{Link, Theme};
use turnwise_app::page::{Hints, Page, PlaySetup, Seats, TeachingTool};
use turnwise_app::say;
use turnwise_core::sequence::Variant;
use yew::prelude::*;

use super::can_student_win::CanStudentWin;
use crate::browser;
use crate::forms::{hint_choices, seat_choices};
use crate::widgets::{checkbox, edit, labelled, segmented};

#[derive(Clone, PartialEq)]
pub struct Options {
    draft: Link,
    from_start: bool,
}

impl Options {
    pub fn new(link: &Link) -> Self {
        Self { draft: Link { embed: false, ..link.clone() }, from_start: false }
    }

    pub fn link(&self) -> Link {
        let mut link = self.draft.clone();
        if let Page::Play(setup) = &mut link.page {
            self.set_position(setup);
        }
        link
    }

    fn set_position(&self, setup: &mut PlaySetup) {
        if self.from_start {
            setup.game = setup.game.rewound(setup.start);
            setup.at = None;
        } else if self.draft.lock {
            setup.game = setup.shown();
            setup.at = None;
            setup.start = setup.game.moves().len();
        }
    }

    /// Locking also fixes the seed and turns hints off, so that a whole class meets the same replies and the same deal,
    /// and gets no hint that the teacher left on by accident.
    fn set_lock(&mut self, lock: bool) {
        self.draft.lock = lock;
        match &mut self.draft.page {
            Page::Play(PlaySetup { seed, hints, .. }) if lock => {
                seed.get_or_insert_with(browser::random_seed);
                *hints = Hints::Off;
            }
            Page::Cards(setup) if lock => {
                setup.guess = None;
                setup.seed.get_or_insert_with(browser::random_seed);
            }
            _ => {}
        }
    }

    fn with_play(&mut self, change: impl FnOnce(&mut Seats, &mut Hints)) {
        if let Page::Play(PlaySetup { seats, hints, .. }) = &mut self.draft.page {
            change(seats, hints);
        }
    }
}

fn seats_and_hints(page: &Page) -> Option<(Seats, Hints)> {
    match *page {
        Page::Play(PlaySetup { seats, hints, .. }) => Some((seats, hints)),
        _ => None,
    }
}

pub fn controls(options: &Options, on_change: &Callback<Options>) -> Html {
    let link = options.link();
    let on_lock = edit(options, on_change, Options::set_lock);
    let themes = [
        (None, say!(theme_automatic)),
        (Some(Theme::Light), say!(theme_light)),
        (Some(Theme::Dark), say!(theme_dark)),
    ];
    let variant = link.page.play_setup().map(|setup| setup.game.variant()).unwrap_or_default();
    let on_theme = edit(options, on_change, |options, theme| options.draft.theme = theme);
    html! { <>
        if let Some((seats, hints)) = seats_and_hints(&link.page) {
            {play_controls(options, variant, seats, hints, on_change)}
        }
        {labelled(&say!(share_theme), segmented(&say!(share_theme), themes, link.theme, on_theme))}
        if let Some(label) = lock_label(&link) { {checkbox(&label, link.lock, on_lock)} }
        if let Page::Play(setup) = link.page {
            <CanStudentWin {setup} unasked={link.lock} />
        }
    </> }
}

/// The label of the lock's checkbox, or `None` for the teacher's own pages, which are not for students.
fn lock_label(link: &Link) -> Option<String> {
    match &link.page {
        Page::Teaching(setup) => {
            (setup.tool == TeachingTool::Assignment).then(|| say!(share_lock_assignment))
        }
        page if link.lock && seats_and_hints(page).is_some_and(|(_, hints)| hints != Hints::Off) => {
            Some(say!(share_lock_with_hints))
        }
        _ => Some(say!(share_lock)),
    }
}

fn play_controls(
    options: &Options,
    variant: Variant,
    seats: Seats,
    hints: Hints,
    on_change: &Callback<Options>,
) -> Html {
    let starts = [(false, say!(share_this_position)), (true, say!(share_from_start))];
    let on_start = edit(options, on_change, |options, from_start| options.from_start = from_start);
    let on_seat = edit(options, on_change, |options, (player, seat)| {
        options.with_play(|seats, _| *seats = seats.with(player, seat));
    });
    let on_hints = edit(options, on_change, |options, hints| options.with_play(|_, shown| *shown = hints));
    html! { <>
        {labelled(&say!(share_opens_at), segmented(&say!(share_opens_at), starts, options.from_start, on_start))}
        {labelled(&say!(share_players), seat_choices(variant, seats, on_seat))}
        {hint_choices(hints, on_hints)}
    </> }
}
