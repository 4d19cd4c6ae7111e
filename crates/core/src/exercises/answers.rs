//! A winning answer to each of the loser's moves: the next step of a win that has no plain argument.

use crate::engine::Engine;
use crate::sequence::{Number, Position};
use crate::solver::Allowance;

/// Some moves that have the same winning answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    /// The loser's moves.
    pub replies: Vec<Number>,
    /// The number that wins after any one of them.
    pub answer: Number,
}

/// Answers every move of the player to move, in few groups, with the largest first. It is `None` unless each move
/// ends that player's turn, and is proved to lose.
pub async fn answers_to_each_move(
    engine: &dyn Engine,
    position: &Position,
    allowance: &mut Allowance,
) -> Option<Vec<Answered>> {
    let mut unanswered = Vec::new();
    for reply in position.free().iter() {
        let after = position.after(reply);
        if after.to_move() == position.to_move() {
            return None;
        }
        unanswered.push((reply, engine.winning_moves(&after, allowance).await?));
    }
    let mut groups = Vec::new();
    while !unanswered.is_empty() {
        let answered_by = |answer| {
            let answered = unanswered.iter().filter(|(_, winning)| winning.contains(answer));
            Answered { replies: answered.map(|&(reply, _)| reply).collect(), answer }
        };
        let largest = position.free().iter().map(answered_by).max_by_key(|group| group.replies.len());
        let group = largest.filter(|group| !group.replies.is_empty())?;
        unanswered.retain(|(reply, _)| !group.replies.contains(reply));
        groups.push(group);
    }
    Some(groups)
}
