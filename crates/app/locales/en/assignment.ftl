### Assignments: what all of their views share.

title_teach = Set an assignment
title_assignment = An assignment
title_marks = Marks
title_worksheet = Worksheet
title_key = Key to the worksheet
tab_assignments = Assignments
tab_marks = Marks
tab_plans = Lesson plans

ready_first_week = First week: three equally spaced numbers
ready_four_and_circles = Four numbers, blocking and circles
ready_red_cards = Red cards and their triangles

## Why an exercise or an assignment cannot be used

refused_page = This kind of question cannot be asked about that page.
refused_game_over = This game is already over. Take back a move.
refused_nothing_to_watch = This game has no moves to watch.
refused_one_seat = With one player there is no seat to choose. Add a player.
refused_deck = A question’s deck can have up to { $most } cards.
refused_rows = A triangle with gaps can have { $least } to { $most } rows.
refused_gaps = This triangle can have from 1 to { $most } gaps.
refused_lost = The student cannot win from here against best play. Change the position, the side or the board.
refused_unproved = The answer could not be proved within the limit on work. Try a smaller board, or a later position.
refused_no_loser = With this deck nobody can lose, so no seat is the worst. Add red cards.
refused_exercises = An assignment can have up to { $most } exercises.
refused_title = A title can have up to { $most } characters.
refused_prompt = A prompt can have up to { $most } characters.
refused_tries = The number of tries must be from 1 to { $most }, or unlimited.
refused_games = The games against the computer can have up to { $most } free numbers in all, so that a hand-in fits a gradebook.
refused_damaged = This assignment’s link is cut short or damaged. Ask for the whole link again.
refused_unreadable = This assignment asks something that this copy of Turnwise does not know. It may have been made with a newer one.
refused_newer = This assignment was made with a newer Turnwise, in format version { $version }. Open it there.
