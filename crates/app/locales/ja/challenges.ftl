challenges_title = チャレンジ
challenges_about = コツを1つずつ身につけて、コンピュータに勝ちましょう。どれにも勝ち方があり、好きな順に挑戦できます。
challenges_done = { $all }個中{ $done }個クリア
challenges_all_done = すべてクリアしました。
challenges_start = まずはここから：{ $challenge }
challenges_go_on = 続ける：{ $challenge }
challenges_all = チャレンジ一覧
challenges_nearby = 前後のチャレンジ
challenge_numbered = チャレンジ{ $place }：{ $challenge }
challenge_next = 次：{ $challenge }
challenge_idea = コツ：{ $idea }
challenge_dare = 友だちに出題
challenge_no_tick = リンクや解説、より弱いコンピュータの手がふくまれるため、クリアにはなりません。最初から、すべて自分で取りましょう。
challenge_dare_link = このチャレンジのリンク

challenge_make_line = { $n }までの直線で{ $k }個そろえる
challenge_make_circle = { $n }までの円で{ $k }個そろえる
challenge_stop_line = { $n }までの直線で{ $k }個を止める
challenge_stop_circle = { $n }までの円で{ $k }個を止める

three_in_nine = 9までで3個
three_in_nine_idea = 完成のしかたを2通り用意しましょう。コンピュータは片方しか止められません。

three_in_five = ぎりぎりの広さ
three_in_five_idea = 真ん中の数は、いちばん多くの数列に入っています。

be_the_blocker = 止める側になろう
be_the_blocker_idea = 真ん中の近くから始めましょう。コンピュータがあと1個で完成になったら、その数を取ります。

round_a_circle = 円をぐるりと
round_a_circle_idea = 円では、7の次は1に戻って数え続けられます。

go_second = 後手で勝とう
go_second_idea = 広く空いているほうから始めましょう。

finish_four = 仕上げはまかせた
finish_four_idea = 両端のどちらにも4個目を取れるような、等間隔の3個を探しましょう。

chain_of_threats = リーチの連続
chain_of_threats_idea = リーチをかけ続けるかぎり、コンピュータは止めるだけで精いっぱいです。

block_four_in_eight = 直線を守りぬけ
block_four_in_eight_idea = 真ん中に近い数を1個取れば、多くの数列を一度に止められます。

four_round_eleven = 円で4個
four_round_eleven_idea = 円には端がないので、どの公差でも先へのばせます。

four_in_twenty = 20までで4個
four_in_twenty_idea = まず準備をして、リーチはそのあとです。自分の数は近くに集めましょう。

four_in_sixteen = 16までで4個
four_in_sixteen_idea = 2種類の公差のどちらにも使える数を選びましょう。

block_three_in_nine = 9までで攻守交代
block_three_in_nine_idea = 1手先を読みましょう。どの数を取られると、完成のしかたが2通りになるでしょうか？

four_in_fifteen = 15までで4個
four_in_fifteen_idea = 端に近い数は、少しの数列にしか入りません。真ん中で勝負しましょう。

block_the_circle = 円を守りぬけ
block_the_circle_idea = 9をこえて続く数列も確かめましょう。見落としやすいところです。

four_in_fourteen = 14までで4個
four_in_fourteen_idea = 2つのリーチが同じ数を使う必要はありません。足りない数がちがえばよいのです。

four_in_thirteen = 13までで4個
four_in_thirteen_idea = 4個を必ずそろえられる、いちばん短い直線です。勝てる初手は1つしかありません。

block_four_in_twelve = 1個足りない
block_four_in_twelve_idea = 盤の数があと1個多いと、あなたは勝てません。ダブルリーチは、できる前に止めましょう。

five_round_seventeen = 円で5個
five_round_seventeen_idea = 組み合わせやすい数を集めましょう。リーチをかけるのは、最後まで続けられるようになってからです。

five_in_forty = 40までで5個
five_in_forty_idea = まわりをふさがれても、公差の大きい数列ならまだ作れるかもしれません。

five_in_twenty_eight = 28までで5個
five_in_twenty_eight_idea = 5個を必ずそろえられる、いちばん短い直線です。遠慮なくヒントを使いましょう。
