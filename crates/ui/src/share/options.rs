//! What the teacher chooses for a shared link.

use turnwise_app::jobs::search::FindWinner;
use turnwise_app::link::{Hints, Link, Page, PlaySetup, Theme};
use yew::prelude::*;

use crate::browser;
use crate::forms::{HINT_NAMES, seat_choices};
use crate::widgets::{button, checkbox, edit, labelled, segmented, waiting_words};
use crate::worker::use_job;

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
            if self.from_start {
                (setup.game, setup.at) = (setup.game.rewound(setup.start), None);
            } else if link.lock {
                (setup.game, setup.at) = (setup.shown(), None);
                setup.start = setup.game.moves().len();
            }
        }
        link
    }

    /// A whole class should meet the same replies and the same deal, and no hint that was only left on.
    fn set_lock(&mut self, lock: bool) {
        self.draft.lock = lock;
        match &mut self.draft.page {
            Page::Play(setup) if lock => {
                setup.seed.get_or_insert_with(browser::random_seed);
                setup.hints = Hints::Off;
            }
            Page::Cards(setup) if lock => {
                setup.seed.get_or_insert_with(browser::random_seed);
            }
            _ => {}
        }
    }

    fn with_play(&mut self, change: impl FnOnce(&mut PlaySetup)) {
        if let Page::Play(setup) = &mut self.draft.page {
            change(setup);
        }
    }
}

pub fn controls(options: &Options, on_change: &Callback<Options>) -> Html {
    let link = options.link();
    let on_lock = edit(options, on_change, Options::set_lock);
    let themes = [(None, "Automatic"), (Some(Theme::Light), "Light"), (Some(Theme::Dark), "Dark")];
    let keeps_hints = link.lock && matches!(&link.page, Page::Play(setup) if setup.hints != Hints::Off);
    let lock_label = if keeps_hints {
        "Lock it as an exercise: settings stay fixed, and students see the hints that you chose"
    } else {
        "Lock it as an exercise: settings stay fixed, and nothing gives the answer away"
    };
    let on_theme = edit(options, on_change, |options, theme| options.draft.theme = theme);
    html! { <>
        if let Page::Play(setup) = &link.page {
            {play_controls(options, setup, on_change)}
        }
        {labelled("Theme", segmented("Theme", themes, link.theme, on_theme))}
        {checkbox(lock_label, link.lock, on_lock)}
        if let Page::Play(setup) = link.page {
            <Prospects {setup} unasked={link.lock} />
        }
    </> }
}

fn play_controls(options: &Options, setup: &PlaySetup, on_change: &Callback<Options>) -> Html {
    let starts = [(false, "This position"), (true, "From the start")];
    let on_start = edit(options, on_change, |options, from_start| options.from_start = from_start);
    let on_seat = edit(options, on_change, |options, (player, seat)| {
        options.with_play(|setup| setup.seats = setup.seats.with(player, seat));
    });
    let on_hints = edit(options, on_change, |options, hints| options.with_play(|setup| setup.hints = hints));
    html! { <>
        {labelled("Opens at", segmented("Opens at", starts, options.from_start, on_start))}
        {labelled("Players", seat_choices(setup.seats, on_seat))}
        {labelled("Hints", segmented("Hints", HINT_NAMES, setup.hints, on_hints))}
    </> }
}

#[derive(Properties, PartialEq)]
struct ProspectsProps {
    setup: PlaySetup,
    /// Someone who sets an exercise needs to know; someone who shares their game may not want to.
    unasked: bool,
}

#[component]
fn Prospects(ProspectsProps { setup, unasked }: &ProspectsProps) -> Html {
    let asked = use_state_eq(|| false);
    let wanted = *asked || *unasked;
    let state = use_job(wanted.then(|| FindWinner { game: setup.shown() }));
    let words = match (state.answer.as_deref(), setup.seats.only_human()) {
        _ if !wanted => String::new(),
        _ if setup.shown().outcome().is_some() => "This game is already over.".into(),
        (Some(Some(winner)), Some(student)) if *winner == student => {
            format!("The student, as {student}, can win from here. That is proved.")
        }
        (Some(Some(_)), Some(student)) => {
            format!("The student, as {student}, cannot win from here against best play. That is proved.")
        }
        (Some(Some(winner)), None) => format!("{winner} can win from here. That is proved."),
        (Some(None), _) => "The solver could not prove who can win from here.".into(),
        _ => waiting_words(state.status, "Working out who can win…".into()),
    };
    html! {
        <div class="row">
            if !wanted {
                {button("Can the student win?", Callback::from(move |()| asked.set(true)))}
            }
            <b aria-live="polite">{words}</b>
        </div>
    }
}
