//! The claims of the slides, each with a verdict that is derived from the table.

use super::thresholds::ratio;
use super::{Table, strategy_two_moves};
use crate::sequence::{Board, K_RANGE, N_RANGE, Player, Position, Rules};
use crate::words::{join, list};

const LINE: (Board, Player) = (Board::Line, Player::Creator);
/// Strategy II is searched for up to this size.
const LARGEST_LINE_TRIED: usize = 20;

fn verdict(holds: bool) -> &'static str {
    if holds { "**Holds.**" } else { "**Fails.**" }
}

/// Each k from 3 with its least winning n, as far as those are known.
fn known_sizes(table: &Table, kind: (Board, Player)) -> Vec<(usize, usize)> {
    (3..=*K_RANGE.end()).map_while(|k| Some((k, table.threshold(k, kind).exact()?))).collect()
}

fn fifteen(table: &Table) -> String {
    let lines = (4..=LARGEST_LINE_TRIED).filter_map(|n| Rules::new(n, 4, LINE.0, LINE.1).ok());
    let found = lines
        .map(|rules| (rules.n(), strategy_two_moves(&Position::opening(rules))))
        .find(|(_, openings)| !openings.is_empty());
    let (n, openings) = found.unwrap_or_default();
    let least = table.threshold(4, LINE);
    format!(
        "For k=4, Creator needs n=15. **{} for their Strategy II:** our search of it first wins on \
         [{n}](?n={n}&k=4), opening with {}. \
         With any double threat allowed, the least n is [{least}](?n={}&k=4).",
        if n == 15 { "Holds" } else { "Fails" },
        list(openings, "or"),
        least.at_least
    )
}

fn tripling(table: &Table, first: Player) -> String {
    let sizes: Vec<usize> = known_sizes(table, (Board::Line, first)).into_iter().map(|(_, n)| n).collect();
    format!(
        "With {first} first, the least n triples with each k (our reading of a lost formula). {} It goes \
         {}, and the ratios are {}.",
        verdict(sizes.windows(2).all(|pair| pair[1] == 3 * pair[0])),
        join(&sizes, ", "),
        list(sizes.windows(2).map(|pair| ratio(pair[1], pair[0])), "and")
    )
}

fn not_monotone(table: &Table) -> String {
    let boards = (4..=7).flat_map(|k| [Player::Creator, Player::Breaker].map(|first| (k, first)));
    let example = |(k, first): (usize, Player)| {
        let winner = |n| table.winner(n, k, (Board::Wrap, first));
        let n = (k..*N_RANGE.end())
            .find(|&n| winner(n) == Some(Player::Creator) && winner(n + 1) == Some(Player::Breaker))?;
        let link = |n: usize| format!("[{n}](?n={n}&k={k}&board=wrap&first={first})");
        Some(format!(
            "with k={k} and {first} first, Creator wins on {} but loses on {}",
            link(n),
            link(n + 1)
        ))
    };
    format!(
        "**On a circle, a larger board can be worse for Creator:** {}.",
        join(boards.filter_map(example), "; ")
    )
}

pub fn slide_claims(table: &Table) -> String {
    let (first, second) = (known_sizes(table, LINE), known_sizes(table, (Board::Line, Player::Breaker)));
    let pairs = || first.iter().zip(&second);
    let (three, next) = (table.threshold(3, LINE), first.len() + 3);
    let claims = [
        format!(
            "For k=3, Creator wins from n=5. {} The least n is [{three}](?n={}&k=3).",
            verdict(three.exact() == Some(5)),
            three.at_least
        ),
        fifteen(table),
        tripling(table, Player::Creator),
        tripling(table, Player::Breaker),
        format!(
            "On a line, moving second needs a larger n. {} So far: {}.",
            verdict(pairs().all(|(first, second)| first.1 < second.1)),
            list(
                pairs().map(|((k, first), (_, second))| format!("{second} against {first} for k={k}")),
                "and"
            )
        ),
        format!(
            "The least n grows quickly with k, which we read as at least doubling. {} So far it goes {}. \
             For k={next} it is {}.",
            verdict(first.windows(2).all(|pair| pair[1].1 >= 2 * pair[0].1)),
            join(first.iter().map(|(_, n)| n), ", "),
            table.threshold(next, LINE)
        ),
    ];
    format!("- {}\n\n{}", claims.join("\n- "), not_monotone(table))
}
