board_name = 盤。矢印キーで移動できます。
number_free = { $number }, 空き
number_owned = { $number }, { $side }
number_last = 直前の手
number_finishes = 取ると数列が完成
number_winning = 完成した数列の一部
arc_pair = ペア

value_loses = 負け
value_wins = 勝ち
value_win_in = { $moves }手で勝ち
value_win_within = ≤{ $moves }手で勝ち
value_win_within_aloud = { $moves }手以内で勝ち

rules_sentence = 作る側は、1から{ $n }までの{ $shape }で、等間隔の数を{ $k }個そろえます。先手は{ $first }です。
rules_k = 数列の長さ
rules_n = 盤の大きさ
rules_shape = 盤の形
rules_first = 先手
shape_line = 直線
shape_circle = 円
seat_choice = { $side }の担当
seat_human = 人
seat_easy = コンピュータ：弱い
seat_medium = コンピュータ：ふつう
seat_perfect = コンピュータ：最強
seat_friend = 友だち（リンク）
token_creator = 作
token_breaker = 止
token_rival = ラ
hints = ヒント
hints_choice = 表示するヒント
hints_off = なし
hints_threats = リーチ
hints_values = 勝てる手

goal_line = 作る側は、等間隔の数を{ $k }個そろえれば勝ちです。
goal_circle = 作る側は、等間隔の数を{ $k }個そろえれば勝ちです。円を回って先頭に戻ってもかまいません。
task_create_line = 問題：あなたは作る側です。1から{ $n }までで、等間隔の数を{ $k }個そろえましょう。
task_create_circle = 問題：あなたは作る側です。1から{ $n }までの円で、等間隔の数を{ $k }個そろえましょう。
task_break_line = 問題：あなたは止める側です。1から{ $n }までで、作る側が等間隔の数を{ $k }個そろえるのを止めましょう。
task_break_circle = 問題：あなたは止める側です。1から{ $n }までの円で、作る側が等間隔の数を{ $k }個そろえるのを止めましょう。
task_explore_line = 問題：1から{ $n }までで、作る側が等間隔の数を{ $k }個そろえられるか調べましょう。
task_explore_circle = 問題：1から{ $n }までの円で、作る側が等間隔の数を{ $k }個そろえられるか調べましょう。

intro_create = 等間隔の数を{ $count }そろえましょう
intro_break = コンピュータが等間隔の数を{ $count }そろえるのを止めましょう
# It carries the counter, so the messages that it fills add none.
count_in_words = { $count }個
intro_like = たとえば{ $numbers }です。
intro_like_circle = たとえば、円を回って{ $numbers }です。
intro_create_turns = 交互に1個ずつ数を取ります。コンピュータはあなたを止めようとします。
intro_break_turns = あなたは止める側です。先に数を取って、じゃまをしましょう。

player_you = あなた（{ $side }）
player_computer = コンピュータ（{ $side }）
player_easy = 弱いコンピュータ（{ $side }）
player_medium = ふつうのコンピュータ（{ $side }）
player_friend = 友だち（{ $side }）

status_you_win = あなたの勝ち！
status_computer_wins = コンピュータの勝ち
status_looking_back = { $shown }手目を表示中（全{ $moves }手）
status_review = 勝負を分けた一手
status_wins_with = { $sequence }で{ $side }の勝ち
status_wins = { $side }の勝ち
status_you_start = あなたは{ $side }で、先手です
status_they_took = あなたは{ $side }。相手は{ $number }を取りました
status_double_threat = ダブルリーチ：{ $side }は{ $first }と{ $second }の片方しか取れません
status_many_threats = 多重リーチ：{ $side }は{ $numbers }のうち1つしか取れません
status_threat = リーチ：{ $side }は{ $number }を取るしかありません
status_your_turn = あなた（{ $side }）の番です
status_your_turn_alone = あなたの番です
status_computer_thinking = コンピュータが考え中…
status_computer_loading = コンピュータを準備中…
status_friend = 次は友だち（{ $side }）の番です
status_thinking = { $side }が考え中…
status_loading = { $side }を準備中…
status_to_move = { $side }の番です

status_took = { $side }は{ $number }を取りました。
status_guessed = { $side }は{ $number }を取りました（推測による手）。
status_computer_took = コンピュータは{ $number }を取りました。
status_computer_guessed = コンピュータは{ $number }を取りました（推測による手）。
status_you_took = あなたは{ $number }を取りました。
status_you_need = 等間隔の数を{ $count }そろえましょう。
status_it_needs = 相手は等間隔の数を{ $count }そろえようとしています。
steps_up = { $numbers }は{ $step }ずつ増えています。
steps_round = { $numbers }は、{ $n }の次を1として{ $step }ずつ進んでいます。
status_no_way = コンピュータはもう、等間隔の数を{ $count }そろえられません。
status_no_way_for_you = あなたはもう、等間隔の数を{ $count }そろえられません。
status_blocked = すべての数列が止められました。
status_can_finish = { $side }は{ $numbers }を取れば完成です。

won_double = { $number }を取って、{ $first }でも{ $second }でも完成する**ダブルリーチ**になりました。
won_many = { $number }を取ったあとは、{ $numbers }のどれでも完成する**多重リーチ**でした。
won_computer_blocks = コンピュータは1つしか止められませんでした。
won_breaker_blocks = 止められるのは1つだけでした。
won_unblocked = { $number }を取ったあとは{ $needs }で完成する形でしたが、止められずに残りました。

caption_start = 2人が交互に取るようすを見ましょう。作る側は青い丸、止める側は赤茶色の四角です。
caption_takes = { $side }が{ $number }を取ります。
caption_threat = 作る側が{ $number }を取ります。あとは{ $needs }を取れば{ $sequence }が完成します。
caption_double = 作る側が{ $number }を取ります。これで、{ $first }でも{ $second }でも完成します。
caption_many = 作る側が{ $number }を取ります。これで、{ $numbers }のどれでも完成します。
caption_blocks = 止める側は、{ $number }を取って止めるしかありません。
caption_blocks_one = 止める側は{ $number }を止めますが、{ $needs }までは止められません。
caption_wins = { $side }が{ $number }を取って、ゲーム終了です。

new_game = 新しいゲーム
start_over = 最初から
undo = 戻す
redo = 進める
play_on = ここから続ける
last_game_back = 前のゲームに戻す
play_again = もう一度
harder_game = 難しいゲームへ
easier_game = やさしいゲームへ
watch_play = 再生
watch_again = もう一度見る
watch_pause = 一時停止
play_it_yourself = 自分でやってみる
change_game = ゲームを変える
how_to_play = 遊び方
rematch = 再戦
friend_invite = 友だちを誘う
friend_send = この手を送る
friend_link = 友だちに送るリンク
result_copy = 結果をコピー
result_mine = 自分の結果

moves = 手順
moves_one = { $place }手目：{ $side }が{ $number }を取る
moves_previous = 前の手
moves_next = 次の手

how_turns = 2人で交互に数を取ります。空いている数をタップすると取れます。
how_creator = **作る側**は、{ $numbers }のような等間隔の数を{ $count }そろえたら勝ちです。どの順に取ってもかまいません。
how_breaker = **止める側**は、数を取ってじゃまをします。作る側がもうそろえられなくなったら勝ちです。
examples_play = すぐに遊ぶ
examples_watch = 対戦例を見る
example_board = { $n }までで{ $k }個
demo_1 = 2通りの勝ち方（対戦例I）
demo_2 = 3個連続（対戦例II）
demo_wrap = 円を回る
hints_about = 「リーチ」は、取ると数列が完成する数に印をつけます。「勝てる手」は、最善をつくせば勝てる数すべてに印をつけます。

shortcuts = こちらもどうぞ
shortcut_challenges_about = やさしい順に、コンピュータに挑みましょう。
shortcut_puzzle_about = 勝ちにつながる手を見つけましょう。
shortcut_cards = 赤カードゲーム
shortcut_cards_about = いちばん不利な席は？
shortcut_triangles = パスカル型の三角形
shortcut_triangles_about = 確率にかくれた規則。

values_complete = ✓は勝ち（数字は勝つまでの自分の手数）、✕は相手が最善なら負けです。すべて証明済みです。
values_decided = ✓は勝ち、✕は負けで、すべて証明済みです。何手で勝てるかは、まだわからないものがあります。
values_partial = ✓は勝ち、✕は負けです。{ $free }通りの手のうち{ $decided }通りが証明済みです。
values_progress = 証明済みの手
values_think_on = さらに調べる

why = なぜ？
why_number = なぜ{ $number }？
why_proved = 証明済み
why_unproved = { $number }で勝てるかどうか、コンピュータは証明できませんでした。
why_point = 数を指すか選ぶと、その手で勝つ理由や負ける理由がわかります。
why_choose_below = 下で数を選ぶと、その手で勝つ理由や負ける理由がわかります。
why_ask = その手で勝つ理由や負ける理由を聞けます。答えを見ると、どちらが勝てるかもわかります。
why_choice = 理由を知りたい数
why_choose = 数を選ぶ
why_play_line = この手順を再生

review_open = ふり返り
review_offer = 勝負を分けた一手を見る
review_close = ふり返りを閉じる
review_retry = そこからやり直す
review_waiting = ふり返っています…
