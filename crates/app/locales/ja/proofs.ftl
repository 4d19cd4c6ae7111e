proof_strategy = 必勝法をたどる
proof_whole = 必勝法の全体を読む
proof_fold = すべて閉じる
proof_unfold = すべて開く

proof_file = 証明ファイル
proof_file_note = ここで検証できます。turnwise check でも検証できます。
proof_too_much = この証明は、ページの上限（{ $megabytes } MB、数秒の探索）をこえます。コマンドラインの turnwise prove を使ってください。

proof_check = 証明を検証
proof_pick = 手元の証明ファイルを検証：
proof_picked = ファイル{ $name }：
proof_reading = 読み込み中…
proof_too_large = このファイルは、ページの上限の{ $megabytes } MBをこえています。コマンドラインの turnwise check を使ってください。
proof_unreadable = ファイルを読み込めません：{ $error }

follow_pick = あなたの番です。{ $loser }の手を選んでください。
follow_won = { $winner }の勝ちです。別の手も試しましょう。
follow_back = ← 1手戻る
follow_opening = **{ $winner }の初手は{ $number }です。**
follow_answer = { $loser }が{ $reply }を取ったので、**{ $winner }は{ $number }を取ります。**
follow_blocks = これで、作る側が完成させかけていた{ $sequence }を止めます。
follow_partner = この2個はペアです。まだ作れるどの数列にも別のペアが入っているので、作る側は決してそろえられません。
follow_builds = この数は、作る側がまだ作れる{ $count }通りの数列に入っています。相手がどう応じても勝てることを、コンピュータが確かめました。
follow_spoils = これで{ $count }通りの数列を止めます。この先どの手にも応じられることを、コンピュータが確かめました。
follow_mirror = これは{ $like }への応じ方を左右反転したもので、それぞれの数xを{ $sum } − xに置きかえています。
follow_turned = これは{ $like }への応じ方と同じで、円を回転するか、反転するか、一定の間隔で番号をつけ直したものです。
follow_variant_wins = **{ $side }の勝ちです。**{ $other }になって数を取ると、応手とその理由が出ます。
follow_variant_ties = **引き分けです。**{ $other }になって数を取り、{ $side }の止め方を見てみましょう。
follow_takes = **{ $side }は{ $numbers }を取ります。**
follow_tied = 引き分けです。

proof_proved = **証明済み：**{ $winner }の勝ちです（{ $rules }）。
proof_proved_after = **証明済み：**{ $moves }のあとの局面は、{ $winner }の勝ちです（{ $rules }）。
proof_proved_tie = **証明済み：**引き分けです（{ $rules }）。
proof_proved_tie_after = **証明済み：**{ $moves }のあと、引き分けです（{ $rules }）。
proof_under_rules = ルールは「{ $variant }」です。
proof_independent = 検証器は、ソルバーとコードを共有していません。
proof_rejected = **証明になっていません**（バイト位置{ $byte }）。
proof_rejected_after = **証明になっていません**（バイト位置{ $byte }、勝つ側が{ $moves }を取ったあと）。
proof_is_binary = 証明はバイナリファイルです。テキストとして送られたものや、エディタで保存したものなら、入手し直してください。

flaw_not_a_proof = これはTurnwiseの証明ファイルではありません。
flaw_version = ファイルの形式はバージョン{ $version }ですが、この検証器が読めるのはバージョン1と2です。
flaw_field = 主張に有効な「{ $field }」がありません。
flaw_claim_end = 主張の最後の項目のあとに、余分な内容があります。
flaw_too_large = ファイルが上限の{ $megabytes } MBをこえています。
flaw_memory = この証明には、上限の{ $megabytes } MBをこえるメモリが必要です。
flaw_truncated = 証明の途中でファイルが終わっています。
flaw_trailing = 証明が終わったあとも、ファイルが続いています。
flaw_rule = バイト値{ $value }は、ここで使える推論規則ではありません。
flaw_move = 不正な手：{ $number }は空いている数ではありません。
flaw_zone = ゾーンの誤り：空いていない数{ $number }を含んでいます。
flaw_pair = ペアの誤り：{ $one }と{ $other }は、まだペアにできる、空いている異なる2数ではありません。
flaw_count = 危険度の誤り：ペアとゾーンで除いた残りの危険度が、十分に小さくありません。
flaw_not_won = 勝つ側に、完成した数列も、止めきれない数のリーチもありません。
flaw_lost = ゾーンの外の数を合わせると、作る側の数列がすでに完成しています。
flaw_reply = 応手の不足：手{ $number }への応じ方がありません。
flaw_turn = 応手の不足：止める側が（{ $numbers }）を取るターンへの応じ方がありません。
flaw_outrun = 相手が先に数列を完成させます。
flaw_work = 止める側のターンを調べる計算が、上限をこえます。
flaw_symmetry = 対称性の誤り：局面がそれ自身に移りません。
flaw_cycle = 循環：局面{ $position }が、証明される前に使われています。
flaw_reuse = 局面{ $position }からは、この局面の勝敗は決まりません。

