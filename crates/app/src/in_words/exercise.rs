//! What an exercise says of an answer.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{CountJudgement, Guess};
use turnwise_core::coach::{Clue, Explanation, MoveJudgement};
use turnwise_core::sequence::{GameResult, Position};
use turnwise_core::{Board, CardRules, Ending, Number, Player};

use super::coach;
use crate::catalogue::{and_list, comma_list, grouped, sentences, side_name};
use crate::say;

/// So many of a player's cards are enough to show which are theirs.
const CARDS_NAMED: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feedback {
    /// `None` where the answer could not be judged.
    pub is_right: Option<bool>,
    pub words: String,
    /// For drawing on the board.
    pub explanation: Option<Explanation>,
    /// The numbers that the words speak of, where there is no explanation to draw.
    pub pointed: Vec<Number>,
}

impl Feedback {
    pub fn new(is_right: Option<bool>, words: String) -> Self {
        Self { is_right, words, ..Self::default() }
    }

    /// The other moves that the reason for a wrong move shows. One of them may be the answer to the exercise.
    pub fn moves_named(&self) -> Vec<Number> {
        let reason = self.explanation.iter().filter(|_| self.is_right == Some(false));
        reason
            .flat_map(|reason| reason.missed.iter().copied().chain(reason.line().into_iter().skip(1)))
            .collect()
    }

    /// Says what the reply to a wrong move does, in place of a reason that shows the answer. `answer` is the first of
    /// [`Self::moves_named`] that is one.
    pub fn without_naming(self, answer: Number, position: &Position) -> Self {
        let Some(explanation) = self.explanation else { return self };
        let Explanation { variant, mover, number, result, reply, .. } = explanation;
        let side = side_name(variant, mover.opponent());
        let mut said = vec![falls_short(&explanation)];
        let mut pointed = Vec::new();
        if !explanation.missed.is_empty() {
            said.push(say!(clue_wins_at_once));
        } else if mover == Player::Breaker && !explanation.rest_of_turn.is_empty() {
            let open = || position.open_sequences();
            let blocked = open().filter(|sequence| sequence.numbers().any(|held| held == number)).count();
            said.push(say!(clue_rest_of_turn, blocked, open = open().count()));
        } else if let Some(reply) = reply {
            if result == GameResult::Tie {
                said.push(say!(clue_holds_tie, side));
            } else {
                let clue = Clue::of(position, number, reply);
                said.push(clue_in_words(clue, &side));
                pointed.extend(clue.held().iter());
            }
            said.push(if reply == answer { say!(clue_take_it_first) } else { say!(clue_reply, reply) });
            pointed.extend((reply != answer).then_some(reply));
        }
        Self { pointed, ..Self::new(Some(false), sentences(said)) }
    }
}

fn falls_short(&Explanation { number, result, .. }: &Explanation) -> String {
    if result == GameResult::Tie { say!(clue_ties, number) } else { say!(try_loses, number) }
}

fn clue_in_words(clue: Clue, side: &str) -> String {
    let held = and_list(clue.held().iter());
    match clue {
        Clue::Finishes(_) => say!(clue_finishes, side, held),
        Clue::DoubleThreat(_) => say!(clue_double_threat, side, held),
        Clue::Threat(_) => say!(clue_threat, side, held),
        Clue::BlocksThreat => say!(clue_blocks_threat, side),
        Clue::Blocks { blocked, open } if blocked == open => say!(clue_blocks_all, side),
        Clue::Blocks { blocked, open } => say!(clue_blocks, side, blocked, open),
        Clue::Builds(count) => say!(clue_builds, side, count),
    }
}

/// `judgement` is `None` where the solver ran out of time.
pub fn move_feedback(judgement: Option<MoveJudgement>, position: &Position, number: Number) -> Feedback {
    let could_finish = position.to_move() == Player::Creator && !position.threats().0.is_empty();
    match judgement {
        None => Feedback::new(None, say!(try_unsettled)),
        Some(MoveJudgement::Right(explanation)) => {
            let words = coach::explanation(&explanation);
            Feedback { explanation: Some(explanation), ..Feedback::new(Some(true), words) }
        }
        Some(_) if could_finish => Feedback::new(Some(false), unfinished(position, number)),
        Some(MoveJudgement::Slow { claims }) => {
            let words = sentences([say!(try_slow, number, claims), lack_of_threats(&position.after(number))]);
            Feedback::new(Some(false), words)
        }
        Some(MoveJudgement::Loses(explanation)) => {
            let is_quiet =
                explanation.mover == Player::Creator && position.after(number).threats().0.is_empty();
            let threats = if is_quiet && explanation.variant.is_standard() {
                say!(try_no_threat)
            } else {
                String::new()
            };
            let words = sentences([falls_short(&explanation), threats, coach::explanation(&explanation)]);
            Feedback { explanation: Some(explanation), ..Feedback::new(Some(false), words) }
        }
    }
}

/// Why Creator's `number` finishes no sequence. It does not name the number that would.
fn unfinished(position: &Position, number: Number) -> String {
    let rules = position.rules();
    let owned: Vec<Number> = position.owned_by(Player::Creator).with(number).iter().collect();
    let numbers = and_list(&owned);
    if owned.len() > rules.k() {
        return say!(try_none_spaced, k = rules.k(), numbers);
    }
    let mut steps: Vec<usize> = owned.windows(2).map(|pair| pair[1].get() - pair[0].get()).collect();
    if rules.board() == Board::Line {
        return say!(try_uneven, numbers, steps = and_list(&steps));
    }
    steps.push(rules.n() - steps.iter().sum::<usize>());
    say!(try_uneven_circle, numbers, steps = and_list(&steps))
}

/// A slow move leaves one threat at most, since two would win at the next move.
fn lack_of_threats(after_move: &Position) -> String {
    match after_move.threats().0.first() {
        Some(threat) => say!(try_one_threat, sequence = threat.sequence, block = threat.needs),
        None => say!(try_no_threat),
    }
}

pub fn unreadable_count() -> Feedback {
    Feedback::new(None, say!(try_unreadable))
}

/// Says what is right about a count or a chance, or names its slip. `n` is the number of cards.
pub fn count_feedback(
    judgement: CountJudgement,
    guess: Guess,
    rules: &CardRules,
    ending: Ending,
    n: usize,
) -> Feedback {
    let player = loser_or_zero(ending);
    let is_count = matches!(guess, Guess::Orders(_));
    let words = match judgement {
        CountJudgement::Right { count, total, parents } => {
            let chance = format!("{count}/{total}");
            match parents {
                Some([left, right]) if left + right == count => {
                    say!(try_by_pascal, sum = format!("{left} + {right} = {count}"), chance)
                }
                Some([left, right]) if left + right < count => {
                    say!(try_despite_pascal, chance, sum = grouped(left + right))
                }
                _ => say!(reason_orders, count = grouped(count), total = grouped(total)),
            }
        }
        CountJudgement::MisledByPascal if ending == Ending::Draw => say!(slip_pascal_drawn),
        CountJudgement::MisledByPascal => say!(slip_pascal),
        CountJudgement::ImpossibleChance { total } => say!(slip_impossible, total = grouped(total)),
        CountJudgement::AllOrMore { total } => say!(slip_all, total = grouped(total), player),
        CountJudgement::OnlyRedLast => say!(try_only_red_last),
        CountJudgement::OnlyBlackLast => say!(try_only_black_last),
        CountJudgement::ParentsChance(deck) => say!(slip_parent, deck),
        CountJudgement::TheOthers => say!(slip_others, player),
        CountJudgement::OtherEnding(other) => {
            sentences([say!(slip_other_ending, player = loser_or_zero(other)), own_cards(rules, player, n)])
        }
        CountJudgement::StopsAt(card) => say!(slip_stops, player, card),
        CountJudgement::OutOfColourings => say!(slip_colourings, n),
        CountJudgement::OutOfShuffles => say!(slip_out_of_shuffles, n),
        CountJudgement::Odds => say!(slip_odds),
        CountJudgement::CountsShuffles => say!(slip_shuffles),
        CountJudgement::EqualShares => say!(slip_equal_shares, players = rules.players()),
        CountJudgement::OneCardRed => say!(slip_one_card),
        CountJudgement::TooFew if is_count => say!(try_too_few),
        CountJudgement::TooMany if is_count => say!(try_too_many),
        CountJudgement::TooFew => say!(reason_chance_too_small),
        CountJudgement::TooMany => say!(reason_chance_too_large),
    };
    Feedback::new(Some(judgement.is_right()), words)
}

/// The catalogue's messages take 0 for "nobody".
pub fn loser_or_zero(ending: Ending) -> usize {
    if let Ending::Loses(player) = ending { player } else { 0 }
}

/// Says which cards a player takes. It is empty if there are none.
fn own_cards(rules: &CardRules, player: usize, n: usize) -> String {
    let cards: Vec<usize> = rules.cards_of(player, n).collect();
    match cards.len() {
        0 => String::new(),
        count @ ..=CARDS_NAMED => say!(slip_own_cards, player, count, cards = and_list(cards)),
        count => say!(slip_own_cards, player, count, cards = comma_list(&cards[..CARDS_NAMED]) + "…"),
    }
}
