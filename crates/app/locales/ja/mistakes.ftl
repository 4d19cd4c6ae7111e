
clue_finishes = { $side }はすでに{ $held }を持っていて、あと1個でその数列が完成します。
clue_double_threat = { $side }は{ $held }を持っていて、あと1個でダブルリーチになります。
clue_threat = { $side }は{ $held }を持っていて、あと1個でリーチをかけ、そこから勝ちきります。
clue_blocks_threat = 次に取れば完成する数が、一つしかできません。{ $side }にその数を取られると、もう勝てなくなります。
clue_blocks_all = { $side }は1個の数で、まだ作れる数列をすべて止めてしまいます。
clue_blocks = { $side }は1個の数で、まだ作れる{ $open }通りの数列のうち{ $blocked }通りを止めます。残りでは勝てません。
clue_builds = { $side }は、まだ作れる数列{ $count }通りにふくまれる数を取り、もう止められなくなります。
clue_reply = その数は{ $reply }です。
clue_take_it_first = それはどの数でしょう？先に取ることもできます。
clue_wins_at_once = すぐに勝てる数がほかにあります。

slip_pascal = それはパスカルの規則で、カードが1枚少ない山札の分子（上の二つ）を足した数です。でもここでは、最後の1枚で負けが決まる並び方が入っていません。
slip_pascal_drawn = それはパスカルの規則で、カードが1枚少ない山札の分子（上の二つ）を足した数です。でもここでは、最後の1枚でだれかが負ける並び方まで入っています。
slip_impossible = 並び方は全部で{ $total }通りで、どれも同様に確からしいので、何通りであってもその確率にはなりません。
slip_all =
    { $player ->
        [0] 並び方は全部で{ $total }通りしかなく、だれかが負ける並び方もあります。
       *[other] 並び方は全部で{ $total }通りしかなく、プレイヤー{ $player }が負けない並び方もあります。
    }
slip_parent = それは、カードが1枚少ない山札（{ $deck }）の確率です。
slip_others =
    { $player ->
        [0] それは、だれかが負ける並び方を数えた答えと同じです。聞かれているのは、その逆です。
       *[other] それは、プレイヤー{ $player }が負けない並び方を数えた答えと同じです。聞かれているのは、その逆です。
    }
slip_other_ending =
    { $player ->
        [0] それは、だれも負けない並び方を数えた答えと同じです。
       *[other] それは、プレイヤー{ $player }が負ける並び方を数えた答えと同じです。
    }
slip_own_cards = 求めるのはプレイヤー{ $player }の場合で、引くのは上から{ $cards }枚目（計{ $count }枚）です。
slip_stops = それは、プレイヤー{ $player }が{ $card }枚目までに負ける並び方だけを数えた答えと同じです。そこでやめたのなら、続けましょう。もっとあとのカードでも負けることがあります。
slip_counts_cards = それは、プレイヤー{ $player }が引くカードの枚数です。数えるのは山札全体の並び方です。同じカードで負ける並び方は、いくつもあることも、一つもないこともあります。
slip_colourings = それは、{ $n }枚を赤か黒にぬり分けるすべての方法を分母にした答えです。赤の枚数は決まっているので、起こらないものまで入っています。
slip_out_of_shuffles = それは、{ $n }枚をすべて区別した並べ方を分母にした答えです。同じ色どうしを入れかえても同じ並び方なので、分子と分母の数え方をそろえましょう。
slip_odds = それは、起こる並び方と起こらない並び方の比です。確率の分母は、すべての並び方の数です。
slip_shuffles = それは、カードをすべて区別して数えた答えです。ここでは色だけを見るので、同じ色どうしを入れかえても同じ並び方です。
slip_equal_shares = それは、{ $players }人に等しく分けた答えです。だれかが負けるとすぐ終わるので、負けやすさは同じではありません。
slip_one_card = それは、ある1枚が赤である確率です。だれが負けるかは、ほかのカードにもよります。

begin_first_loss = プレイヤー{ $player }が何枚目で負けるかで、場合分けしましょう。いちばん早いのは、下の図の{ $card }枚目です。あとのカードも同じように数えて、足しましょう。
begin_small_case = まず、小さい山札（{ $deck }）で試しましょう。
begin_same_way = 下の図がその並び方です。同じように数えましょう。
begin_by_listing = 山札の並び方をいくつか書き出しましょう。1枚ずつ引いて、どう終わるか確かめましょう。
hand_either = 赤か黒
hand_own = 下線は、そのプレイヤーが引くカードです。
hand_unknown = 「?」は、色を示していないカードです。

seat_is_right = プレイヤー{ $player }は合っていますが、数がちがいます。
seat_is_wrong = プレイヤー{ $player }よりも多くの並び方で負ける人がいます。
seat_compare = だれが何枚目を引くかを見ましょう。いちばん早く負ける可能性があるのはだれで、負ける機会が多いのはだれでしょう？
top_given = { $n }段目の赤{ $m }枚のマスに、{ $top }と答えましたね。
top_add_parents = 上にある印のついた二つの分子は、最後が赤の並び方と、最後が黒の並び方の数です。この二つを足しましょう。
top_no_pascal = ここでは最後の1枚で負けが決まることがあるので、上の二つの分子を足しても求められません。
top_add_last_card = まず、上にある印のついた二つの分子を足します。それに、プレイヤー{ $player }がちょうど最後の{ $card }枚目で負ける並び方を足しましょう。上の短い山札には、そのカードがありません。
top_also = { $n }段目の{ $top }も、上の二つの分子の和になっていません。
top_follows = { $n }段目の{ $top }は、足し算は合っていますが、上の分子がちがっています。
top_also_last_card = { $n }段目の{ $top }もちがいます。そこでは最後の1枚で負けが決まることがあるので、上の二つの分子を足すだけでは求められません。

lost_slip = { $played }を取った手で勝ちを逃しました。その前までは、まだ勝てました。
lost_could_finish = その手で、すぐに数列を完成できました。
lost_left_a_threat = コンピュータはあと一つで完成するところでしたが、その数を取らずに残しました。
lost_from_the_start = どの手が悪かったのでもありません。相手が最善をつくすと、この局面から{ $side }は勝てません。
lost_show = どこでまちがえたかを見る
lost_better = **その手に戻ると：**
lost_reply = あなたが{ $played }を取ったあと、コンピュータは{ $reply }を取りました。
lost_few_threats = あなたが完成できる数は{ $numbers }だけだったので、コンピュータの守りが間に合いました。
lost_no_threat = あなたにリーチがなかったので、コンピュータは自由に選べました。
lost_only_a_tie = そこからは、どう攻めてもコンピュータに止められるので、よくても引き分けです。
lost_too_many_threats = コンピュータはすでに{ $numbers }のどれでも完成できたので、止めきれませんでした。
side_cannot_win = 相手が最善をつくすと、ここから{ $side }は勝てません。
least_no_room = その個数では、等間隔の数が{ $k }個も入りません。
least_with = **数が{ $n }個のとき：**

best_wins = { $side }は{ $number }を取れば勝てます。
best_cannot_win = { $side }には勝てる手がありません。たとえば、{ $side }が{ $number }を取ったとします。
best_answer = 次に{ $loser }が{ $replies }を取ったら、{ $winner }は{ $answer }を取れば勝てます。
best_example = たとえば、{ $moves }と進みます。
best_turn = { $side }が{ $numbers }
best_all_moves = { $moves }を取れば勝てます。そのうちの一つを見てみましょう。
working_title = 解説
working_none = コンピュータは時間内に解説を作れませんでした。
working_total = 並び方は全部で{ $total }通りです（{ $n }枚から赤{ $m }枚の位置を選ぶ）。
working_by_card = プレイヤー{ $player }が何枚目で負けるかで、場合分けします。
working_card = { $card }枚目で負ける並び方：**{ $orders }通り**。
working_rest = 残り{ $left }枚から赤{ $reds }枚の位置を選ぶ方法の数です。
working_card_after = 赤が{ $before }枚出たあと、{ $card }枚目で負ける並び方：**{ $orders }通り**。
working_start = ちょうどこのカードでゲームが終わるように、「?」のカードから赤{ $reds }枚の位置を選ぶ方法の数です。
working_both = { $ways } × { $rest }です。そこまで進む方法の数に、残り{ $left }枚から赤{ $reds }枚の位置を選ぶ方法の数をかけます。
working_later = 図にない場合が、あと{ $orders }通りあります。
working_each_card = 負けるカード（{ $cards }枚目）ごとにまとめると、{ $orders }通りです。
working_sum = 計算すると、**{ $sum }**です。
working_happens_in =
    { $player ->
        [0] { $total }通りのうち{ $count }通りで、だれも負けません。
       *[other] { $total }通りのうち{ $count }通りで、プレイヤー{ $player }が負けます。
    }
working_never = この山札では、プレイヤー{ $player }が負ける前に必ずゲームが終わります。
working_draws = それぞれのプレイヤーが負ける並び方を数えて、全体から引きます。
working_hands = だれも負けないとき、プレイヤーが引く枚数は順に{ $hands }です。それぞれのうち何枚が赤かを決め、その置き方の数をかけ合わせます。
working_share = 赤の枚数が順に{ $reds }のとき：**{ $product }**。
working_other_players = ほかのプレイヤーの負けも、同じように数えます。
working_chance = どの並び方も同様に確からしいので、確率は**{ $chance }**です。
working_seats = それぞれのプレイヤーが負ける並び方を数えます。プレイヤー{ $player }より多く負ける人はいません。
working_the_rest = 残りの並び方では、すべてプレイヤー{ $player }が負けます。**{ $sum }**です。
working_pascal = 最後のカードは赤か黒です。それを取り除くと、上の二つの山札のどちらかの並び方になります。だから、空欄の上にある二つの分子を足します。
working_exception = 点線で囲んだ数は、ちょうど最後の1枚で負けが決まる並び方の分の調整です。
working_last_card = { $n }段目の赤{ $m }枚のマスでは、足すだけだと次の並び方がもれます。プレイヤー{ $player }が{ $n }枚目で負ける場合で、上の短い山札には、そのカードがありません。
working_by_pascal = パスカルの規則でも同じです。三角形の{ $n }段目で、赤{ $fewer }枚と赤{ $m }枚の分子を足すと、**{ $sum }**です。

mistakes_students = このようなまちがいをした生徒：{ $students }人
mistakes_instance = { $question }・答え：{ $answer }
mistakes_sample = この人数は、まちがえた{ $students }人のうち{ $read }人について数えたものです。
mistakes_others = ほかの問題のまちがい

clue_ties = { $number }を取ると、引き分けにしかなりません。
clue_holds_tie = { $side }には、あなたを勝たせない数があります。
clue_rest_of_turn = 作る側がまだ作れる{ $open }通りの数列のうち、止まるのは{ $blocked }通りで、このターンの残りの手でも間に合いません。完成に近い数列から見ましょう。
lost_slip_from_tie = { $played }を取った手で負けになりました。その前までは、まだ引き分けにできました。

least_not_here = あなたの答えた個数では、作る側が必ず勝てるとはいえません。円では、数が多いほど有利とはかぎりません。
working_gap = { $n }段目・赤{ $m }枚
