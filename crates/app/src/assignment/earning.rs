//! The mark that a student's attempt earns.

use super::answer::{Answer, Judgement};
use super::answer_key::AnswerKey;
use super::attempt::Attempt;
use super::mark::Mark;
use super::student_seed::PosedQuestion;

impl PosedQuestion {
    /// What a right answer would earn at this try, counted from 1.
    pub fn worth_at(&self, try_number: usize) -> Mark {
        Mark::nearest(self.worth.value() * self.scoring.share_at(try_number))
    }

    /// What an attempt earns. The student's page and the marker both use this.
    pub fn mark(&self, key: &AnswerKey, attempt: &Attempt) -> Mark {
        let Some(answer) = &attempt.answer else { return Mark::ZERO };
        match (self.judge(key, answer), answer) {
            (Judgement::Right | Judgement::Wrong, Answer::Tops(_)) if self.scoring.is_weighted() => {
                let share = |gap: usize| {
                    self.scoring.share_at(attempt.gap_tries.get(gap).copied().unwrap_or(attempt.tries))
                };
                let shares: f64 = self.right_gaps(key, answer).into_iter().map(share).sum();
                Mark::nearest(self.worth.value() * shares / self.gaps.len() as f64)
            }
            (Judgement::Right, _) => self.worth_at(attempt.tries),
            _ => Mark::ZERO,
        }
    }

    /// The indices of the gaps that an answer fills in rightly.
    pub fn right_gaps(&self, key: &AnswerKey, answer: &Answer) -> Vec<usize> {
        let (AnswerKey::Triangle(rows), Answer::Tops(tops)) = (key, answer) else { return Vec::new() };
        let each = self.gaps.iter().zip(tops).enumerate();
        each.filter(|(_, (gap, top))| rows[gap.n - 1][gap.m - 1].count == **top)
            .map(|(place, _)| place)
            .collect()
    }
}
