//! The parameters of a game: in Play, and in a challenge.

use super::reader::Reader;
use super::spellings::StandardRules;
use super::values::{items, number_within, tidy};
use super::{Cause, Hints, Keyword, Page, PlaySetup, Seats};
use crate::challenges::{Challenge, VariantChallenge};
use crate::playable::Playable;
use turnwise_core::sequence::{Game, IllegalMove, K_RANGE, N_RANGE, Number, Rules};
use turnwise_core::solver::Level;
use turnwise_core::variants::{Variant, VariantGame};

/// With one of these rejected, the moves would belong to another game.
const BOARD_PARAMETERS: &[&str] = &["rules", "n", "k", "board", "first"];

impl Reader<'_> {
    /// `None` is the standard game.
    pub fn variant(&mut self) -> Option<Variant> {
        let name = tidy(self.fields.get("rules")?);
        let standard = StandardRules.word();
        if name == standard {
            return None;
        }
        Variant::named(&name).or_else(|| {
            let names = [standard].into_iter().chain(Variant::all().map(Variant::name));
            self.reject("rules", Cause::NotAChoice(names.collect()))
        })
    }

    pub fn play(&mut self, variant: Option<Variant>, lock: bool) -> Page {
        let rules = self.sequence_rules();
        let seats = Seats {
            creator: self.keyword("creator").unwrap_or(Seats::default().creator),
            breaker: self.keyword("breaker").unwrap_or(Seats::default().breaker),
        };
        match variant {
            Some(variant) => Page::Variant(self.setup(VariantGame::new(variant, rules), seats, lock)),
            None => Page::Play(self.setup(Game::new(rules), seats, lock)),
        }
    }

    fn setup<G: Playable>(&mut self, opening: G, seats: Seats, lock: bool) -> PlaySetup<G> {
        let game = self.moves(opening);
        let played = game.moves().len();
        let default_start = if lock { played } else { 0 };
        let start = match self.number("start", 0..=*N_RANGE.end()) {
            Some(start) if start > played => self.reject("start", Cause::MoreThanMoves { moves: played }),
            start => start,
        };
        self.rest_of_setup(game, seats, start.unwrap_or(default_start))
    }

    fn variant_challenge(&self) -> Option<VariantChallenge> {
        VariantChallenge::named(&tidy(self.fields.get("challenge")?))
    }

    /// A challenge has rules of its own, which `rules` can only repeat.
    pub fn rules_of_challenge(&mut self) -> Option<Variant> {
        let variant = self.variant_challenge().map(|challenge| challenge.game().variant());
        let own = variant.map_or(StandardRules.word(), Variant::name);
        if self.fields.get("rules").is_some_and(|name| tidy(name) != own) {
            self.reject::<()>("rules", Cause::NotAChoice(vec![own]));
        }
        variant
    }

    pub fn challenges(&mut self) -> Page {
        let Some(name) = self.fields.get("challenge") else { return Page::Challenges };
        if let Some(challenge) = self.variant_challenge() {
            let game = self.moves(challenge.game());
            let seats = Seats::against(Level::Perfect, challenge.side());
            return Page::VariantChallenge(challenge, self.rest_of_setup(game, seats, 0));
        }
        let Some(challenge) = Challenge::named(&tidy(name)) else {
            let names = Challenge::all()
                .map(Challenge::name)
                .chain(VariantChallenge::all().map(VariantChallenge::name))
                .collect();
            return self.reject("challenge", Cause::NotAChoice(names)).unwrap_or(Page::Challenges);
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

    fn rest_of_setup<G: Playable>(&mut self, game: G, seats: Seats, start: usize) -> PlaySetup<G> {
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

    /// An empty board, after the longest legal prefix of the moves.
    pub(super) fn moves<G: Playable>(&mut self, mut game: G) -> G {
        self.play_moves(game.rules().n(), &mut |number| game.play(number));
        game
    }

    /// It knows no game's type, so that each program holds one copy of it.
    fn play_moves(&mut self, n: usize, play: &mut dyn FnMut(Number) -> Result<(), IllegalMove>) {
        let text = tidy(self.fields.get("moves").unwrap_or_default());
        if ["", "-", "none"].contains(&text.as_str()) {
            return;
        }
        if self.problems.iter().any(|problem| BOARD_PARAMETERS.contains(&problem.parameter)) {
            self.reject::<()>("moves", Cause::BoardRejected);
            return;
        }
        for (index, text) in items(&text).into_iter().enumerate() {
            let number = number_within(&text, &(1..=n)).and_then(Number::new);
            if let Err(why) = number.ok_or(IllegalMove::OffBoard(n)).and_then(&mut *play) {
                self.reject::<()>("moves", Cause::BadMove { place: index + 1, text, why });
                break;
            }
        }
    }
}
