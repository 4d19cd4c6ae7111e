//! One game at the board: its moves, what can be undone and redone, and who is to act.

use crate::challenges::Challenge;
use crate::demonstrations::is_demonstration;
use crate::jobs::search::ChooseTurn;
use crate::page::{Hints, PlaySetup, Seat, Seats};
use turnwise_core::sequence::GameResult;
use turnwise_core::solver::Turn;
use turnwise_core::{Game, Number, Player, Rules};

use super::play_log::{MoveSource, PlayLog};

#[derive(Clone, Debug, PartialEq)]
pub enum SessionAction {
    Pick(Number),
    /// The computer's turn. It comes with the job that asked for it, so that a late answer is never played.
    ComputerChose(ChooseTurn, Turn),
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
    /// Plays the rest of the line automatically, or replays all of it if the last move is already shown.
    Watch,
    Pause,
    /// The next move of a line that is playing itself out.
    Advance,
    SetSeat(Player, Seat),
    SetHints(Hints),
    /// "Why?" or "Review" has given its answer.
    SawExplanation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    /// The whole game, including the moves that were undone or stepped back over.
    pub whole_game: Game,
    /// The part of the whole game that is on the board.
    pub shown_game: Game,
    pub seats: Seats,
    /// How many moves make up the starting position, which Undo never takes back.
    pub start: usize,
    pub hints: Hints,
    /// Whether the last turn on the board is one that the computer could not prove to be best.
    pub is_last_turn_a_guess: bool,
    /// Whether the rest of the line is playing itself out.
    pub is_showing_line: bool,
    pub(super) log: PlayLog,
    /// Whether the person is stepping through the moves. The link then keeps the later moves, whereas it drops undone
    /// ones.
    is_stepping: bool,
    seed: Option<u64>,
    /// Stands in for the seed where the link has none.
    pub(super) fallback_seed: u64,
}

impl Session {
    pub fn new(setup: PlaySetup, fallback_seed: u64) -> Self {
        let mut session = Self {
            shown_game: setup.shown(),
            log: PlayLog::new(setup.game.moves().len(), setup.hints),
            whole_game: setup.game,
            seats: setup.seats,
            start: setup.start,
            hints: setup.hints,
            is_last_turn_a_guess: false,
            is_showing_line: setup.is_watching,
            is_stepping: setup.at.is_some(),
            seed: setup.seed,
            fallback_seed,
        };
        session.allow_review_of_finished_friend_game();
        session
    }

    /// What the link says of this game.
    pub fn setup(&self) -> PlaySetup {
        let at = (self.is_stepping && self.is_rewound()).then_some(self.moves_shown());
        let game = if at.is_some() { &self.whole_game } else { &self.shown_game };
        PlaySetup {
            game: game.clone(),
            seats: self.seats,
            start: self.start,
            at,
            is_watching: self.is_showing_line,
            hints: self.hints,
            seed: self.seed,
        }
    }

    /// How many moves are on the board.
    pub fn moves_shown(&self) -> usize {
        self.shown_game.moves().len()
    }

    pub fn is_rewound(&self) -> bool {
        self.moves_shown() < self.whole_game.moves().len()
    }

    pub fn seat_to_move(&self) -> Option<Seat> {
        self.shown_game.to_move().map(|player| self.seats.of(player))
    }

    /// The side of the person at this screen, if they play a friend by link.
    pub fn side_against_friend(&self) -> Option<Player> {
        self.seats.only_human().filter(|side| self.seats.of(side.opponent()) == Seat::Friend)
    }

    /// The side of someone who plays the computer, at their first turn.
    pub fn person_about_to_begin(&self) -> Option<Player> {
        let (person, _) = self.seats.person_and_computer()?;
        let has_begun = (self.start..self.moves_shown()).any(|index| self.whole_game.mover(index) == person);
        (self.shown_game.to_move() == Some(person) && !has_begun && !self.is_showing_line).then_some(person)
    }

    /// Whether the one person at this screen has just made the winning move.
    pub fn person_has_won(&self) -> bool {
        let winner = self.shown_game.winner();
        winner.is_some()
            && winner == self.seats.only_human()
            && self.log.sources.last() == Some(&MoveSource::Human)
    }

    /// Whether the computer has just beaten someone who played.
    pub fn person_has_lost(&self) -> bool {
        self.shown_game.is_over() && self.person_lost_the_whole_game()
    }

    /// Whether someone has just played the computer to a tie.
    pub fn person_has_tied(&self) -> bool {
        let is_tie = self.shown_game.result() == Some(GameResult::Tie);
        is_tie && self.seats.person_and_computer().is_some() && self.log.person_has_played()
    }

    /// Whether the computer has beaten someone who played, whichever move is shown.
    pub fn person_lost_the_whole_game(&self) -> bool {
        self.whole_game.winner().is_some() && self.person_who_did_not_win().is_some()
    }

    /// The side of someone who played the computer to a loss or a tie, whichever move is shown.
    pub fn person_who_did_not_win(&self) -> Option<Player> {
        let (person, _) = self.seats.person_and_computer()?;
        (self.whole_game.result()?.winner() != Some(person) && self.log.person_has_played()).then_some(person)
    }

    /// Whether every move was made by the player in that seat. Hints and second tries are allowed, but moves that came
    /// in a link or from an easier computer are not.
    pub fn is_fair(&self) -> bool {
        (self.start..self.whole_game.moves().len())
            .all(|index| self.log.sources[index] == self.fair_source(index))
    }

    fn fair_source(&self, index: usize) -> MoveSource {
        self.seats.of(self.whole_game.mover(index)).into()
    }

    /// Records a move as made by the player in its seat. This is for a game saved only as a link, which does not say
    /// who played.
    pub(super) fn credit_move_to_its_seat(&mut self, index: usize) {
        self.log.sources[index] = self.fair_source(index);
    }

    /// The job that chooses the computer's turn, if it is to move. The computer waits while the line is rewound.
    pub fn computer_job(&self) -> Option<ChooseTurn> {
        match self.seat_to_move() {
            Some(Seat::Computer(level)) if !self.is_rewound() => Some(ChooseTurn {
                game: self.shown_game.clone(),
                level,
                seed: self.seed.unwrap_or(self.fallback_seed),
            }),
            _ => None,
        }
    }

    /// Undo and redo stop at a person's turn, or at every turn if no person plays.
    fn stops_at(&self, moves: usize) -> bool {
        self.seats.only_human().is_none_or(|human| self.whole_game.mover(moves) == human)
    }

    pub fn undo_target(&self) -> Option<usize> {
        (self.start..self.moves_shown()).rev().find(|&moves| self.stops_at(moves))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.whole_game.moves().len();
        (self.moves_shown() + 1..=end).find(|&moves| moves == end || self.stops_at(moves))
    }

    pub fn apply(&mut self, action: SessionAction) {
        let was_showing_line = self.is_showing_line;
        if action != SessionAction::SawExplanation {
            self.is_showing_line = false;
        }
        match action {
            SessionAction::Pick(number) => {
                if self.seat_to_move() == Some(Seat::Human) {
                    self.play(number);
                }
            }
            SessionAction::ComputerChose(job, turn) => {
                if self.computer_job() == Some(job) {
                    for number in turn.numbers {
                        self.play(number);
                    }
                    self.is_last_turn_a_guess = !turn.proved;
                }
            }
            SessionAction::Undo => self.rewind(self.undo_target(), self.is_stepping && self.is_rewound()),
            SessionAction::Redo => self.rewind(self.redo_target(), self.is_stepping),
            SessionAction::StepTo(moves) => self.rewind(Some(moves.max(self.start)), true),
            SessionAction::PlayOn => self.drop_later_moves(),
            SessionAction::Retry(moves) => {
                self.rewind(Some(moves.max(self.start)), true);
                self.drop_later_moves();
            }
            SessionAction::ShowLine(line) => self.show_line(line),
            SessionAction::Watch => {
                self.rewind(Some(if self.is_rewound() { self.moves_shown() } else { self.start }), true);
                self.is_showing_line = self.is_rewound();
            }
            SessionAction::Pause => {}
            SessionAction::Advance => {
                self.rewind(was_showing_line.then_some(self.moves_shown() + 1), true);
                self.is_showing_line = was_showing_line && self.is_rewound();
            }
            SessionAction::SetSeat(player, seat) => {
                self.seats = self.seats.with(player, seat);
                self.is_last_turn_a_guess = false;
            }
            SessionAction::SetHints(hints) => {
                self.hints = hints;
                self.log.help_seen.add_hints(hints);
            }
            SessionAction::SawExplanation => self.log.help_seen.explanations = true,
        }
    }

    fn play(&mut self, number: Number) {
        let Some(seat) = self.seat_to_move() else { return };
        let mut after = self.shown_game.clone();
        if after.play(number).is_err() {
            return;
        }
        // Two people can click their way through a demonstration without cutting it short.
        let follows_line = self.seats == Seats::HUMANS && self.whole_game.moves().starts_with(after.moves());
        if !follows_line {
            self.drop_later_moves();
            self.log.add_move(seat.into());
            self.whole_game = after.clone();
        }
        self.shown_game = after;
        self.is_last_turn_a_guess = false;
        self.allow_review_of_finished_friend_game();
    }

    /// Between friends, `start` marks only the last link received. Once the game is over, all of it can be reviewed.
    fn allow_review_of_finished_friend_game(&mut self) {
        if self.side_against_friend().is_some() && self.whole_game.is_over() {
            self.start = 0;
        }
    }

    fn drop_later_moves(&mut self) {
        if self.is_rewound() {
            let later_moves = self.moves_shown()..self.whole_game.moves().len();
            // Asking the computer for another reply takes a turn back too.
            self.log.undos += later_moves.filter(|&moves| self.stops_at(moves)).count().max(1);
            self.log.sources.truncate(self.moves_shown());
            self.whole_game = self.shown_game.clone();
        }
    }

    fn show_line(&mut self, line: Game) {
        if !line.moves().starts_with(self.shown_game.moves()) {
            return;
        }
        self.drop_later_moves();
        for _ in self.moves_shown()..line.moves().len() {
            self.log.add_move(MoveSource::Explanation);
        }
        self.whole_game = line;
        self.rewind(Some(self.moves_shown() + 1), true);
        self.is_showing_line = self.is_rewound();
    }

    fn rewind(&mut self, target: Option<usize>, is_stepping: bool) {
        if let Some(moves) = target {
            self.shown_game = self.whole_game.rewound(moves);
            self.is_stepping = is_stepping;
            self.is_last_turn_a_guess = false;
        }
    }

    /// Whether the game is being shown with captions, and not played.
    pub fn is_watched(&self) -> bool {
        self.is_showing_line || self.is_demonstration()
    }

    /// Whether a demonstration is on the board. Two people who happen to make the same moves are still playing a game.
    pub fn is_demonstration(&self) -> bool {
        self.seats == Seats::HUMANS && !self.log.person_has_played() && is_demonstration(&self.whole_game)
    }

    /// An empty board with the same players. After a demonstration, people expect an opponent again.
    pub fn new_game(&self, rules: Rules) -> PlaySetup {
        let usual = PlaySetup::new(Game::new(rules), Seats::default());
        if self.is_demonstration() {
            usual
        } else {
            PlaySetup { seats: self.seats, hints: self.hints, ..usual }
        }
    }

    pub fn challenge_won(&self) -> Option<Challenge> {
        if self.person_has_won() && self.is_fair() { self.setup().challenge() } else { None }
    }
}
