set_title = タイトル
set_title_wanted = タイトルを入力
set_size = { $exercises }問、{ $marks }点満点
set_is_empty = 課題を作りましょう。問題を追加するか、用意された課題から始められます。生徒にはリンクを1つ配るだけで、アカウントは不要です。
set_homework = 宿題向けで、試験には向きません。
set_homework_why = 答案は偽造でき、ソルバーも公開されています。
set_guide = 先生向けガイド（英語）：課題の作成、MoodleやCanvasへの掲載、成績の回収

set_exercise = 第{ $number }問
set_add = 問題を追加
set_try = 解いてみる
set_trying = 生徒と同じ表示です。記録は残りません。
set_edit = 編集
set_move_up = 上へ
set_move_down = 下へ
set_remove = 削除
set_removed = 第{ $number }問「{ $kind }」を削除しました。
set_undo = 元に戻す

set_tries = 挑戦回数
set_tries_sentence = 各問題の挑戦回数：{ $tries }
set_so_many_tries = { $tries }回
set_unlimited_tries = 無制限
set_explains = 答えるたびに解説を表示する
set_varies = 生徒ごとに問題を変える
set_halves = やり直すたびに得点を半分にする
set_is_old = この課題は以前の形式で、当てずっぽうでも正解でき、全員が同じ数になります。新しい形式にすると別のリンクになり、この課題の得点はそのまま残ります。
set_update = 新しい形式にする
set_versions_in_list = 生徒ごとに{ $count }通りのうち1つが出ます。
set_has_earlier_marks = この課題の別の版で採点した答案があります。問題が違うため、その得点は元の版に残ります：

set_link = リンク・埋め込み
set_worksheet = ワークシート
set_key = ワークシートの解答
set_own_link = 先生用リンク
set_checking = 答えを計算中…
set_mend_first = 第{ $number }問は出題できません。編集するか削除すると、課題を配れます。
set_room_in_link = リンクには、あと{ $room }文字入ります。

set_ready_made = 用意された課題
set_drafts = 下書き一覧
set_drafts_are_here = 下書きはこの端末に保存されます。新しく作ると、今の下書きはここに移ります。
set_new = 新しい課題
set_open_draft = 開く
set_delete_draft = 削除
set_draft_deleted = 「{ $title }」を削除しました。
set_not_the_draft = この課題を変更すると新しい下書きになり、今の下書きは「下書き一覧」に残ります。
set_to_draft = 下書きに戻る
set_draft_is_newer = ここには、新しいTurnwiseで保存した下書きがあります（形式バージョン{ $version }）。その下書きは書きかえないため、ここでの変更は保存されません。
set_draft_is_damaged = ここに保存された下書きは壊れていて、表示できません。
set_draft_not_saved = このブラウザでは下書きが保存されません。ページを閉じる前に「先生用リンク」を控えてください。

set_new_exercise = 新しい問題
set_kind = 種類
set_add_this = 課題に追加
set_save = 保存
set_students_read = 生徒に表示される文
set_prompt = 自分で書く問題文（任意）
set_prompt_length = { $typed }/{ $most }文字
set_answer = 答え：{ $answer }
set_can_be_won = 生徒は勝てます。証明済みです。
set_has_no_mark = この問題に配点はありません。
set_gaps_vary = 印のついた分子は一例です。空欄の位置は生徒ごとに変わります。
set_weight = 配点
set_own_numbers = 生徒ごとに数を変える
set_making_versions = 同じ難しさの問題を作成中…
set_versions_made = これに似た{ $count }通りの問題から、生徒ごとに1つが出ます。答えはすべて証明済みです。
set_no_versions = 似た問題が十分に見つからないため、全員にこの数（局面なら、その反転も）が出ます。範囲を変えると見つかることがあります。
set_is_pinned = 問題文に数が入っているため、全員にこのままの問題が出ます。
set_use_placeholders = 問題文の{ $names }は、その生徒の数に置きかわります。
set_usual_ranges = 標準の範囲に戻す
set_deck_ranges = 山札は{ $least }枚から{ $most }枚、そのうち赤は{ $least_reds }枚から{ $most_reds }枚です。
set_board_range = 盤の数は{ $least }個から{ $most }個です。
set_least_size = 最小の大きさ
set_most_size = 最大の大きさ
set_least_reds = 赤の最小
set_most_reds = 赤の最大

set_tap_to_place = 数を1回タップすると作る側、2回で止める側のものになり、もう1回で空きに戻ります。
set_clear_board = 盤を空にする
set_generate = または局面を自動で作る
set_players = 生徒は{ $side }、コンピュータの強さは{ $level }
set_side = 生徒の側
set_level = コンピュータの強さ
set_level_easy = 弱い
set_level_medium = ふつう
set_level_perfect = 最強
set_least_n = 作る側は、{ $shape }で等間隔の数を{ $k }個そろえます。先手は{ $first }です。

set_loser = 「負ける人は{ $loser }」となる場合について出題します。
set_gaps = 空欄の数
set_gaps_sentence =
    { $count ->
       *[other] { $rows }段を表示し、{ $gaps }個を空欄にします。
    }

set_look_at = 見せるもの
set_lesson = レッスン：{ $title }
set_demonstration = 対戦例：{ $title }
set_own_demonstration = 自作の対戦例を見せるには、最後まで対戦してから「共有」で追加してください。
