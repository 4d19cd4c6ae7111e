//! One sitting at the board: the game, what can be undone and redone, and who is to act.

use turnwise_core::internal::link::{Hints, PlaySetup, Seat, Seats};
use turnwise_core::internal::messages::Job;
use turnwise_core::internal::solver::Choice;
use turnwise_core::{Game, Number, Player, Rules};

use crate::shell::History;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Pick(Number),
    /// With the job that it answers, so that a late answer is never played.
    ComputerChose(Job, Choice),
    Undo,
    Redo,
    /// Shows the position after this many moves.
    StepTo(usize),
    /// Drops the moves after the one shown.
    PlayOn,
    /// Goes back to the position after this many moves, to play on from there.
    Retry(usize),
    /// Starts to play out a game that goes on from the one shown.
    ShowLine(Game),
    /// The next move of that game.
    Advance,
    StartOver,
    SetRules(Rules),
    SetSeat(Player, Seat),
    SetHints(Hints),
    Open(PlaySetup),
    RestorePrevious,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    /// Every move, with those that were undone or stepped back over.
    pub line: Game,
    /// The part of the line that is on the board.
    pub game: Game,
    pub seats: Seats,
    pub start: usize,
    pub hints: Hints,
    /// The computer's last choice, while it is the last move.
    pub last_choice: Option<Choice>,
    /// A game that was in progress when this one replaced it.
    pub previous: Option<PlaySetup>,
    /// Whether the rest of the line is playing itself out.
    pub is_showing_line: bool,
    /// Whether the later moves belong in the link: yes when stepping, no when undone.
    stepping: bool,
    seed: Option<u64>,
    /// Stands in for the seed where the link has none.
    luck: u64,
}

impl Session {
    pub fn new(setup: PlaySetup, luck: u64) -> Self {
        let game = setup.shown();
        let PlaySetup { game: line, seats, start, at, hints, seed } = setup;
        Self {
            line,
            game,
            seats,
            start,
            hints,
            last_choice: None,
            previous: None,
            is_showing_line: false,
            stepping: at.is_some(),
            seed,
            luck,
        }
    }

    pub fn setup(&self) -> PlaySetup {
        let at = (self.stepping && self.is_rewound()).then_some(self.shown());
        let game = if at.is_some() { &self.line } else { &self.game }.clone();
        PlaySetup { game, seats: self.seats, start: self.start, at, hints: self.hints, seed: self.seed }
    }

    /// How many moves are on the board.
    pub fn shown(&self) -> usize {
        self.game.moves().len()
    }

    pub fn is_rewound(&self) -> bool {
        self.shown() < self.line.moves().len()
    }

    pub fn seat_to_move(&self) -> Option<Seat> {
        self.game.to_move().map(|player| self.seats.of(player))
    }

    /// The computer waits while the line is rewound.
    pub fn computer_job(&self) -> Option<Job> {
        let Some(Seat::Computer(level)) = self.seat_to_move().filter(|_| !self.is_rewound()) else {
            return None;
        };
        Some(Job::ChooseMove { game: self.game.clone(), level, seed: self.seed.unwrap_or(self.luck) })
    }

    /// Undo and redo stop at a person's turn, or at every turn if no person plays.
    fn stops_at(&self, moves: usize) -> bool {
        self.seats.only_human().is_none_or(|human| self.line.mover(moves) == human)
    }

    pub fn undo_target(&self) -> Option<usize> {
        (self.start..self.shown()).rev().find(|&moves| self.stops_at(moves))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.line.moves().len();
        (self.shown() + 1..=end).find(|&moves| moves == end || self.stops_at(moves))
    }

    pub fn apply(&mut self, action: Action) -> History {
        let was_showing_line = std::mem::take(&mut self.is_showing_line);
        match action {
            Action::Retry(moves) => self.branch(self.line.rewound(moves), moves),
            Action::ShowLine(line) => {
                self.branch(line, self.shown() + 1);
                self.is_showing_line = self.is_rewound();
            }
            Action::Advance => {
                self.rewind(was_showing_line.then_some(self.shown() + 1), true);
                self.is_showing_line = was_showing_line && self.is_rewound();
            }
            Action::Pick(number) if self.seat_to_move() == Some(Seat::Human) => self.play(number, None),
            Action::ComputerChose(job, choice) if self.computer_job().as_ref() == Some(&job) => {
                self.play(choice.number, Some(choice));
            }
            Action::Pick(_) | Action::ComputerChose(..) => {}
            Action::Undo => self.rewind(self.undo_target(), self.stepping && self.is_rewound()),
            Action::Redo => self.rewind(self.redo_target(), self.stepping),
            Action::StepTo(moves) => self.rewind(Some(moves.max(self.start)), true),
            Action::PlayOn => self.line = self.game.clone(),
            Action::SetSeat(player, seat) => {
                self.seats = self.seats.with(player, seat);
                self.last_choice = None;
            }
            Action::SetHints(hints) => self.hints = hints,
            Action::SetRules(rules) if rules == self.game.rules() => {}
            Action::SetRules(rules) => {
                return self.open(PlaySetup { game: Game::new(rules), start: 0, at: None, ..self.setup() });
            }
            Action::StartOver => {
                return self.open(PlaySetup {
                    game: self.line.rewound(self.start),
                    at: None,
                    ..self.setup()
                });
            }
            Action::Open(setup) => return self.open(setup),
            Action::RestorePrevious => {
                return self.previous.take().map_or(History::Replace, |setup| self.open(setup));
            }
        }
        History::Replace
    }

    fn play(&mut self, number: Number, choice: Option<Choice>) {
        let follows_line =
            self.seats == Seats::HUMANS && self.line.moves().get(self.shown()) == Some(&number);
        if self.game.play(number).is_ok() {
            self.last_choice = choice;
            if choice.is_none() {
                self.previous = None;
            }
            if !follows_line {
                self.line = self.game.clone();
            }
        }
    }

    /// Swaps the line for another, and keeps the old one to be got back.
    fn branch(&mut self, line: Game, shown: usize) {
        self.previous = Some(PlaySetup {
            game: self.line.clone(),
            at: self.is_rewound().then_some(self.shown()),
            ..self.setup()
        });
        self.line = line;
        self.rewind(Some(shown), true);
    }

    fn rewind(&mut self, target: Option<usize>, stepping: bool) {
        if let Some(moves) = target {
            (self.game, self.stepping, self.last_choice) = (self.line.rewound(moves), stepping, None);
        }
    }

    fn open(&mut self, setup: PlaySetup) -> History {
        let someone_moved = (self.start..self.shown()).any(|moves| self.stops_at(moves));
        let in_progress = someone_moved && self.line.outcome().is_none();
        let previous = if in_progress { Some(self.setup()) } else { self.previous.take() };
        *self = Self { previous, ..Self::new(setup, self.luck + 1) };
        History::Push
    }
}

#[cfg(test)]
mod tests {
    use turnwise_core::internal::link::{Link, Page};

    use super::*;

    fn session(link: &str) -> Session {
        let Page::Play(setup) = Link::read(link).link.page else { panic!("{link}") };
        Session::new(setup, 0)
    }

    fn shown_after(link: &str, actions: &[Action]) -> usize {
        let mut session = session(link);
        for action in actions {
            session.apply(action.clone());
        }
        session.shown()
    }

    #[test]
    fn undo_and_redo_stop_at_your_own_turn() {
        use Action::{Redo, Undo};
        assert_eq!(shown_after("n=13&k=4&moves=7-6-9-11", &[Undo]), 2);
        assert_eq!(shown_after("n=13&k=4&moves=7-6-9", &[Undo]), 2);
        assert_eq!(shown_after("n=13&k=4&moves=7-6-9-11", &[Undo, Undo, Redo]), 2);
        assert_eq!(shown_after("n=13&k=4&moves=7-6-9&creator=perfect&breaker=human", &[Undo, Undo]), 1);
        assert_eq!(shown_after("n=13&k=4&moves=7-6-9&breaker=human", &[Undo]), 2);
    }

    #[test]
    fn nothing_goes_behind_the_set_position() {
        for action in [Action::Undo, Action::StartOver, Action::StepTo(0)] {
            assert_eq!(shown_after("n=13&k=4&moves=7-6-9-11&start=2", &[action.clone(), action]), 2);
        }
    }

    #[test]
    fn a_late_answer_is_dropped() {
        let mut session = session("n=13&k=4&moves=7");
        let job = session.computer_job().unwrap();
        session.apply(Action::Undo);
        session.apply(Action::Pick(Number::new(8).unwrap()));
        session.apply(Action::ComputerChose(job, Choice { number: Number::new(6).unwrap(), proved: true }));
        assert_eq!(session.shown(), 1);
    }

    #[test]
    fn the_computer_waits_while_the_list_is_stepped_through() {
        let mut session = session("n=13&k=4&moves=7-6");
        session.apply(Action::StepTo(1));
        assert_eq!((session.computer_job(), session.setup().at), (None, Some(1)));
        session.apply(Action::PlayOn);
        assert!(session.computer_job().is_some());
    }

    #[test]
    fn a_game_survives_several_changes_of_settings() {
        let mut session = session("n=13&k=4&moves=7-6");
        let before = session.setup();
        for link in ["n=10", "n=100"] {
            assert_eq!(session.apply(Action::SetRules(self::session(link).game.rules())), History::Push);
        }
        session.apply(Action::RestorePrevious);
        assert_eq!(session.setup(), before);
    }
}
