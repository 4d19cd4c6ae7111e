variant_choice = ルール
variant_standard = 標準
rules_sentence_both = 2人とも、1から{ $n }までの{ $shape }で、等間隔の数を{ $k }個そろえます。先手は{ $first }です。
goal_both = 等間隔の数を先に{ $count }そろえたほうが勝ちです。
goal_breaker_takes = 止める側は1ターンに数を{ $count }個取ります。
task_both = 問題：1から{ $n }までで、相手より先に等間隔の数を{ $k }個そろえましょう。
how_tie = どちらもそろえられなくなったら引き分けです。
status_tie = 引き分け
status_tie_reason = もうどちらも、等間隔の数を{ $count }そろえられません。
status_left = { $side }は、このターンにあと{ $count }個取ります。
status_left_for_you = あなたは、このターンにあと{ $count }個取ります。
unwinnable_loss = この盤では、相手が最善なら、どう進めても相手の勝ちでした。
unwinnable_tie = この盤では、相手が最善なら、よくても引き分けでした。
winnable_game = 勝てる盤で対戦する
value_ties = 引き分け
values_with_ties = ✓は勝ち、=は引き分け、✕は負けです。{ $free }通りの手のうち{ $decided }通りが証明済みです。

challenges_variants = 別のルールで
race_round_seven = 円で競争
race_round_seven_idea = コンピュータも数列を作ります。リーチをかける前に、相手のリーチを確かめましょう。
block_with_two = 1ターンに2個止める
block_with_two_idea = リーチは2つまで止められますが、3つは無理です。1手先を読みましょう。
outrun_two = 2個止めをふり切れ
outrun_two_idea = 完成のしかたが2通りでは足りません。一度に3通り作りましょう。
race_to_four = 先に4個そろえよう
race_to_four_idea = コンピュータは、止めるときにその数を手に入れます。リーチの前に、その数が相手の役に立たないか確かめましょう。

case_tied = { $rules }：引き分け
case_by_standard_game = { $rules }：{ $winner }の勝ち（標準のルールでも勝てるため）
cases_key_tie = 引き分け
least_title_both = 先手が勝つには、数がいくつ必要？
least_lead_both_line = 直線で、先手が必ず勝てる最小のnは次のとおりです。
least_lead_both_circle = 円で、先手が必ず勝てる最小のnは次のとおりです。
least_open = これらの値は、私たちの探索と、数列の個数にもとづいています。「未解決」は、それだけでは正確なnが決まっていないという意味です。
least_larger_circles = ある円で勝てても、それより大きいすべての円で勝てるとは限りません。
least_search_further = このページに表示しているのは、収録済みの結果です。さらに探索するには、下の実験を実行してください。
least_published = **発表されている範囲：**k=3、直線、作る側が先手のとき、Kusch、Rué、Spiegel、Szabóの定理により、最小のnは{ $least }以上{ $most }以下です。
least_published_both = **発表されている値：**k=4の直線では、あるコンテストの問題で、最小のnは15とされています。
