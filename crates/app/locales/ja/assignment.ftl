title_teach = 課題を作る
title_assignment = 課題
title_marks = 採点
title_worksheet = ワークシート
title_key = ワークシートの解答
tab_assignments = 課題
tab_marks = 採点
tab_plans = 指導案

ready_first_week = 第1週：等間隔の3個の数
ready_four_and_circles = 4個の数、止め方、円
ready_red_cards = 赤カードとその三角形

refused_page = そのページでは、この種類の問題は出せません。
refused_game_over = このゲームはもう終わっています。1手戻してください。
refused_counts = { $first }が先手なので、取った数の個数は{ $second }と同じか、1個多くなければなりません。今は{ $first }が{ $own }個、{ $second }が{ $others }個です。
refused_nothing_to_watch = このゲームには、再生する手がありません。
refused_one_seat = プレイヤーが1人では、席を選べません。人数を増やしてください。
refused_deck = 問題の山札は{ $most }枚までです。
refused_rows = 穴うめの三角形は、{ $least }段から{ $most }段までです。
refused_gaps = この三角形の空欄は、1個から{ $most }個までです。
refused_lost = 相手が最善なら、生徒はここから勝てません。局面、生徒の側、盤のどれかを変えてください。
refused_unproved = 計算量の上限内では、答えを証明できませんでした。盤を小さくするか、もっと進んだ局面にしてください。
refused_no_loser = この山札ではだれも負けないため、いちばん不利な席がありません。赤カードを増やしてください。
refused_tie = 最善をつくすと引き分けになり、どちらも必ず勝てるとはいえません。局面か盤を変えてください。
refused_turns = このルールで交互に取っても、その個数にはなりません。数を足すか減らしてください。
refused_too_many_win = 空いている{ $free }個のうち{ $winning }個が勝ちになり、当てずっぽうでも当たります。勝ちの手が4分の1以下の局面を選んでください。
refused_luck = でたらめに数を取っても半分以上勝ててしまいます。局面、盤、コンピュータの強さを変えてください。
refused_any_two = どの2個の数も等間隔なので、簡単すぎます。3個以上にしてください。
refused_certain = 必ず起こるか、決して起こらないので、数えるものがありません。山札かプレイヤーを変えてください。
refused_few_versions = この範囲では答えの違う問題が{ $found }通りしか作れません。{ $fewest }通り以上必要なので、範囲を広げてください。
refused_needs_update = この課題は以前の形式のため、別ルールは使えません。先に、問題の下の「新しい形式にする」を押してください。
refused_exercises = 1つの課題に入れられる問題は{ $most }問までです。
refused_title = タイトルは{ $most }文字までです。
refused_prompt = 問題文は{ $most }文字までです。
refused_tries = 挑戦回数は、1回から{ $most }回までか、無制限にしてください。
refused_games = 答案を成績表に収めるため、コンピュータとの対戦で空いている数は合計{ $most }個までです。
refused_link = リンクが上限を{ $excess }文字こえてしまいます。問題文を短くしてください。
refused_damaged = この課題のリンクは、途中で切れているか壊れています。リンク全体をもう一度送ってもらってください。
refused_unreadable = この課題には、このTurnwiseが対応していない問題があります。新しいバージョンで作られたのかもしれません。
refused_newer = この課題は新しいTurnwiseで作られています（形式バージョン{ $version }）。そちらで開いてください。

kind_beat = コンピュータに勝つ
kind_find_move = 勝てる手を見つける
kind_who_wins = 勝つのはどちら？
kind_least_n = 最小のnを求める
kind_gaps = 三角形の穴うめ
kind_orders = 並び方を数える
kind_chance = 確率を求める
kind_worst_seat = いちばん不利な席は？
kind_look = レッスンや対戦例
heading_lesson = レッスンを読む
heading_demonstration = 対戦例を見る

ask_beat_as_creator = あなたは作る側です。コンピュータに止められる前にそろえましょう。
ask_beat_as_breaker = あなたは止める側です。コンピュータがそろえられないように数を取りましょう。
ask_beat_as_builder = あなたは{ $side }です。コンピュータより先にそろえましょう。
ask_turns = 2人は交互に数を1個ずつ取り、止める側は作る側を止めきれば勝ちです。
ask_find_move = { $side }の番です。相手がどう応じても勝てるのは、どの数ですか？
ask_who_wins = { $side }の番です。2人とも最善をつくすと、どちらが勝ちますか？
ask_claim = { $side }の番です。勝てるほうを選び、最強のコンピュータに勝ってみせましょう。
ask_least_line = 作る側は、1からnまでの直線で、等間隔の数を{ $k }個そろえます。先手は{ $first }です。作る側が必ず勝てる最小のnを求めましょう。
ask_least_circle = 作る側は、1からnまでの円で、等間隔の数を{ $k }個そろえます。先手は{ $first }です。作る側が必ず勝てる最小のnを求めましょう。
ask_gaps = n段目はカードがn枚で、左から赤が1枚、2枚、3枚…の場合です。分子は、「負ける人は{ $loser }」となる場合の数です。空欄の分子をうめましょう。
ask_deck = 山札は{ $deck }です。
ask_orders = 赤と黒の並び方のうち、「負ける人は{ $loser }」となるものは何通りありますか？
ask_chance = 「負ける人は{ $loser }」となる確率を求めましょう。
ask_worst_seat = 負ける確率がいちばん大きいのは、どのプレイヤーですか？
ask_seat_and_count = 負ける確率がいちばん大きいのはどのプレイヤーで、その人が負ける赤と黒の並び方は何通りですか？
ask_lesson = 「{ $title }」に取り組みましょう。配点はありません。
ask_demonstration = この対戦の進み方を見ましょう。配点はありません。
gapped_row = { $n }段目

summary_line =
    { $n }までの直線で{ $k }個{ $moves ->
        [0] {""}
       *[other] 、{ $moves }手目のあと
    }
summary_circle =
    { $n }までの円で{ $k }個{ $moves ->
        [0] {""}
       *[other] 、{ $moves }手目のあと
    }
summary_beat = { $board }、生徒は{ $side }
summary_variant = { $variant }：{ $summary }
summary_position = { $board }、{ $side }の番
summary_least_line = 直線で{ $k }個、{ $first }が先手
summary_least_circle = 円で{ $k }個、{ $first }が先手
summary_gaps = { $players }人、{ $rows }段、空欄{ $gaps }個
summary_deck = { $players }人、{ $deck }

answer_decimal = { $whole }.{ $part }
answer_seen = 閲覧済み
answer_claim = { $side }を選択：{ $moves }
answer_seat_and_count = プレイヤー{ $player }、{ $count }通り
key_seat_and_count = { $players }（{ $total }通り中{ $count }通り）
prompt_was_moved = あなたの盤は、先生の盤を反転または回転したものです。先生の盤の{ $theirs }が、あなたの盤の{ $yours }に当たります。先生の盤についての説明：
key_can_be_won = { $side }が勝てます。
key_unmarked = 配点なし。
key_worst_seat = { $players }（確率{ $chance }）

## Words that a pupil may type in an answer

typed_count_of_total = { $total }分の{ $count }
typed_per_cent = パーセント
