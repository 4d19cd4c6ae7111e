### Triangles. A fraction has a "top" and a "bottom", and an entry's "parents" are the two above it.
### ** marks bold text, and [words](target) a link. A key that ends in _draw is for the games that nobody loses.

## The Pascal rule

pascal_no_entries = No entry has two parents yet. Add some rows to see the Pascal rule.
pascal_holds =
    { $entries ->
        [one] **The Pascal rule holds everywhere:** { $entries } entry with two parents, and no exception.
       *[other] **The Pascal rule holds everywhere:** { $entries } entries with two parents, and no exception.
    }
# $numbers is a list of $rows numbers.
pascal_rows_named =
    { $exceptions ->
        [one] **The Pascal rule has { $exceptions } exception**
       *[other] **The Pascal rule has { $exceptions } exceptions**
    } among { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    } with two parents, in { $rows ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }.
# Each number is at least 7.
pascal_rows_counted = **The Pascal rule has { $exceptions } exceptions** among { $entries } entries with two parents, in { $rows } rows.
pascal_theorem = It holds wherever the left parent has no draw.

## Sums

sums_rule = The diagonal sum B(n) adds the tops from the start of row n, going up and to the right. Game 1’s rule is B(n) = B(n−1) + B(n−2), plus 1 when card n is player v’s.
sums_hold =
    { $terms ->
        [one] **Here it holds for all { $terms } term.**
       *[other] **Here it holds for all { $terms } terms.**
    }
sums_fail =
    { $terms ->
        [one] **Here it fails for { $failures } of { $terms } term.**
       *[other] **Here it fails for { $failures } of { $terms } terms.**
    }
sums_pick = Pick a diagonal to light it up in the triangle.
# $sum is like "B(7) = 4 + 9 + 7 + 1 = 21".
sums_lit = Lit up: **{ $sum }**
sums_row = Row sum
sums_diagonal = Diagonal sum
sums_by_rule = By the rule
sums_first_term = a first term

## The selected entry. $top, $total and $orders are digits, and $sum is like "6 + 10 = 16".

entry_count = Player { $player } loses in { $top } of the { $total } orders.
entry_count_draw = Nobody loses in { $top } of the { $total } orders.
entry_share = Player { $player } loses in that share of the orders.
entry_share_draw = Nobody loses in that share of the orders.
entry_at_end = It is at the end of its row, so it does not have two parents.
entry_tops = Tops: **{ $sum }**
entry_tops_differ = Tops: **{ $sum }**, not { $top }
entry_bottoms = Bottoms: **{ $sum }**
entry_surplus = **An exception: { $orders } more.** In that many orders Player { $loser } loses on the very last card, number { $card }. Without that card, as the left parent sees them, they are draws.
entry_shortfall = **An exception: { $orders } fewer.** In that many orders Player { $loser } loses on the very last card, number { $card }. Without that card, as the left parent sees them, they are draws.
entry_ending = Ending
entry_chance = Chance
entry_loses = Player { $player } loses
entry_nobody_loses = Nobody loses
entry_together = Together
# $n and $m are digits.
entry_residue = n={ $n }, m={ $m }: the top leaves **remainder { $residue }** when divided by { $modulus }.

## The club's claims. Each is followed by a verdict, and then by its games. $entries is in the thousands.

claims_shared = The rule holds for any s ([example]({ $link })).
claims_shared_games = Tried with p and s from 1 to { $most }.
claims_own = It holds when each player has their own s ([example]({ $link })).
claims_own_games = Tried with 2 or 3 players, each s from 1 to { $most_turn }.
claims_any_player = It holds for any player v ([example]({ $link })).
claims_any_player_games = Tried with the same games, for each player.
claims_game_2 = In Game 2 it holds in part ([example]({ $link })).
claims_game_2_games = Tried with each s from 1 to { $most_turn } and each g from 1 to { $most_goal }, for both players.
claims_no_draws = It holds wherever the left parent has no draw ([example]({ $link })).
claims_no_draws_games = Tried with the same games.
claims_holds = **Holds** for all { $entries } entries.
claims_fails = **Fails** for all { $entries } entries.
claims_in_part =
    { $exceptions ->
        [one] **Holds in part:** { $exceptions } exception in { $entries } entries.
       *[other] **Holds in part:** { $exceptions } exceptions in { $entries } entries.
    }
claims_evidence = Each verdict was just computed, for { $rows } rows. That is evidence, and not a proof.
claims_assumptions = **Our assumptions.** The club’s figures are lost. We take the deck from its other pages, let the deck’s end cut the last turn short, and chose the values of the examples. We read “without draws” as no draw in the left parent.
