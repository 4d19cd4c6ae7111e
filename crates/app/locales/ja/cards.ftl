cards_player = プレイヤー{ $player }

cards_turns_in_words = { $players }人で、1ターンに{ $cards }枚ずつカードを引きます。
cards_goal_in_words =
    { $reds ->
        [1] 最初に赤カードを引いた人が負けです。
       *[other] 先に赤カードを{ $reds }枚引いた人が負けです。
    }
cards_own_in_words = プレイヤー{ $player }は1ターンに{ $cards }枚引き、赤カード{ $reds }枚で負けです。
cards_in_a_turn_in_words = ただし、同じターンに引いた赤だけを数えます。
cards_in_a_row_in_words = ただし、その人が連続して引いた赤だけを数えます。
cards_order_in_words = 順番は{ $order }のくり返しです。
cards_change = ゲームを変える

## Selectors with one variant keep the slots that English needs for its plurals.

cards_players =
    { $players ->
       *[other] { $p }人で遊びます。
    }
cards_rules =
    { $players ->
        [1] 1ターンに
       *[other] それぞれ1ターンに
    }{ $cards ->
       *[other] { $s }枚引き、
    }{ $reds ->
       *[other] 赤カード{ $g }枚で負けです。
    }
cards_players_in_turn = { $p }人が順に引きます。
cards_own_rules = プレイヤー{ $player }：{ $s }枚引き、赤{ $g }枚で負け
cards_deck =
    { $cards ->
       *[other] 山札は{ $n }枚で、そのうち{ $m }枚が赤です。
    }
cards_each = 1人ずつ設定
cards_more_rules = ほかのルール
cards_discarded = 設定していたルールの一部が外れました。
cards_restore = 元のルールに戻す
cards_order = 順番は{ $order }のくり返しです。
cards_loss = 赤カードは{ $loss }数えます。
cards_loss_in_all = 合計で
cards_loss_in_a_turn = ターンごとに
cards_loss_in_a_row = 連続した分だけ
cards_field_order = 順番
cards_field_loss = 赤カードの数え方
cards_field_p = 人数
cards_field_s = 1ターンに引く枚数
cards_field_own_s = プレイヤー{ $player }が1ターンに引く枚数
cards_field_g = 負けになる赤の枚数
cards_field_own_g = プレイヤー{ $player }が負けになる赤の枚数
cards_field_n = 山札の枚数
cards_field_m = 赤の枚数
cards_task = ゲームを何回も試して、それぞれのプレイヤーが負ける確率を見積もりましょう。

cards_one_game = 1回試す
cards_take = 1枚引く
cards_take_all = 最後まで引く
cards_shuffle = 切り直す
cards_who_will_lose = 負けるのはだれ？
cards_turn = プレイヤー{ $player }の番です
cards_loses = { $card }枚目でプレイヤー{ $player }の負け
cards_nobody_lost = 山札がなくなり、だれも負けませんでした
cards_make_a_guess = 山札を切りました。プレイヤーをタップして予想しましょう。
cards_guessed = 予想はプレイヤー{ $player }です。カードを引きましょう。
cards_guessed_draw = 予想は「だれも負けない」です。カードを引きましょう。
cards_guess_right = 予想が当たりました！
cards_guess_wrong = 予想はプレイヤー{ $player }でした。今回ははずれです。
cards_guess_wrong_draw = 予想は「だれも負けない」でした。今回ははずれです。
cards_took_red = { $card }枚目：プレイヤー{ $player }が赤を引きました。
cards_took_black = { $card }枚目：プレイヤー{ $player }が黒を引きました。
cards_guess_nobody = だれも負けない
cards_your_guess_nobody = 予想：だれも負けない
cards_your_guess = 予想
cards_lost = 負け！
cards_held = 赤{ $reds }枚（{ $goal }枚で負け）、黒{ $blacks }枚
cards_held_and_spent = 赤{ $reds }枚（{ $goal }枚で負け）、黒{ $blacks }枚、数えない赤{ $spent }枚
cards_left = 残り{ $cards }枚（うち赤{ $reds }枚）

deals_heading = いちばん不利な席は？
deals_why = 1回だけでは運しだいです。何回も試して、だれがいちばん多く負けるか調べましょう。
deals_deal = { $games }回試す
deals_get_back = 前の結果に戻す
deals_to_triangle = この山札を三角形で見る
deals_dealt = { $games }回試しました。
deals_commonest = いちばん多く負けたのは{ $names }です。
deals_your_guess = あなたが予想したプレイヤー{ $player }は、{ $games }回負けました。
deals_your_guess_draw = あなたの予想した「だれも負けない」は、{ $games }回でした。
deals_loser = 負けた人
deals_nobody = なし
deals_games = 回数
deals_share = 割合
deals_exact = 正確な確率
deals_plot = 回数を増やしていったときの、負けた割合。
deals_plot_exact = 回数を増やしていったときの、負けた割合。破線は正確な確率です。
