### The tools beside a triangle. ** marks bold text. $n and $m are digits.

tools_label = Investigate
tools_close = Close
tools_show_entry = Show that entry

## Compare

compare_open = Pin and compare
compare_heading = Compare two triangles
compare_how = Change the rules or the player, and the pinned triangle stays as it was.
compare_show = Show the two
compare_side_by_side = Side by side
compare_difference = Difference
compare_pin_again = Pin the new one
# $game is one or more whole sentences.
compare_pinned = **Pinned.** { $game }
compare_own = **Now.** { $game }
compare_subtracted = Each top below is the new triangle’s top minus the pinned one’s.
compare_pascal =
    { $exceptions ->
        [0] In the difference, every top that has two above it is their sum.
        [one] In the difference, { $exceptions } top is not the sum of the two above it.
       *[other] In the difference, { $exceptions } tops are not the sum of the two above them.
    }
compare_entry = This is the new triangle’s { $own } minus the pinned one’s { $pinned }.
compare_pinned_entry = In the pinned triangle
compare_own_entry = In the new triangle
compare_same =
    { $rows ->
        [one] **They are the same** in { $rows } row.
       *[other] **They are the same** in all { $rows } rows.
    }
compare_first_difference = **They first differ at n={ $n }, m={ $m }:** the pinned one has { $pinned }, and the new one has { $own }.

## Sequences. The OEIS is the On-Line Encyclopedia of Integer Sequences.

sequence_open = Pick out a sequence
sequence_choice = Sequence
sequence_column = A column
sequence_diagonal = A diagonal
sequence_row_sums = The row sums
sequence_diagonal_sums = The diagonal sums
sequence_exceptions = The exceptions
sequence_reds = Red cards
sequence_blacks = Black cards
sequence_is_column = The tops of the decks with that many red cards, down to row { $rows }.
sequence_is_diagonal = The tops of the decks with that many black cards, down to row { $rows }.
sequence_is_row_sums = The sum of the tops in each row, down to row { $rows }.
sequence_is_diagonal_sums = The sums of the tops from the start of each row, going up and to the right, down to row { $rows }.
sequence_is_exceptions = By how much each of the first exceptions misses Pascal’s rule, row by row.
sequence_none = There is no exception in the first { $rows } rows.
sequence_terms = Its terms
sequence_look_up = Look it up in the OEIS
sequence_oeis = The OEIS is an encyclopedia of sequences, on another site.

## Formulas

formula_open = Test my formula
formula_label = A formula for the top
formula_help = Use n and m, with + − × ÷, powers such as 2^m, factorials such as n!, C(a, b) for “a choose b”, and floor(a).
formula_test = Test it
formula_read_as = Read as { $formula }
formula_matches_all =
    { $rows ->
        [one] **It matches the top** of the first row.
       *[other] **It matches all { $entries } tops** in { $rows } rows.
    }
formula_evidence = That is evidence, and not a proof. Can you see why it must go on?
formula_matches_some =
    { $rows ->
        [one] It matches { $matched } of { $entries } tops in the first row.
       *[other] It matches { $matched } of { $entries } tops in { $rows } rows, marked ✓.
    }
formula_gives = **The first counterexample is n={ $n }, m={ $m }:** it gives { $value }, but the top is { $top }.
formula_divides_by_zero = **The first counterexample is n={ $n }, m={ $m }:** it divides by zero, but the top is { $top }.
formula_not_whole = **The first counterexample is n={ $n }, m={ $m }:** a power, a factorial or a C(a, b) gets a fraction there, but the top is { $top }.
formula_negative_factorial = **The first counterexample is n={ $n }, m={ $m }:** it takes the factorial of a negative number there, but the top is { $top }.
formula_too_large = At n={ $n }, m={ $m } this formula reaches a number that is too large to work with. No top comes near it.
cell_matches = the formula matches
cell_does_not_match = the formula does not match

## A formula that cannot be read. $place is one of the first two messages.

formula_at = At character { $place }, “{ $found }”
formula_at_end = At the end
formula_too_long = A formula can have up to { $most } characters.
formula_too_deep = { $place }: brackets can go { $most } deep.
formula_needs_value = { $place }: this needs a number, n, m, a bracket, C(a, b) or floor(a).
formula_needs_sign = { $place }: this needs one of + − × ÷ ^, or the formula’s end. The only letters are n and m.
formula_needs_closing = { $place }: this needs a closing { $bracket }.
formula_needs_comma = { $place }: C(a, b) needs a comma between its two numbers.
formula_needs_brackets = { $place }: this could be read in two ways. Add brackets to show which you mean.
formula_not_a_name = { $place }: only a name, such as “top”, can stand before this. Give just the formula for the top.
