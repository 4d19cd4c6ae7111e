### What the coach says. A slot for a side holds "Creator", "Breaker" or "Rival", and a sequence is a list, like "1, 4, 7".

## Why a move wins or loses. Several of these sentences follow one another.

coach_why_wins = Why { $number } wins for { $mover }
coach_why_loses = Why { $number } loses for { $mover }
coach_missed = Taking { $missed } would win at once, and { $number } passes that up.
coach_reply = { $winner } answers with { $reply }.
coach_other_line = These are not the moves that were played: in the game, { $side } took { $played } in place of { $number }.
coach_blocks = Taking { $number } blocks { $sequence }, which { $builder } was about to use.
coach_finishes = Taking { $number } finishes { $sequence }.
coach_blocks_all = After { $number }, every sequence is blocked.
# One item of the list $pairs below.
coach_pair = { $first } with { $second }
coach_pairing = Breaker pairs { $pairs }. Every unblocked sequence holds a whole pair. When Creator takes one of a pair, Breaker takes the other.
coach_danger = Add up the danger: an unblocked sequence that lacks two numbers counts 1/4, one that lacks three counts 1/8, and so on. The total is now { $danger }. Below 1/2, Breaker wins by always blocking the most danger, as Erdős and Selfridge proved.
coach_search = From there { $winner } can always win: the computer has checked every reply, though it found no short proof.

## The idea of such a move, which the board shows.

coach_threatens = After { $number }, { $builder } threatens { $sequence }, so { $blocker } must take { $block }.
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

coach_threat = Taking { $number } threatens { $sequence }, so { $blocker } must take { $block }.
coach_threat_next = Then { $number } threatens { $sequence }, so { $blocker } must take { $block }.
coach_threat_stands = After { $number }, the threat of { $sequence } still stands, so { $blocker } must take { $block }.
coach_double = Taking { $number } is a double threat: { $builder } needs only { $a } (for { $for_a }) or { $b } (for { $for_b }), and { $blocker } can’t take both.
coach_double_next = Then { $number } is a double threat: { $builder } needs only { $a } (for { $for_a }) or { $b } (for { $for_b }), and { $blocker } can’t take both.
coach_double_stands = After { $number }, { $builder } needs only { $a } (for { $for_a }) or { $b } (for { $for_b }), and { $blocker } can’t take both.

## Against a Breaker who takes $q numbers a turn.

coach_rest_of_turn = In the same turn, Breaker also takes { $numbers }.
coach_no_rest_helps = No way to finish this turn saves Breaker: the computer has checked them all. Say Breaker also takes { $numbers }.
# One item of the list $ways below.
coach_way = { $needs } (for { $sequence })
coach_ways = After { $number }, Creator needs only { $ways }.
coach_ways_next = Then Creator takes { $number }, and needs only { $ways }.
coach_whole_turn = Breaker must spend the whole turn on { $blocks }.
coach_too_many = Breaker can take only { $q } of those.
coach_partners = Breaker makes partners of { $pairs }. Every unblocked sequence holds two partners. When Creator takes a number, Breaker takes all its partners, and there are never more than { $q }.
coach_prepares_threats = After { $number }, taking { $numbers } would make at least { $threats } threats at once. Breaker must spend the turn on preventing that, and cannot prevent the next attack too.
coach_too_few_threats =
    Creator needs { $needed } threats at once, and now no number makes { $most ->
        [0] even one
       *[other] more than { $most }
    }.
coach_danger_beck = Add up the danger: an unblocked sequence that lacks two numbers counts { $two }, one that lacks three counts { $three }, and so on. The total is now { $danger }. Below { $limit }, Breaker wins by always blocking the most danger, as Beck proved.

## A tie, where both build. Each side in turn is the $blocker, who stops the $builder.

coach_why_ties = Why { $number } ties for { $mover }
coach_hold_blocked = { $builder } has no sequence left to make.
coach_hold_pairing = { $blocker } can pair { $pairs }, and answer one of a pair with the other. That blocks every sequence left to { $builder }.
coach_hold_danger = Add up the danger from { $builder }: an unblocked sequence that lacks two numbers counts 1/4, one that lacks three counts 1/8, and so on. The total is { $danger }, and below 1/2 they can all be blocked.
coach_hold_search = { $builder } cannot force a sequence: the computer has checked every way to play.
coach_tie = So neither player can force a win.
coach_tie_begins = Each side can now stop the other.
coach_tie_search = From there neither player can force a win: the computer has checked every way to play, though it found no short proof.

## The review of a finished game. Moves are counted from 1.

coach_slip = Move { $count } gave the win away: { $loser } took { $played }.
coach_slip_to_tie = Move { $count } turned a win into a tie: { $loser } took { $played }.
coach_slip_from_tie = Move { $count } turned a tie into a loss: { $loser } took { $played }.
coach_would_win = Taking { $winning } would have won.
coach_would_win_unnamed = Taking another number would have won.
coach_would_tie = Taking { $winning } would have kept the tie.
coach_would_tie_unnamed = Taking another number would have kept the tie.
coach_always_tied = No move gave a win away: neither player could force one at any point in this game.
coach_tied_by = After move { $count }, best play led to a tie. The computer could not prove who was winning before that.
coach_own_slip_from_tie = Your { $played } turned a tie into a loss. Taking { $winning } would have kept the tie.
coach_own_slip = Your { $played } gave the win away. At that move, taking { $winning } would have won.
coach_no_slip = No move gave the win away: { $loser } never had a winning move in this game.
coach_lost_by = After move { $count }, { $loser } could no longer win against best play. The computer could not prove who was winning before that.

## A whole strategy. **Stars** make words bold.

outline_head = **{ $winner } wins** { $rules }. If { $loser } takes a number that is not listed, it does no harm: answer as if it were any one of the listed numbers.
outline_too_long = This strategy is too long to find here, or to read. Try a smaller board.
outline_opening = **Take { $answer }.**
outline_reply = If { $loser } takes { $replies }, **take { $answer }.**
outline_mirror = For { $numbers }, play the same in a mirror, where each number x becomes { $sum } − x.
outline_turned = For { $numbers }, play the same with the circle turned, mirrored or renumbered by counting round it in bigger steps.
outline_mirror_many =
    { $count ->
        [one] For { $count } other number, play the same in a mirror, where each number x becomes { $sum } − x.
       *[other] For { $count } other numbers, play the same in a mirror, where each number x becomes { $sum } − x.
    }
outline_turned_many =
    { $count ->
        [one] For { $count } other number, play the same with the circle turned, mirrored or renumbered by counting round it in bigger steps.
       *[other] For { $count } other numbers, play the same with the circle turned, mirrored or renumbered by counting round it in bigger steps.
    }
