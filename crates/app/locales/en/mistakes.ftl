### Why an answer is wrong, and worked solutions. Where a message has a choice on $player, 0 stands for "nobody".

## What the reply to a wrong move does, where naming it would give the answer away. $held is a list, like "3 and 5".

clue_finishes = { $side } already has { $held }, and finishes that sequence with one more number.
clue_double_threat = { $side } has { $held }, and with one more number threatens to finish two sequences at once.
clue_threat = { $side } has { $held }, and starts a winning attack with a number that leaves a sequence one short.
clue_blocks_threat = It leaves you only one number to finish with. { $side } takes that number, and then you can no longer force a win.
clue_blocks_all = { $side } then blocks every sequence that you could still make, with a single number.
clue_blocks = With a single number, { $side } then blocks { $blocked } of the { $open } sequences that you could still make. The rest are not enough.
clue_builds =
    { $count ->
        [one] { $side } then takes a number that lies in an unblocked sequence, and cannot be stopped.
       *[other] { $side } then takes a number that lies in { $count } unblocked sequences, and cannot be stopped.
    }
clue_reply = That number is { $reply }.
clue_take_it_first = Which number is that? You could take it first.
clue_wins_at_once = Another number wins for you at once.

## The usual slips in a count or a chance. Each message serves for both.

slip_pascal = That is Pascal’s rule: the sum of the two tops above, for the decks with one card fewer. But here it misses the orders that end on the very last card.
slip_pascal_drawn = That is Pascal’s rule: the sum of the two tops above, for the decks with one card fewer. But here it also counts orders in which someone loses on the very last card.
slip_impossible = The deck has { $total } orders, all equally likely, and no whole number of them gives that chance.
slip_all =
    { $player ->
        [0] There are only { $total } orders in all, and in some of them a player does lose.
       *[other] There are only { $total } orders in all, and Player { $player } does not lose in every one.
    }
slip_parent = That is the chance for a deck with one card fewer: { $deck }.
slip_others =
    { $player ->
        [0] That matches the orders in which someone loses. The question asks for the opposite.
       *[other] That matches the orders in which Player { $player } does not lose. The question asks for the opposite.
    }
slip_other_ending =
    { $player ->
        [0] That matches the orders in which nobody loses.
       *[other] That matches the orders in which Player { $player } loses.
    }
slip_own_cards =
    { $count ->
        [one] The question is about Player { $player }, who takes only card { $cards }.
       *[other] The question is about Player { $player }, who takes cards { $cards }.
    }
slip_stops = That matches the orders in which Player { $player } has lost by card { $card }. If you stopped there, go on: they can still lose on a later card.
slip_counts_cards = That is how many cards Player { $player } takes. The question counts orders of the whole deck, and a player can lose on the same card in several orders, or in none.
slip_colourings = That is out of all the ways to colour { $n } cards red or black. But the number of red cards is fixed, so many of those cannot happen.
slip_out_of_shuffles = That is out of all the shuffles of { $n } different cards. But swapping two cards of one colour gives the same order, so count the top and the bottom in the same way.
slip_odds = That compares the orders in which it happens with those in which it does not. A chance is out of all the orders.
slip_shuffles = That counts every card as different. Here only the colours matter: swapping two cards of one colour gives the same order.
slip_equal_shares = That gives each of the { $players } players an equal share. But the game stops as soon as someone loses, and the seats are not equally risky.
slip_one_card = That is the chance that one card is red. But who loses also depends on the other cards.

## Where to begin a count. A picture of cards follows the first two.

begin_first_loss = Sort the orders by the card on which Player { $player } loses. The earliest is card { $card }, shown here. Do the same for their later cards, and add up.
begin_small_case = Try a smaller deck first: { $deck }.
begin_same_way = They are shown here. Count yours in the same way.
begin_by_listing = Write out some orders of the deck. Deal each one card by card, and see how it ends.
hand_either = red or black
hand_own = The player’s own cards are underlined.
hand_unknown = A “?” is a card whose colour is not shown.

## A wrong seat, and a wrong top

seat_is_right = Player { $player } is the right player, but the count is wrong.
seat_is_wrong = Another player loses in more orders than Player { $player } does.
seat_compare = Look at the cards that each player takes. Who can lose earliest, and who has the most cards to lose on?
top_given = Look at row { $n }, with { $m } red, where you put { $top }.
top_add_parents = The two marked tops above it count the orders whose last card is red, and those whose last card is black. Add them.
top_no_pascal = Adding the two tops above does not work here, because the game can be lost on the very last card.
top_add_last_card = Start from the sum of the two marked tops above it. Then add the orders in which Player { $player } loses on the very last card, card { $card }: those shorter decks do not have it.
top_also = Your { $top } in row { $n } is not the sum of the two tops above it either.
top_follows = Your { $top } in row { $n } is added up correctly, but from a wrong top above it.
top_also_last_card = Your { $top } in row { $n } is wrong too: there, the game can be lost on the very last card, so adding the two tops above is not enough.

## A game that was not won, a wrong side, and a wrong least n

lost_slip = Your { $played } gave the win away. Until that move, you could still win.
lost_could_finish = You could have finished a sequence at once.
lost_left_a_threat = The computer needed only one more number, and you left that number free.
lost_from_the_start = No move of yours lost this game: against best play, { $side } cannot win from this start.
lost_show = Show what went wrong
lost_better = **Back at that move:**
lost_reply = After you took { $played }, the computer took { $reply }.
lost_few_threats = You could finish only with { $numbers }, and the computer had time to block that.
lost_no_threat = You had made no threat, so the computer was free to choose.
lost_only_a_tie = From there the computer can block every attack of yours, so the best that you can get is a tie.
lost_too_many_threats = The computer could already finish with { $numbers }, which is more than you could block.
side_cannot_win = Against best play, { $side } cannot win from here.
least_no_room = With so few numbers, there is no room for a sequence of { $k }.
least_with = **With { $n } numbers:**

## A worked solution. The coach's reason follows the first two.

best_wins = { $side } wins by taking { $number }.
best_cannot_win = { $side } has no winning move. Suppose that { $side } takes { $number }.
best_answer = If { $loser } then takes { $replies }, { $winner } wins by taking { $answer }.
best_example = One such game goes: { $moves }.
best_turn = { $side } { $numbers }
best_all_moves = Taking { $moves } wins. Here is how one of those moves does it.
working_title = Worked solution
working_none = The computer could not work out a solution in time.
working_total = The deck has { $total } orders: one for each way to place { $m } red among { $n } cards.
working_by_card = Sort them by the card on which Player { $player } loses.
working_card = Orders lost on card { $card }: **{ $orders }**.
working_rest = They are the ways to place { $reds } red among the { $left } cards left.
working_card_after = Orders lost on card { $card }, with { $before } red before it: **{ $orders }**.
working_start = They are the ways to put { $reds } more red on the “?” cards, so that the game ends on this card and no sooner.
working_both = That is { $ways } × { $rest }: the ways to get that far, times the ways to place { $reds } red among the { $left } cards left.
working_later = The cases that are not shown add { $orders } more.
working_each_card = Taken card by card ({ $cards }), the orders lost are { $orders }.
working_sum = In all, **{ $sum }**.
working_happens_in =
    { $player ->
        [0] Nobody loses in { $count } of the { $total } orders.
       *[other] Player { $player } loses in { $count } of the { $total } orders.
    }
working_never = With this deck, the game always ends before Player { $player } can lose.
working_draws = Count the orders in which each player loses, and take those away from the total.
working_hands = If nobody loses, the players take { $hands } cards. Decide how many of each player’s cards are red, count the ways to place those, and multiply.
working_share = If the players get { $reds } red, in that order: **{ $product }**.
working_other_players = Count the other players’ losses in the same way.
working_chance = All orders are equally likely, so the chance is **{ $chance }**.
working_seats = Count the orders in which each player loses. No other player loses in more than Player { $player }.
working_the_rest = Player { $player } loses all the remaining orders: **{ $sum }**.
working_pascal = An order’s last card is red or black. Take it off, and you have an order of one of the two decks above. So add the two tops above each gap.
working_exception = A number with a dotted border corrects the sum for the orders that are lost on that very last card.
working_last_card = In row { $n }, with { $m } red, the sum misses these orders. Player { $player } loses them on card { $n }, which the shorter decks above do not have.
working_by_pascal = Pascal’s rule gives the same. Add the tops in row { $n } of the triangle, for { $fewer } red and for { $m } red: **{ $sum }**.

## For a teacher, under an exercise in Marks

mistakes_students =
    { $students ->
        [one] { $students } student made this mistake
       *[other] { $students } students made a mistake like this
    }
mistakes_instance = { $question } · answered { $answer }
mistakes_sample = These counts are for { $read } of the { $students } students who gave a wrong answer.
mistakes_others = Mistakes in the other exercises

## Where a game can be tied, or Breaker takes several numbers a turn

clue_ties = Taking { $number } only ties.
clue_holds_tie = { $side } then has a number that keeps you from winning.
clue_rest_of_turn = It blocks { $blocked } of Creator’s { $open } unblocked sequences, and the rest of your turn cannot make up for that. Look first at the sequences that are nearest to finished.
lost_slip_from_tie = Your { $played } lost the game. Until that move, you could still tie.

## More on a least n, and the name of a gap

least_not_here = With the n that you gave, Creator cannot be sure to win: on a circle, more numbers do not always help.
working_gap = Row { $n }, { $m } red
