cases_task = 問題：実験をして、どちらが勝つかの規則を探しましょう。

cases_question = kは{ $least_k }から{ $most_k }、nは{ $least_n }から{ $most_n }、盤は{ $shapes }、先手は{ $starter }。勝つのはどちら？
cases_both_shapes = 直線と円
cases_lines = 直線
cases_circles = 円
cases_either = 両方の場合
cases_shapes = 盤の形
cases_starter = 先手
cases_least = 最小の{ $letter }
cases_greatest = 最大の{ $letter }

cases_who_wins = 勝敗表
cases_title = 盤ごとの勝敗
cases_cells = 各マスは、n個の数からk個そろえる盤です。実験では、この端末で1つずつ解き直します。
cases_grid_line = 直線、{ $first }が先手
cases_grid_circle = 円、{ $first }が先手
cases_hide = 収録済みの結果をかくす
cases_point = マスをタップするか指すと、根拠がわかります。
cases_tap_again = { $case }。もう一度タップすると対戦できます。

case_creator = 作
case_creator_inferred = つ
case_breaker = 止
case_breaker_inferred = と
cases_key_wins = { $winner }の勝ち
cases_key_open = 未解決
cases_show_method = 根拠を表示
cases_method_key = 漢字（作、止）は、コンピュータがその盤を実際に探索した結果です。うすいひらがな（つ、と）は、ほかの盤や定理から導いた結果です。エルデシュ・セルフリッジの定理によると、数列が十分に少なければ止める側が勝ちます。ベックの定理によると、盤が十分に大きければ先手の作る側が勝ちます。

case_not_run = { $rules }：未計算
case_running = { $rules }：計算中
case_open = { $rules }：未解決
case_solved = { $rules }：{ $winner }の勝ち（探索済み）
case_checked = { $rules }：{ $winner }の勝ち（証明を検証済み）
case_by_count = { $rules }：{ $winner }の勝ち（数列が少ないため。エルデシュ・セルフリッジの定理による）
case_by_beck = { $rules }：{ $winner }の勝ち（盤が十分に大きいため。ベックの定理による）
case_implied = { $rules }：{ $winner }の勝ち（「{ $other }」の結果から）

cases_run = 実験する
cases_go_on = 続ける
cases_run_again = もう一度実験
cases_clear = 実験結果を消す
cases_get_back = 実験結果を元に戻す
cases_seconds = 1マスあたりの秒数
cases_tried = 調べたマス
cases_tally = { $total }マス中{ $tried }マスを調べ直し、{ $open }マスが未解決です。
cases_grid = 表示する表
cases_mine = 自分の実験
cases_stored = 収録済みの結果
cases_compared = 収録済みの結果と比べると、一致が{ $same }マス、不一致が{ $different }マス、新たに解けたのが{ $new }マスです。
cases_differ = 次の盤で結果が一致しません。開発元に報告してください：{ $boards }。

cases_export = 書き出し
cases_results_file = 結果ファイル
cases_merge_note = turnwise cases --merge で表に追加できます。
cases_file_title = 等差数列ゲーム：作る側が勝つ最小のnと、1つ前の値との比
cases_file_key = 作：作る側の勝ち。止：止める側の勝ち。?：未解決。ひらがな（つ、と）は、定理やほかの盤から導いた結果です。
variant_file_title_both = 2人とも作る数列ゲーム：先手が勝つ最小のn
variant_file_title_breaker = 止める側が1ターンに{ $q }個取る数列ゲーム：作る側が勝つ最小のn
variant_file_tie = 引
variant_file_key_both = 作：作る側の勝ち。止：止める側の勝ち。引：引き分け。?：未解決。
variant_file_key_breaker = 作：作る側の勝ち。止：止める側の勝ち。?：未解決。ひらがな（つ、と）は、ほかの盤や数列の個数から導いた結果です。
variant_file_bounds = k=3、直線、作る側が先手のとき、Kusch、Rué、Spiegel、Szabóの定理により、最小のnは{ $least }以上{ $most }以下です。

least_title = 作る側が勝つには、数がいくつ必要？
least_game = 2人が交互に、1からnまでの数を1個ずつ取ります。作る側は等間隔の数をk個そろえようとし、止める側はそれを止めようとします。
least_lead_line = 直線で{ $first }が先手のとき、作る側が必ず勝てる最小のnは次のとおりです。
least_lead_circle = 円で{ $first }が先手のとき、作る側が必ず勝てる最小のnは次のとおりです。
least_goal = { $k }個なら
least_from_to = { $least }〜{ $most }
least_from = { $least }以上
least_play = n={ $n }で対戦
least_unknown = 未解決
least_with_ratio = { $n } (×{ $ratio })
least_between = 未解決：{ $least }〜{ $most }
least_or_more = 未解決：{ $least }以上
least_plot = k（横軸）ごとの最小のn（縦軸、1目盛りで10倍）
least_plot_beck = 上の破線：作る側が先手なら、これだけあれば十分
least_plot_count = 下の破線：直線では、これより少ないと足りない
least_notes = 「×2」なら、nが1つ上の行の2倍という意味です。「未解決」は、正確なnがまだわかっていないという意味です。
least_dashes = 破線は何を表している？
least_dashes_answer = 2つの定理から得られる線です。ここでは、直線で作る側が先手の場合を示しています。エルデシュとセルフリッジ（1973年）は、数列が少なすぎると止める側が勝つことを証明しました。下の破線より下がこれにあたります。ベック（1981年）は、上の破線以上なら作る側が勝つことを証明しました。破線の値は、{ $bounds }です。
least_bounds = k={ $k }で{ $count }と{ $beck }
least_bounds_list = { $others }、{ $last }

claims_title = 予想を確かめる
claims_source = このゲームは2003年に、メリーランド大学で4人の学生が研究しました。以下の主張は、その発表「Arithmetic Sequences」から、[私たちが復元できた範囲](?view=learn&lesson=about)でまとめたものです。
claim_holds = **成り立ちます。**
claim_fails = **成り立ちません。**
claim_three = k=3では、n=5以上で作る側が勝ちます。
claim_three_least = 最小のnは[{ $n }]({ $link })です。
claim_four = k=4では、作る側が勝つにはn=15が必要です。
claim_four_holds = **作る側が1つの戦略だけを使うなら、成り立ちます。**両端の空いた等間隔の3個をめざす[戦略II](?view=learn&lesson=strategy-2)で勝てる最小のnは[{ $n }]({ $link })で、初手は{ $openings }です。
claim_four_fails = **作る側が1つの戦略だけを使う場合、成り立ちません。**両端の空いた等間隔の3個をめざす[戦略II](?view=learn&lesson=strategy-2)で勝てる最小のnは[{ $n }]({ $link })で、初手は{ $openings }です。
claim_four_least = どんな形のダブルリーチを使ってもよいなら、最小のnは[{ $n }]({ $link })です。
claim_triples = 直線で{ $first }が先手のとき、kが1増えるごとに最小のnは3倍になります。
claim_ratios = 値は順に{ $sizes }で、比は{ $ratios }です。
claim_second = 直線では、作る側が後手だと、より大きいnが必要です。
claim_pairs = わかっている範囲では、{ $pairs }です。
claim_pair = k={ $k }で後手{ $second }（先手{ $first }）
claim_grows = 直線で作る側が先手のとき、最小のnは急に大きくなり、kが1増えるごとに2倍以上になります。
claim_sizes = わかっている範囲では、順に{ $sizes }です。
claim_next_between = k={ $k }は未解決で、{ $least }以上{ $most }以下です。
claim_next_or_more = k={ $k }は未解決で、{ $least }以上です。
claim_circles = **円では、盤が大きいほうが作る側に不利なこともあります。**
claim_reversal = k={ $k }で{ $first }が先手のとき、作る側は[n={ $won }]({ $won_link })では勝ちますが、[n={ $lost }]({ $lost_link })では負けます。
