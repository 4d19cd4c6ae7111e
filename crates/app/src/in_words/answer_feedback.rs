//! What a student is told about an answer, in the cases where the answer key is enough to explain it.

use super::assignment::key_in_words;
use super::game::how_it_was_won;
use crate::assignment::{Answer, AnswerKey, Attempt, ExerciseStatus, OrderCount, Question, StudentExercise};
use crate::catalogue::grouped;
use crate::say;

/// Says why an answer is right or wrong. It never reveals the right answer to a student who was wrong.
pub fn reason(student_exercise: &StudentExercise, answer: &Answer, is_right: bool) -> Option<String> {
    Some(match (&student_exercise.key, answer) {
        (_, Answer::Moves(_) | Answer::Claim { .. }) => {
            how_it_was_won(&student_exercise.posed.replay(answer)?, is_right)?
        }
        (AnswerKey::Winner(side), _) if is_right => say!(reason_winner, side, other = side.opponent()),
        (&AnswerKey::LeastN(n), _) if is_right => say!(reason_least, n),
        (&AnswerKey::LeastN(least), &Answer::Whole(n)) if n < least as u64 => say!(reason_n_too_small),
        (AnswerKey::LeastN(_), _) => say!(reason_n_too_large),
        (AnswerKey::Triangle(_), _) if !is_right => {
            say!(reason_gaps, count = wrong_gaps(student_exercise, answer).len())
        }
        (&AnswerKey::Orders(orders), _) if is_right => {
            say!(reason_orders, count = grouped(orders.count), total = grouped(orders.total))
        }
        (&AnswerKey::Orders(orders), _) => miss(orders, answer)?,
        (AnswerKey::Seats(seats), &Answer::Seat(player)) => {
            let OrderCount { count, total } = *seats.get(player.checked_sub(1)?)?;
            let (count, total) = (grouped(count), grouped(total));
            if is_right {
                say!(reason_worst_seat, player, count, total)
            } else {
                say!(reason_other_seat, player, count, total)
            }
        }
        _ => return None,
    })
}

/// Says whether a wrong count or chance is too small or too large.
fn miss(orders: OrderCount, answer: &Answer) -> Option<String> {
    let is_below = |top: u64, bottom: u64| {
        u128::from(top) * u128::from(orders.total) < u128::from(orders.count) * u128::from(bottom)
    };
    let is_small = match *answer {
        Answer::Whole(count) if count < orders.count => return Some(say!(try_too_few)),
        Answer::Whole(_) => return Some(say!(try_too_many)),
        Answer::Fraction { top, bottom } => is_below(top, bottom),
        Answer::Decimal { digits, places } => is_below(digits, 10u64.checked_pow(places.into())?),
        _ => return None,
    };
    Some(if is_small { say!(reason_chance_too_small) } else { say!(reason_chance_too_large) })
}

/// The indices of the gaps that were filled in wrongly.
pub fn wrong_gaps(student_exercise: &StudentExercise, answer: &Answer) -> Vec<usize> {
    let (AnswerKey::Triangle(rows), Answer::Tops(tops)) = (&student_exercise.key, answer) else {
        return Vec::new();
    };
    let each = student_exercise.posed.gaps.iter().zip(tops).enumerate();
    each.filter(|(_, (gap, top))| rows[gap.n - 1][gap.m - 1].count != **top).map(|(place, _)| place).collect()
}

/// States the right answer. Returns `None` for a game, which has no single right answer.
pub fn right_answer(student_exercise: &StudentExercise) -> Option<String> {
    let is_game = matches!(student_exercise.posed.question, Question::Beat { .. });
    (!is_game).then(|| {
        say!(doing_right_answer, answer = key_in_words(&student_exercise.posed, &student_exercise.key))
    })
}

pub fn tries(student_exercise: &StudentExercise, attempt: &Attempt) -> Option<String> {
    match (student_exercise.status(attempt), student_exercise.most_tries) {
        _ if !student_exercise.posed.question.is_marked() => None,
        (ExerciseStatus::Right, _) => None,
        (ExerciseStatus::Missed, _) => Some(say!(doing_no_tries)),
        (ExerciseStatus::Playing, Some(most)) => Some(say!(doing_this_try, count = attempt.tries, most)),
        (_, Some(_)) => student_exercise.tries_left(attempt).map(|count| say!(doing_tries_left, count)),
        (_, None) => Some(say!(doing_any_tries, count = attempt.tries)),
    }
}
