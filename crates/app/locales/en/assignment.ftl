### Assignments: what all of their views share.

title_teach = Set an assignment
title_assignment = An assignment
title_marks = Marks
title_worksheet = Worksheet
title_key = Key to the worksheet
tab_assignments = Assignments
tab_marks = Marks
tab_plans = Lesson plans

ready_first_week = First week: three equally spaced numbers
ready_four_and_circles = Four numbers, blocking and circles
ready_red_cards = Red cards and their triangles

## Why an exercise or an assignment cannot be used

refused_page = This kind of question cannot be asked about that page.
refused_game_over = This game is already over. Take back a move.
refused_counts = { $first } starts, so needs as many numbers as { $second }, or one more. Here { $first } has { $own } and { $second } has { $others }.
refused_nothing_to_watch = This game has no moves to watch.
refused_one_seat = With one player there is no seat to choose. Add a player.
refused_deck = A question’s deck can have up to { $most } cards.
refused_rows = A triangle with gaps can have { $least } to { $most } rows.
refused_gaps = This triangle can have from 1 to { $most } gaps.
refused_lost = The student cannot win from here against best play. Change the position, the side or the board.
refused_unproved = The answer could not be proved within the limit on work. Try a smaller board, or a later position.
refused_no_loser = With this deck nobody can lose, so no seat is the worst. Add red cards.
refused_tie = With best play this is a tie, so neither side can be sure to win. Change the position or the board.
refused_turns = Taking turns under these rules cannot give the two sides so many numbers each. Add or remove one.
refused_too_many_win = This is too easy to guess: { $winning } of the { $free } free numbers win. Choose a position in which at most a quarter do.
refused_luck = This is too easy: a student who takes numbers at random wins it half the time or more. Change the position, the board or the computer’s level.
refused_any_two = This is too easy, since any two numbers are equally spaced. Ask for three or more.
refused_certain = This is too easy: it happens always or never, so there is nothing to count. Change the deck or the player.
refused_few_versions = These ranges give only { $found } versions with different answers, and a class needs at least { $fewest }. Widen them.
refused_needs_update = This assignment is in the earlier format, which has no variants of the game. Press “Bring it up to date” under its exercises first.
refused_exercises = An assignment can have up to { $most } exercises.
refused_title = A title can have up to { $most } characters.
refused_prompt = A prompt can have up to { $most } characters.
refused_tries = The number of tries must be from 1 to { $most }, or unlimited.
refused_games = The games against the computer can have up to { $most } free numbers in all, so that a hand-in fits a gradebook.
refused_link = The link would be too long, by { $excess } of its characters. Shorten some prompts.
refused_damaged = This assignment’s link is cut short or damaged. Ask for the whole link again.
refused_unreadable = This assignment asks something that this copy of Turnwise does not know. It may have been made with a newer one.
refused_newer = This assignment was made with a newer Turnwise, in format version { $version }. Open it there.

## The kinds of exercise

kind_beat = Beat the computer
kind_find_move = Find a winning move
kind_who_wins = Who wins?
kind_least_n = Find the least n
kind_gaps = Fill in the triangle
kind_orders = Count the orders
kind_chance = Give the chance
kind_worst_seat = Which seat is the worst?
kind_look = A lesson or a demonstration
heading_lesson = Read a lesson
heading_demonstration = Watch a game

## The questions. Most follow a sentence that gives the rules. $loser is "Player 1" or "nobody".

ask_beat_as_creator = You are Creator: get them before the computer blocks you.
ask_beat_as_breaker = You are Breaker: take numbers so that the computer cannot get them.
ask_beat_as_builder = You are { $side }: get yours before the computer gets its own.
ask_turns = The sides take turns, one number each, and Breaker’s goal is to stop Creator.
ask_find_move = It is { $side }’s turn. Which number wins, however well the other side plays?
ask_who_wins = It is { $side }’s turn. Who wins if both sides play their best?
ask_claim = It is { $side }’s turn. Choose the side that can win, and then win with it against the computer’s best play.
ask_least_line = Creator needs { $k } equally spaced numbers from 1 to n, on a line, and { $first } starts. What is the least n with which Creator can always win?
ask_least_circle = Creator needs { $k } equally spaced numbers from 1 to n, on a circle, and { $first } starts. What is the least n with which Creator can always win?
ask_gaps = Row n has n cards, with 1, 2, 3… of them red. The top of each fraction counts the orders in which { $loser } loses. Fill in the missing tops.
ask_deck = The deck has { $deck }.
ask_orders = Count the orders of its red and black cards in which { $loser } loses.
ask_chance = What is the chance that { $loser } loses?
ask_worst_seat = Which player is the most likely to lose?
ask_seat_and_count = Which player is the most likely to lose, and in how many orders of the red and black cards do they lose?
ask_lesson = Work through “{ $title }”. It has no mark.
ask_demonstration = Watch how this game goes. It has no mark.
gapped_row = Row { $n }

## In a teacher's list

summary_line =
    { $k } on a line of { $n }{ $moves ->
        [0] {""}
        [one] , after { $moves } move
       *[other] , after { $moves } moves
    }
summary_circle =
    { $k } on a circle of { $n }{ $moves ->
        [0] {""}
        [one] , after { $moves } move
       *[other] , after { $moves } moves
    }
summary_beat = { $board }, as { $side }
summary_variant = { $variant }: { $summary }
summary_position = { $board }, with { $side } to move
summary_least_line = { $k } on a line, { $first } first
summary_least_circle = { $k } on a circle, { $first } first
summary_gaps =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }, { $rows } rows, { $gaps ->
        [one] { $gaps } gap
       *[other] { $gaps } gaps
    }
summary_deck =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }, { $deck }

## Answers

answer_decimal = { $whole }.{ $part }
answer_seen = Seen
answer_claim = As { $side }: { $moves }
answer_seat_and_count = Player { $player }, in { $count } orders
key_seat_and_count = { $players }, in { $count } of the { $total } orders
prompt_was_moved = Your board is your teacher’s, mirrored or turned round: their moves { $theirs } are your { $yours }. About their own board, they wrote:
key_can_be_won = { $side } can win.
key_unmarked = No mark.
key_worst_seat = { $players }, with a chance of { $chance }

## These are never shown. They are words that a pupil may type in an answer.

# A fraction in words. It must begin with one slot, and end with the other.
typed_count_of_total = { $count } out of { $total }
typed_per_cent = per cent
