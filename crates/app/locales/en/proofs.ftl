### A board's strategy and its proof. "turnwise prove" and "turnwise check" are commands, and stay as they are.

proof_strategy = Follow a winning strategy
proof_whole = The whole strategy, to read
proof_fold = Fold all
proof_unfold = Unfold all

proof_file = Proof file
proof_file_note = Check it here, or with turnwise check.
proof_too_much = This proof is too much for the page, whose limit is { $megabytes } MB and some seconds of search. Use the command line: turnwise prove.

proof_check = Check the proof
proof_pick = Or check a proof file:
proof_picked = The file { $name }:
proof_reading = Reading it…
proof_too_large = This file is larger than the page’s limit of { $megabytes } MB. Use the command line: turnwise check.
# $error is the browser's own message.
proof_unreadable = The file cannot be read: { $error }

## A strategy on a board. A person picks the moves of $loser. **Stars** make words bold.

follow_pick = Your turn: pick for { $loser }.
follow_won = { $winner } wins. Try another way.
follow_back = ← Back a move
# A reason follows each of these two: one of the coach's, or one of the next four.
follow_opening = **{ $winner } opens with { $number }.**
follow_answer = { $loser } took { $reply }, so **{ $winner } takes { $number }.**
follow_blocks = That blocks { $sequence }, which Creator was about to finish.
follow_partner = Those two are a pair. Every unblocked sequence holds another pair, so Creator can never get all of it.
follow_builds =
    { $count ->
        [one] It is in { $count } sequence that Creator can still finish. The computer found a win after every reply.
       *[other] It is in { $count } sequences that Creator can still finish. The computer found a win after every reply.
    }
follow_spoils =
    { $count ->
        [one] That blocks { $count } sequence, and the computer found an answer to every move from here.
       *[other] That blocks { $count } sequences, and the computer found an answer to every move from here.
    }
follow_mirror = This is the answer to { $like } in a mirror, where each number x becomes { $sum } − x.
follow_turned = This is the answer to { $like }, with the circle turned, mirrored or renumbered by counting round it in bigger steps.
follow_variant_wins = **{ $side } wins.** Play for { $other }, and see each answer with its reason.
follow_variant_ties = **It is a tie.** Play for { $other }, and see how { $side } stops you.
follow_takes = **{ $side } takes { $numbers }.**
follow_tied = It is a tie.

## Verdicts

proof_proved = **Proved:** { $winner } wins { $rules }.
proof_proved_after = **Proved:** { $winner } wins { $rules }, after { $moves }.
proof_proved_tie = **Proved:** it is a tie with { $rules }.
proof_proved_tie_after = **Proved:** it is a tie with { $rules }, after { $moves }.
proof_under_rules = The rules are “{ $variant }”.
proof_independent = The checker shares no code with the solver.
# One of the flaws below follows each of these two.
proof_rejected = **Not proved:** at byte { $byte }.
proof_rejected_after = **Not proved:** at byte { $byte }, after the winner takes { $moves }.
proof_is_binary = A proof is a binary file. If it was sent as text or saved from an editor, get a fresh copy.

flaw_not_a_proof = This is not a Turnwise proof file.
flaw_version = The file has format version { $version }, and this checker reads versions 1 and 2.
# $field is a name in the file, such as "board".
flaw_field = The claim has no valid “{ $field }”.
flaw_claim_end = The claim goes on after its last field.
flaw_too_large = The file is larger than the limit of { $megabytes } MB.
flaw_memory = The proof needs more than the limit of { $megabytes } MB of memory.
flaw_truncated = The file ends before the proof does.
flaw_trailing = The file goes on after the proof ends.
flaw_rule = Byte value { $value } is not a rule that can stand here.
flaw_move = Illegal move: { $number } is not a free number.
flaw_zone = False zone: it holds { $number }, which is not a free number.
flaw_pair = False pairing: { $one } and { $other } are not two different free numbers with room for a partner.
flaw_count = False count: the danger that the pairings and zones leave is not small enough.
flaw_not_won = The winner has neither a sequence nor too many threats to block.
flaw_lost = Creator already has a whole sequence, given the numbers outside the zone.
flaw_reply = Missing reply: nothing answers the move { $number }.
flaw_turn = Missing reply: nothing answers a turn in which Breaker takes the numbers ({ $numbers }).
flaw_outrun = The other side finishes a sequence first.
flaw_work = Going through Breaker’s turns takes more work than the limit allows.
flaw_symmetry = False symmetry: it does not map the position to itself.
flaw_cycle = Cycle: position { $position } is used before it is proved.
flaw_reuse = Position { $position } does not settle this one.

