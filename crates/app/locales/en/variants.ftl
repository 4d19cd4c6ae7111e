### The variants of the sequence game. $variant is name_both_build or name_breaker_takes.

## Challenges

race_round_seven = Race round the circle
race_round_seven_idea = The computer builds too. Check its threats before you make your own.
block_with_two = Two blocks a turn
block_with_two_idea = You can block two threats, but not three. Think one move ahead.
outrun_two = Outrun two blocks
outrun_two_idea = Two ways to finish are not enough now. Make three at once.
race_to_four = Race to four
race_to_four_idea = A block can be a threat too. Force only the blocks that do not help the computer.
