### Marking hand-ins.

marks_title = Marks: { $title }
marks_for_homework = This is for homework, not exams: a hand-in can be forged, and the solver is public. Hand-ins stay on this device.

## Choosing the assignment

marks_link_wanted = Which assignment is to be marked? Paste the link that your students were given.
marks_link_another = Mark another assignment
marks_link = The assignment’s link
marks_link_open = Open its marks
marks_link_has_none = This link names no assignment. Use the one that your students were given.
marks_none_yet = There are no hand-ins yet for this version of the assignment. If you changed its exercises or variants after giving it out, paste the link that your students were given into the box above. The hand-ins that you added to that version are kept with it.
marks_no_key = Nothing can be marked, because of exercise { $number }.

## Taking hand-ins in

marks_paste = Paste hand-ins, or drop files anywhere on this page
marks_mark = Mark
marks_pick = Choose files
marks_added =
    { $count ->
        [one] Added { $count } hand-in.
       *[other] Added { $count } hand-ins.
    }
marks_met_again =
    { $count ->
        [one] { $count } hand-in was here already, and counts once.
       *[other] { $count } hand-ins were here already, and count once.
    }
marks_met_damaged =
    { $count ->
        [one] { $count } hand-in is cut short or changed, and cannot be marked.
       *[other] { $count } hand-ins are cut short or changed, and cannot be marked.
    }
marks_none_in_text = No hand-in was found in this text. A hand-in has a code that begins with TURNWISE.
marks_none_in_files = No hand-in was found in { $files }. Text, mail, HTML and CSV can be read. Unpack a zip or a folder first, and copy the text out of a Word file, a PDF or a workbook.
marks_too_large = Nothing was added: up to { $megabytes } MB can be read at a time. Add fewer files, or leave out the large ones.
marks_too_many = That is too many: an assignment can have up to { $most } hand-ins.
marks_too_much_mail = Nothing was taken from { $file }: it has too many lines, or too much mail within mail. Split it into smaller files.
marks_too_many_in_file = Nothing was taken from { $file }: it has more than { $most } hand-ins.
marks_the_paste = the pasted text
marks_not_kept = This browser is not saving these hand-ins. Download the CSV before you leave.
marks_removed =
    { $count ->
        [one] Removed { $count } hand-in.
       *[other] Removed { $count } hand-ins.
    }
marks_put_back = Put back

## The table

marks_count =
    { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    }, marked out of { $marks }
marks_download = Download CSV
marks_remove_all = Remove all
marks_name = Name
marks_total = Total
marks_no_name = No name
marks_same_name = Same name
marks_earlier = Earlier hand-in
marks_latest = Latest hand-in
marks_tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
marks_right = Right
marks_wrong = Wrong
marks_unfinished = Not finished
marks_no_answer = No answer
marks_too_many_tries = Too many tries
marks_against_the_rules = Against the rules
marks_unmarked = Has no mark
marks_hardest = The hardest exercises
marks_exercise = { $number }. { $heading }
marks_difficulty = Right: { $right } of { $students }. At the first try: { $right_at_once }.

## What a teacher should look into. $list is the numbers of exercises.

marks_notes = To look into
marks_note_damaged = Not marked: this hand-in is cut short or changed. Ask for it again.
marks_note_damaged_copy = This student also sent a hand-in that is cut short or changed. The whole one is marked, but the other may be newer.
marks_note_other_assignment = Not marked: this hand-in is for another assignment, or for this one before its questions were changed. Mark it with the link that this student was given.
marks_note_newer = Not marked: this hand-in was made by a newer Turnwise, in format version { $version }.
marks_note_same_name = Another hand-in has this name. Each is marked.
marks_note_earlier = This student handed in again later. This earlier hand-in is left out of the statistics.
marks_note_latest = This is the latest of this student’s hand-ins.
marks_note_tries =
    { $count ->
        [one] Exercise { $list } took more tries than allowed, and earns no mark.
       *[other] Exercises { $list } took more tries than allowed, and earn no mark.
    }
marks_note_rules =
    { $count ->
        [one] The answer to exercise { $list } is against the rules, and earns no mark.
       *[other] The answers to exercises { $list } are against the rules, and earn no mark.
    }
marks_out_of = Total: { $total } of { $marks }.
marks_remove = Remove
marks_remove_of = Remove: { $name }

## A student's answers

marks_replay = Replay
marks_replay_of = Replay: { $name }
marks_close = Close
marks_remove_this = Remove this hand-in
marks_answer = The student’s answer: { $answer }
marks_game = The game, with the computer’s moves: { $answer }
marks_key = The right answer: { $answer }
marks_to_start = Back to the start
marks_as_set = The position as it was set.
marks_move = Move { $place } of { $moves }: { $side } takes { $number }.
