### Learn. The lessons themselves are the files in lessons/.

## The titles of the lessons and pages

topic_rules = Equally spaced numbers
topic_strategy_1 = Strategy I: win inside a block
topic_strategy_2 = Strategy II: threats
topic_four = Four equally spaced: 15 or 13?
topic_breaker = Breaker’s side
topic_wrap_around = Wrapping around
topic_red_cards = The red card game
topic_change_the_rules = Change the rules
topic_teachers = For teachers
topic_about = About Turnwise

## The contents

learn_lessons = Lessons
learn_lessons_are = A few minutes each, on the real board and the real triangle. Each ends with something to try.
learn_puzzles = Puzzles
learn_puzzles_are = Each has just one right move. Find it for Creator, or for Breaker.
learn_teaching = Teaching with Turnwise
learn_teaching_is = A plan for each game, with ready links, and where the games come from.

## A lesson

lesson_loading = Loading the lesson…
lesson_failed = The lesson did not load: { $reason }.
lesson_unreadable = The lesson did not load: something else arrived in its place. The network or the site may want you to log in first.
lesson_step = Step { $step } of { $steps }
# The name of the progress bar.
lesson_steps = Steps
# Keep the arrow, and the space after it.
lesson_back = ← Back
lesson_on = Next
lesson_all = All lessons
lesson_next = Next lesson
lesson_to_puzzle = Try a puzzle

## A puzzle

puzzle = Puzzle
puzzle_grade = Grade
puzzle_easy = Easy
puzzle_medium = Medium
puzzle_hard = Hard
