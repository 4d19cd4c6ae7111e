### The challenges. Each has a name, and one idea that helps without giving the moves away.

challenges_title = Challenges
challenges_about = Beat the computer, one idea at a time. Every one can be won, and you can take them in any order.
challenges_done = { $done } of { $all } done
challenges_all_done = You have won them all.
challenges_start = Start here: { $challenge }
challenges_go_on = Go on: { $challenge }
challenges_all = All challenges
challenges_nearby = Challenges before and after this one
challenge_numbered = Challenge { $place }: { $challenge }
challenge_next = Next: { $challenge }
challenge_idea = Idea: { $idea }
challenge_dare = Dare a friend
challenge_no_tick = This win earns no tick, since some moves came from a link, an explanation or an easier computer. Start over, and play them all.
challenge_dare_link = Link to this challenge

## In the list, under a name. They must be short.

challenge_make_line = Make { $k } on a line of { $n }
challenge_make_circle = Make { $k } on a circle of { $n }
challenge_stop_line = Block { $k } on a line of { $n }
challenge_stop_circle = Block { $k } on a circle of { $n }

## Names and ideas

three_in_nine = Three in nine
three_in_nine_idea = Give yourself two ways to finish. The computer can block only one.

three_in_five = A tight squeeze
three_in_five_idea = The middle number is part of the most sequences.

be_the_blocker = Be the blocker
be_the_blocker_idea = Start near the middle. Then, whenever the computer needs just one more number, take that number.

round_a_circle = Go round a circle
round_a_circle_idea = On a circle, the steps can carry on past 7 and start again at 1.

go_second = Go second
go_second_idea = Start on the side where there is more room.

finish_four = Finish the job
finish_four_idea = Look for three equally spaced numbers with room for a fourth at both ends.

chain_of_threats = A chain of threats
chain_of_threats_idea = While you threaten to finish, the computer has no time to do anything but block.

block_four_in_eight = Hold the line
block_four_in_eight_idea = One number near the middle blocks many sequences at once.

four_round_eleven = Four round the circle
four_round_eleven_idea = A circle has no ends, so every step has room to go on.

four_in_twenty = Four in twenty
four_in_twenty_idea = Build first, and threaten later. Keep your numbers close together.

four_in_sixteen = Four in sixteen
four_in_sixteen_idea = Choose numbers that fit two different steps at once.

block_three_in_nine = Nine, the other way round
block_three_in_nine_idea = Think one move ahead: which number would give the computer two ways to finish?

four_in_fifteen = Four in fifteen
four_in_fifteen_idea = A number near an end is part of few sequences. Stay central.

block_the_circle = Guard the circle
block_the_circle_idea = Check the steps that go past 9 as well. They are the easy ones to miss.

four_in_fourteen = Four in fourteen
four_in_fourteen_idea = Two threats need not share their numbers. They only have to lack different ones.

four_in_thirteen = Four in thirteen
four_in_thirteen_idea = This is the shortest line on which four can be forced, and only one opening works.

block_four_in_twelve = One too few
block_four_in_twelve_idea = With one more number on the board, you could not win. Stop each double threat before it is made.

five_round_seventeen = Five round the circle
five_round_seventeen_idea = Collect numbers that work together, and start threatening only when you can keep it up.

five_in_forty = Five in forty
five_in_forty_idea = When the computer crowds you, a sequence with a wider step may still be unblocked.

five_in_twenty_eight = Five in twenty-eight
five_in_twenty_eight_idea = This is the shortest line on which five can be forced. There is no shame in using the hints.
