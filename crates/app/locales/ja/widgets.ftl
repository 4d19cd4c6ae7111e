cancel = キャンセル
stop = 停止
progress = 進み具合

field_name = { $label } ({ $letter })
field_apply = 決定 ↵

wait_loading = コンピュータを準備中…
wait_working = 計算中…
wait_down = 計算が必要ですが、今はコンピュータが動いていません。上の「再試行」を押してください。

copy = コピー
copy_again = もう一度コピー
copy_send = 送る…
copied = コピーしました。
copy_blocked = ここでは自動でコピーできません。文字を選択してあるので、手動でコピーしてください。
link_only_here = このリンクは、この端末でしか開けません。
link_only_nearby = このリンクは、同じネットワーク内でしか開けません。
link_give_address = Turnwiseをウェブで公開している場合は、「共有」でそのアドレスを入力してください。
file_ready = { $name }ができました。ダウンロードが始まらないときは、このページを別のタブで開いてください。
file_ready_to_copy = { $name }ができました。ダウンロードが始まらないときは、ここからコピーしてください。
file_text = 書き出したテキスト

print = 印刷
print_waiting = 印刷の準備中…
print_not_ready = この図はまだ計算中です。画面に表示されてから、もう一度印刷してください。
print_unfinished = まだ計算中です。

tick_done = クリア済み
