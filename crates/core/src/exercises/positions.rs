//! Positions that are about as hard as a teacher's own, found by playing at random.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::luck::share_won_by_luck;
use crate::engine::{Engine, engine_for};
use crate::random::Random;
use crate::sequence::{Board, Game, GameResult, N_RANGE, Number, PLAYERS, Player, Position, Rules};
use crate::solver::{Allowance, Horizon, Level, Solver, most_promising_first};
use crate::task::pause;

/// Moves are drawn from the most promising few, so that the position looks like a real game.
const PLAUSIBLE_MOVES: usize = 7;
/// The search ends after this many games have given nothing, and goes on for this many more for each that has.
const GAMES_FOR_EACH_POSITION: u64 = 1000;
/// A position that takes more search than this is passed over, so that a phone can solve each one at once.
const STEPS_FOR_A_POSITION: u64 = 10_000_000;
const VARIANT_MEMORY: usize = 2 << 20;
/// How many positions are wanted. A mirror image doubles that, and a game also has the computer's replies in it.
const POSITIONS_WITH_A_MOVE: usize = 28;
const POSITIONS_TO_PLAY: usize = 12;
/// On a line, a number may be the answer to this many of the positions and their mirror images.
const MOST_WITH_ONE_ANSWER: usize = 3;
/// On a smaller board, each number would be the answer for too much of a class.
const LEAST_SIZE_FOR_A_MOVE: usize = 18;

/// Random moves may win this share of the games from a position. A student has several tries, so it must be small.
const MOST_LUCK: f64 = 0.125;

/// What a student must do with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Name a winning move. Each similar position has exactly one.
    FindMove,
    /// Win as this side, against this opponent.
    Win(Player, Level),
    /// Choose the side that wins, and win with it. The similar positions are won by each side in turn.
    ChooseAndWin,
}

/// The least and the most n to use, if a teacher does not say.
pub fn usual_sizes(rules: Rules, goal: Goal) -> [usize; 2] {
    let (least, growth) = match (goal, rules.board()) {
        (Goal::FindMove, Board::Line) => (rules.n().max(LEAST_SIZE_FOR_A_MOVE), 6),
        (Goal::FindMove, _) => (rules.n().max(LEAST_SIZE_FOR_A_MOVE), 2),
        _ => (rules.n(), 2),
    };
    [least, (least + growth).min(*N_RANGE.end())]
}

/// What two positions of the same difficulty have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Difficulty {
    winner: Player,
    /// Whether a side is one number from a sequence, which shows where to look.
    has_threat: bool,
    /// How many more numbers Creator takes to win, or would if Breaker passed. It is counted only in the standard game.
    attack: Option<usize>,
}

struct Search<'a> {
    solver: &'a Rc<Solver>,
    engines: BTreeMap<Rules, Rc<dyn Engine>>,
}

/// Positions under the same rules, on boards of these sizes, with the same side to move and the same [`Difficulty`].
/// Each is proved. The same arguments give the same positions, and there may be few if the allowance runs out.
pub async fn similar_positions(
    model: &Game,
    goal: Goal,
    [least, most]: [usize; 2],
    solver: &Rc<Solver>,
    allowance: &mut Allowance,
) -> Vec<Game> {
    let mut search = Search { solver, engines: BTreeMap::new() };
    let Some(difficulty) = search.difficulty(&model.position(), allowance).await else { return Vec::new() };
    let wanted = if goal == Goal::FindMove { POSITIONS_WITH_A_MOVE } else { POSITIONS_TO_PLAY };
    let mut found: Vec<Game> = Vec::new();
    let mut answer_counts = BTreeMap::new();
    for seed in 0.. {
        if found.len() == wanted
            || seed > (1 + found.len() as u64) * GAMES_FOR_EACH_POSITION
            || allowance.is_spent()
        {
            break;
        }
        let mut random = Random::new(seed, model.moves().len() as u64);
        let n = least + random.below((most.saturating_sub(least) + 1) as u32) as usize;
        let Ok(rules) = model.rules().with_size(n, model.rules().k()) else { continue };
        let wanted_winner =
            if goal == Goal::ChooseAndWin { PLAYERS[found.len() % 2] } else { difficulty.winner };
        for game in random_game(rules, model, &mut random) {
            let is_new = found.iter().all(|other| other.position() != game.position());
            let judge = async |share: &mut Allowance| {
                search
                    .fit(
                        &game,
                        goal,
                        Difficulty { winner: wanted_winner, ..difficulty },
                        difficulty.winner,
                        share,
                    )
                    .await
            };
            if is_new
                && let Some(answer) = allowance.lend(STEPS_FOR_A_POSITION, judge).await
                && answer.is_none_or(|answer| make_room(&mut answer_counts, answer, rules))
            {
                found.push(game);
                break;
            }
        }
        pause().await;
    }
    found
}

/// The positions of one plausible game that have at least as many moves as `model`, and are as far into the same
/// side's turn.
fn random_game(rules: Rules, model: &Game, random: &mut Random) -> Vec<Game> {
    let turn_of = |game: &Game| (game.to_move(), game.left_in_turn());
    let mut game = Game::new(rules);
    // On a large board a Creator who plays well has many ways to win, and no position with only one. So in most games
    // some of Creator's numbers are taken at random.
    let careless_in_four = random.below(5);
    let mut positions = Vec::new();
    while let Some(mover) = game.to_move() {
        if game.moves().len() >= model.moves().len() && turn_of(&game) == turn_of(model) {
            positions.push(game.clone());
        }
        let position = game.position();
        let mut moves: Vec<Number> = position.free().iter().collect();
        if mover == Player::Breaker || random.below(4) >= careless_in_four {
            most_promising_first(&position, &mut moves);
            moves.truncate(PLAUSIBLE_MOVES);
        }
        let urgent = [mover, mover.opponent()]
            .into_iter()
            .find_map(|side| position.threats_of(side).numbers().iter().next());
        let number = urgent.or(random.pick(&moves)).expect("a game that goes on has a free number");
        game.play(number).expect("the number is free");
    }
    positions
}

/// Counts an answer and its mirror image, unless either is too common already. On a circle, turning spreads them.
fn make_room(counts: &mut BTreeMap<usize, usize>, answer: Number, rules: Rules) -> bool {
    let mut with_it = counts.clone();
    for number in [answer.get(), rules.n() + 1 - answer.get()] {
        *with_it.entry(number).or_default() += 1;
    }
    let has_room =
        rules.board() == Board::Wrap || with_it.values().all(|&count| count <= MOST_WITH_ONE_ANSWER);
    if has_room {
        *counts = with_it;
    }
    has_room
}

fn has_threat(position: &Position) -> bool {
    PLAYERS.into_iter().any(|side| !position.threats_of(side).0.is_empty())
}

/// The position in which Creator's attack is measured. If Breaker wins, it is as if Breaker passed.
fn attacking(position: &Position, winner: Player) -> Position {
    if winner == Player::Creator { *position } else { position.with_turn(Player::Creator) }
}

impl Search<'_> {
    fn engine(&mut self, rules: Rules) -> Rc<dyn Engine> {
        self.engines.entry(rules).or_insert_with(|| engine_for(rules, self.solver, VARIANT_MEMORY)).clone()
    }

    /// `None` for a tie, or if the allowance runs out.
    async fn difficulty(&mut self, position: &Position, allowance: &mut Allowance) -> Option<Difficulty> {
        let winner = self.engine(position.rules()).result(position, allowance).await?.winner()?;
        let mut attack = None;
        if position.as_standard().is_some() {
            let attacking = attacking(position, winner);
            if self.solver.winner(&attacking, allowance).await? == Player::Creator {
                attack = Some(self.solver.creator_needs(&attacking, allowance).await?);
            }
        }
        Some(Difficulty { winner, has_threat: has_threat(position), attack })
    }

    /// `None` unless the position is fit for the goal. If that is to find a move, the result holds the move.
    async fn fit(
        &mut self,
        game: &Game,
        goal: Goal,
        wanted: Difficulty,
        models_winner: Player,
        allowance: &mut Allowance,
    ) -> Option<Option<Number>> {
        let position = game.position();
        if has_threat(&position) != wanted.has_threat {
            return None;
        }
        if let Some(attack) = wanted.attack.filter(|_| wanted.winner == models_winner) {
            // A search of a few moves rules most positions out, far sooner than one to the end of the game.
            let attacking = attacking(&position, wanted.winner);
            for (claims, winner) in [(attack - 1, Player::Breaker), (attack, Player::Creator)] {
                (self.solver.ask(&attacking, Horizon::Within(claims), allowance).await?.winner == winner)
                    .then_some(())?;
            }
        }
        let found = self.difficulty(&position, allowance).await?;
        // Where the other side wins, the model's attack is no guide. But the attack must not be over at once.
        const SHORTEST_ATTACK: usize = 3;
        let is_alike = if wanted.winner == models_winner {
            found == wanted
        } else {
            found.winner == wanted.winner && found.attack.is_none_or(|attack| attack >= SHORTEST_ATTACK)
        };
        if !is_alike {
            return None;
        }
        let engine = self.engine(game.rules());
        let opponent = match goal {
            Goal::FindMove => return only_winning_move(&*engine, &position, allowance).await.map(Some),
            Goal::Win(_, level) => level,
            Goal::ChooseAndWin => Level::Perfect,
        };
        (share_won_by_luck(&*engine, game, found.winner, opponent).await <= MOST_LUCK).then_some(None)
    }
}

async fn only_winning_move(
    engine: &dyn Engine,
    position: &Position,
    allowance: &mut Allowance,
) -> Option<Number> {
    let mut moves: Vec<Number> = position.free().iter().collect();
    let is_a_real_choice = moves.len() >= LEAST_SIZE_FOR_A_MOVE / 2;
    most_promising_first(position, &mut moves);
    let mut winning = None;
    for number in moves.into_iter().filter(|_| is_a_real_choice) {
        let wins =
            engine.result(&position.after(number), allowance).await? == GameResult::Wins(position.to_move());
        if wins && winning.replace(number).is_some() {
            return None;
        }
    }
    winning
}
