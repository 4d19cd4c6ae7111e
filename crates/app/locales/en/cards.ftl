### The red card games, as they are dealt.

cards_player = Player { $player }

## Many games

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
