//! The orders in which nobody has lost yet, card by card. A polynomial counts them by their reds.
//!
//! Each player's cards are coloured independently of the others', so all the survivors are the product of each
//! player's own, their "hand". The orders lost on a card are the owner's hands that lack one red, times the rest.

use std::collections::VecDeque;

use super::arithmetic::Arithmetic;
use super::rules::{CardRules, Loss};

/// With [`Loss::InARow`] a hand is as long as the deck, and multiplying hands is slow. Up to this many combinations of
/// the players' runs, it is quicker to count the orders of each combination.
const MOST_COMBINATIONS: usize = 256;

type Polynomial<A> = Vec<<A as Arithmetic>::Value>;

/// The orders in which the owner of the last card loses on that card.
pub struct LastCard<V> {
    pub seat: usize,
    /// The number of reds that `orders[0]` is for: the owner's goal.
    pub fewest_reds: usize,
    pub orders: Vec<V>,
}

/// The ways for one seat to have had no run of g reds.
#[derive(Clone)]
struct LongHand<A: Arithmetic> {
    cards: usize,
    /// The hand now, and before each of its last g cards.
    recent: VecDeque<Polynomial<A>>,
}

enum Method<A: Arithmetic> {
    /// For each seat, C(a, j) for j < g: the ways to hold j reds among the a cards that count, and not have lost.
    ShortHands(Vec<Polynomial<A>>),
    LongHands(Vec<LongHand<A>>),
    /// For each combination of runs, the orders that end in those runs, by their reds outside the runs.
    /// The runs are the digits of its index, with the first seat's lowest.
    Combinations(Vec<Polynomial<A>>),
}

pub struct Survivors<A: Arithmetic> {
    arithmetic: A,
    rules: CardRules,
    cards: usize,
    method: Method<A>,
    /// The row of draws.
    pub draws: Polynomial<A>,
}

impl<A: Arithmetic> Survivors<A> {
    pub fn new(arithmetic: A, rules: CardRules) -> Self {
        let one = vec![arithmetic.small(1)];
        let combinations = rules.goals().iter().fold(1, |product: usize, &goal| product.saturating_mul(goal));
        let method = match rules.loss() {
            Loss::InAll | Loss::InOneTurn => Method::ShortHands(vec![one.clone(); rules.players()]),
            Loss::InARow if combinations > MOST_COMBINATIONS => {
                Method::LongHands(vec![
                    LongHand { cards: 0, recent: VecDeque::from([one.clone()]) };
                    rules.players()
                ])
            }
            Loss::InARow => {
                let mut by_runs = vec![Vec::new(); combinations];
                by_runs[0].clone_from(&one);
                Method::Combinations(by_runs)
            }
        };
        Self { arithmetic, cards: 0, method, draws: one, rules }
    }

    pub fn take_card(&mut self) -> LastCard<A::Value> {
        let arithmetic = self.arithmetic;
        let (seat, starts_turn) = self.rules.place_of_card(self.cards);
        let goals = self.rules.goals();
        let goal = goals[seat];
        let orders = match &mut self.method {
            Method::ShortHands(hands) => {
                if starts_turn && self.rules.loss() == Loss::InOneTurn {
                    hands[seat] = vec![arithmetic.small(1)];
                }
                add_to_short_hand(arithmetic, &mut hands[seat], goal, &self.draws)
            }
            Method::LongHands(hands) => add_to_long_hand(arithmetic, &mut hands[seat], goal, &self.draws),
            Method::Combinations(by_runs) => add_to_combinations(arithmetic, by_runs, goals, seat),
        };
        self.cards += 1;
        self.draws = arithmetic.pascal_step(&self.draws);
        arithmetic.subtract_shifted(&mut self.draws, &orders, goal);
        self.draws.truncate(self.rules.most_reds_in_a_draw(self.cards) + 1);
        LastCard { seat, fewest_reds: goal, orders }
    }
}

/// This function and the next two each give the orders that are lost on the new card, by their reds beyond the goal.
fn add_to_short_hand<A: Arithmetic>(
    arithmetic: A,
    hand: &mut Polynomial<A>,
    goal: usize,
    draws: &[A::Value],
) -> Polynomial<A> {
    let lost = match hand.get(goal - 1) {
        Some(one_short) => {
            arithmetic.quotient(draws, hand).iter().map(|rest| arithmetic.multiply(one_short, rest)).collect()
        }
        None => Vec::new(),
    };
    *hand = arithmetic.pascal_step(hand);
    hand.truncate(goal);
    lost
}

fn add_to_long_hand<A: Arithmetic>(
    arithmetic: A,
    LongHand { cards, recent }: &mut LongHand<A>,
    goal: usize,
    draws: &[A::Value],
) -> Polynomial<A> {
    // A run of g - 1 follows the hand of g cards ago and a black card, or else nothing: the empty hand.
    let before_the_run = if *cards + 1 >= goal { &recent[recent.len() - 1][..] } else { &[] };
    let lost = arithmetic.product(before_the_run, &arithmetic.quotient(draws, &recent[0]));
    let mut hand = arithmetic.pascal_step(&recent[0]);
    arithmetic.subtract_shifted(&mut hand, before_the_run, goal);
    *cards += 1;
    // At least one card in every g is black.
    hand.truncate(*cards - *cards / goal + 1);
    recent.push_front(hand);
    recent.truncate(goal + 1);
    lost
}

fn add_to_combinations<A: Arithmetic>(
    arithmetic: A,
    by_runs: &mut [Polynomial<A>],
    goals: &[usize],
    seat: usize,
) -> Polynomial<A> {
    let goal = goals[seat];
    let stride: usize = goals[..seat].iter().product();
    let mut lost = Vec::new();
    for without_run in (0..by_runs.len()).filter(|index| (index / stride).is_multiple_of(goal)) {
        let with_run = |run: usize| without_run + run * stride;
        arithmetic.add_shifted(&mut lost, &by_runs[with_run(goal - 1)], reds_in_runs(without_run, goals));
        // A black card ends any run, and a red one makes it longer.
        let mut after_black = Vec::new();
        for run in 0..goal {
            arithmetic.add_shifted(&mut after_black, &by_runs[with_run(run)], run);
        }
        for run in (1..goal).rev() {
            by_runs.swap(with_run(run), with_run(run - 1));
        }
        by_runs[without_run] = after_black;
    }
    lost
}

fn reds_in_runs(mut combination: usize, goals: &[usize]) -> usize {
    let mut reds = 0;
    for goal in goals {
        reds += combination % goal;
        combination /= goal;
    }
    reds
}
