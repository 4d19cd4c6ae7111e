sheet_to_key = 解答を表示
sheet_to_worksheet = ワークシートを表示
sheet_to_teach = 「先生用」に戻る
sheet_versions = パターンの数
sheet_version = パターン{ $letter }
sheet_empty = この課題にはまだ問題がないため、印刷するものがありません。
sheet_key_locked = このリンクはロックされているため、解答は表示されません。

sheet_name = 名前：
sheet_answer = 答え：

sheet_heading = { $place }. { $heading }
sheet_heading_beat = 勝ち方を見つける
sheet_ask_beat = { $mover }の番です。相手がどう応じても{ $side }が勝てる方法を示しましょう。
sheet_ask_claim = { $mover }の番です。勝てる側を答え、相手がどう応じても勝てる方法を示しましょう。
sheet_ask_play = { $first }を先手として、次の手を順に盤に書き込みましょう：{ $moves }。配点はありません。
sheet_lesson_address = アドレス：{ $address }
sheet_shapes = 作る側の数は丸、止める側の数は四角で表します。

sheet_key_title = 解答：{ $title }
sheet_key_answer = 答え：{ $answer }
sheet_key_openings = 最初に{ $moves }を取れば勝てます。
