### The red card games, as they are dealt.

cards_player = Player { $player }

## The rules and the deck. $p, $s, $g, $n and $m are numbers, lists of numbers, or fields to type in.
## $players and $cards only choose the plurals. The page adds each field's letter to its name.

cards_rules =
    { $players ->
        [one] { $p } player draws { $s } { $cards ->
                [one] card
               *[other] cards
            } a turn, and loses at red card { $g }.
       *[other] { $p } players draw { $s } { $cards ->
                [one] card
               *[other] cards
            } a turn, and lose at red card { $g }.
    }
cards_deck =
    { $cards ->
        [one] The deck has { $n } card, { $m } of them red.
       *[other] The deck has { $n } cards, { $m } of them red.
    }
cards_each = Each player’s own s and g
cards_field_p = Players
cards_field_s = Cards a turn
cards_field_own_s = Cards a turn, Player { $player }
cards_field_g = Losing red card
cards_field_own_g = Losing red card, Player { $player }
cards_field_n = Cards in the deck
cards_field_m = Red cards
cards_task = Deal some games, and estimate each player’s chance of losing.

## One game

cards_one_game = One game
cards_draw = Draw a card
cards_draw_all = Draw to the end
cards_shuffle = Shuffle again
cards_to_draw = Player { $player } to draw
cards_loses = Player { $player } loses, on card { $card }
cards_nobody_lost = A draw: the deck ran out, and nobody lost
cards_shuffled = The deck is shuffled.
cards_drew_red = Card { $card }: Player { $player } drew a red card.
cards_drew_black = Card { $card }: Player { $player } drew a black card.
cards_player_lost = Player { $player }: lost
# A player's cards. They lose at $goal red ones.
cards_held = { $reds } of { $goal } red, { $blacks } black
cards_left =
    { $cards ->
        [one] { $cards } card left, { $reds } red
       *[other] { $cards } cards left, { $reds } red
    }

## Many games

deals_heading = Many games
deals_deal = Deal { $games }
deals_get_back = Get the last deal back
deals_guess = Who loses most often? Make a guess, then deal many games and watch the shares settle.
deals_to_triangle = See this deck in its triangle
deals_dealt =
    { $games ->
        [one] { $games } game dealt.
       *[other] { $games } games dealt.
    }
deals_loser = Who lost
deals_nobody = Nobody
deals_games = Games
# The part of all the games.
deals_share = Share
deals_exact = Exact chance
deals_plot = Share of the games lost, as more are dealt.
deals_plot_exact = Share of the games lost, as more are dealt. Dashed lines are the exact chances.
