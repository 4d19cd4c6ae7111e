### Teach, where an assignment is set.

set_title = Title
set_title_wanted = Give it a title
set_size =
    { $exercises ->
        [one] { $exercises } exercise
       *[other] { $exercises } exercises
    }, { $marks ->
        [one] { $marks } mark
       *[other] { $marks } marks
    }
set_is_empty = Set an assignment: add exercises, or start from a ready-made assignment. Students get one link, and need no account.
set_homework = For homework, not exams.
set_homework_why = A hand-in can be forged, and the solver is public.
set_guide = Teacher’s guide: set work, put it in Moodle or Canvas, and get the marks back

## The list

set_exercise = Exercise { $number }
set_add = Add an exercise
set_try = Try
set_trying = As a student gets it. Nothing is recorded.
set_edit = Edit
set_move_up = Move up
set_move_down = Move down
set_remove = Remove
set_removed = Exercise { $number }, “{ $kind }”, was removed.
set_undo = Undo

## Settings

set_tries = Tries
set_tries_sentence = Each exercise allows { $tries }
set_so_many_tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
set_unlimited_tries = unlimited tries
set_explains = Explain each answer at once
set_varies = Give each student their own version of the exercises
set_halves = Each later try earns half as much
set_is_old = This assignment is in the earlier format, in which answers can be guessed and everyone has the same numbers. An up-to-date copy has a new link, and this one’s marks stay as they are.
set_update = Bring it up to date
set_versions_in_list = Each student gets one of { $count } versions.
set_has_earlier_marks = You have marked hand-ins for another version of this assignment. Its exercises differ, so those marks stay with it:

## Giving it out

set_link = Link or embed
set_worksheet = Worksheet
set_key = Key to the worksheet
set_own_link = Link for teachers
set_checking = Working out the answers…
set_mend_first = Exercise { $number } is refused. Edit it or remove it, and the assignment can be given out.
set_room_in_link =
    { $room ->
        [one] The link has room for { $room } more character.
       *[other] The link has room for { $room } more characters.
    }

## Other assignments

set_ready_made = Ready-made
set_drafts = Your drafts
set_drafts_are_here = Drafts are kept on this device. A new one puts the present one here.
set_new = New assignment
set_open_draft = Open
set_delete_draft = Delete
set_draft_deleted = “{ $title }” was deleted.
set_not_the_draft = If you change this assignment it becomes your draft, and your present draft is kept under “Your drafts”.
set_to_draft = Back to your draft
set_draft_is_newer = A newer Turnwise saved a draft here, in format version { $version }. It is left as it is, so what you do here is not saved.
set_draft_is_damaged = The draft that was saved here is damaged, and cannot be shown.
set_draft_not_saved = This browser is not saving your draft. Keep its “Link for teachers” before you close the page.

## The editor

set_new_exercise = A new exercise
set_kind = Kind
set_add_this = Add to the assignment
set_save = Save
set_students_read = Students read
set_prompt = Your own prompt, if you like
set_prompt_length = { $typed } of { $most } characters.
set_answer = Answer: { $answer }
set_can_be_won = The student can win. That is proved.
set_has_no_mark = This one has no mark.
set_gaps_vary = The marked tops are an example: each student gets their own gaps.
set_weight = Marks
set_own_numbers = Give each student their own numbers
set_making_versions = Making versions of the same difficulty…
set_versions_made = Each student gets one of { $count } versions like this one, each with a proved answer.
set_no_versions = Too few versions like this one were found, so everyone gets these numbers, or a position’s mirror image. Other ranges may give more.
set_is_pinned = Your prompt has a number in it, so everyone gets the exercise exactly as you set it.
set_use_placeholders = In a prompt, { $names } stand for each student’s own numbers.
set_usual_ranges = Use the usual ranges
set_deck_ranges = Decks have { $least } to { $most } cards, of which { $least_reds } to { $most_reds } are red.
set_board_range = Boards have { $least } to { $most } numbers.
set_least_size = Smallest size
set_most_size = Largest size
set_least_reds = Fewest reds
set_most_reds = Most reds

set_tap_to_place = Tap a number once for Creator, twice for Breaker, and again to free it.
set_clear_board = Clear the board
set_generate = Or generate a position
set_players = The student is { $side }, and the computer is { $level }
set_side = The student’s side
set_level = The computer’s level
set_level_easy = easy
set_level_medium = medium
set_level_perfect = perfect
set_least_n = Creator needs { $k } equally spaced numbers on a { $shape }. { $first } starts.

set_loser = Ask how often { $loser } loses.
set_gaps = Gaps
set_gaps_sentence =
    { $count ->
        [one] Show { $rows } rows, with { $gaps } gap.
       *[other] Show { $rows } rows, with { $gaps } gaps.
    }

set_look_at = Show
set_lesson = Lesson: { $title }
set_demonstration = Demonstration: { $title }
set_own_demonstration = To show a game of your own, play it out, and add it from Share.
