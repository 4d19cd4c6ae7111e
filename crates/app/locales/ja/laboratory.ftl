tools_label = 調べる
tools_close = 閉じる
tools_show_entry = そのマスを見る

compare_open = 固定して比べる
compare_heading = 2つの三角形を比べる
compare_how = ルールやプレイヤーを変えても、固定した三角形はそのまま残ります。
compare_show = 比べ方
compare_side_by_side = 並べる
compare_difference = 差
compare_pin_again = 今の三角形を固定
compare_pinned = **比較元：**{ $game }
compare_own = **現在のルール：**{ $game }
compare_subtracted = 下の各分子は、今の三角形の分子から、固定した三角形の分子を引いたものです。
compare_pascal =
    { $exceptions ->
        [0] 差の三角形では、上に2つある分子はどれも、その2つの和です。
       *[other] 差の三角形では、{ $exceptions }個の分子が、上の2つの和になっていません。
    }
compare_entry = 今の三角形の{ $own }から、固定した三角形の{ $pinned }を引いた値です。
compare_pinned_entry = 固定した三角形
compare_own_entry = 今の三角形
compare_same = { $rows }段目まで、**2つは同じです**。
compare_first_difference = **最初にちがうのはn={ $n }、m={ $m }です。**固定した三角形では{ $pinned }、今の三角形では{ $own }です。

sequence_open = 数列を取り出す
sequence_choice = 数列
sequence_column = 赤の枚数が同じ列
sequence_diagonal = 黒の枚数が同じ列
sequence_row_sums = 段の和
sequence_diagonal_sums = 斜めの和
sequence_exceptions = 例外
sequence_reds = 赤の枚数
sequence_blacks = 黒の枚数
sequence_is_column = 赤がこの枚数の山札の分子です（{ $rows }段目まで）。
sequence_is_diagonal = 黒がこの枚数の山札の分子です（{ $rows }段目まで）。
sequence_is_row_sums = 各段の分子の和です（{ $rows }段目まで）。
sequence_is_diagonal_sums = 各段の左端から右上へ分子を足した和です（{ $rows }段目まで）。
sequence_is_exceptions = はじめのほうの例外について、パスカルの規則との差を上の段から順に並べたものです。
sequence_none = { $rows }段目までに例外はありません。
sequence_terms = 数列の項
sequence_look_up = OEISで調べる
sequence_oeis = OEISは、外部サイトにある数列の事典です。

formula_open = 式を確かめる
formula_label = 分子を表す式
formula_help = nとmのほか、+ − × ÷、2^mのような累乗、階乗n!、組合せC(a, b)、a以下の最大の整数floor(a)が使えます。
formula_test = 確かめる
formula_read_as = 読み取った式：{ $formula }
formula_matches_all =
    { $rows ->
        [1] 1段目の**分子と一致します**。
       *[other] { $rows }段目までの**{ $entries }個の分子すべてと一致します**。
    }
formula_evidence = 根拠にはなりますが、証明ではありません。この先も成り立つ理由を説明できますか？
formula_matches_some =
    { $rows ->
        [1] 1段目の分子{ $entries }個のうち、{ $matched }個と一致します。
       *[other] { $rows }段目までの分子{ $entries }個のうち、✓のついた{ $matched }個と一致します。
    }
formula_gives = **最初の反例はn={ $n }、m={ $m }です。**式の値は{ $value }ですが、分子は{ $top }です。
formula_divides_by_zero = **最初の反例はn={ $n }、m={ $m }です。**式は0で割るため計算できません。分子は{ $top }です。
formula_not_whole = **最初の反例はn={ $n }、m={ $m }です。**指数、階乗、C(a, b)のどれかに整数でない数が入りますが、分子は{ $top }です。
formula_negative_factorial = **最初の反例はn={ $n }、m={ $m }です。**負の数の階乗になるため計算できません。分子は{ $top }です。
formula_too_large = n={ $n }、m={ $m }で、この式には大きすぎて計算できない数が出てきます。そこまで大きい分子はありません。
cell_matches = 式と一致する
cell_does_not_match = 式と一致しない

formula_at = { $place }文字目の「{ $found }」
formula_at_end = 式の最後
formula_too_long = 式は{ $most }文字までです。
formula_too_deep = { $place }：かっこは{ $most }重までです。
formula_needs_value = { $place }：ここには、数、n、m、かっこ、C(a, b)、floor(a)のどれかが必要です。
formula_needs_sign = { $place }：ここには + − × ÷ ^ のどれかを入れるか、式を終えてください。使える文字はnとmだけです。
formula_needs_closing = { $place }：閉じかっこ「{ $bracket }」が必要です。
formula_needs_comma = { $place }：C(a, b)の2つの数の間にはコンマが必要です。
formula_needs_brackets = { $place }：2通りに読めます。かっこを付けて、どちらの意味かを示してください。
formula_not_a_name = { $place }：この前に書けるのは「分子」のような名前だけです。分子を表す式だけを入力してください。
