### The lines that a student hands in.

result_game = Turnwise: { $rules }
result_players = Creator: { $creator }. Breaker: { $breaker }.
result_help = Hints: { $hints }. Undos: { $undos }. Attempt: { $attempt }.
result_wins_with = Result: { $side } wins with { $sequence }
result_tie = Result: a tie
result_breaker_wins = Result: Breaker wins
result_moves =
    { $set ->
        [0] Moves: { $moves }
        [one] Moves: { $moves } (the first was set)
       *[other] Moves: { $moves } (the first { $set } were set)
    }
result_from_link = The link already held the game up to move { $place }, so that part was not seen here.
result_replay = Replay: { $link }

## Who played a side

played_human = human
played_easy = computer, easy
played_medium = computer, medium
played_perfect = computer, perfect
played_explanation = the computer’s explanation
played_friend = friend
played_nobody = made no move here
played_in_turn = { $earlier }, then { $later }

## The help that was seen

help_none = off
help_threats = threats
help_values = winning moves
help_explanations = explanations

## A puzzle

result_puzzle = Turnwise puzzle: { $task } ({ $rules })
result_solved = Result: solved
result_unsolved = Result: not solved
result_tries_hinted = Tried: { $tries }. Hint: used.
result_tries = Tried: { $tries }. Hint: not used.
result_puzzle_link = Puzzle: { $link }
