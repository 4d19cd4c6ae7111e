### The sequence game: its board, its settings and the Play view. $side is Creator or Breaker.

## The board. A number's name is read aloud, and must begin as these do.

board_name = Board. Arrow keys move along it.
number_free = { $number }, free
number_owned = { $number }, { $side }
number_last = last move
number_finishes = finishes a sequence
number_winning = in the winning sequence
# On the arc between two numbers that Breaker has paired. It must be short.
arc_pair = pair

## Under a number, with "Who wins". These must be short.

value_loses = loses
value_wins = wins
value_win_in = win in { $moves }
value_win_within = win in ≤{ $moves }
value_win_within_aloud = win in at most { $moves }

## Settings. The slots of the sentence are fields and lists.

rules_sentence = Creator needs { $k } equally spaced numbers from 1 to { $n } on a { $shape }. { $first } starts.
rules_k = Sequence length
rules_n = Board size
rules_shape = Shape
rules_first = First player
shape_line = line
shape_circle = circle
seat_choice = Who plays { $side }
seat_human = Human
seat_easy = Computer: easy
seat_medium = Computer: medium
seat_perfect = Computer: perfect
seat_friend = Friend, by link
# The initial of each side, on its token.
token_creator = C
token_breaker = B
hints = Hints
hints_off = Off
hints_threats = Threats
hints_values = Who wins

## The goal, and the task of a locked exercise. k is at least 2.

goal_line = Creator needs { $k } equally spaced numbers.
goal_circle = Creator needs { $k } equally spaced numbers, which may wrap around.
task_create_line = Your task: as Creator, try to get { $k } equally spaced numbers from 1 to { $n }.
task_create_circle = Your task: as Creator, try to get { $k } equally spaced numbers from 1 to { $n }, on a circle.
task_break_line = Your task: as Breaker, try to stop Creator from getting { $k } equally spaced numbers from 1 to { $n }.
task_break_circle = Your task: as Breaker, try to stop Creator from getting { $k } equally spaced numbers from 1 to { $n }, on a circle.
task_explore_line = Your task: find out whether Creator can get { $k } equally spaced numbers from 1 to { $n }.
task_explore_circle = Your task: find out whether Creator can get { $k } equally spaced numbers from 1 to { $n }, on a circle.

## The headline above the board

status_wins_with = { $side } wins with { $sequence }
status_wins = { $side } wins
status_you_start = You are { $side }, and you start
status_they_took = You are { $side }; they took { $number }
status_double_threat = Double threat: { $side } can’t stop both { $first } and { $second }
status_threat = Threat: { $side } must take { $number }
status_your_turn = Your turn, { $side }
status_friend = Your friend moves next, as { $side }
status_thinking = { $side } is thinking…
status_loading = { $side } is loading…
status_to_move = { $side } is to move

## The line under it

status_took = { $side } took { $number }.
status_guessed = { $side } took { $number } (best guess).
status_steps = Steps of { $step }.
status_steps_round = Steps of { $step }, round past { $n }.
status_blocked = Every sequence is blocked.
status_can_finish = Creator can finish with { $numbers }.

## Buttons. An arrow at either end is only decoration, and is not read aloud.

new_game = New game
start_over = Start over
undo = ← Undo
redo = Redo →
play_on = Play on from here
last_game_back = Get the last game back
harder_board = Try a harder board
rematch = Rematch
friend_invite = Invite your friend
friend_send = Send your move
friend_link = Link for your friend
result_copy = Copy my result
result_mine = My result

## The list of moves

moves = Moves
moves_none = No moves yet. Each move will appear here.
moves_one = Move { $place }: { $side } takes { $number }
moves_previous = ← Previous move
moves_next = Next move →

## Examples

examples = Examples
examples_play = Play
examples_watch = Watch
example_board = { $k } out of { $n }
example_demo_1 = Demo I
example_demo_2 = Demo II
example_demo_wrap = Wrap-around demo

## "Who wins"

values_complete = ✓ wins, in so many of your moves. ✕ loses against best play. All proved.
values_decided = ✓ wins, ✕ loses: all proved. How soon is not all known yet.
values_partial = ✓ wins, ✕ loses: { $decided } of { $free } moves are proved.
values_progress = Moves proved
values_think_on = Keep thinking

## "Why?"

why = Why?
why_number = Why { $number }?
why_proved = proved
why_unproved = The solver could not prove whether { $number } wins.
why_point = Point at a number, or choose one, to see why it wins or loses.
why_ask = Ask why a move wins or loses. The answer tells you who can win.
why_choice = Number to explain
why_choose = Choose a number
why_play_line = Play this line

## Review

review_open = Review
review_close = Close the review
review_retry = Retry from there
review_waiting = Looking back…
