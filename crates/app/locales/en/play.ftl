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
token_rival = R
hints = Hints
hints_choice = Hints to show
hints_off = Off
hints_threats = Threats
hints_values = Winning moves

## The goal, and the task of a locked exercise. k is at least 2.

goal_line = Creator needs { $k } equally spaced numbers.
goal_circle = Creator needs { $k } equally spaced numbers, which may wrap around.
task_create_line = Your task: as Creator, try to get { $k } equally spaced numbers from 1 to { $n }.
task_create_circle = Your task: as Creator, try to get { $k } equally spaced numbers from 1 to { $n }, on a circle.
task_break_line = Your task: as Breaker, try to stop Creator from getting { $k } equally spaced numbers from 1 to { $n }.
task_break_circle = Your task: as Breaker, try to stop Creator from getting { $k } equally spaced numbers from 1 to { $n }, on a circle.
task_explore_line = Your task: find out whether Creator can get { $k } equally spaced numbers from 1 to { $n }.
task_explore_circle = Your task: find out whether Creator can get { $k } equally spaced numbers from 1 to { $n }, on a circle.

## Before a person's first move against the computer. $count is in words, from the next message.

intro_create = Pick { $count } equally spaced numbers
intro_break = Stop the computer getting { $count } equally spaced numbers
count_in_words =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
intro_like = Like { $numbers }.
intro_like_circle = Like { $numbers }, going round.
intro_create_turns = You take one number each turn, and the computer tries to block you.
intro_break_turns = You are Breaker: take numbers to get in its way.

## Who plays

player_you = You, { $side }
player_computer = Computer, { $side }
player_easy = Easy computer, { $side }
player_medium = Medium computer, { $side }
player_friend = Your friend, { $side }

## The headline above the board. After "You win!" or "The computer wins", the winner's name is only read aloud.

status_you_win = You win!
status_computer_wins = The computer wins
status_looking_back = Looking back: move { $shown } of { $moves }
status_review = The move that mattered
status_wins_with = { $side } wins with { $sequence }
status_wins = { $side } wins
status_you_start = You are { $side }, and you start
status_they_took = You are { $side }; they took { $number }
status_double_threat = Double threat: { $side } can’t stop both { $first } and { $second }
status_many_threats = Several threats: { $side } can’t stop all of { $numbers }
status_threat = Threat: { $side } must take { $number }
status_your_turn = Your turn, { $side }
status_your_turn_alone = Your turn
status_computer_thinking = The computer is thinking…
status_computer_loading = The computer is loading…
status_friend = Your friend moves next, as { $side }
status_thinking = { $side } is thinking…
status_loading = { $side } is loading…
status_to_move = { $side } is to move

## The line under it

status_took = { $side } took { $number }.
status_guessed = { $side } took { $number } (best guess).
status_computer_took = The computer took { $number }.
status_computer_guessed = The computer took { $number } (best guess).
status_you_took = You took { $number }.
status_you_need = You need { $count } equally spaced numbers.
status_it_needs = It needs { $count } equally spaced numbers.
steps_up = { $numbers } go up by { $step }.
steps_round = { $numbers } go up by { $step }, round past { $n }.
status_no_way = The computer has no way left to get { $count } equally spaced numbers.
status_no_way_for_you = You have no way left to get { $count } equally spaced numbers.
status_blocked = Every sequence is blocked.
status_can_finish = { $side } can finish with { $numbers }.

## Why a game was won. **Stars** make words bold.

won_double = Taking { $number } made a **double threat**: { $first } or { $second }.
won_many = After { $number } there were **several threats**: { $numbers }.
won_computer_blocks = The computer could block only one.
won_breaker_blocks = Only one could be blocked.
won_unblocked = After { $number }, only { $needs } was needed, and it was not blocked.

## The captions of a game that plays itself

caption_start = Watch the two sides take turns. Creator is blue and round, and Breaker is rust and square.
caption_takes = { $side } takes { $number }.
caption_threat = Creator takes { $number }, and now needs only { $needs } to make { $sequence }.
caption_double = Creator takes { $number }. Now there are two ways to finish: { $first } or { $second }.
caption_many = Creator takes { $number }. Now there are several ways to finish: { $numbers }.
caption_blocks = Breaker has to block, and takes { $number }.
caption_blocks_one = Breaker blocks { $number }, but cannot block { $needs } as well.
caption_wins = { $side } takes { $number }, and that ends the game.

## Buttons

new_game = New game
start_over = Start over
undo = Undo
redo = Redo
play_on = Play on from here
last_game_back = Get the last game back
play_again = Try again
harder_game = Try a harder game
easier_game = Try an easier game
watch_play = Watch
watch_again = Watch again
watch_pause = Pause
play_it_yourself = Play it yourself
change_game = Change the game
how_to_play = How to play
rematch = Rematch
friend_invite = Invite your friend
friend_send = Send your move
friend_link = Link for your friend
result_copy = Copy my result
result_mine = My result

## The list of moves

moves = Moves
moves_one = Move { $place }: { $side } takes { $number }
moves_previous = Previous move
moves_next = Next move

## How to play, and ready-made games

how_turns = Two players take turns. Tap any free number to take it.
how_creator = **Creator** wins by getting { $count } equally spaced numbers, like { $numbers }, in any order.
how_breaker = **Breaker** takes numbers to get in the way, and wins once Creator has no way left.
examples_play = Ready to play
examples_watch = Watch a game
example_board = { $k } out of { $n }
demo_1 = Two ways to win (Demo I)
demo_2 = Three in a row (Demo II)
demo_wrap = Round a circle
hints_about = Threats marks each number that would finish a sequence. Winning moves marks every number that wins with best play.

## The ways from a game into the rest of Turnwise

shortcuts = More to try
shortcut_challenges_about = Beat the computer, from easy to hard.
shortcut_puzzle_about = Find the move that leads to a win.
shortcut_cards = The red card game
shortcut_cards_about = Which seat is the worst?
shortcut_triangles = Pascal-like triangles
shortcut_triangles_about = The pattern in the chances.

## "Who wins"

values_complete = ✓ wins, and the number says in how many of your moves. ✕ loses against best play. All proved.
values_decided = ✓ wins, ✕ loses: all proved. How soon is not all known yet.
values_partial = ✓ wins, ✕ loses: { $decided } of { $free } moves are proved.
values_progress = Moves proved
values_think_on = Keep thinking

## "Why?"

why = Why?
why_number = Why { $number }?
why_proved = proved
why_unproved = The computer could not prove whether { $number } wins.
why_point = Point at a number, or choose one, to see why it wins or loses.
why_choose_below = Choose a number below to see why it wins or loses.
why_ask = Ask why a move wins or loses. The answer tells you who can win.
why_choice = Number to explain
why_choose = Choose a number
why_play_line = Show these moves

## Review

review_open = Review
review_offer = See the move that mattered
review_close = Close the review
review_retry = Retry from there
review_waiting = Looking back…
