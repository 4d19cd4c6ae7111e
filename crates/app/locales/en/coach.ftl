### What the coach says. A slot for a side holds "Creator" or "Breaker", and a sequence is a list, like "1, 4, 7".

## Why a move wins or loses. Several of these sentences follow one another.

coach_why_wins = Why { $number } wins for { $mover }
coach_why_loses = Why { $number } loses for { $mover }
coach_missed = Taking { $missed } would win at once, and { $number } passes that up.
coach_reply = { $winner } answers with { $reply }.
coach_other_line = That is not how this game went: it had { $played } in place of { $number }.
coach_blocks = Taking { $number } blocks { $sequence }, which Creator was about to use.
coach_finishes = Taking { $number } finishes { $sequence }.
coach_blocks_all = After { $number }, every sequence is blocked.
# One item of the list $pairs below.
coach_pair = { $first } with { $second }
coach_pairing = Breaker pairs { $pairs }. Every sequence that is not yet blocked holds a whole pair. When Creator takes one of a pair, Breaker takes the other.
coach_danger = Add up the danger: an unblocked sequence that lacks two numbers counts 1/4, three 1/8, and so on. The total is now { $danger }. Below 1/2, Breaker wins by always blocking the most danger, as Erdős and Selfridge proved.
coach_search = From there { $winner } can always win: the computer has checked every reply, though it found no short proof.

## The idea of such a move, which the board shows.

coach_threatens = After { $number }, Creator threatens { $sequence }, so Breaker must take { $block }.
coach_prepares = Taking { $number } sets a trap: left alone, Creator takes { $next } to threaten { $sequence }, and wins by threats.
coach_builds =
    { $count ->
        [one] Taking { $number } builds on { $sequence }.
       *[other] Taking { $number } builds on { $count } sequences at once, such as { $sequence }.
    }
coach_spoils =
    { $count ->
        [one] Taking { $number } blocks { $sequence }.
       *[other] Taking { $number } blocks { $count } sequences at once, such as { $sequence }.
    }

## A move of a forcing line. Taking $block stops $sequence. Taking $a finishes $for_a, and $b finishes $for_b.

coach_threat = Taking { $number } threatens { $sequence }, so Breaker must take { $block }.
coach_threat_next = Then { $number } threatens { $sequence }, so Breaker must take { $block }.
coach_threat_stands = After { $number }, the threat of { $sequence } still stands, so Breaker must take { $block }.
coach_double = Taking { $number } is a double threat: Creator needs only { $a } (for { $for_a }) or { $b } (for { $for_b }), and Breaker can’t take both.
coach_double_next = Then { $number } is a double threat: Creator needs only { $a } (for { $for_a }) or { $b } (for { $for_b }), and Breaker can’t take both.
coach_double_stands = After { $number }, Creator needs only { $a } (for { $for_a }) or { $b } (for { $for_b }), and Breaker can’t take both.

## The review of a finished game. Moves are counted from 1.

coach_slip = Move { $count } gave the win away: { $loser } took { $played }. Taking { $winning } would have won.
coach_slip_unnamed = Move { $count } gave the win away: { $loser } took { $played }. Taking another number would have won.
coach_own_slip = Your { $played } gave the win away. Taking { $winning } would have won.
coach_no_slip = No move gave the win away: { $loser } never had a winning move in this game.
coach_lost_by = After move { $count }, { $loser } could no longer win against best play. The computer could not prove who was winning before that.

## A whole strategy. **Stars** make words bold.

outline_head = **{ $winner } wins** { $rules }. If { $loser } takes a number that is not listed, it does no harm: follow any of the lines there.
outline_too_long = This strategy is too long to find here, or to read. Try a smaller board.
outline_opening = **Take { $answer }.**
outline_reply = If { $loser } takes { $replies }, **take { $answer }.**
outline_mirror = For { $numbers }, play the same in a mirror, where each number x becomes { $sum } − x.
outline_turned = For { $numbers }, play the same with the circle turned, mirrored or renumbered in steps.
outline_mirror_many =
    { $count ->
        [one] For { $count } other number, play the same in a mirror, where each number x becomes { $sum } − x.
       *[other] For { $count } other numbers, play the same in a mirror, where each number x becomes { $sum } − x.
    }
outline_turned_many =
    { $count ->
        [one] For { $count } other number, play the same with the circle turned, mirrored or renumbered in steps.
       *[other] For { $count } other numbers, play the same with the circle turned, mirrored or renumbered in steps.
    }
