marks_title = 採点：{ $title }
marks_for_homework = 宿題向けで、試験には向きません。答案は偽造でき、ソルバーも公開されています。答案はこの端末の外には送られません。

marks_link_wanted = どの課題を採点しますか？生徒に配ったリンクを貼り付けてください。
marks_link_another = 別の課題を採点
marks_link = 課題のリンク
marks_link_open = 採点を開く
marks_link_has_none = このリンクには課題が入っていません。生徒に配ったリンクを使ってください。
marks_none_yet = この版の課題には、まだ答案がありません。配ったあとで問題や「生徒ごとに問題を変える」の設定を変更した場合は、生徒に配ったリンクを上の欄に貼り付けてください。その版に追加した答案は、そちらに残っています。
marks_no_key = 第{ $number }問が原因で、採点できません。

marks_paste = 答案を貼り付けるか、このページにファイルをドロップしてください
marks_mark = 採点する
marks_pick = ファイルを選ぶ
marks_added = 答案を{ $count }件追加しました。
marks_met_again = { $count }件の答案は追加済みのため、重ねては数えません。
marks_met_damaged = { $count }件の答案は途中で切れているか書きかえられているため、採点できません。
marks_none_in_text = このテキストには答案が見つかりません。答案には、TURNWISEで始まるコードがあります。
marks_none_in_files = { $files }には答案が見つかりません。読み込めるのは、テキスト、メール、HTML、CSVです。zipやフォルダは先に中のファイルを取り出し、Word、PDF、表計算のブックからはテキストをコピーしてください。
marks_too_large = 追加できませんでした。一度に読み込めるのは{ $megabytes } MBまでです。ファイルを減らすか、大きいファイルを除いてください。
marks_too_many = 多すぎます。1つの課題の答案は{ $most }件までです。
marks_too_much_mail = { $file }は読み込みませんでした。行数か、メールの中のメールが多すぎます。小さなファイルに分けてください。
marks_too_many_in_file = { $file }は読み込みませんでした。提出物が{ $most }件をこえています。
marks_the_paste = 貼り付けたテキスト
marks_not_kept = このブラウザでは答案が保存されません。ページを離れる前にCSVをダウンロードしてください。
marks_removed = 答案を{ $count }件削除しました。
marks_put_back = 元に戻す

marks_count = 答案{ $count }件、{ $marks }点満点
marks_download = CSVをダウンロード
marks_remove_all = すべて削除
marks_name = 名前
marks_total = 合計
marks_no_name = 名前なし
marks_same_name = 同名あり
marks_earlier = 以前の答案
marks_latest = 最新の答案
marks_tries = { $tries }回
marks_right = 正解
marks_wrong = 不正解
marks_unfinished = 途中
marks_no_answer = 無解答
marks_too_many_tries = 回数超過
marks_against_the_rules = ルール違反
marks_unmarked = 配点なし
marks_hardest = 正答率の低い問題
marks_exercise = { $number }. { $heading }
marks_difficulty = 正解：{ $students }人中{ $right }人。1回目で正解：{ $right_at_once }人。

marks_notes = 要確認
marks_note_damaged = 未採点：この答案は途中で切れているか、書きかえられています。再提出してもらってください。
marks_note_damaged_copy = この生徒からは、途中で切れたか書きかえられた提出物も届いています。完全なほうを採点しましたが、もう一方のほうが新しいかもしれません。
marks_note_other_assignment = 未採点：この答案は、別の課題のものか、問題を変更する前のものです。この生徒に配ったリンクで採点してください。
marks_note_newer = 未採点：この答案は新しいTurnwiseで作られています（形式バージョン{ $version }）。
marks_note_same_name = 同じ名前の答案がほかにもあります。それぞれ採点しています。
marks_note_earlier = この生徒はあとで再提出しています。この以前の答案は正答率の集計に含めません。
marks_note_latest = この生徒の最新の答案です。
marks_note_tries =
    { $count ->
       *[other] 第{ $list }問は挑戦回数の上限をこえているため、得点になりません。
    }
marks_note_rules =
    { $count ->
       *[other] 第{ $list }問の答えはルールに反しているため、得点になりません。
    }
marks_out_of = 合計：{ $marks }点中{ $total }点。
marks_remove = 削除
marks_remove_of = 削除：{ $name }

marks_replay = 再生
marks_replay_of = 再生：{ $name }
marks_close = 閉じる
marks_remove_this = この答案を削除
marks_answer = 生徒の答え：{ $answer }
marks_game = コンピュータの手も含めた手順：{ $answer }
marks_key = 正解：{ $answer }
marks_to_start = 最初に戻る
marks_as_set = 出題時の局面です。
marks_move = { $place }手目（全{ $moves }手）：{ $side }が{ $number }を取ります。
