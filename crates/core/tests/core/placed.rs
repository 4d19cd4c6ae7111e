use std::collections::HashSet;

use turnwise_core::sequence::{BOARDS, PLAYERS, game_reaching};
use turnwise_core::{Game, Number, Player, Rules};

type Owners = Vec<Option<Player>>;

fn owners(game: &Game) -> Owners {
    game.rules().numbers().map(|number| game.owner(number)).collect()
}

fn play_every_way(game: &Game, unfinished: &mut HashSet<Owners>) {
    if !game.is_over() && unfinished.insert(owners(game)) {
        for number in game.position().free().iter() {
            let mut next = game.clone();
            next.play(number).unwrap();
            play_every_way(&next, unfinished);
        }
    }
}

#[test]
fn placed_numbers_make_a_game_just_when_play_can_reach_them() {
    const N: u32 = 7;
    for (board, first) in BOARDS.into_iter().flat_map(|board| PLAYERS.map(|first| (board, first))) {
        let rules = Rules::new(N as usize, 3, board, first).unwrap();
        let mut unfinished = HashSet::new();
        play_every_way(&Game::new(rules), &mut unfinished);
        for code in 0..3_usize.pow(N) {
            let wanted: Owners =
                (0..N).map(|place| PLAYERS.get(code / 3_usize.pow(place) % 3).copied()).collect();
            let placed: Vec<(Number, Player)> =
                rules.numbers().zip(&wanted).filter_map(|(number, &owner)| Some((number, owner?))).collect();
            let reached = game_reaching(rules, &placed).ok().map(|game| owners(&game));
            assert_eq!(reached.as_ref(), unfinished.get(&wanted), "{rules}: {placed:?}");
        }
    }
}
