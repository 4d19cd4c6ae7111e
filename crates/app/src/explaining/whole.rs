//! The reason and the solution for each kind of exercise.

use std::num::NonZeroU64;

use turnwise_core::Ending;
use turnwise_core::cards::Guess;

use super::asked::Asked;
use super::cards::{wrong_count, wrong_seat, wrong_top};
use super::games::Tutor;
use super::reason::{Mistake, Reason};
use crate::assignment::{Answer, AnswerKey, Question};
use crate::catalogue::{or_list, side_name};
use crate::in_words::counting::{filled_gaps, seats, whole_count};
use crate::in_words::steps::Step;
use crate::say;

impl Tutor {
    /// Why a wrong answer is wrong, or why a move wins. It keeps the right answer back, unless it `may_tell_answer`.
    /// `None` if the search runs out, or the answer does not fit the question.
    pub async fn reason(&mut self, asked: &Asked, answer: &Answer, may_tell_answer: bool) -> Option<Reason> {
        match (&asked.question, &asked.key, answer) {
            (Question::FindMove(game), AnswerKey::WinningMoves(winning), &Answer::Move(number))
                if game.position().free().contains(number) =>
            {
                self.of_move(game, number, winning, may_tell_answer).await
            }
            (Question::Beat { game: start, side, .. }, _, Answer::Moves(moves))
            | (Question::Claim(start), _, Answer::Claim { side, moves }) => {
                let mut game = start.clone();
                moves.iter().try_for_each(|&number| game.play(number)).ok()?;
                self.of_lost_game(&game, start.moves().len(), *side, may_tell_answer).await
            }
            // With two choices, the verdict has told the answer already.
            (Question::WhoWins(game), _, &Answer::Winner(side)) => {
                let step = if may_tell_answer { None } else { self.best_play(game).await };
                Some(Reason {
                    step,
                    ..Reason::wrong(
                        Mistake::Side,
                        say!(side_cannot_win, side = side_name(game.variant(), side)),
                    )
                })
            }
            (&Question::LeastN(rules), &AnswerKey::LeastN(least), &Answer::Whole(n)) => {
                Some(self.of_wrong_n(rules, n, least).await)
            }
            (Question::Gaps { rules, ending, .. }, AnswerKey::Triangle(rows), Answer::Tops(tops)) => {
                wrong_top(rules, *ending, rows, &asked.gaps, tops)
            }
            (Question::Orders { rules, ending, deck } | Question::Chance { rules, ending, deck }, ..) => {
                wrong_count(rules, *ending, *deck, guess(answer)?)
            }
            (Question::WorstSeat { rules, deck }, AnswerKey::Seats(seats), &Answer::Seat(seat)) => {
                wrong_seat(rules, *deck, seats, seat, None)
            }
            (
                Question::SeatAndCount { rules, deck },
                AnswerKey::Seats(seats),
                &Answer::SeatAndCount { seat, count },
            ) => wrong_seat(rules, *deck, seats, seat, Some(count)),
            _ => None,
        }
    }

    /// A worked solution. It is empty for a lesson, and if the search runs out.
    pub async fn solution(&mut self, asked: &Asked) -> Vec<Step> {
        match (&asked.question, &asked.key) {
            (Question::FindMove(game), AnswerKey::WinningMoves(moves)) if moves.len() > 1 => {
                let all = say!(best_all_moves, moves = or_list(moves));
                [all.into()].into_iter().chain(self.best_play(game).await).collect()
            }
            (
                Question::Beat { game, .. }
                | Question::FindMove(game)
                | Question::WhoWins(game)
                | Question::Claim(game),
                _,
            ) => self.best_play(game).await.into_iter().collect(),
            (&Question::LeastN(rules), &AnswerKey::LeastN(n)) => {
                let boards = [self.on_empty_board(rules, n).await, self.on_empty_board(rules, n - 1).await];
                [say!(reason_least, n).into()].into_iter().chain(boards.into_iter().flatten()).collect()
            }
            (Question::Gaps { rules, ending, .. }, AnswerKey::Triangle(rows)) => {
                filled_gaps(rules, *ending, rows, &asked.gaps)
            }
            (Question::Orders { rules, ending, deck }, _) => whole_count(rules, *ending, *deck),
            (Question::Chance { rules, ending, deck }, AnswerKey::Orders(orders)) => {
                let chance = say!(working_chance, chance = format!("{}/{}", orders.count, orders.total));
                whole_count(rules, *ending, *deck).into_iter().chain([chance.into()]).collect()
            }
            (
                Question::WorstSeat { rules, deck } | Question::SeatAndCount { rules, deck },
                AnswerKey::Seats(all),
            ) => {
                let losses: Vec<u64> = all.iter().map(|seat| seat.count).collect();
                let player =
                    1 + losses.iter().take_while(|&count| Some(count) != losses.iter().max()).count();
                let compared = Step::new(say!(working_seats, player), seats(&losses, all[0].total));
                let the_rest = match losses[..] {
                    [first, second] if first + second == all[0].total => {
                        let sum = format!("{} − {} = {}", all[0].total, first.max(second), first.min(second));
                        Some(say!(working_the_rest, player = 3 - player, sum).into())
                    }
                    _ => None,
                };
                [compared]
                    .into_iter()
                    .chain(whole_count(rules, Ending::Loses(player), *deck))
                    .chain(the_rest)
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

fn guess(answer: &Answer) -> Option<Guess> {
    match *answer {
        Answer::Whole(orders) => Some(Guess::Orders(orders)),
        Answer::Fraction { top, bottom } => Some(Guess::Chance(top, NonZeroU64::new(bottom)?)),
        Answer::Decimal { digits, places } => Some(Guess::Decimal(digits, places)),
        _ => None,
    }
}
