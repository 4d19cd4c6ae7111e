### Marking hand-ins.

marks_title = Marks: { $title }
marks_for_homework = This is for homework, not exams: a hand-in can be forged, and the solver is public. Hand-ins stay on this device.

## Choosing the assignment

marks_link_wanted = Which assignment is to be marked? Paste the link that your students were given.
marks_link_another = Mark another assignment
marks_link = The assignment’s link
marks_link_open = Open its marks
marks_link_has_none = This link names no assignment. Use the one that your students were given.
marks_none_yet = You have added no hand-ins for this assignment yet.
marks_elsewhere = Hand-ins that you gathered for other assignments or versions
marks_gathered = { $title } ({ $size })
marks_settings_changed =
    { $count ->
        [one] You have changed how this is marked since the hand-ins came. They are still marked the old way. The new way would change { $count } mark.
       *[other] You have changed how this is marked since the hand-ins came. They are still marked the old way. The new way would change { $count } marks.
    }
marks_use_new_settings = Mark the new way
marks_no_key = Nothing can be marked, because of exercise { $number }.

## Taking hand-ins in

marks_paste = Paste hand-ins
marks_how = Download the submissions and the class list from your course site, and drop both anywhere on this page. You get the list back with the marks filled in, ready to upload.
marks_how_by_choosing = Download the submissions and the class list from your course site, and choose both here. You get the list back with the marks filled in, ready to upload.
marks_mark = Mark
marks_pick = Choose files
marks_pick_folder = Add a folder
marks_pick_class_list = Add a class list
marks_took_class_list = Took the class list.
marks_no_files = There were no files in that.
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
marks_met_removed =
    { $count ->
        [one] { $count } hand-in was removed earlier, and stays removed.
       *[other] { $count } hand-ins were removed earlier, and stay removed.
    }
marks_met_damaged =
    { $count ->
        [one] { $count } hand-in is cut short or changed, and cannot be marked.
       *[other] { $count } hand-ins are cut short or changed, and cannot be marked.
    }
marks_none_in_text = No hand-in was found in this text. A hand-in has a code that begins with TURNWISE.
marks_none_in_files = No hand-in was found in { $files }. Zips, folders, Word files, text, mail, HTML and CSV can be read. From a PDF or a picture, copy the text.
marks_and_more = { $count } more
marks_file_too_large = Nothing was taken from { $files }: a file can have up to { $file } MB, and a zip up to { $zip } MB.
marks_unpacks_too_large = Nothing was taken from { $files }: a zip can unpack to { $most } files and { $unpacked } MB, and a zip inside another to { $inner } MB.
marks_zips_too_deep = Nothing was taken from { $files }: at most { $most } zips can lie one inside another.
marks_broken_zip = Nothing was taken from { $files }: the zip is damaged, has a password, or is packed in an unusual way. Download it again, or unpack it yourself.
marks_workbook = Nothing was taken from { $files }: a workbook cannot be read. Save or export it as CSV.
marks_unreadable_file = Nothing was taken from { $files }: this device would not open it.
marks_too_large = Nothing was added: up to { $megabytes } MB and { $most } files can be read at a time. Add fewer files, or leave out the large ones.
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
marks_put_back_of = Put back: { $name }
marks_removed_list = Removed hand-ins
marks_delete = Delete these for good
marks_delete_question = Delete the removed hand-ins from this device? That cannot be undone.
marks_delete_yes = Yes, delete them

## The table

marks_count =
    { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    }, marked out of { $marks }
marks_download = Download CSV
marks_copy = Copy for a spreadsheet
marks_no_download = If no download started
marks_find = Find a student
marks_page = Students { $first } to { $last } of { $count }
marks_previous_page = Previous students
marks_next_page = Next students
marks_remove_all = Remove all
marks_name = Name
marks_total = Total
marks_no_name = No name
marks_same_name = Same name
marks_copy_flag = Someone else’s work?
marks_may_be_flag = May have handed in
marks_missing_flag = Not handed in
marks_removed_flag = Hand-in removed
marks_rejected_flag = Cannot be marked
marks_unmatched_flag = Not matched to the class list
marks_set_by_you = Set by you
marks_give = Give a mark
marks_give_of = Give a mark: { $name }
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
marks_untried = Not tried: { $untried }.

## What a teacher should look into. $list is the numbers of exercises.

marks_notes = To look into
marks_note_damaged = Not marked: this hand-in is cut short or changed. Ask for it again.
marks_note_damaged_copy = This student also sent a hand-in that is cut short or changed. The whole one is marked, but the other may be newer.
marks_note_other_assignment = Not marked: this hand-in is for another assignment, or for this one before its questions were changed. Mark it with the link that this student was given.
marks_note_newer = Not marked: this hand-in was made by a newer Turnwise, in format version { $version }.
marks_note_same_name = Another hand-in has this name. Each is marked.
marks_note_missing = Has not handed in.
marks_note_may_be = The hand-in from { $name } may be theirs.
marks_note_doubtful = This could be { $names }. The mark goes to nobody until you say who it is.
marks_note_not_on_list = Matches nobody on the class list.
marks_note_copy = This looks like { $name }’s work. It earns nothing unless you choose to count it.
marks_note_also_copy = Also sent { $name }’s work, which does not count.
marks_note_earlier_more = The latest hand-in counts, but an earlier one earned { $mark }.
marks_note_other_name = The work has another name on it: { $name }. It counts for the sender.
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
marks_show_more = Show more ({ $count } left)
marks_missing =
    { $count ->
        [one] { $count } student has not handed in: { $names }.
       *[other] { $count } students have not handed in: { $names }.
    }
marks_many_missing = { $count } students have not handed in. The table shows who.
marks_it_is = It is { $name }
marks_someone_else = Someone else…
marks_choose_student = Choose the student…
marks_leave_out = Not in this class
marks_count_copy = Count it anyway
marks_give_zero = Give 0

## A student's answers

marks_replay = Replay
marks_replay_of = Replay: { $name }
marks_close = Close
marks_remove_this = Remove this hand-in
marks_stop_counting_copy = Treat it as a copy again
marks_mark_out_of = Mark, out of { $most }
marks_undo_mark = Undo
marks_bad_mark = “{ $text }” is not a number from 0 to { $most }.
marks_bad_maximum = “{ $text }” is not a number above 0.
marks_whose = This is the work of
marks_nobody = Nobody on the class list
marks_answer = The student’s answer: { $answer }
marks_game = The game, with the computer’s moves: { $answer }
marks_key = The right answer: { $answer }
marks_to_start = Back to the start
marks_as_set = The position as it was set.
marks_move = Move { $place } of { $moves }: { $side } takes { $number }.

## The class list

class_list_feedback = Turnwise: { $mark } of { $most }
class_list_no_headings = { $file } has no column of names or e-mail addresses that can be recognised. Put a heading such as “Name” or “Email” above one.
class_list_no_students = { $file } has headings, but no students under them.
class_list_too_long = { $file } is too large: a class list can have up to { $most } students and { $megabytes } MB.
class_list_target = The marks go in the column “{ $column }”, out of { $most }.
class_list_moodles_default = The file does not give a maximum, so that is Moodle’s usual one. Check that it is yours.
class_list_unscaled = The file does not give a maximum, so the marks are not scaled.
class_list_heading = Class list
class_list_remove = Remove the list
class_list_column = Column
class_list_choose = Choose…
class_list_new_column = A new column
class_list_out_of = Out of
class_list_which_column = Choose the column that takes the marks.
class_list_marked = Students with a mark: { $marked } of { $count }. The others keep what the file has.
class_list_waiting =
    { $count ->
        [one] { $count } hand-in is left out until you decide about it, under “To look into”.
       *[other] { $count } hand-ins are left out until you decide about them, under “To look into”.
    }
class_list_download = Download the list with marks
