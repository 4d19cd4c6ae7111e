### The variants of the sequence game. $variant is name_both_build or name_breaker_takes.

variant_choice = Rules
variant_standard = Standard
# As rules_sentence.
rules_sentence_both = Each player needs { $k } equally spaced numbers from 1 to { $n } on a { $shape }. { $first } starts.
goal_both = The first to get { $count } equally spaced numbers wins.
goal_breaker_takes = Breaker takes { $count } numbers a turn.
task_both = Your task: try to be the first to get { $k } equally spaced numbers from 1 to { $n }.
how_tie = It is a tie once neither player can.
status_tie = It’s a tie
status_tie_reason = Neither player can get { $count } equally spaced numbers now.
status_left =
    { $count ->
        [one] { $side } has { $count } number left this turn.
       *[other] { $side } has { $count } numbers left this turn.
    }
status_left_for_you =
    { $count ->
        [one] You have { $count } number left this turn.
       *[other] You have { $count } numbers left this turn.
    }
unwinnable_loss = You could not have forced a win on this board: with best play, the other side always wins.
unwinnable_tie = You could not have forced a win on this board: with best play, it is a tie.
winnable_game = Play a board you can win
# Under a number. It must be short.
value_ties = ties
values_with_ties = ✓ wins, = ties, ✕ loses: { $decided } of { $free } moves are proved.

## Challenges

challenges_variants = With other rules
race_round_seven = Race round the circle
race_round_seven_idea = The computer builds too. Check its threats before you make your own.
block_with_two = Two blocks a turn
block_with_two_idea = You can block two threats, but not three. Think one move ahead.
outrun_two = Outrun two blocks
outrun_two_idea = Two ways to finish are not enough now. Make three at once.
race_to_four = Race to four
race_to_four_idea = When the computer blocks you, it gets that number. Before you threaten, check that the number does not help it.

## Who wins

case_tied = { $rules }: a tie
case_by_standard_game = { $rules }: { $winner } wins, even in the standard game
cases_key_tie = A tie
least_title_both = How many numbers does the first player need?
least_lead_both_line = On a line, this is the least n with which the first player can always win:
least_lead_both_circle = On a circle, this is the least n with which the first player can always win:
least_open = These numbers come from our own searches, and from counting the sequences. “Open” means that these have not settled the exact n.
least_larger_circles = A win on one circle does not mean a win on every larger circle.
least_search_further = This page shows stored results. Run the experiment below to search further.
least_published = **Published bounds.** For k=3 on a line with Creator first, Kusch, Rué, Spiegel and Szabó’s theorem puts the least n from { $least } to { $most }.
least_published_both = **Published.** For k=4 on a line, a contest problem gives 15 as the least n.
