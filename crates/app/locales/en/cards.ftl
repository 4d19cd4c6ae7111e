### The red card games, as they are dealt.

cards_player = Player { $player }

## The rules in words

cards_turns_in_words =
    { $players ->
        [one] { $players } player takes
       *[other] { $players } players take
    } { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } a turn.
cards_goal_in_words =
    { $reds ->
        [1] The first red card loses.
       *[other] The first to get { $reds } red cards loses.
    }
cards_own_in_words =
    Player { $player } takes { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } a turn, and loses with { $reds ->
        [one] { $reds } red card
       *[other] { $reds } red cards
    }.
cards_in_a_turn_in_words = They must come in one turn.
cards_in_a_row_in_words = They must come in a row, among that player’s own cards.
cards_order_in_words = The turns go { $order }, and then start again.
cards_change = Change the game

## The rules and the deck, where $p, $s, $g, $n and $m are fields to type in.
## $players, $cards and $reds only choose the plurals. The page adds each field's letter to its name.

cards_players =
    { $players ->
        [one] { $p } player.
       *[other] { $p } players.
    }
cards_rules =
    { $players ->
        [one] They take
       *[other] Each takes
    } { $s } { $cards ->
        [one] card
       *[other] cards
    } a turn, and { $players ->
        [one] lose
       *[other] loses
    } with { $g } { $reds ->
        [one] red card
       *[other] red cards
    }.
# Followed by a row for each player, which should fit across a phone.
cards_players_in_turn = { $p } players take turns.
cards_own_rules = Player { $player } takes { $s }, loses with { $g } red.
cards_deck =
    { $cards ->
        [one] The deck has { $n } card, { $m } of them red.
       *[other] The deck has { $n } cards, { $m } of them red.
    }
cards_each = Players differ
cards_more_rules = More rules
cards_discarded = That put some of your rules aside.
cards_restore = Get them back
# $order is a field, and $loss a list of the three choices below.
cards_order = The turns go { $order }, and then start again.
cards_loss = The red cards count { $loss }.
cards_loss_in_all = in all
cards_loss_in_a_turn = in one turn
cards_loss_in_a_row = in a row
cards_field_order = Order of turns
cards_field_loss = How red cards count
cards_field_p = Players
cards_field_s = Cards a turn
cards_field_own_s = Cards a turn, Player { $player }
cards_field_g = Reds that lose
cards_field_own_g = Reds that lose, Player { $player }
cards_field_n = Cards in the deck
cards_field_m = Red cards
cards_task = Deal some games, and estimate each player’s chance of losing.

## One game

cards_one_game = One game
cards_take = Take a card
cards_take_all = Play to the end
cards_shuffle = Shuffle again
cards_who_will_lose = Who will lose?
cards_turn = Player { $player }’s turn
cards_loses = Player { $player } loses, on card { $card }
cards_nobody_lost = The deck ran out: nobody loses
cards_make_a_guess = The deck is shuffled. Tap a player to guess.
cards_guessed = You guess Player { $player }. Now take a card.
cards_guessed_draw = You guess nobody. Now take a card.
cards_guess_right = You guessed right!
cards_guess_wrong = You guessed Player { $player }. Not this time.
cards_guess_wrong_draw = You guessed nobody. Not this time.
cards_took_red = Card { $card }: Player { $player } took a red card.
cards_took_black = Card { $card }: Player { $player } took a black card.
cards_guess_nobody = Nobody will lose
cards_your_guess_nobody = Your guess: nobody
# Two badges on a player's seat.
cards_your_guess = Your guess
cards_lost = Lost!
# A player's cards. They lose at $goal red ones.
cards_held = { $reds } of { $goal } red, { $blacks } black
# Where earlier red cards have stopped counting.
cards_held_and_spent = { $reds } of { $goal } red, { $blacks } black, { $spent } red not counted
cards_left =
    { $cards ->
        [one] { $cards } card left, { $reds } red
       *[other] { $cards } cards left, { $reds } red
    }

## Many games

deals_heading = Which seat is the worst?
deals_why = One game is luck. Deal many, and see who loses most often.
deals_deal = Deal { $games }
deals_get_back = Get the last deal back
deals_to_triangle = See this deck in its triangle
deals_dealt =
    { $games ->
        [one] { $games } game dealt.
       *[other] { $games } games dealt.
    }
# $names is a list like "Player 1 and Player 2", or one name.
deals_commonest = { $names } lost most often.
deals_your_guess = Your guess, Player { $player }, lost { $games } of them.
deals_your_guess_draw = You guessed nobody, and nobody lost in { $games } of them.
deals_loser = Who lost
deals_nobody = Nobody
deals_games = Games
deals_share = How often
deals_exact = Exact chance
deals_plot = Share of the games lost, as more are dealt.
deals_plot_exact = Share of the games lost, as more are dealt. Dashed lines are the exact chances.
