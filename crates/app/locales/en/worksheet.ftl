### An assignment on paper, and its key.

sheet_to_key = Show the key
sheet_to_worksheet = Show the worksheet
sheet_to_teach = Back to Teach
sheet_versions = Versions
# $letter is A, B, C or D.
sheet_version = Version { $letter }
sheet_empty = This assignment has no exercises yet, so there is nothing to print.
sheet_key_locked = This link is locked, so it does not show the key.

# Each of these two is followed by a line to write on.
sheet_name = Name:
sheet_answer = Answer:

sheet_heading = { $place }. { $heading }
sheet_heading_beat = Find a way to win
sheet_ask_beat = It is { $mover }’s turn. Show how { $side } can win, whatever the other side does.
sheet_ask_claim = It is { $mover }’s turn. Name the side that can win, and show how it wins, whatever the other side does.
sheet_ask_play = Mark these moves on the board in turn, { $first } first: { $moves }. It has no mark.
sheet_lesson_address = It is at { $address }
sheet_shapes = Creator’s numbers are round, and Breaker’s are square.

sheet_key_title = Key: { $title }
sheet_key_answer = Answer: { $answer }
# $moves is like "3, 5 or 7".
sheet_key_openings = A win begins with { $moves }.
