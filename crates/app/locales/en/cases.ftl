### The table of cases: who wins each empty board. $rules names a board, as name_rules_line does.

cases_task = Your task: run the experiment, and look for a pattern in who wins.

# The first four slots are number fields. $shapes is a list of the three choices below, and $starter of
# cases_either and the players' names.
cases_question = Who wins with k from { $least_k } to { $most_k } and n from { $least_n } to { $most_n }, on { $shapes } with { $starter } first?
cases_both_shapes = lines and circles
cases_lines = lines
cases_circles = circles
cases_either = either player
cases_shapes = Shapes
cases_starter = Who starts
# A field's name must end with its letter, n or k.
cases_least = Least { $letter }
cases_greatest = Greatest { $letter }

## The grids

cases_who_wins = Who wins
cases_title = Who wins each board
cases_cells = Each cell is a board of n numbers, on which a sequence has k. The experiment solves each one afresh, on your device.
cases_grid_line = Line, { $first } first
cases_grid_circle = Circle, { $first } first
cases_hide = Hide the stored results
cases_point = Tap or point at a cell to see how we know.
# $case is one of the cells' names below.
cases_tap_again = { $case }. Tap it again to play.

# One letter fits in a cell. The second of each pair is for a case that was not itself searched.
case_creator = C
case_creator_inferred = c
case_breaker = B
case_breaker_inferred = b
cases_key_wins = { $winner } wins
cases_key_open = Not yet known
cases_show_method = Show how we know
cases_method_key = A capital letter: the computer searched that very board. A pale, small letter: it follows from another board, or from a theorem. The Erdős–Selfridge bound says that Breaker wins if there are few enough sequences. Beck’s bound says that Creator, moving first, wins if the board is large enough.

case_not_run = { $rules }: not worked out yet
case_running = { $rules }: being solved
case_open = { $rules }: open, not yet known
case_solved = { $rules }: { $winner } wins, solved
case_checked = { $rules }: { $winner } wins, proof checked
case_by_count = { $rules }: { $winner } wins, by the Erdős–Selfridge bound (there are too few sequences)
case_by_beck = { $rules }: { $winner } wins, by Beck’s bound (the board is large enough)
# $other names another board.
case_implied = { $rules }: { $winner } wins, implied by { $other }

## The experiment, in which the page solves each cell afresh

cases_run = Run the experiment
cases_go_on = Go on
cases_run_again = Run it again
cases_clear = Clear the experiment
cases_get_back = Get the experiment back
cases_seconds = Seconds for a cell
cases_tried = Cells tried
cases_tally =
    { $total ->
        [one] { $tried } of { $total } cell tried afresh, and { $open } left open.
       *[other] { $tried } of { $total } cells tried afresh, and { $open } left open.
    }
# The name of a choice between the next two.
cases_grid = Grid
cases_mine = My experiment
cases_stored = Stored results
cases_compared = Compared with the stored results: { $same } the same, { $different } different, and { $new } that they leave open.
cases_differ = Please report that they differ on { $boards }.

## Files

cases_export = Export
cases_results_file = Results file
cases_merge_note = Add it to a table with turnwise cases --merge.
cases_file_title = The arithmetic sequence game: the least n with which Creator wins, and its ratio to the one before
cases_file_key = C: Creator wins. B: Breaker wins. ?: open. A small letter is by a bound, or implied by another case.
variant_file_title_both = The sequence game in which both build: the least n with which the first player wins
variant_file_title_breaker = The sequence game in which Breaker takes { $q } numbers a turn: the least n with which Creator wins
variant_file_tie = T
variant_file_key_both = C: Creator wins. B: Breaker wins. T: a tie. ?: open.
variant_file_key_breaker = C: Creator wins. B: Breaker wins. ?: open. A small letter follows from another case, or from counting the sequences.
variant_file_bounds = For k=3 on a line, with Creator first, the bounds of Kusch, Rué, Spiegel and Szabó put the least n from { $least } to { $most }.

## The least winning n

least_title = How many numbers does Creator need?
least_game = Two players take turns to take a number from 1 to n. Creator wants k equally spaced numbers, and Breaker tries to stop that.
least_lead_line = On a line, with { $first } first, this is the least n with which Creator can always win:
least_lead_circle = On a circle, with { $first } first, this is the least n with which Creator can always win:
# A tile has a goal, then n or where it lies, and then one of the last two.
least_goal = To get { $k }
least_from_to = { $least } to { $most }
least_from = { $least } or more
least_play = Play on { $n }
least_unknown = Not yet known
least_with_ratio = { $n } (×{ $ratio })
least_between = open: { $least } to { $most }
least_or_more = open: { $least } or more
least_plot = The least n (up, in steps of ×10) for each k (across)
least_plot_beck = Upper dashes: surely enough, if Creator starts
least_plot_count = Lower dashes: on a line, any fewer is too few
least_notes = “×2” would mean twice the n in the row above. “Open” means that the exact n is not yet known.
least_dashes = Where do the dashed lines come from?
# $bounds is a list of least_bounds, joined by least_bounds_list.
least_dashes_answer = From two theorems, here for a line with Creator first. Erdős and Selfridge (1973) proved that Breaker wins when there are too few sequences, as there are below the lower line. Beck (1981) proved that Creator wins from the upper line on. The lines are at { $bounds }.
least_bounds = { $count } and { $beck } for k={ $k }
least_bounds_list = { $others }; { $last }

## The claims of the game's source. Each is followed by a verdict, and then by the evidence.

claims_title = Guesses, checked
claims_source = Four students studied this game in 2003, at the University of Maryland. These claims come from their talk, “Arithmetic Sequences”, as far as [we could piece it together](?view=learn&lesson=about).
claim_holds = **Holds.**
claim_fails = **Fails.**
claim_three = For k=3, Creator wins from n=5.
claim_three_least = The least n is [{ $n }]({ $link }).
claim_four = For k=4, Creator needs n=15.
claim_four_holds = **Holds if Creator keeps to one plan:** their [Strategy II](?view=learn&lesson=strategy-2), which aims for three equally spaced numbers with both ends free, first wins on [{ $n }]({ $link }), opening with { $openings }.
claim_four_fails = **Fails if Creator keeps to one plan:** their [Strategy II](?view=learn&lesson=strategy-2), which aims for three equally spaced numbers with both ends free, first wins on [{ $n }]({ $link }), opening with { $openings }.
claim_four_least = If Creator may threaten two numbers at once in any way, the least n is [{ $n }]({ $link }).
claim_triples = On a line with { $first } first, the least n triples with each k.
claim_ratios = It goes { $sizes }, and the ratios are { $ratios }.
claim_second = On a line, moving second needs a larger n.
# $pairs is a list of claim_pair.
claim_pairs = So far: { $pairs }.
claim_pair = { $second } against { $first } for k={ $k }
claim_grows = On a line with Creator first, the least n grows quickly: it at least doubles with each k.
claim_sizes = So far it goes { $sizes }.
claim_next_between = For k={ $k } it is open: { $least } to { $most }.
claim_next_or_more = For k={ $k } it is open: { $least } or more.
claim_circles = **On a circle, a larger board can be worse for Creator.**
claim_reversal = With k={ $k } and { $first } first, Creator wins on [{ $won }]({ $won_link }) but loses on [{ $lost }]({ $lost_link }).
