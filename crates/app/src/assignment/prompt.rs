//! A teacher's own words for an exercise. They can name each student's own numbers, as in `{n}`.

use turnwise_core::{Ending, Player};

use super::definition::Assignment;
use super::question::Question;
use super::student_seed::PosedQuestion;
use crate::catalogue::{and_list, comma_list, sentences};
use crate::say;

impl Question {
    /// Each name that a prompt can use, with what it stands for in this question. The names appear in links.
    pub fn placeholders(&self) -> Vec<(&'static str, String)> {
        let mut values = Vec::new();
        if let Some(game) = self.game() {
            let owned_by = |side| and_list(game.position().owned_by(side).iter());
            values.extend([("{n}", game.rules().n().to_string()), ("{k}", game.rules().k().to_string())]);
            if !game.moves().is_empty() {
                values.extend([
                    ("{creator}", owned_by(Player::Creator)),
                    ("{breaker}", owned_by(Player::Breaker)),
                ]);
            }
        }
        if let Some(deck) = self.deck() {
            values.extend([("{n}", deck.n.to_string()), ("{m}", deck.m.to_string())]);
        }
        if let Self::Orders { ending: Ending::Loses(player), .. }
        | Self::Chance { ending: Ending::Loses(player), .. } = self
        {
            values.push(("{player}", player.to_string()));
        }
        values
    }

    /// A prompt with this question's numbers in it.
    pub fn fill(&self, prompt: &str) -> String {
        let placeholders = if prompt.contains('{') { self.placeholders() } else { Vec::new() };
        placeholders.into_iter().fold(prompt.to_owned(), |prompt, (name, value)| prompt.replace(name, &value))
    }

    /// Whether a prompt could be false for a student whose numbers are not the teacher's.
    pub fn is_pinned_by(&self, prompt: &str) -> bool {
        let can_differ = self.can_have_versions()
            || self.game().is_some_and(|game| !game.moves().is_empty())
            || matches!(self, Self::Gaps { .. });
        can_differ && prompt.chars().any(char::is_numeric)
    }
}

impl Assignment {
    /// The prompt of the exercise at `place`, for the student who has `posed`.
    ///
    /// Format 1 moves a position whatever its prompt says. The student is then told which position the prompt is about.
    pub fn prompt_for(&self, place: usize, posed: &PosedQuestion) -> String {
        let prompt = &self.exercises[place].prompt;
        if self.scoring.is_weighted() {
            return posed.question.fill(prompt);
        }
        let games = posed.unmoved.game().zip(posed.question.game());
        match games.filter(|(as_set, own)| as_set != own && posed.question.is_pinned_by(prompt)) {
            Some((as_set, own)) => {
                let note = say!(
                    prompt_was_moved,
                    theirs = comma_list(as_set.moves()),
                    yours = comma_list(own.moves())
                );
                sentences([note, prompt.clone()])
            }
            None => prompt.clone(),
        }
    }
}
