//! Writes a link. Values hold only letters, digits and `-`, so that nothing escapes or mangles them.

use std::fmt::{self, Display, Write};

use super::Link;
use super::spellings::{CardGame, Comparing};
use super::tools::{write_sequence, write_text};
use crate::catalogue::join;
use crate::page::{
    AssignmentSource, CardsSetup, CasesSetup, Hints, Keyword, LearnSetup, Page, PlaySetup, Seats,
    TriangleSetup,
};
use crate::page::{Pinned, Tools};
use crate::triangle::Notation;
use turnwise_core::cards::{CardRules, Ending, Loss, shared_or_each};
use turnwise_core::sequence::{Game, Number, Rules, Variant};

struct Query(String);

impl Query {
    fn add(&mut self, name: &str, value: &dyn Display) {
        let _ = write!(self.0, "{}{name}={value}", if self.0.is_empty() { '?' } else { '&' });
    }

    fn add_some(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(name, &value);
        }
    }

    /// The standard rules are the default, and are not written.
    fn variant(&mut self, variant: Variant) {
        self.add_some("rules", (!variant.is_standard()).then(|| variant.name()));
    }

    fn sequence_rules(&mut self, rules: Rules) {
        self.variant(rules.variant());
        self.add("n", &rules.n());
        self.add("k", &rules.k());
        self.add("board", &rules.board().word());
        self.add("first", &rules.first().word());
    }

    fn moves(&mut self, moves: &[Number]) {
        self.add_some("moves", (!moves.is_empty()).then(|| join(moves, "-")));
    }

    fn learn(&mut self, setup: &LearnSetup) {
        match setup {
            LearnSetup::Contents => {}
            LearnSetup::DailyPuzzle => self.add("puzzle", &"daily"),
            LearnSetup::Lesson { topic, step } => {
                self.add("lesson", &topic.word());
                self.add_some("step", (*step > 1).then_some(*step));
            }
            LearnSetup::Puzzle { grade, game } => {
                self.add("puzzle", grade);
                if let Some(game) = game {
                    self.sequence_rules(game.rules());
                    self.moves(game.moves());
                }
            }
        }
    }

    fn assignment(&mut self, source: Option<&AssignmentSource>) {
        match source {
            Some(AssignmentSource::Ready(name)) => self.add("ready", &name.word()),
            Some(AssignmentSource::Own(packed)) => self.add("set", packed),
            None => {}
        }
    }

    fn play(&mut self, setup: &PlaySetup, lock: bool) {
        self.sequence_rules(setup.game.rules());
        self.add("creator", &setup.seats.creator.word());
        self.add("breaker", &setup.seats.breaker.word());
        self.moves(setup.game.moves());
        self.add_some("start", (lock || setup.start > 0).then_some(setup.start));
        self.rest_of_setup(setup);
    }

    fn challenge(&mut self, name: &str, setup: &PlaySetup) {
        self.variant(setup.game.variant());
        self.add("challenge", &name);
        if setup.game.moves().len() > setup.start {
            self.moves(setup.game.moves());
        }
        self.rest_of_setup(setup);
    }

    fn rest_of_setup(&mut self, setup: &PlaySetup) {
        self.add_some("at", setup.at);
        self.add_some("watch", setup.is_watching.then_some(1));
        self.add_some("hints", (setup.hints != Hints::Off).then(|| setup.hints.word()));
        self.add_some("seed", setup.seed);
    }

    fn cases(&mut self, CasesSetup { range, is_blank, seconds, strategy }: &CasesSetup) {
        self.variant(range.variant);
        for (name, range) in [("n", &range.n), ("k", &range.k)] {
            self.add(name, &format_args!("{}-{}", range.start(), range.end()));
        }
        self.add("board", &range.board.map_or("both", Keyword::word));
        self.add("first", &range.first.map_or("both", Keyword::word));
        self.add_some("blank", is_blank.then_some(1));
        self.add_some("seconds", (*seconds != CasesSetup::default().seconds).then_some(*seconds));
        self.add_some(
            "strategy",
            strategy.map(|rules| {
                format!("{}-{}-{}-{}", rules.n(), rules.k(), rules.board().word(), rules.first().word())
            }),
        );
    }

    fn card_rules(&mut self, rules: &CardRules) {
        self.add("p", &rules.players());
        self.add("s", &join(shared_or_each(rules.turns()), "-"));
        self.add("g", &join(shared_or_each(rules.goals()), "-"));
        self.add_some("order", rules.has_own_order().then(|| join(rules.order(), "-")));
        self.add_some("lose", (rules.loss() != Loss::InAll).then(|| rules.loss().word()));
        self.add_some("rules", rules.is_custom().then(|| CardGame::Custom.word()));
    }

    fn ending(&mut self, name: &str, ending: Ending) {
        match ending {
            Ending::Loses(player) => self.add(name, &player),
            Ending::Draw => self.add(name, &"draw"),
        }
    }

    fn triangle(&mut self, setup: &TriangleSetup) {
        self.card_rules(&setup.rules);
        self.ending("v", setup.ending);
        self.add("rows", &setup.rows);
        self.add_some("show", (setup.show != Notation::Fractions).then(|| setup.show.word()));
        self.add_some("mod", (setup.show == Notation::Gasket || setup.modulus != 2).then_some(setup.modulus));
        self.add_some("n", setup.selected.map(|deck| deck.n));
        self.add_some("m", setup.selected.map(|deck| deck.m));
        self.add_some("diagonal", setup.diagonal);
        let Tools { pinned, shows_difference, sequence, formula } = &setup.tools;
        self.add_some("pin", pinned.as_ref().map(write_pinned));
        self.add_some("compare", shows_difference.then(|| Comparing::Difference.word()));
        self.add_some("sequence", sequence.map(write_sequence));
        self.add_some("formula", formula.as_deref().map(write_text));
    }

    fn cards(&mut self, setup: &CardsSetup) {
        self.card_rules(&setup.rules);
        self.add("n", &setup.deck.n);
        self.add("m", &setup.deck.m);
        self.add_some("seed", setup.seed);
        self.add_some("drawn", (setup.drawn > 0).then_some(setup.drawn));
        self.add_some("deals", (setup.deals > 0).then_some(setup.deals));
        self.add_some("sample", setup.sample);
        if let Some(guess) = setup.guess {
            self.ending("guess", guess);
        }
    }
}

fn write_pinned(Pinned { rules, ending }: &Pinned) -> String {
    let mut query = Query(String::new());
    query.card_rules(rules);
    query.ending("v", *ending);
    query.0[1..].replace(['=', '&'], "-")
}

/// Writes the link from its `?` onwards.
impl Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = Query(String::new());
        query.add("view", &self.page.view().word());
        match &self.page {
            Page::Play(setup) => query.play(setup, self.lock),
            Page::Challenges => {}
            Page::Challenge(challenge, setup) => query.challenge(challenge.name(), setup),
            Page::Triangle(setup) => query.triangle(setup),
            Page::Cases(setup) => query.cases(setup),
            Page::Cards(setup) => query.cards(setup),
            Page::Learn(setup) => query.learn(setup),
            Page::Teaching(setup) => {
                query.assignment(setup.source.as_ref());
                query.add_some("versions", (setup.versions > 1).then_some(setup.versions));
            }
        }
        query.add_some("embed", self.embed.then_some(1));
        query.add_some("lock", self.lock.then_some(1));
        query.add_some("theme", self.theme.map(Keyword::word));
        query.add_some("lang", self.language.as_ref());
        formatter.write_str(&query.0)
    }
}

/// An empty board, to play against the computer.
impl From<Rules> for Page {
    fn from(rules: Rules) -> Self {
        Self::Play(PlaySetup::new(Game::new(rules), Seats::default()))
    }
}

impl From<Page> for Link {
    fn from(page: Page) -> Self {
        Self { embed: false, lock: false, theme: None, language: None, page }
    }
}
