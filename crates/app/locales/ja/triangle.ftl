triangle_label = 三角形
triangle_grid = 三角形。矢印キーで選ぶマスを移動できます。
triangle_line_chance = 各マスは、n枚中m枚が赤のとき、「負ける人は{ $loser }」となる確率です。
triangle_line_count = 各マスは、n枚中m枚が赤のとき、「負ける人は{ $loser }」となる場合の数です。
triangle_line_spot = 「負ける人は{ $loser }」となる場合の数を{ $modulus }で割り、余りで色分けします。
# It shares a slot with プレイヤー1, and a selector cannot match Japanese text. So those sentences say
# 「負ける人は…」となる, which suits both, and never …が負ける.
triangle_nobody = いない
triangle_loser = 負ける人 (v)
triangle_show = 表示
triangle_fractions = 分数
triangle_reduced = 約分
triangle_numerators = 分子
triangle_decimals = 小数
triangle_gasket = 色分け
triangle_modulo = 割る数
triangle_rows = 段数
triangle_go_to = 移動
triangle_go_to_n = 移動先の段
triangle_go_to_m = 移動先の位置
triangle_unreduced = 約分する前の分数では：
triangle_export = 書き出し
triangle_examples = 例
triangle_example_basic = 最初の赤カードで負け
triangle_example_turns = 1ターンに3枚（宮寺氏のGenerator I）
triangle_example_own_turns = 1ターンにそれぞれ1枚、2枚、3枚
triangle_example_goals = 3枚目の赤カードで負け
triangle_example_own_goals = 1人ずつちがうルール（宮寺氏のGenerator II）
triangle_example_order = 順番が1, 2, 2, 1
triangle_example_in_a_turn = 1ターンに赤2枚（宮寺氏の数学クラブの未解決問題）
triangle_example_in_a_row = 赤が2枚連続
triangle_export_fragment = LaTeX（文書への挿入用）
triangle_sums = 段の和と斜めの和
triangle_claims = パスカルの規則はいつ成り立つ？

triangle_is_chance = 各マスは、プレイヤー{ $player }が負ける確率です。
triangle_is_chance_draw = 各マスは、だれも負けない確率です。
triangle_is_reduced = 各マスは、プレイヤー{ $player }が負ける確率を約分したものです。
triangle_is_reduced_draw = 各マスは、だれも負けない確率を約分したものです。
triangle_is_decimal = 各マスは、プレイヤー{ $player }が負ける確率を小数第{ $places }位まで表したものです。
triangle_is_decimal_draw = 各マスは、だれも負けない確率を小数第{ $places }位まで表したものです。
triangle_is_count = 各マスは、山札の並び方のうち、プレイヤー{ $player }が負ける場合の数です。
triangle_is_count_draw = 各マスは、山札の並び方のうち、だれも負けない場合の数です。
triangle_is_spot = 各マスは、山札の並び方のうち、プレイヤー{ $player }が負ける場合の数です。色は、その数を{ $modulus }で割った余りを表します。
triangle_is_spot_draw = 各マスは、山札の並び方のうち、だれも負けない場合の数です。色は、その数を{ $modulus }で割った余りを表します。
triangle_task_rule = 上の2マスから下のマスがどのように決まるか調べましょう。
triangle_task_change = 同じ段の中で、また段が変わると、確率がどう変わるか調べましょう。
triangle_task_pattern = 模様の特徴を説明し、どこでくり返されているか調べましょう。

legend_label = 見方
legend_rows = n段目はn枚の山札を表します。マスは左から赤が1枚、2枚、3枚…の場合で、この枚数がmです。
legend_outline_name = 赤い枠：
legend_outline = { $name }必ずだれかが負けます。
legend_rule_fractions = 枠の中でとなり合う2マスの分子どうし、分母どうしを足すと、下のマスになります。これがパスカルの規則です。
legend_rule_counts = 枠の中でとなり合う2マスを足すと、下のマスになります。これがパスカルの規則です。
legend_rule_hidden = 「分数」を選ぶと、枠の中のマスが上の2マスからどう決まるかがわかります。
legend_starting = 境目：ここでは必ずだれかが負けますが、左上のマスではそうとは限りません。
legend_exception = 規則の例外です。
legend_exception_fractions = 上の分子の和と一致しません。
legend_exception_counts = 上の2マスの和と一致しません。
legend_exception_hidden = 約分する前の分数に成り立つ規則の例外です。
legend_rounded = { $digits }桁をこえる数は、有効数字3桁の概数で表します。

cell_reduced = 約分すると{ $fraction }
cell_about = 約{ $decimal }
cell_breaks_rule = パスカルの規則に合わない
cell_exception = 例外
cell_starting = 境目
cell_no_draw = 必ずだれかが負ける
cell_lit = 強調した斜めの列のマス
cell_parent = 選んだマスのすぐ上

sheet_top = 全{ $rows }段のうち1〜{ $last }段目。
sheet_strip = { $first }〜{ $rows }段目を{ $strips }個に分けたうち、左から{ $strip }番目。各段は、横に示したmから始まります。
sheet_cut_rows = 一部だけを印刷しています（全{ $rows }段のうち{ $first }〜{ $last }段目の一部）。各段は、横に示したmから始まります。
sheet_whole_rows = 一部だけを印刷しています（全{ $rows }段のうち{ $first }〜{ $last }段目）。

gasket_label = ガスケット：色分けした三角形。矢印キーで選ぶマスを移動できます。
gasket_picture = { $rows }段分の分子を、{ $modulus }で割った余りで色分けした図
gasket_zoom_in = 拡大
gasket_zoom_out = 縮小
gasket_whole = 全体を表示
gasket_residues = { $modulus }で割った余り：
gasket_printed_whole = 1〜{ $rows }段目。
gasket_printed_part = 一部だけを印刷しています（全{ $rows }段のうち{ $first }〜{ $last }段目）。いちばん下の段はm = { $from }から{ $to }までです。

pascal_no_entries = 上に2マスあるマスがまだありません。段数を増やすと、パスカルの規則が見えてきます。
pascal_holds = **パスカルの規則はどこでも成り立ちます。**上に2マスあるマスは{ $entries }個で、例外はありません。
pascal_rows_named = **パスカルの規則には例外が{ $exceptions }個あります**（調べた{ $entries }マス中）。{ $rows ->
       *[other] 例外があるのは{ $numbers }段目です。
    }
pascal_rows_counted = **パスカルの規則には例外が{ $exceptions }個あります**（調べた{ $entries }マス中）。例外のある段は、全部で{ $rows }段です。
pascal_theorem = 左上のマスで必ずだれかが負けるなら、この規則は成り立ちます。

sums_rule = 斜めの和B(n)は、n段目の左端から右上へ分子を足していったものです。最初の赤カードで負けるルールでは、B(n) = B(n−1) + B(n−2)となります。ただし、選んだプレイヤーがn枚目を引くときは、さらに1を足します。
sums_hold = **ここでは{ $terms }項すべてで成り立ちます。**
sums_fail = **ここでは{ $terms }項のうち{ $failures }項で成り立ちません。**
sums_pick = 斜めの列を選ぶと、三角形の中で強調されます。
sums_lit = 強調中：**{ $sum }**
sums_row = 段の和
sums_diagonal = 斜めの和
sums_by_rule = 規則による値
sums_first_term = はじめの項

entry_label = 選んだマス
entry_pick = マスを選ぶと、上の2マスからどう決まるかがわかります。
entry_too_deep = { $row }段目より下のマスは、余りだけを表示します。
entry_deal = この山札で試す
entry_orders = 並び方をカードで見る
entry_more_about = このマスをくわしく
entry_faint = うすいカードは、引かれずに終わります。
entry_order = { $colours }。{ $card }枚目で終了
entry_red = 赤
entry_black = 黒
entry_more = ほかに{ $orders }通りあります。
entry_count = 山札の並び方{ $total }通りのうち、プレイヤー{ $player }が負けるのは{ $top }通りです。
entry_count_draw = 山札の並び方{ $total }通りのうち、だれも負けないのは{ $top }通りです。
entry_share = すべての並び方のうち、プレイヤー{ $player }が負けるものの割合です。
entry_share_draw = すべての並び方のうち、だれも負けないものの割合です。
entry_at_end = 段の端にあるので、上の2マスがそろっていません。
entry_tops = 上の分子の和：**{ $sum }**
entry_tops_differ = 上の分子の和：**{ $sum }**（{ $top }になりません）
entry_bottoms = 上の分母の和：**{ $sum }**
entry_surplus = **例外：{ $orders }通り多くなります。**この差は、プレイヤー{ $loser }が最後の{ $card }枚目で負ける並び方の数です。左上のマスにはそのカードがないので、そこではだれも負けません。
entry_shortfall = **例外：{ $orders }通り少なくなります。**この差は、プレイヤー{ $loser }が最後の{ $card }枚目で負ける並び方の数です。左上のマスにはそのカードがないので、そこではだれも負けません。
entry_sum = 負けが決まるのは{ $cards }枚目：**{ $sum }**
entry_sum_cut = 負けが決まるのは{ $cards }枚目か、それよりあと：**{ $sum } + …**
entry_sum_key = C(a,b)は、残りのa枚から赤b枚の位置を選ぶ組合せの数です。
entry_sum_key_factors = C(a,b)は、残りのa枚から赤b枚の位置を選ぶ組合せの数です。その前の数は、そこまでの並び方の数です。
entry_ending = 結果
entry_chance = 確率
entry_loses = プレイヤー{ $player }の負け
entry_nobody_loses = だれも負けない
entry_together = 合計
entry_residue = n={ $n }、m={ $m }：分子を{ $modulus }で割ると、**余りは{ $residue }**です。

claims_club = これらの三角形は、関西学院高等部の宮寺良平氏の数学クラブが見つけました。その主張を確かめてみます。
claims_shared = 最初の赤カードで負けるルールでは、1ターンに引く枚数sがいくつでも規則が成り立ちます（[例]({ $link })）。
claims_shared_games = 人数は1〜{ $most }人、sは1〜{ $most }で調べました。
claims_own = プレイヤーごとにsがちがっても成り立ちます（[例]({ $link })）。
claims_own_games = 人数は2人と3人、それぞれのsは1〜{ $most_turn }で調べました。
claims_any_player = どのプレイヤーの確率でも成り立ちます（[例]({ $link })）。
claims_any_player_games = 同じゲームで、すべてのプレイヤーについて調べました。
claims_game_2 = 2人それぞれに負けになる赤の枚数gを決めると、一部で成り立ちます（[例]({ $link })）。
claims_game_2_games = それぞれのsは1〜{ $most_turn }、gは1〜{ $most_goal }で、両方のプレイヤーについて調べました。
claims_no_draws = 左上のマスで必ずだれかが負けるなら、成り立ちます（[例]({ $link })）。
claims_no_draws_games = 同じゲームで調べました。
claims_holds = { $entries }マスすべてで**成り立ちます**。
claims_fails = { $entries }マスのどれでも**成り立ちません**。
claims_in_part = **一部で成り立ちます。**{ $entries }マスのうち、例外は{ $exceptions }個です。
claims_evidence = どの判定も、たった今{ $rows }段目まで計算したものです。根拠にはなりますが、証明ではありません。
claims_assumptions = **私たちの仮定：**クラブの図は失われています。山札の設定はクラブのほかのページに合わせ、山札がなくなれば最後のターンは途中で終わるものとし、例の値は私たちが選びました。原文の「without draws（引き分けなし）」は、「左上のマスで必ずだれかが負ける」という意味に解釈しています。
