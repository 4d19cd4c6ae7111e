//! Answers and solutions in the sequence game.

use std::mem::discriminant;
use std::rc::Rc;

use turnwise_core::coach::{Argument, Clue, Explanation, MoveJudgement, Review};
use turnwise_core::engine::{Engine, USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::exercises::{Answered, answers_to_each_move, review_of_missed_win};
use turnwise_core::sequence::{GameResult, Variant};
use turnwise_core::solver::{Allowance, Book, Level, Method, Solver};
use turnwise_core::{Game, Number, Player, Rules};

use super::reason::{Mistake, Reason};
use crate::catalogue::{and_list, comma_list, or_list, sentences, side_name};
use crate::in_words::coach;
use crate::in_words::exercise::move_feedback;
use crate::in_words::lost_game::LostGame;
use crate::in_words::steps::{Line, Picture, Step};
use crate::say;

/// About three seconds of search, for all that one [`Tutor`] is asked.
const STEPS: u64 = 300_000_000;
/// On a larger board, a whole game takes too long to work out, and to follow.
const LARGEST_BOARD_PLAYED_OUT: usize = 32;
/// With more, a list of the answers to every reply is too long to read.
const MOST_REPLIES_LISTED: usize = 16;

/// Explains answers, and solves exercises. Its search is limited, and it says less once that is spent.
pub struct Tutor {
    solver: Rc<Solver>,
    pub(super) allowance: Allowance,
}

impl Tutor {
    pub fn new(book: Rc<Book>) -> Self {
        Self {
            solver: Rc::new(Solver::using(Method::FULL).with_book(book)),
            allowance: Allowance::steps(STEPS),
        }
    }

    fn engine(&self, game: &Game) -> Rc<dyn Engine> {
        engine_for(game.rules(), &self.solver, USUAL_VARIANT_MEMORY)
    }

    async fn explain(&mut self, game: &Game, number: Number) -> Option<Explanation> {
        self.engine(game).explain(&game.position(), number, &mut self.allowance).await
    }

    pub(super) async fn of_move(
        &mut self,
        game: &Game,
        number: Number,
        winning: &[Number],
        may_tell_answer: bool,
    ) -> Option<Reason> {
        let position = game.position();
        let explanation = self.explain(game, number).await?;
        if winning.contains(&number) {
            let feedback = move_feedback(Some(MoveJudgement::Right(explanation)), &position, number);
            return Some(Reason { feedback, ..Reason::default() });
        }
        let clue = explanation.reply.map(|reply| discriminant(&Clue::of(&position, number, reply)));
        let kind = if explanation.missed.is_empty() { Mistake::Move(clue) } else { Mistake::MissedWin };
        let mut feedback = move_feedback(Some(MoveJudgement::Loses(explanation)), &position, number);
        if let Some(answer) =
            feedback.moves_named().into_iter().find(|named| !may_tell_answer && winning.contains(named))
        {
            feedback = feedback.without_naming(answer, &position);
        }
        Some(Reason { feedback, kind: Some(kind), ..Reason::default() })
    }

    /// The exercise set the first `start` moves of the game.
    pub(super) async fn of_lost_game(
        &mut self,
        game: &Game,
        start: usize,
        person: Player,
        may_tell_answer: bool,
    ) -> Option<Reason> {
        let review = &review_of_missed_win(&*self.engine(game), game, start, &mut self.allowance).await?;
        let lost = LostGame { game, person, review };
        let is_wrong_side = matches!(review, Review::NeverWinnable { .. });
        // With the wrong side there was no slip, so the person is shown why their first move failed.
        let reply = if is_wrong_side { lost.reply_to(start) } else { lost.reply() };
        let (moves, mut clue, mut punishment) = (game.moves(), None, None);
        if let Some(reply) = reply {
            let before = game.rewound(reply - 1).position();
            clue = Some(discriminant(&Clue::of(&before, moves[reply - 1], moves[reply])));
            let explanation = self.explain(&game.rewound(reply), moves[reply]).await;
            let answers = match &explanation {
                Some(explanation) => self.answers_to_replies(&game.rewound(reply), explanation).await,
                None => None,
            };
            // The argument for a tie has two halves, and soon leaves the game that was played.
            let is_tied =
                explanation.as_ref().is_some_and(|explanation| explanation.result == GameResult::Tie);
            let step = lost.punishment(reply, explanation.filter(|_| !is_tied));
            punishment = Some(Step {
                words: sentences(
                    [step.words].into_iter().chain(is_tied.then(|| say!(lost_only_a_tie))).chain(
                        answers.map(|answers| answers_in_words(answers, game.variant(), person.opponent())),
                    ),
                ),
                ..step
            });
        }
        let kind = if is_wrong_side { Mistake::Side } else { Mistake::Move(clue) };
        let Some(slip) = lost.slip().filter(|_| may_tell_answer) else {
            return Some(Reason { punishment, ..Reason::wrong(kind, lost.words()) });
        };
        let words = sentences(
            [coach::own_review(review, game.variant(), person)].into_iter().chain(lost.oversight()),
        );
        // An attack is far easier to follow than a defence. So a builder is shown their own, and a blocker the computer's.
        let step =
            if game.variant().builds(person) { self.best_play(&game.rewound(slip)).await } else { None };
        let step = step.map(|step| Step { words: sentences([say!(lost_better), step.words]), ..step });
        Some(Reason { step, punishment, ..Reason::wrong(kind, words) })
    }

    pub(super) async fn of_wrong_n(&mut self, rules: Rules, n: u64, least: usize) -> Reason {
        let (kind, words) = match n {
            _ if n < rules.k() as u64 => (Mistake::TooSmall, say!(least_no_room, k = rules.k())),
            _ if n < least as u64 => (Mistake::TooSmall, say!(reason_n_too_small)),
            _ => (Mistake::TooLarge, say!(reason_n_too_large)),
        };
        let is_shown = (rules.k() as u64..=LARGEST_BOARD_PLAYED_OUT as u64).contains(&n);
        let step = if is_shown { self.on_empty_board(rules, n as usize).await } else { None };
        // On a circle, more numbers can be worse for Creator.
        let is_lost = |step: &Step| matches!(&step.picture, Some(Picture::Line(line)) if line.winner() != Some(Player::Creator));
        let surprise =
            (kind == Mistake::TooLarge && step.as_ref().is_some_and(is_lost)).then(|| say!(least_not_here));
        Reason { step, ..Reason::wrong(kind, sentences([words].into_iter().chain(surprise))) }
    }

    /// How the game goes with `n` numbers.
    pub(super) async fn on_empty_board(&mut self, rules: Rules, n: usize) -> Option<Step> {
        let step = self.best_play(&Game::new(rules.with_size(n, rules.k()).ok()?)).await?;
        Some(Step { words: sentences([say!(least_with, n), step.words]), ..step })
    }

    /// How to go on, whatever the reply, after a move that wins with no plain argument.
    async fn answers_to_replies(&mut self, start: &Game, explanation: &Explanation) -> Option<Vec<Answered>> {
        let after = start.position().after(explanation.number);
        let wins = explanation.result.winner() == Some(explanation.mover);
        if !wins || explanation.argument != Argument::OnlySearch || after.free().len() > MOST_REPLIES_LISTED {
            return None;
        }
        answers_to_each_move(&*self.engine(start), &after, &mut self.allowance).await
    }

    /// The best first move with its reason, and a game that follows from it.
    pub(super) async fn best_play(&mut self, start: &Game) -> Option<Step> {
        let engine = self.engine(start);
        let side = start.to_move()?;
        let number = *engine.choose_turn(start, Level::Perfect, 0).await.numbers.first()?;
        let explanation = engine.explain(&start.position(), number, &mut self.allowance).await?;
        let mut game = start.clone();
        explanation.line().into_iter().try_for_each(|number| game.play(number)).ok()?;
        let answers = self.answers_to_replies(start, &explanation).await;
        // The example follows the advice, in its most particular case.
        if let Some(Answered { replies, answer }) = answers.iter().flatten().last() {
            game = start.clone();
            [number, replies[0], *answer].into_iter().try_for_each(|number| game.play(number)).ok()?;
        }
        while !game.is_over() && game.rules().n() <= LARGEST_BOARD_PLAYED_OUT {
            if let Some(partner) = partner_due(&game, &explanation) {
                game.play(partner).ok()?;
                continue;
            }
            let turn = engine.choose_turn(&game, Level::Perfect, 0).await;
            if !turn.proved {
                break;
            }
            turn.numbers.into_iter().try_for_each(|number| game.play(number)).ok()?;
        }
        let wins = explanation.result.winner() == Some(side);
        let side = side_name(start.variant(), side);
        let opening = if wins { say!(best_wins, side, number) } else { say!(best_cannot_win, side, number) };
        let example = (game.is_over() && game.moves().len() > start.moves().len() + 1)
            .then(|| say!(best_example, moves = turns_in_words(&game, start.moves().len())));
        let words = sentences(
            [opening, coach::explanation(&explanation)]
                .into_iter()
                .chain(answers.map(|answers| answers_in_words(answers, start.variant(), explanation.mover)))
                .chain(example),
        );
        Some(Step::new(words, Line::picture(game, start.moves().len(), Some(explanation))))
    }
}

fn answers_in_words(groups: Vec<Answered>, variant: Variant, winner: Player) -> String {
    let [winner, loser] = [winner, winner.opponent()].map(|side| side_name(variant, side));
    let in_words =
        |Answered { replies, answer }| say!(best_answer, loser, replies = or_list(replies), winner, answer);
    sentences(groups.into_iter().map(in_words))
}

/// Who takes what, from the move at `start` on.
fn turns_in_words(game: &Game, start: usize) -> String {
    let moves: Vec<(Player, Number)> =
        (start..game.moves().len()).map(|index| (game.mover(index), game.moves()[index])).collect();
    let in_words = |turn: &[(Player, Number)]| {
        let numbers = and_list(turn.iter().map(|&(_, number)| number));
        say!(best_turn, side = side_name(game.variant(), turn[0].0), numbers)
    };
    comma_list(moves.chunk_by(|one, next| one.0 == next.0).map(in_words))
}

/// The number that Breaker must take now to keep to the explanation's pairing, which the computer might not.
fn partner_due(game: &Game, explanation: &Explanation) -> Option<Number> {
    let Argument::Pairing(pairs) = &explanation.argument else { return None };
    let mut both_ways = pairs.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
    let due = both_ways.find(|&[taken, partner]| {
        game.owner(taken) == Some(Player::Creator) && game.owner(partner).is_none()
    });
    due.map(|[_, partner]| partner).filter(|_| game.to_move() == Some(Player::Breaker))
}
