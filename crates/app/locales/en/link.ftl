### What is wrong with a link, a field or a flag. $name is a parameter's name, and $value is what was given for it.
### The names and words of links, such as "draw" and "13-4-line-creator", are the same in every language.

bad_length = The link is too long: the limit is { $limit } characters.
bad_name = Cannot use “{ $value }”: no parameter has that name. If you meant { $name }, write { $name }= and its value.
bad_number = Cannot use { $name }={ $value }: { $name } must be a whole number from { $least } to { $most }.
bad_choice = Cannot use { $name }={ $value }: { $name } must be { $choices }.
bad_more = Cannot use { $name }={ $value }: { $name } cannot be more than { $other }, which is { $limit }.
bad_less = Cannot use { $name }={ $value }: { $name } cannot be less than { $other }, which is { $limit }.
bad_end = Cannot use { $name }={ $value }: { $name } cannot be less than the first, which is { $limit }.
bad_start = Cannot use { $name }={ $value }: { $name } cannot be more than the number of moves, which is { $moves }.
bad_list = Cannot use { $name }={ $value }: { $name } must be a whole number from { $least } to { $most }, or one for each player, like 1-2-3.
bad_range = Cannot use { $name }={ $value }: { $name } must be a whole number from { $least } to { $most }, or a rising range, like 3-5.
bad_board = Cannot use { $name }={ $value }: { $name } must give n, k, the board and the first player, like { $example }.
bad_puzzle = Cannot use { $name }={ $value }: { $name } must be a whole number from 1 to { $most }, or { $daily }.
bad_players = Cannot use { $name }={ $value }: there can be at most { $most } players.
bad_list_length =
    { $players ->
        [one] Cannot use { $name }={ $value }: with { $players } player, { $name } must be one number for all, or one each.
       *[other] Cannot use { $name }={ $value }: with { $players } players, { $name } must be one number for all, or one each.
    }
bad_pair = Cannot use { $name }={ $value }: { $name } is for two players; give a list instead, like 1-2-3.
bad_player = Cannot use { $name }={ $value }: { $name } must be a player from 1 to { $players }, or { $draw }.
bad_move_off_board = Cannot use { $name }={ $value }: move { $place } is “{ $text }”, but the board has the numbers from 1 to { $n }.
bad_move_taken = Cannot use { $name }={ $value }: move { $place } is “{ $text }”, but { $owner } has already taken that number.
bad_move_late = Cannot use { $name }={ $value }: move { $place } is “{ $text }”, but the game is already over.
bad_moves = Cannot use { $name }={ $value }: the moves are for a board that could not be set up.
bad_challenge_moves = Cannot use { $name }={ $value }: this challenge begins with other moves.
bad_view = Cannot use { $name }={ $value }: this command needs a link with view={ $wanted }.
bad_assignment = Cannot use { $name }={ $value }: an assignment’s link holds only letters, digits and dashes. Ask for the whole link again.
bad_order = Cannot use { $name }={ $value }: list the turns by player, from 1 to { $players }, like 1-2-2-1.
bad_order_length = Cannot use { $name }={ $value }: a round can have up to { $most } turns.
bad_order_player = Cannot use { $name }={ $value }: every player needs a turn, and Player { $player } has none.
bad_spelling = Cannot use { $name }={ $value }: it must be like { $example }.
