//! What a student is told about an answer, in the cases where the answer key is enough to explain it.

use super::assignment::key_in_words;
use super::game::how_it_was_won;
use crate::assignment::{Answer, AnswerKey, Attempt, ExerciseStatus, OrderCount, Question, StudentExercise};
use crate::catalogue::grouped;
use crate::say;

/// Says why an answer is right, or which of its tops are wrong. [`crate::explaining`] finds the rest.
pub fn what_the_key_shows(
    student_exercise: &StudentExercise,
    answer: &Answer,
    status: ExerciseStatus,
) -> Option<String> {
    Some(match (&student_exercise.key, answer) {
        (AnswerKey::Triangle(_), _) if status == ExerciseStatus::Missed => say!(reason_gaps_corrected),
        (AnswerKey::Triangle(_), _) if status == ExerciseStatus::Wrong => {
            say!(reason_gaps, count = wrong_gaps(student_exercise, answer).len())
        }
        _ if status != ExerciseStatus::Right => return None,
        (_, Answer::Moves(_) | Answer::Claim { .. }) => {
            how_it_was_won(&student_exercise.posed.replay(answer)?, true)?
        }
        (AnswerKey::Winner(side), _) => say!(reason_winner, side, other = side.opponent()),
        (&AnswerKey::LeastN(n), _) => say!(reason_least, n),
        (&AnswerKey::Orders(orders), _) => {
            say!(reason_orders, count = grouped(orders.count), total = grouped(orders.total))
        }
        (AnswerKey::Seats(seats), &(Answer::Seat(player) | Answer::SeatAndCount { seat: player, .. })) => {
            let OrderCount { count, total } = *seats.get(player.checked_sub(1)?)?;
            say!(reason_worst_seat, player, count = grouped(count), total = grouped(total))
        }
        _ => return None,
    })
}

/// The indices of the gaps that were filled in wrongly.
pub fn wrong_gaps(student_exercise: &StudentExercise, answer: &Answer) -> Vec<usize> {
    let (AnswerKey::Triangle(rows), Answer::Tops(tops)) = (&student_exercise.key, answer) else {
        return Vec::new();
    };
    let each = student_exercise.posed.gaps.iter().zip(tops).enumerate();
    each.filter(|(_, (gap, top))| rows[gap.n - 1][gap.m - 1].count != **top).map(|(place, _)| place).collect()
}

/// States the right answer. Returns `None` for a game, which has no single right answer, and for a triangle, whose
/// gaps show it.
pub fn right_answer(student_exercise: &StudentExercise) -> Option<String> {
    let has_none = matches!(student_exercise.posed.question, Question::Beat { .. } | Question::Gaps { .. });
    (!has_none).then(|| {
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
