//! Explanations and reviews in plain words.

use turnwise_core::coach::{Argument, Explanation, ForcingMove, Hold, Idea, Review};
use turnwise_core::sequence::{GameResult, Threat, Variant};
use turnwise_core::{Number, Player};

use crate::catalogue::{and_list, or_list, sentences, side_name};
use crate::say;

/// The most winning moves that are named, since a longer list is less helpful.
const MOVES_NAMED: usize = 6;

/// The two sides of an argument, by name.
struct Sides {
    /// The side that the argument is for.
    own: String,
    other: String,
    /// How many numbers the side that blocks takes in a turn.
    blocks: usize,
}

impl Sides {
    fn of(variant: Variant, own: Player) -> Self {
        let blocks = variant.turn_length(Player::Breaker);
        Self { own: side_name(variant, own), other: side_name(variant, own.opponent()), blocks }
    }
}

pub fn explanation_title(explanation: &Explanation) -> String {
    let &Explanation { variant, mover: side, number, result, .. } = explanation;
    let mover = side_name(variant, side);
    match result {
        GameResult::Wins(winner) if winner == side => say!(coach_why_wins, number, mover),
        GameResult::Wins(_) => say!(coach_why_loses, number, mover),
        GameResult::Tie => say!(coach_why_ties, number, mover),
    }
}

pub fn explanation(explanation: &Explanation) -> String {
    let &Explanation { variant, mover, number, result, reply, blocks, .. } = explanation;
    let winner = result.winner().unwrap_or(mover);
    let sides = Sides::of(variant, winner);
    let winning_move = explanation.winning_move();
    let missed_a_win = !explanation.missed.is_empty();
    let rest = Some(&explanation.rest_of_turn).filter(|rest| !rest.is_empty()).map(and_list);
    let mut said = Vec::new();
    if missed_a_win {
        said.push(say!(coach_missed, missed = some_of(&explanation.missed), number));
    }
    if let Some(numbers) = rest.as_ref().filter(|_| winner == Player::Creator) {
        said.push(say!(coach_no_rest_helps, numbers));
    }
    if let Some(reply) = reply.filter(|_| result != GameResult::Tie) {
        said.push(say!(coach_reply, winner = sides.own, reply));
    }
    if let Some(sequence) = blocks {
        said.push(say!(coach_blocks, number = winning_move, sequence, builder = sides.other));
    }
    if let Some(idea) = &explanation.idea {
        said.push(idea_in_words(idea, &sides, variant.builds(winner), winning_move));
    }
    if let Some(numbers) = rest.as_ref().filter(|_| winner == Player::Breaker) {
        said.push(say!(coach_rest_of_turn, numbers));
    }
    said.extend(
        explanation.most_threats.map(|most| say!(coach_too_few_threats, most, needed = sides.blocks + 1)),
    );
    let had_a_threat = missed_a_win && reply.is_none();
    let last_block = explanation.rest_of_turn.last().filter(|_| winner == Player::Breaker);
    said.push(match &explanation.argument {
        Argument::Forcing(pushes) if had_a_threat => forcing_line(pushes, &sides, Role::LeavesThreats),
        other => argument(other, variant, winner, last_block.copied().unwrap_or(winning_move)),
    });
    sentences(said)
}

/// Says where an explanation's line leaves the moves that were really `played`, if it does. The order of the numbers
/// within one turn makes no difference.
pub fn departure(explanation: &Explanation, mut played: &[Number]) -> String {
    for turn in explanation.line_with_sides().chunk_by(|one, next| one.0 == next.0) {
        let shown: Vec<Number> = turn.iter().map(|&(_, number)| number).collect();
        let (real, later) = played.split_at(shown.len().min(played.len()));
        let not_played = shown.iter().find(|number| !real.contains(number));
        if let (Some(number), Some(played)) = (not_played, real.iter().find(|number| !shown.contains(number)))
        {
            return say!(coach_other_line, side = side_name(explanation.variant, turn[0].0), number, played);
        }
        played = later;
    }
    String::new()
}

fn idea_in_words(idea: &Idea, sides: &Sides, is_builders: bool, number: Number) -> String {
    match *idea {
        Idea::Threatens(Threat { sequence, needs: block }) => {
            say!(coach_threatens, number, sequence, block, builder = sides.own, blocker = sides.other)
        }
        Idea::Prepares(ref pushes) => {
            let ForcingMove { takes: next, threats } = &pushes[0];
            say!(coach_prepares, number, next, sequence = threats[0].sequence)
        }
        Idea::PreparesThreats(ref numbers) => {
            say!(coach_prepares_threats, number, numbers = or_list(numbers), threats = sides.blocks + 1)
        }
        Idea::LiesIn { sequences: count, nearest: sequence } if is_builders => {
            say!(coach_builds, number, count, sequence)
        }
        Idea::LiesIn { sequences: count, nearest: sequence } => say!(coach_spoils, number, count, sequence),
    }
}

/// Why `side` wins, or keeps a tie, by taking `number`.
pub(super) fn argument(argument: &Argument, variant: Variant, side: Player, number: Number) -> String {
    let sides = Sides::of(variant, side);
    let q = sides.blocks;
    match argument {
        Argument::Finishes(sequence) => say!(coach_finishes, number, sequence),
        Argument::Forcing(pushes) => forcing_line(pushes, &sides, Role::Starts),
        Argument::BlocksTheLast => say!(coach_blocks_all, number),
        Argument::Pairing(pairs) if q == 1 => say!(coach_pairing, pairs = pairs_in_words(pairs)),
        Argument::Pairing(pairs) => say!(coach_partners, pairs = pairs_in_words(pairs), q),
        Argument::Count([top, bottom]) if q == 1 => say!(coach_danger, danger = format!("{top}/{bottom}")),
        Argument::Count([top, bottom]) => {
            let [limit, two, three] = [1, 2, 3].map(|lacking| format!("1/{}", (q + 1).pow(lacking)));
            say!(coach_danger_beck, danger = format!("{top}/{bottom}"), limit, two, three)
        }
        Argument::Tie(holds) => tie(holds, variant),
        Argument::OnlySearch => say!(coach_search, winner = sides.own),
    }
}

fn pairs_in_words(pairs: &[[Number; 2]]) -> String {
    and_list(pairs.iter().map(|[first, second]| say!(coach_pair, first, second)))
}

fn tie(holds: &[Hold], variant: Variant) -> String {
    let mut said = Vec::new();
    let is_all_search = holds.iter().all(|hold| hold.argument == Argument::OnlySearch);
    said.extend((!is_all_search).then(|| say!(coach_tie_begins)));
    for (place, &Hold { side, takes: number, blocks, ref argument }) in holds.iter().enumerate() {
        let Sides { own: blocker, other: builder, .. } = Sides::of(variant, side);
        if place > 0 {
            said.push(say!(coach_reply, winner = blocker, reply = number));
        }
        said.extend(blocks.map(|sequence| say!(coach_blocks, number, sequence, builder)));
        said.extend(match argument {
            Argument::BlocksTheLast => Some(say!(coach_hold_blocked, builder)),
            Argument::Pairing(pairs) => {
                Some(say!(coach_hold_pairing, builder, blocker, pairs = pairs_in_words(pairs)))
            }
            Argument::Count([top, bottom]) => {
                Some(say!(coach_hold_danger, builder, danger = format!("{top}/{bottom}")))
            }
            _ => (!is_all_search).then(|| say!(coach_hold_search, builder)),
        });
    }
    said.push(if is_all_search { say!(coach_tie_search) } else { say!(coach_tie) });
    sentences(said)
}

/// The part that a move has in a forcing line.
#[derive(Clone, Copy)]
enum Role {
    Starts,
    /// The move comes first in the line, but is not said to make the threat, since a threat existed before it.
    LeavesThreats,
    Continues,
}

fn forcing_line(pushes: &[ForcingMove], sides: &Sides, role_of_first: Role) -> String {
    let role = |place| if place == 0 { role_of_first } else { Role::Continues };
    sentences(pushes.iter().enumerate().map(|(place, push)| push_in_words(push, sides, role(place))))
}

fn push_in_words(push: &ForcingMove, sides: &Sides, role: Role) -> String {
    match push.threats[..] {
        [threat] => single_threat(push.takes, threat, sides, role),
        [first, second] if sides.blocks == 1 => double_threat(push.takes, [first, second], sides, role),
        _ => several_threats(push, sides.blocks, role),
    }
}

fn single_threat(number: Number, threat: Threat, sides: &Sides, role: Role) -> String {
    let Threat { sequence, needs: block } = threat;
    let blocker = &sides.other;
    match role {
        Role::Starts => say!(coach_threat, number, sequence, block, blocker),
        Role::LeavesThreats => say!(coach_threat_stands, number, sequence, block, blocker),
        Role::Continues => say!(coach_threat_next, number, sequence, block, blocker),
    }
}

fn double_threat(number: Number, threats: [Threat; 2], sides: &Sides, role: Role) -> String {
    let [Threat { needs: a, sequence: for_a }, Threat { needs: b, sequence: for_b }] = threats;
    let Sides { own: builder, other: blocker, .. } = sides;
    match role {
        Role::Starts => say!(coach_double, number, a, for_a, b, for_b, builder, blocker),
        Role::LeavesThreats => say!(coach_double_stands, number, a, for_a, b, for_b, builder, blocker),
        Role::Continues => say!(coach_double_next, number, a, for_a, b, for_b, builder, blocker),
    }
}

/// A move against a Breaker who takes `q` numbers a turn.
fn several_threats(push: &ForcingMove, q: usize, role: Role) -> String {
    let number = push.takes;
    let way = |threat: &Threat| say!(coach_way, needs = threat.needs, sequence = threat.sequence);
    let ways = or_list(push.threats.iter().map(way));
    let threats = match role {
        Role::Starts | Role::LeavesThreats => say!(coach_ways, number, ways),
        Role::Continues => say!(coach_ways_next, number, ways),
    };
    let blocks = and_list(push.threats.iter().map(|threat| threat.needs));
    let answer =
        if push.threats.len() > q { say!(coach_too_many, q) } else { say!(coach_whole_turn, blocks) };
    sentences([threats, answer])
}

pub fn review(review: &Review, variant: Variant) -> String {
    let name = |side| side_name(variant, side);
    match *review {
        Review::Slip { loser, index, played, before, after, ref winning } => {
            let (count, loser) = (index + 1, name(loser));
            let slip = match (before, after) {
                (GameResult::Tie, _) => say!(coach_slip_from_tie, count, loser, played),
                (_, GameResult::Tie) => say!(coach_slip_to_tie, count, loser, played),
                _ => say!(coach_slip, count, loser, played),
            };
            sentences([slip, better_moves(before, winning)])
        }
        Review::NeverWinnable { loser } => say!(coach_no_slip, loser = name(loser)),
        Review::LostBy { loser, moves } => say!(coach_lost_by, count = moves, loser = name(loser)),
        Review::AlwaysTied => say!(coach_always_tied),
        Review::TiedBy { moves } => say!(coach_tied_by, count = moves),
    }
}

fn better_moves(result: GameResult, moves: &[Number]) -> String {
    match (result, moves) {
        (GameResult::Tie, []) => say!(coach_would_tie_unnamed),
        (GameResult::Tie, _) => say!(coach_would_tie, winning = some_of(moves)),
        (_, []) => say!(coach_would_win_unnamed),
        _ => say!(coach_would_win, winning = some_of(moves)),
    }
}

/// Words a review for someone who played the computer as `person`, and is looking at the position where they went wrong.
pub fn own_review(found: &Review, variant: Variant, person: Player) -> String {
    match *found {
        Review::Slip { loser, played, before, ref winning, .. } if loser == person && !winning.is_empty() => {
            let winning = some_of(winning);
            match before {
                GameResult::Tie => say!(coach_own_slip_from_tie, played, winning),
                GameResult::Wins(_) => say!(coach_own_slip, played, winning),
            }
        }
        _ => review(found, variant),
    }
}

fn some_of(moves: &[Number]) -> String {
    or_list(moves.iter().take(MOVES_NAMED))
}
