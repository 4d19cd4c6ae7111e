### The ready-made assignments.

course_about = Six assignments of about 20 minutes each, from the rules to a conjecture.
course_plan = Lesson plan

## Each assignment has a title, and then a prompt for each of its exercises with a mark. A prompt holds no digits, since
## each student has their own numbers. $creator and $breaker list each side’s numbers, $n is the size of the board or the
## deck, $m counts the red cards, and $player is a player’s number.

course_two_ways = Sequences 1: Two ways to win
course_two_ways_attack = You have { $creator }. Look for a number that leaves you two ways to finish.
course_two_ways_defend = Now change sides. Creator has { $creator }. Look for any number that would give Creator two ways to finish, and spoil that plan.
course_two_ways_claim = Breaker went first, and has { $breaker }. Can Creator still get two ways to finish on this line of { $n }?
course_two_ways_four = The same idea works with four numbers. You have { $creator }. Find a move after which two sequences each lack just one number.

course_threats = Sequences 2: Threats and forced replies
course_threats_double = Creator has { $creator }. List the unblocked sequences that hold two of those. Which free number makes two different threats?
course_threats_attack = You have { $creator }. You can win in three moves, if the second is a double threat. The first may be a threat, or a move that only prepares the way.
course_threats_defend = Creator has { $creator }. Find the attack that you would play in Creator’s place, and take a number that it needs.
course_threats_claim = Before you choose, see what Creator can build from { $creator }. Can Creator reach a double threat, whatever Breaker does?

course_new_rules = Sequences 3: New rules, and your conjecture
course_new_rules_both = You are Creator, with { $creator }. The computer is Rival, with { $breaker }. Before each threat, check what Rival would gain by blocking it.
course_new_rules_attack = You have { $creator }. Two threats are no longer enough, so work towards three at once.
course_new_rules_defend = Creator has { $creator }. List any numbers that would give Creator three threats, and spoil them all.
course_new_rules_claim = Work out who wins on this line of { $n }. Then write down a conjecture for class: how long a line would Creator need if Breaker took three numbers a turn?

course_first_red = Cards 1: The first red card
course_first_red_gaps = Use Pascal’s rule. If a top above is missing too, fill that in first.
course_first_red_chance = Make your own triangle for Player { $player }. Count the losses with one red card, and then use Pascal’s rule down to { $n } cards with { $m } red.
course_first_red_count = Here is a short cut. Which of the { $n } cards would Player { $player } take? If one of those is the first red card, how many places are left for the other?

course_fair_turns = Cards 2: Fair and unfair turns
course_fair_turns_count = Write down who would take each of the { $n } cards. Then sort Player { $player }’s losses by where the first red card is.
course_fair_turns_gaps = The turns are longer now. Check Pascal’s rule on the tops that you can see, before you trust it.
course_fair_turns_seat = Count one player’s losses by where the first of the { $m } red cards is. The other player loses all the remaining orders of the { $n } cards.

course_broken = Cards 3: A broken pattern, and your conjecture
course_broken_nobody = How many of the { $n } cards does each player take? Nobody loses if the { $m } red cards all go to different players.
course_broken_turn = How many whole turns does Player { $player } get from { $n } cards? If one of them is red, red, where can the third red card be?
course_broken_gaps = Take care: in one row, Pascal’s rule misses the orders that are lost on the last card. Then write down a conjecture for class: which later rows will break it?
