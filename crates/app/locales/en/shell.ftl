### What surrounds every view.

brand = Turnwise
tabs = Parts of Turnwise
tab_sequence = Sequence game
tab_red_cards = Red cards
tab_learn = Learn
tab_teach = Teach
tab_play = Play
tab_cases = Who wins
tab_cards = Deal
tab_triangles = Triangles
share_open = Share
open_in_full = Open in full
go_back = Go back

## Titles

title_in_tab = { $title } · Turnwise
title_play = The sequence game: { $rules }
title_cases = The sequence game: who wins
# $title is one of the two above.
title_variant = { $title } ({ $variant })
title_triangle = Red card triangle: { $rules }
title_cards = The red card game: { $deck }
title_learn = Lessons and puzzles
title_puzzle = A puzzle of the sequence game

## Notices

dismiss = Dismiss
try_again = Try again
no_reason = No reason was given.

## Each of these is followed by a sentence that gives the cause, and then by its advice.

worker_failed = The computer cannot work.
worker_failed_advice = Nothing is lost, and two people can still play.
book_missing = The computer’s list of opening moves did not load.
book_missing_advice = It plays on without it, more slowly, and will try again at its next move.

## Causes and waits

worker_fell_silent = Its background program stopped answering.
# $error is the browser's own message.
worker_crashed = Its background program failed ({ $error }).
part_loading = Loading…

## Saved work

work_is_newer = A newer Turnwise saved work from this link, in format version { $version }. It is left as it is, so what you do here may not be saved.
work_is_damaged = Some work that was saved from this link is damaged, and cannot be shown.
work_not_saved = This browser is not saving your work.
resumed = Resumed where you left off.
start_afresh = Start afresh
started_afresh = Started afresh.
take_up_again = Go back to my work
forget_my_work = Forget my work
forget_question = Forget every game, try, experiment, tick and assignment that this site has saved on this device? That cannot be undone.
forget_students =
    { $count ->
        [one] That includes every student’s answers to { $count } assignment.
       *[other] That includes every student’s answers to { $count } assignments.
    }
forget_hand_ins =
    { $count ->
        [one] It also removes the class’s hand-ins and marks for { $count } assignment.
       *[other] It also removes the class’s hand-ins and marks for { $count } assignments.
    }
forget_yes = Yes, forget it
forget_no = Keep it
forget_done = Your earlier work is forgotten.

## The language menu. $language is a language's own name, and $cause is whole sentences.

language_missing = { $language } did not load. { $cause } Nothing is lost.
