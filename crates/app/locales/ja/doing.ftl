doing_empty = このリンクには課題が入っていません。先生にリンク全体をもらってください。
doing_path = 問題一覧
doing_place = 第{ $place }問（全{ $count }問）
doing_stop = 第{ $place }問、{ $status }
standing_untried = 未挑戦
standing_begun = 途中
standing_missed = 残り回数なし
standing_right = 正解
standing_seen = 閲覧済み
doing_next = 次の問題
doing_skip = あとで解く
doing_finish = 提出に進む
doing_saved = この端末に保存しました。
doing_saved_in_frame = いまは保存されています。閉じると消えるブラウザもあるので、終わる前に提出してください。
doing_not_saved = このブラウザでは記録が保存されません。ページを閉じる前に提出してください。
doing_read_only = これまでの記録を表示しています。変更はできません。

doing_tries_left = あと{ $count }回挑戦できます。
doing_this_try = { $count }回目の挑戦です（{ $most }回まで）。
doing_any_tries =
    { $count ->
        [0] 何回でも挑戦できます。
       *[other] これまでに{ $count }回挑戦しました。何回でも挑戦できます。
    }
doing_no_tries = 挑戦できる回数は残っていません。
doing_game_rules = 最初の数を取ると、1回の挑戦として数えます。手は戻せません。
doing_play_again = もう一度
doing_play_another = 新しい盤でもう一度
doing_play_as = { $side }で勝負する
doing_choose_again = 選び直す
doing_which_seat = プレイヤーの番号
doing_how_many_orders = 負ける並び方の数
doing_worth = 配点は{ $most }点です。
doing_worth_halving = 配点は{ $most }点で、やり直すたびに半分になります。
doing_worth_less = 今回正解すると、{ $most }点中{ $worth }点です。
doing_earned_so_far = ここまでで{ $most }点中{ $earned }点です。この点は減りません。
doing_earned = { $most }点中{ $earned }点です。
doing_choices = あなたの答え
doing_gap = { $n }段目、左から{ $m }番目の空欄の分子
doing_chance_forms = 分数、小数、百分率のどれかで答えてください。小数は、少なくとも小数第2位まで書きます。
doing_right_answer = 正解：{ $answer }。
doing_next_move = 次の手

typed_no_chance = 3/8、0.38、38%のように、0以上1以下の確率で答えてください。
typed_too_short = 桁数が足りません。小数第3位まで書くか、分数で答えてください。
typed_no_whole = 12のような整数で答えてください。
typed_no_seat = プレイヤーの番号を、1から{ $count }までで入力してください。
typed_empty_gap = { $n }段目に空欄が残っています。
typed_no_top = { $n }段目の「{ $text }」は、0以上の整数ではありません。
typed_large_top = { $n }段目の「{ $text }」は大きすぎます。ここでは、分子が分母より大きくなることはありません。
typed_costs_nothing = 今のは挑戦回数に数えません。

reason_winner = { $other }がどう応じても、{ $side }が勝てます。
reason_least = 数が{ $n }個あれば作る側は必ず勝てますが、それより少ないと必ず勝てるとはいえません。
reason_n_too_small = その個数では少なすぎて、作る側が必ず勝てるとはいえません。
reason_n_too_large = もっと少ない個数でも、作る側は必ず勝てます。
reason_gaps = 破線で囲んだ{ $count }個の分子がちがいます。
reason_orders = { $total }通りの並び方のうち、{ $count }通りで起こります。
reason_gaps_corrected = 空欄には正しい分子を入れました。破線の枠は、あなたの答えとちがったところです。
reason_chance_too_small = 確率はもっと大きくなります。
reason_chance_too_large = 確率はもっと小さくなります。
reason_worst_seat = プレイヤー{ $player }は{ $total }通りのうち{ $count }通りで負けます。これより多く負ける人はいません。
reason_other_seat = プレイヤー{ $player }は{ $total }通りのうち{ $count }通りで負けますが、もっと多く負ける人がいます。

hand_in_open = 提出
hand_in_heading = 答案を提出する
hand_in_marks = { $marks }点中{ $earned }点
hand_in_still_open =
    { $count ->
       *[other] 第{ $places }問には、まだ取り組めます。
    }
hand_in_name = 名前
hand_in_unchecked = 第{ $place }問の答えは入力されていますが、答え合わせをしていません。まだ答案に入っていません。
hand_in_go_and_check = 答え合わせをする
hand_in_needs_name = 名前を入力すると、答案ができます。
hand_in_name_taken = この端末では、ほかの生徒がその名前を使っています。フルネームにするか、自分の記録なら「ほかの人と交代しますか？」を押してください。
hand_in_how = この全文を、テキストかファイルで先生に送ってください。自動では送信されません。続きを解いたら、もう一度提出してください。
hand_in_text = あなたの答案
hand_in_copy = 答案をコピー
hand_in_save = ファイルで保存
hand_in_saved = { $name }ができました。ダウンロードが始まらないときは、テキストをコピーしてください。
hand_in_first_line = { $name }の答案：{ $title }

students_other = ほかの人と交代しますか？
students_name_why = 先生にわかるように、フルネームを入力してください。
students_name_again = フルネームを入力してください。前にこの端末で取り組んだ人は、同じ名前で記録が戻ります。
students_name_missing = 先に名前を入力してください。
students_start = 始める
students_ask = { $name }さんとして続けますか？それとも別の人ですか？
students_continue = { $name }さんとして続ける
students_ask_unnamed = この端末に、途中の記録があります。あなたの記録ですか？
students_continue_unnamed = 自分の記録を続ける
students_someone_else = 別の人
students_unnamed = 名前のない記録に戻る（{ $count }問に着手）
students_present = { $name }さんとして取り組んでいます。
students_forget = この端末から、この課題の{ $name }さんの答えを消しますか？ほかの人の記録は消えません。元には戻せません。
students_forget_unnamed = ここに表示されている答えを消しますか？ほかの人の記録は消えません。元には戻せません。
