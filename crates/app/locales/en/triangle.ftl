### Triangles. A fraction has a "top" and a "bottom". An "order" is one way that the red and black cards can lie.
### ** marks bold text, and [words](target) a link. A key that ends in _draw is for the games that nobody loses.

## The view

triangle_label = Triangle
triangle_grid = Triangle. Arrow keys move the selection.
# $loser is a list to choose from: "Player 1", "Player 2" or "nobody".
triangle_line_chance = Each entry is the chance that { $loser } loses, when m of the n cards are red.
triangle_line_count = Each entry counts the orders of n cards, m of them red, in which { $loser } loses.
triangle_line_spot = Count the orders of a deck in which { $loser } loses, and divide by { $modulus }: the remainder colours its spot.
triangle_nobody = nobody
# The name of that list. It must end with its letter.
triangle_loser = Who loses (v)
triangle_show = Show
triangle_fractions = Fractions
triangle_reduced = Reduced
triangle_numerators = Tops
triangle_decimals = Decimals
# A picture of the remainders, like Sierpiński's gasket.
triangle_gasket = Colours
triangle_modulo = Divide by
triangle_rows = Rows
triangle_go_to = Go to
triangle_go_to_n = Go to row
triangle_go_to_m = Go to place
triangle_unreduced = In the unreduced fractions:
triangle_export = Export
triangle_examples = Examples
# In brackets is the example's name in the source, Ryohei Miyadera's club.
triangle_example_basic = The first red card loses
triangle_example_turns = Three cards a turn (Miyadera’s Generator I)
triangle_example_own_turns = One, two and three cards a turn
triangle_example_goals = The third red card loses
triangle_example_own_goals = Each player has their own rules (Miyadera’s Generator II)
triangle_example_order = Turns in the order 1, 2, 2, 1
triangle_example_in_a_turn = Two reds in one turn (an open question of Miyadera’s club)
triangle_example_in_a_row = Two reds in a row
triangle_export_fragment = LaTeX, to put in a document
triangle_sums = Row sums and diagonal sums
triangle_claims = When does Pascal’s rule hold?

## The caption, and the task of a set exercise

triangle_is_chance = Each entry is the chance that Player { $player } loses.
triangle_is_chance_draw = Each entry is the chance that nobody loses.
triangle_is_reduced = Each entry is the chance that Player { $player } loses, in lowest terms.
triangle_is_reduced_draw = Each entry is the chance that nobody loses, in lowest terms.
triangle_is_decimal = Each entry is the chance that Player { $player } loses, to { $places } decimal places.
triangle_is_decimal_draw = Each entry is the chance that nobody loses, to { $places } decimal places.
triangle_is_count = Each entry counts the orders of the deck in which Player { $player } loses.
triangle_is_count_draw = Each entry counts the orders of the deck in which nobody loses.
triangle_is_spot = Each spot counts the orders of the deck in which Player { $player } loses. Its colour is the remainder when that count is divided by { $modulus }.
triangle_is_spot_draw = Each spot counts the orders of the deck in which nobody loses. Its colour is the remainder when that count is divided by { $modulus }.
triangle_task_rule = Find out how an entry comes from the two above it.
triangle_task_change = Find out how the chance changes along a row, and from row to row.
triangle_task_pattern = Describe the pattern, and find out where it repeats.

## The key

legend_label = Key
legend_rows = Row n is a deck of n cards. Its entries have 1, 2, 3… red cards: that number is m.
legend_outline_name = Red outline:
# $name is the message above, in red.
legend_outline = { $name } someone must lose.
legend_rule_fractions = Take two neighbours inside, add the tops and add the bottoms: you get the entry below. That is Pascal’s rule.
legend_rule_counts = Add two neighbours inside: you get the entry below. That is Pascal’s rule.
legend_rule_hidden = Choose Fractions to see how an entry there comes from the two above it.
legend_starting = The edge: someone must lose here, but not in the entry above on the left.
legend_exception = An exception to the pattern.
legend_exception_fractions = The tops above give another number.
legend_exception_counts = The two entries above give another number.
legend_exception_hidden = An exception to a pattern that the unreduced fractions follow.
legend_rounded = Numbers of over { $digits } digits are rounded to three figures.

## Notes that are read aloud as a list, after an entry's "n=7, m=3: 16/35"

cell_reduced = reduced { $fraction }
cell_about = about { $decimal }
cell_breaks_rule = breaks Pascal’s rule
cell_exception = an exception
cell_starting = on the edge
cell_no_draw = someone must lose
cell_lit = on the lit diagonal
cell_parent = just above the selected entry

## Captions on paper

sheet_top = Rows 1 to { $last } of { $rows }.
sheet_strip = Rows { $first } to { $rows }, part { $strip } of { $strips } from the left. Each row begins at the m beside it.
sheet_cut_rows = Only a part is printed: some of rows { $first } to { $last } of { $rows }. Each row begins at the m beside it.
sheet_whole_rows = Only a part is printed: rows { $first } to { $last } of { $rows }.

## The gasket

# It must begin with this name, which a released link promises.
gasket_label = Gasket: a coloured triangle. Arrow keys move the selection.
gasket_picture =
    { $rows ->
        [one] The tops of { $rows } row, coloured by their remainders when divided by { $modulus }
       *[other] The tops of { $rows } rows, coloured by their remainders when divided by { $modulus }
    }
gasket_zoom_in = Zoom in
gasket_zoom_out = Zoom out
gasket_whole = Whole picture
gasket_residues = Remainder when divided by { $modulus }:
gasket_printed_whole = Rows 1 to { $rows }.
gasket_printed_part = Only a part is printed: rows { $first } to { $last } of { $rows }. Its last row runs from m = { $from } to { $to }.

## Pascal’s rule

pascal_no_entries = No entry has two above it yet. Add some rows to see Pascal’s rule.
pascal_holds =
    { $entries ->
        [one] **Pascal’s rule holds everywhere:** { $entries } entry with two above it, and no exception.
       *[other] **Pascal’s rule holds everywhere:** { $entries } entries with two above them, and no exception.
    }
# $numbers is a list of $rows numbers.
pascal_rows_named =
    { $exceptions ->
        [one] **Pascal’s rule has { $exceptions } exception**
       *[other] **Pascal’s rule has { $exceptions } exceptions**
    } among { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    } with two above, in { $rows ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }.
# Each number is at least 7.
pascal_rows_counted = **Pascal’s rule has { $exceptions } exceptions** among { $entries } entries with two above them, in { $rows } rows.
pascal_theorem = It holds wherever someone must lose in the entry above on the left.

## Sums

sums_rule = The diagonal sum B(n) adds the tops from the start of row n, going up and to the right. When the first red card loses, B(n) = B(n−1) + B(n−2), plus 1 if card n goes to the chosen player.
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

entry_label = Selected entry
entry_pick = Pick an entry to see how it comes from the two above it.
entry_too_deep = Past row { $row } an entry shows only its remainder.
entry_deal = Deal this deck
entry_orders = These orders, as cards
entry_more_about = More about this entry
entry_faint = Faint cards are never taken.
# $colours is a list of the two words below, one for each card.
entry_order = { $colours }; ends at card { $card }
entry_red = red
entry_black = black
entry_more = And { $orders } more.
entry_count = Player { $player } loses in { $top } of the { $total } orders of the deck.
entry_count_draw = Nobody loses in { $top } of the { $total } orders of the deck.
entry_share = Player { $player } loses in that share of the orders.
entry_share_draw = Nobody loses in that share of the orders.
entry_at_end = It is at the end of its row, so it does not have two entries above it.
entry_tops = Tops above: **{ $sum }**
entry_tops_differ = Tops above: **{ $sum }**, not { $top }
entry_bottoms = Bottoms above: **{ $sum }**
entry_surplus = **An exception: { $orders } more.** In that many orders Player { $loser } loses on the very last card, number { $card }. The entry above on the left lacks that card, so there nobody loses.
entry_shortfall = **An exception: { $orders } fewer.** In that many orders Player { $loser } loses on the very last card, number { $card }. The entry above on the left lacks that card, so there nobody loses.
# $cards is a list like "1 or 4", and $sum is like "18 = C(6,2) + C(3,2)".
entry_sum = The game is lost on card { $cards }: **{ $sum }**
entry_sum_cut = The game is lost on card { $cards }, or later: **{ $sum } + …**
entry_sum_key = C(a,b) counts the ways to place b red cards among the a cards that are left.
entry_sum_key_factors = C(a,b) counts the ways to place b red cards among the a cards that are left. The number before it counts the ways to get that far.
entry_ending = Ending
entry_chance = Chance
entry_loses = Player { $player } loses
entry_nobody_loses = Nobody loses
entry_together = Together
# $n and $m are digits.
entry_residue = n={ $n }, m={ $m }: the top leaves **remainder { $residue }** when divided by { $modulus }.

## The source's claims. Each is followed by a verdict, and then by its games. $entries is in the thousands.

claims_club = Ryohei Miyadera’s mathematics club, at Kwansei Gakuin High School in Japan, found these triangles. Here are its claims, checked.
claims_shared = When the first red card loses, the rule holds for any number s of cards a turn ([example]({ $link })).
claims_shared_games = Tried with 1 to { $most } players, and s from 1 to { $most }.
claims_own = It holds when each player has their own s ([example]({ $link })).
claims_own_games = Tried with 2 or 3 players, each s from 1 to { $most_turn }.
claims_any_player = It holds for any player’s chance ([example]({ $link })).
claims_any_player_games = Tried with the same games, for each player.
claims_game_2 = When two players each lose with their own number g of red cards, it holds in part ([example]({ $link })).
claims_game_2_games = Tried with each s from 1 to { $most_turn } and each g from 1 to { $most_goal }, for both players.
claims_no_draws = It holds wherever someone must lose in the entry above on the left ([example]({ $link })).
claims_no_draws_games = Tried with the same games.
claims_holds = **Holds** for all { $entries } entries.
claims_fails = **Fails** for all { $entries } entries.
claims_in_part =
    { $exceptions ->
        [one] **Holds in part:** { $exceptions } exception in { $entries } entries.
       *[other] **Holds in part:** { $exceptions } exceptions in { $entries } entries.
    }
claims_evidence = Each verdict was just computed, for { $rows } rows. That is evidence, and not a proof.
claims_assumptions = **Our assumptions.** The club’s figures are lost. We take the deck from its other pages, let the deck’s end cut the last turn short, and chose the values of the examples. We read its “without draws” as: someone must lose in the entry above on the left.
