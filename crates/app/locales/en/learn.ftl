### Learn. The lessons themselves are the files in lessons/.

## The titles of the lessons and pages

topic_rules = Equally spaced numbers
topic_strategy_1 = Strategy I: win inside a block
topic_strategy_2 = Strategy II: threats
topic_four = Four equally spaced: 15 or 13?
topic_breaker = Breaker’s side
topic_wrap_around = Wrapping around
topic_both_build = Both players build
topic_breaker_takes_two = Breaker takes two
topic_red_cards = The red card game
topic_change_the_rules = Change the rules
topic_fairest_order = Which order of turns is fairest?
topic_two_in_a_turn = An open question: two reds in a turn
topic_teachers = For teachers
topic_about = About Turnwise

## What each lesson is about

teaser_rules = Learn the game by playing.
teaser_strategy_1 = A short stretch is enough.
teaser_strategy_2 = Leave Breaker no choice.
teaser_four = How short can the line be?
teaser_breaker = Two ways to block everything.
teaser_wrap_around = A circle holds a surprise.
teaser_both_build = A block can bite back.
teaser_breaker_takes_two = Two threats are not enough.
teaser_red_cards = A pattern hides in the chances.
teaser_change_the_rules = Can you break the pattern?
teaser_fairest_order = Going first is dangerous.
teaser_two_in_a_turn = Find what its inventors left open.

## The contents

learn_lessons = Lessons
learn_lessons_are = A few minutes each.
learn_start = Start here
learn_go_on = Keep going
learn_done = { $done } of { $lessons } done
learn_puzzles = Puzzles
learn_puzzles_are = Each has just one right move. Find it for Creator, or for Breaker.
learn_teaching = Teaching with Turnwise
learn_teaching_is = A plan for each game, with ready links, and where the games come from.

## A lesson

lesson_loading = Loading the lesson…
# $reason is one or two whole sentences.
lesson_failed = The lesson did not load. { $reason }
lesson_unreadable = The lesson did not load: something else arrived in its place. The network or the site may want you to log in first.
lesson_step = Step { $step } of { $steps }
# The name of the progress bar.
lesson_steps = Steps
# Keep the arrow, and the space after it.
lesson_back = ← Back
lesson_on = Next
lesson_done = Lesson done!
lesson_other_tap = You tapped { $number }. This step is about { $wanted }, so take that to go on.
lesson_all = All lessons
lesson_next = Next lesson
lesson_to_puzzle = Try a puzzle

## A puzzle

puzzle = Puzzle
puzzle_today = Today’s puzzle
puzzle_today_is = Everyone gets the same one, and tomorrow brings another.
puzzle_more = More puzzles
puzzle_grade = Difficulty
puzzle_easy = Easy
puzzle_medium = Medium
puzzle_hard = Hard
puzzle_new = New puzzle
puzzle_back = Get the last puzzle back
puzzle_waiting = Setting the puzzle…
# $claims is how many numbers Creator must still take.
puzzle_win_in =
    { $claims ->
        [one] Creator to win in { $claims } move
       *[other] Creator to win in { $claims } moves
    }
puzzle_save = Breaker to save the game
puzzle_find = You are { $side }. Find the first move.
puzzle_over = This game is over, so it is no puzzle.
puzzle_lost = { $mover } has no winning move here, so this is no puzzle.
puzzle_too_hard = This position is too hard for the computer to judge here.

## A puzzle's hint: one piece of advice, and then a few moves.

puzzle_finish = You can finish a sequence.
puzzle_only_threats = Threats alone can win this: keep leaving a sequence one number short.
puzzle_threat = Start with a threat: leave a sequence one number short.
puzzle_quiet = Get ready first: the right move does not yet leave a sequence one number short.
puzzle_foresee = Work out how Creator would win if you skipped your turn.
puzzle_choices = Think about { $choices }.

## Trying an exercise, in a lesson or a puzzle

try_right = ✓ Right.
try_wrong = ✕ Not this time.
try_ask_hint = Hint
try_hint = Hint: { $hint }
try_afresh = Do it again
try_back = Get my last try back
try_play_on = Play it out
try_copy = Copy my result
try_result = My result
try_answer = Your answer
try_check = Check

## What is said of a move

try_loses = Taking { $number } loses.
# $claims is 2 or more. One of the next two messages follows.
try_slow = Taking { $number } can still win, but it takes more than { $claims } moves.
try_no_threat = It threatens nothing, so Breaker has a free move.
try_one_threat = It threatens only { $sequence }, and Breaker blocks that with { $block }.
# $numbers and $steps are lists, like "1, 3 and 9".
try_uneven = { $numbers } are not equally spaced: the steps between them are { $steps }.
try_uneven_circle = { $numbers } are not equally spaced: round the circle, the steps between them are { $steps }.
try_none_spaced = No { $k } of { $numbers } are equally spaced. Another number wins at once.
try_unsettled = The computer could not settle that move in time.

## What is said of a count of a deck's orders. "The tops above" are the numerators of the two entries above it.

try_unreadable = Give the number of orders as a whole number, like 12.
# $sum is like "6 + 10 = 16".
try_by_pascal = The tops above it give { $sum }, so the chance is { $chance }.
try_despite_pascal = The chance is { $chance }. The tops above give only { $sum }: they miss the orders that end on the very last card.
try_only_red_last = That matches the count for the orders whose last card is red. If you counted only those, add the ones whose last card is black.
try_only_black_last = That matches the count for the orders whose last card is black. If you counted only those, add the ones whose last card is red.
try_too_few = That is too few.
try_too_many = That is too many.
try_split = Count the orders whose last card is red, and then those whose last card is black.
