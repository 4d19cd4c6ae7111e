//! The parameters of a game: in Play, and in a challenge.

use super::Cause;
use super::reader::Reader;
use super::values::{items, number_within, tidy};
use crate::challenges::Challenge;
use crate::page::{Hints, Page, PlaySetup, Seats};
use turnwise_core::sequence::{Game, IllegalMove, K_RANGE, N_RANGE, Number, Rules, Variant};

/// If one of these parameters is rejected, the moves are too, since they would belong to another game.
const BOARD_PARAMETERS: &[&str] = &["rules", "n", "k", "board", "first"];

impl Reader<'_> {
    pub fn variant(&mut self) -> Variant {
        let Some(name) = self.fields.get("rules") else { return Variant::Standard };
        let names = Variant::all().map(Variant::name).collect();
        Variant::named(&tidy(name))
            .or_else(|| self.reject("rules", Cause::NotAChoice(names)))
            .unwrap_or_default()
    }

    pub fn play(&mut self, lock: bool) -> PlaySetup {
        let variant = self.variant();
        let rules = self.sequence_rules().with_variant(variant);
        let seats = Seats {
            creator: self.keyword("creator").unwrap_or(Seats::default().creator),
            breaker: self.keyword("breaker").unwrap_or(Seats::default().breaker),
        };
        let game = self.moves(Game::new(rules));
        let played = game.moves().len();
        let default_start = if lock { played } else { 0 };
        let start = match self.number("start", 0..=*N_RANGE.end()) {
            Some(start) if start > played => self.reject("start", Cause::MoreThanMoves { moves: played }),
            start => start,
        };
        self.rest_of_setup(game, seats, start.unwrap_or(default_start))
    }

    pub fn challenges(&mut self) -> Page {
        let name = self.fields.get("challenge");
        let challenge = name.and_then(|name| Challenge::named(&tidy(name)));
        // A challenge has rules of its own, which `rules` can only repeat.
        let own_rules = challenge.map_or(Variant::Standard, |challenge| challenge.game().variant()).name();
        if self.fields.get("rules").is_some_and(|given| tidy(given) != own_rules) {
            self.reject::<()>("rules", Cause::NotAChoice(vec![own_rules]));
        }
        let Some(challenge) = challenge else {
            if name.is_some() {
                self.reject::<()>(
                    "challenge",
                    Cause::NotAChoice(Challenge::all().map(Challenge::name).collect()),
                );
            }
            return Page::Challenges;
        };
        let set = PlaySetup::from(challenge);
        let mut game = self.moves(set.game.rewound(0));
        if !game.moves().starts_with(set.game.moves()) {
            if !game.moves().is_empty() {
                self.reject::<()>("moves", Cause::NotTheChallenge);
            }
            game = set.game;
        }
        Page::Challenge(challenge, self.rest_of_setup(game, set.seats, set.start))
    }

    fn rest_of_setup(&mut self, game: Game, seats: Seats, start: usize) -> PlaySetup {
        let played = game.moves().len();
        let wants_to_watch = self.keyword("watch").unwrap_or(false);
        let at =
            self.number("at", start..=played).or(wants_to_watch.then_some(start)).filter(|&at| at < played);
        PlaySetup {
            game,
            seats,
            start,
            at,
            is_watching: wants_to_watch && at.is_some(),
            hints: self.keyword("hints").unwrap_or(Hints::Off),
            seed: self.seed("seed"),
        }
    }

    pub(super) fn sequence_rules(&mut self) -> Rules {
        let default = Rules::default();
        let n = self.number("n", N_RANGE);
        let k = self.number_up_to("k", K_RANGE, "n", n);
        let n = n.unwrap_or(default.n().max(k.unwrap_or(0)));
        let k = k.unwrap_or(default.k().min(n));
        let board = self.keyword("board").unwrap_or(default.board());
        let first = self.keyword("first").unwrap_or(default.first());
        Rules::new(n, k, board, first).unwrap_or(default)
    }

    /// Plays the link's moves on the empty board `game`, stopping before the first that is illegal.
    pub(super) fn moves(&mut self, mut game: Game) -> Game {
        let n = game.rules().n();
        let text = tidy(self.fields.get("moves").unwrap_or_default());
        if ["", "-", "none"].contains(&text.as_str()) {
            return game;
        }
        if self.problems.iter().any(|problem| BOARD_PARAMETERS.contains(&problem.parameter)) {
            self.reject::<()>("moves", Cause::BoardRejected);
            return game;
        }
        for (index, text) in items(&text).into_iter().enumerate() {
            let number = number_within(&text, &(1..=n)).and_then(Number::new);
            if let Err(why) = number.ok_or(IllegalMove::OffBoard(n)).and_then(|number| game.play(number)) {
                self.reject::<()>("moves", Cause::BadMove { place: index + 1, text, why });
                break;
            }
        }
        game
    }
}
