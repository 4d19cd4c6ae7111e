### A student does an assignment.

doing_empty = There is no assignment in this link. Ask your teacher for the whole link.
doing_path = Exercises
doing_place = Exercise { $place } of { $count }
# The name of a stop on the path. $status is one of the next five messages.
doing_stop = Exercise { $place }, { $status }
standing_untried = not tried
standing_begun = begun
standing_missed = no tries left
standing_right = right
standing_seen = seen
doing_next = Next exercise
doing_skip = Skip for now
doing_finish = Go to the hand-in
doing_saved = Saved on this device.
doing_saved_in_frame = Saved for now. Some browsers forget it when they close, so hand in before you go.
doing_not_saved = This browser is not saving your work. Hand in before you close the page.
doing_read_only = You are looking back at your work, and cannot change it.

## One exercise

doing_tries_left =
    { $count ->
        [one] { $count } try left.
       *[other] { $count } tries left.
    }
doing_this_try = This is try { $count } of { $most }.
doing_any_tries =
    { $count ->
        [0] You can try as often as you like.
        [one] { $count } try so far. You can try as often as you like.
       *[other] { $count } tries so far. You can try as often as you like.
    }
doing_no_tries = No tries left.
doing_game_rules = A try starts with your first move, and no move can be taken back.
doing_play_again = Play again
doing_play_another = Try again, on a new board
doing_play_as = Play as { $side }
doing_choose_again = Choose the other side
doing_which_seat = Which player?
doing_how_many_orders = In how many orders?
doing_worth =
    { $most ->
        [one] Worth { $most } mark.
       *[other] Worth { $most } marks.
    }
doing_worth_halving =
    { $most ->
        [one] Worth { $most } mark, and each later try earns half as much.
       *[other] Worth { $most } marks, and each later try earns half as much.
    }
doing_worth_less = This try can earn { $worth } out of { $most }.
doing_earned_so_far = So far you have { $earned } out of { $most }, which you keep.
doing_earned = You earned { $earned } out of { $most }.
doing_choices = Your answer
doing_gap = Missing top in row { $n }, place { $m }
doing_chance_forms = Give a fraction, a decimal to two places or more, or a percentage.
doing_right_answer = The answer: { $answer }.
doing_next_move = Next move

## What cannot be read

typed_no_chance = Give a chance from 0 to 1, like 3/8, 0.38 or 38%.
typed_too_short = That has too few decimal places. Give three or more, or a fraction.
typed_no_whole = Give a whole number, like 12.
typed_no_seat = Give the player’s number, from 1 to { $count }.
typed_empty_gap = A gap in row { $n } is still empty.
typed_no_top = “{ $text }” in row { $n } is not a whole number.
typed_large_top = “{ $text }” in row { $n } is too large: a top is never more than its bottom.
typed_costs_nothing = That did not use a try.

## Reasons

reason_winner = { $side } can win, whatever { $other } does.
reason_least = Creator can always win with { $n } numbers, and not with fewer.
reason_n_too_small = Creator cannot be sure to win with so few numbers.
reason_n_too_large = Creator can always win with fewer numbers than that.
reason_gaps =
    { $count ->
        [one] The top with a dashed border is wrong.
       *[other] The { $count } tops with dashed borders are wrong.
    }
reason_orders = It happens in { $count } of the { $total } orders.
reason_gaps_corrected = The gaps now hold the right tops. A dashed border shows where yours differed.
reason_chance_too_small = The chance is larger than that.
reason_chance_too_large = The chance is smaller than that.
reason_worst_seat = Player { $player } loses in { $count } of the { $total } orders, and no other player loses in more.
reason_other_seat = Player { $player } loses in { $count } of the { $total } orders, but another player loses in more.

## The hand-in

hand_in_open = Hand in
hand_in_heading = Hand in your work
hand_in_marks =
    { $marks ->
        [one] { $earned } of { $marks } mark
       *[other] { $earned } of { $marks } marks
    }
# $places is a list of numbers.
hand_in_still_open =
    { $count ->
        [one] You can still do exercise { $places }.
       *[other] You can still do exercises { $places }.
    }
hand_in_name = Your name
hand_in_unchecked = You typed an answer to exercise { $place }, but did not check it. It is not in your hand-in yet.
hand_in_go_and_check = Check it
hand_in_needs_name = Type your name to get your hand-in.
hand_in_name_taken = Another student has that name on this device. Add your surname, or press “Someone else’s turn?” if that work is yours.
hand_in_how = Send all of this to your teacher, as text or as a file. Nothing is sent by itself. If you do more, hand in again.
hand_in_text = Your hand-in
hand_in_copy = Copy the hand-in
hand_in_save = Save as a file
hand_in_saved = { $name } is ready. If no download started, copy the text instead.
hand_in_first_line = Hand-in from { $name }: { $title }

## A shared device

students_other = Someone else’s turn?
students_name_why = Give your full name, as your teacher knows it.
students_name_again = Give your full name. If you have worked here before, the same name brings your work back.
students_name_missing = Type your name first.
students_start = Start
students_ask = Continue as { $name }, or someone else?
students_continue = Continue as { $name }
students_ask_unnamed = Someone has begun this here. Was it you?
students_continue_unnamed = Continue my work
students_someone_else = Someone else
students_unnamed =
    { $count ->
        [one] Go back to the work with no name ({ $count } exercise begun)
       *[other] Go back to the work with no name ({ $count } exercises begun)
    }
students_present = Working as { $name }.
students_forget = Forget { $name }’s answers to this assignment on this device? Nobody else’s work is touched. That cannot be undone.
students_forget_unnamed = Forget the answers that are shown here? Nobody else’s work is touched. That cannot be undone.
