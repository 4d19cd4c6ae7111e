coach_why_wins = { $mover }が{ $number }を取ると勝てる理由
coach_why_loses = { $mover }が{ $number }を取ると負ける理由
coach_missed = { $missed }を取ればすぐに勝てるのに、{ $number }ではそれを逃します。
coach_reply = { $winner }は{ $reply }で応じます。
coach_other_line = これは実際の対戦とは別の手順です。対戦では、{ $side }は{ $number }ではなく{ $played }を取りました。
coach_blocks = { $number }を取ると、{ $builder }がねらっていた{ $sequence }を止められます。
coach_finishes = { $number }を取ると、{ $sequence }が完成します。
coach_blocks_all = { $number }を取ると、まだ作れる数列はなくなります。
coach_pair = ({ $first }, { $second })
coach_pairing = 止める側は{ $pairs }をペアにします。まだ作れる数列には、必ずどれかのペアが丸ごと入っています。作る側がペアの片方を取ったら、止める側はもう片方を取ります。
coach_danger = 危険度を合計します。まだ作れる数列を、あと2個で完成なら1/4、あと3個なら1/8、というように数えます。今の合計は{ $danger }です。1/2より小さければ、止める側は危険度がいちばん減る手を選び続けて勝てます。これはエルデシュとセルフリッジが証明しました。
coach_search = そこからは{ $winner }が必ず勝てます。短い証明は見つかりませんでしたが、コンピュータが相手の手をすべて確かめました。

coach_threatens = { $number }を取ると{ $builder }は{ $sequence }のリーチになり、{ $blocker }は{ $block }を取るしかありません。
coach_prepares = { $number }は、わなをしかける手です。放っておくと、作る側は{ $next }を取って{ $sequence }のリーチをかけ、リーチの連続で勝ちます。
coach_builds =
    { $count ->
        [1] { $number }を取ると、{ $sequence }が完成に近づきます。
       *[other] { $number }を取ると、{ $sequence }など{ $count }通りの数列が同時に完成に近づきます。
    }
coach_spoils =
    { $count ->
        [1] { $number }を取ると、{ $sequence }を止められます。
       *[other] { $number }を取ると、{ $sequence }など{ $count }通りの数列を同時に止められます。
    }

coach_threat = { $number }を取ると{ $sequence }のリーチになり、{ $blocker }は{ $block }を取るしかありません。
coach_threat_next = 次に{ $number }を取ると{ $sequence }のリーチになり、{ $blocker }は{ $block }を取るしかありません。
coach_threat_stands = { $number }を取ったあとも{ $sequence }のリーチは残るので、{ $blocker }は{ $block }を取るしかありません。
coach_double = { $number }を取るとダブルリーチです。{ $builder }は、{ $a }を取れば{ $for_a }が、{ $b }を取れば{ $for_b }が完成します。{ $blocker }は片方しか取れません。
coach_double_next = 次に{ $number }を取るとダブルリーチです。{ $builder }は、{ $a }を取れば{ $for_a }が、{ $b }を取れば{ $for_b }が完成します。{ $blocker }は片方しか取れません。
coach_double_stands = { $number }のあと、{ $builder }は、{ $a }を取れば{ $for_a }が、{ $b }を取れば{ $for_b }が完成します。{ $blocker }は片方しか取れません。

coach_rest_of_turn = 止める側は、同じターンに{ $numbers }も取ります。
coach_no_rest_helps = このターンの残りで何を取っても、止める側は助かりません。コンピュータがすべて確かめました。たとえば、{ $numbers }も取ったとします。
coach_way = { $needs }（{ $sequence }が完成）
coach_ways = { $number }のあと、作る側は{ $ways }を取れば勝ちです。
coach_ways_next = 次に作る側は{ $number }を取ります。あとは{ $ways }を取れば勝ちです。
coach_whole_turn = 止める側は、{ $blocks }を取ってターンを使い切るしかありません。
coach_too_many = 止める側は、そのうち{ $q }個しか取れません。
coach_partners = 止める側は{ $pairs }をペアにします。まだ作れる数列には、必ずどれかのペアが丸ごと入っています。作る側が数を取ったら、止める側はそのペアの相手をすべて取ります。相手は多くても{ $q }個です。
coach_prepares_threats = { $number }のあとに{ $numbers }を取れば、リーチが同時に{ $threats }個以上できます。止める側はそれを防ぐのにターンを使うしかなく、その次の攻めまでは防げません。
coach_too_few_threats =
    作る側にはリーチが同時に{ $needed }個必要ですが、今はどの数を取っても{ $most ->
        [0] リーチになりません
       *[other] { $most }個までです
    }。
coach_danger_beck = 危険度を合計します。まだ作れる数列を、あと2個で完成なら{ $two }、あと3個なら{ $three }、というように数えます。今の合計は{ $danger }です。{ $limit }より小さければ、止める側は危険度がいちばん減る手を選び続けて勝てます。これはベックが証明しました。

coach_why_ties = { $mover }が{ $number }を取ると引き分けになる理由
coach_hold_blocked = { $builder }には、まだ作れる数列がありません。
coach_hold_pairing = { $blocker }は{ $pairs }をペアにして、片方を取られたらもう片方を取ります。これで、{ $builder }の数列をすべて止められます。
coach_hold_danger = 危険度を合計します。{ $builder }がまだ作れる数列を、あと2個で完成なら1/4、あと3個なら1/8、というように数えます。合計は{ $danger }で、1/2より小さいので、すべて止められます。
coach_hold_search = 相手が最善なら、{ $builder }は数列を作れません。コンピュータがすべての手を確かめました。
coach_tie = つまり、相手が最善なら、どちらも勝てません。
coach_tie_begins = ここからは、どちらも相手を止められます。
coach_tie_search = そこからは、相手が最善なら、どちらも勝てません。短い証明は見つかりませんでしたが、コンピュータがすべての手を確かめました。

coach_slip = { $loser }は、{ $count }手目に{ $played }を取って勝ちを逃しました。
coach_slip_to_tie = { $loser }は、{ $count }手目に{ $played }を取って、勝ちを引き分けにしてしまいました。
coach_slip_from_tie = { $loser }は、{ $count }手目に{ $played }を取って、引き分けを負けにしてしまいました。
coach_would_win = { $winning }を取れば勝てました。
coach_would_win_unnamed = 別の数を取れば勝てました。
coach_would_tie = { $winning }を取れば引き分けにできました。
coach_would_tie_unnamed = 別の数を取れば引き分けにできました。
coach_always_tied = 勝ちを逃した手はありません。このゲームでは、どちらかが必ず勝てる局面は一度もありませんでした。
coach_tied_by = { $count }手目のあとは、おたがいに最善なら引き分けでした。それより前はどちらの勝ちだったのか、コンピュータには証明できませんでした。
coach_own_slip_from_tie = { $played }を取った手で、引き分けが負けになりました。{ $winning }を取れば引き分けにできました。
coach_own_slip = { $played }を取った手で勝ちを逃しました。その手で{ $winning }を取れば勝てました。
coach_no_slip = 勝ちを逃した手はありません。このゲームでは、{ $loser }が勝てる局面は一度もありませんでした。
coach_lost_by = { $count }手目のあとは、相手が最善なら{ $loser }はもう勝てませんでした。それより前はどちらの勝ちだったのか、コンピュータには証明できませんでした。

outline_head = **{ $winner }の勝ち**です（{ $rules }）。ここにない数を{ $loser }が取っても困りません。その場面にある数のどれかを取られたつもりで応じてください。
outline_too_long = この必勝法は長すぎて、ここでは求めることも読むこともできません。もっと小さい盤で試してください。
outline_opening = **{ $answer }を取ります。**
outline_reply = { $loser }が{ $replies }を取ったら、**{ $answer }を取ります。**
outline_mirror = { $numbers }のときは、それぞれの数xを{ $sum } − xに置きかえ、左右を反転して同じように進めます。
outline_turned = { $numbers }のときは、円を回転するか、反転するか、一定の間隔で番号をつけ直して、同じように進めます。
outline_mirror_many = ほかの{ $count }個の数のときは、それぞれの数xを{ $sum } − xに置きかえ、左右を反転して同じように進めます。
outline_turned_many = ほかの{ $count }個の数のときは、円を回転するか、反転するか、一定の間隔で番号をつけ直して、同じように進めます。
