share_close = 閉じる
share_about = このリンクを友だちに送ったり、あとで使うために保存したりできます。
share_about_assignment = 生徒用のリンクです。課題全体が入っているので、課題を変えるとリンクも変わります。
share_about_teach = このリンクは、課題を「先生用」で開きます。編集や採点ができます。保存しておくか、ほかの先生に送ってください。
share_about_draft = 下書きはこの端末にだけあり、このリンクには入っていません。課題を配るには、下書きの下の「リンク・埋め込み」を押してください。
share_link = リンク
share_copy_link = リンクをコピー

share_for_teachers = 先生方へ
share_for_teachers_has = 問題としてロック、課題に追加、QRコード、埋め込み、1ファイルで保存
share_for_assignments_has = QRコード、埋め込み、1ファイルで保存
share_add_exercise = 課題に追加

share_published = 公開先
share_not_an_address = ウェブのアドレスではないため、使われません。次のように入力してください：{ $example }
share_only_here = このアドレスはこの端末でしか使えないため、ほかの人は開けません。Turnwiseをウェブで公開している場合は、「先生方へ」でそのアドレスを入力してください。
share_only_nearby = このアドレスは同じネットワーク内でしか使えないため、自宅などからは開けません。Turnwiseをウェブで公開している場合は、「先生方へ」でそのアドレスを入力してください。

share_opens_at = 開始位置
share_this_position = この局面
share_from_start = 最初から
share_players = プレイヤー
share_theme = テーマ
theme_automatic = 自動
theme_light = ライト
theme_dark = ダーク
share_lock = 問題としてロック：設定を固定し、答えがわかるものは表示しません
share_lock_assignment = ロック：生徒には課題だけを表示し、ほかの画面へのタブは出しません
share_lock_with_hints = 問題としてロック：設定を固定し、選んだヒントを生徒に表示します

prospects_ask = 生徒は勝てる？
prospects_waiting = どちらが勝てるか計算中…
prospects_over = このゲームはもう終わっています。
prospects_student_wins = 生徒（{ $side }）はここから勝てます。証明済みです。
prospects_student_loses = 相手が最善なら、生徒（{ $side }）はここから勝てません。証明済みです。
prospects_winner = ここからは{ $side }が勝てます。証明済みです。
prospects_tie = 2人とも最善なら、ここからは引き分けです。証明済みです。
prospects_unknown = ここからどちらが勝てるか、コンピュータは証明できませんでした。

qr_name = リンクのQRコード
qr_too_long = このリンクは長すぎて、QRコードにできません。
qr_enlarge = 投影用に拡大
qr_shrink = 小さくする

embed_heading = 授業サイトに埋め込む
embed_code = 埋め込みコード
embed_copy = 埋め込みコードをコピー
embed_preview = プレビュー

one_file_heading = 1ファイル版
one_file_about = ネットワークのないパソコンで使える、アプリ全体のファイルです。ダブルクリックで開きます。iPhoneやiPadではプレビューされるだけで動かないので、リンクを送ってください。
one_file_with_settings = この設定でダウンロード
one_file_with_assignment = この課題つきでダウンロード
one_file_plain = アプリだけダウンロード
one_file_failed = ファイルを作れませんでした。{ $reason }
