//! What is drawn on top of a position.

use turnwise_app::say;
use turnwise_core::coach::{Argument, Explanation, Idea};
use turnwise_core::sequence::{NumberSet, PLAYERS, Position, Threat, Threats};
use turnwise_core::{Game, Number, Player, Sequence};

use super::layout::Layout;

/// The most threats that get arcs, since more would be unreadable. Every threatened number is still marked.
const THREATS_DRAWN: usize = 3;

/// The CSS class of a number that has this owner.
pub fn owner_class(owner: Option<Player>) -> &'static str {
    match owner {
        Some(Player::Creator) => "creator",
        Some(Player::Breaker) => "breaker",
        None => "free",
    }
}

/// A line from one number to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hop {
    pub from: Number,
    pub to: Number,
    pub label: String,
    /// Its CSS class.
    pub style: &'static str,
}

/// What taking a number leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Good,
    Even,
    Bad,
}

/// A few words under a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub number: Number,
    pub worth: Worth,
    pub words: String,
    /// A shorter text, for when the numbers are close together.
    pub brief: String,
    /// For a screen reader.
    pub aloud: String,
}

impl Caption {
    pub fn fitted_to(&self, layout: &Layout) -> String {
        /// The least key width that has room for the full caption. Narrower keys get the brief one.
        const ROOM_FOR_WORDS: i32 = 58;
        let sign = match self.worth {
            Worth::Good => '✓',
            Worth::Even => '=',
            Worth::Bad => '✕',
        };
        let words = if layout.key_width >= ROOM_FOR_WORDS { &self.words } else { &self.brief };
        format!("{sign} {words}")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    pub hops: Vec<Hop>,
    /// Free numbers that would finish a sequence.
    pub threatened: NumberSet,
    /// The threatened or pointed numbers that are drawn in Breaker's colour.
    pub for_breaker: NumberSet,
    pub winning: NumberSet,
    /// Numbers that the words beside the board speak of.
    pub pointed: NumberSet,
    /// A sequence that is drawn on an empty board to show what the task means. It is not printed.
    pub example: Option<Sequence>,
    /// `Some` keeps room for captions, so that the board stays put as they arrive.
    pub captions: Option<Vec<Caption>>,
}

impl Annotations {
    /// Each side's threats if they are shown, and the winning sequence if there is one.
    pub fn of(game: &Game, shows_threats: bool) -> Self {
        let position = game.position();
        let mut annotations = Self::default();
        for side in PLAYERS.into_iter().filter(|_| shows_threats && !game.is_over()) {
            let Threats(threats) = position.threats_of(side);
            for threat in threats.iter().take(THREATS_DRAWN) {
                annotations.draw_sequence_of(side, &position, threat.sequence);
            }
            for Threat { needs, .. } in threats {
                if side == Player::Breaker && !annotations.threatened.contains(needs) {
                    annotations.for_breaker = annotations.for_breaker.with(needs);
                }
                annotations.threatened = annotations.threatened.with(needs);
            }
        }
        if let (Some(winner), Some(sequence)) = (game.winner(), game.winning_sequence()) {
            annotations.draw_sequence_of(winner, &position, sequence);
            annotations.winning = sequence.numbers().collect();
        }
        annotations
    }

    /// Whether a free number stands out.
    pub fn points_at(&self, number: Number) -> bool {
        self.threatened.contains(number) || self.pointed.contains(number)
    }

    /// These marks with the example drawn in.
    pub fn with_example(&self, position: &Position) -> Self {
        let mut annotations = self.clone();
        if let Some(sequence) = self.example {
            annotations.draw_sequence(position, sequence);
            annotations.pointed = sequence.numbers().collect();
        }
        annotations
    }

    pub fn caption_of(&self, number: Number) -> Option<&Caption> {
        self.captions.iter().flatten().find(|caption| caption.number == number)
    }

    /// Draws an explanation's arcs in place of any others.
    pub fn draw_explanation(&mut self, position: &Position, explanation: &Explanation) {
        self.hops.clear();
        self.example = None;
        self.pointed = NumberSet::default();
        for (side, number) in explanation.line_with_sides() {
            self.point_for(side, number);
        }
        let winner = explanation.result.winner().unwrap_or(explanation.mover);
        self.draw_argument(position, winner, &explanation.argument);
        if !matches!(
            explanation.argument,
            Argument::Finishes(_) | Argument::Forcing(_) | Argument::Pairing(_)
        ) {
            let builder = if explanation.variant.builds(winner) { winner } else { winner.opponent() };
            for sequence in explanation.idea.iter().flat_map(Idea::sequences) {
                self.draw_sequence_of(builder, position, sequence);
            }
            if let Some(sequence) = explanation.blocks {
                self.draw_sequence_of(winner.opponent(), position, sequence);
            }
        }
    }

    /// Points at a number in the colour of the side that would take it, whoever threatens it.
    fn point_for(&mut self, side: Player, number: Number) {
        self.pointed = self.pointed.with(number);
        let others = self.for_breaker.iter().filter(|&other| other != number);
        self.for_breaker = others.chain((side == Player::Breaker).then_some(number)).collect();
    }

    /// Draws why `side` wins, or keeps a tie.
    fn draw_argument(&mut self, position: &Position, side: Player, argument: &Argument) {
        match argument {
            Argument::Finishes(sequence) => self.draw_sequence_of(side, position, *sequence),
            Argument::Forcing(pushes) => {
                for threat in pushes.last().iter().flat_map(|push| &push.threats) {
                    self.draw_sequence_of(side, position, threat.sequence);
                }
            }
            Argument::Pairing(pairs) => self.draw_pairs(pairs),
            Argument::Tie(holds) => {
                for hold in holds {
                    if let Some(sequence) = hold.blocks {
                        self.draw_sequence_of(hold.side.opponent(), position, sequence);
                    }
                }
                // Both sides' pairs at once could not be told apart.
                if let Some(hold) = holds.iter().find(|hold| matches!(hold.argument, Argument::Pairing(_))) {
                    self.draw_argument(position, hold.side, &hold.argument);
                }
            }
            Argument::BlocksTheLast | Argument::Count(_) | Argument::OnlySearch => {}
        }
    }

    pub fn draw_pairs(&mut self, pairs: &[[Number; 2]]) {
        self.hops.extend(pairs.iter().map(|&[from, to]| Hop {
            from,
            to,
            label: say!(arc_pair),
            style: "pair",
        }));
    }

    pub fn draw_sequence(&mut self, position: &Position, sequence: Sequence) {
        self.draw_sequence_of(Player::Creator, position, sequence);
    }

    /// Draws a sequence's steps: solid between numbers that the side owns, and dashed elsewhere.
    fn draw_sequence_of(&mut self, side: Player, position: &Position, sequence: Sequence) {
        let owned = position.owned_by(side);
        for (from, to) in sequence.numbers().zip(sequence.numbers().skip(1)) {
            let style = match (side, owned.contains(from) && owned.contains(to)) {
                (Player::Creator, true) => "owned",
                (Player::Creator, false) => "open",
                (Player::Breaker, true) => "owned breaker",
                (Player::Breaker, false) => "open breaker",
            };
            let hop = Hop { from, to, label: format!("+{}", sequence.step()), style };
            if !self.hops.contains(&hop) {
                self.hops.push(hop);
            }
        }
    }
}
