boot_name = Turnwise
boot_description = コンピュータに止められる前に、等間隔の数を3個そろえられますか？生徒や学生の数学研究から生まれたゲーム、チャレンジ、レッスンです。
boot_picture = 1から9までの数。2と5、5と8が弧で結ばれています。
boot_loading = 読み込み中…
boot_stalled = 何も表示されないときは、ファイルを読み込めなかったか、このページでスクリプトが許可されていない可能性があります。再読み込みしてください。ゲームはリンクに残っています。
boot_slow = 通信に時間がかかっています。読み込みが終わるとTurnwiseが始まります。
boot_too_old = このブラウザではTurnwiseが動きません。おそらくバージョンが古いためです。ブラウザを更新するか、別のブラウザや端末でこのリンクを開いてください。iPhoneやiPadでは、「設定」からiOSを更新してください。
boot_versions = Turnwiseには、Safari 15.4以降（サイトによっては16以降）、ChromeかEdgeの100以降、またはFirefox 102以降が必要です。条件を満たしている場合は、再読み込みしてください。それでも動かなければ、ファイルが壊れているかWebAssemblyが禁止されていると、サイトの管理者に伝えてください。
boot_no_scripts = TurnwiseにはJavaScriptが必要です。このページで有効にして、再読み込みしてください。ゲームはリンクに残っています。

boot_file_no_scripts = このファイルにはJavaScriptが必要ですが、ここでは動きません。iPhoneやiPad、メールやチャットのアプリでは、プレビューしか表示されません。パソコンに保存して、ブラウザで開いてください。
boot_file_ask = または、送ってくれた人にリンクをもらってください。
boot_file_online = または、ウェブで開いてください：{ $link }

boot_failed = Turnwiseを起動できませんでした。{ $cause }ゲームはリンクに残っています。
boot_crashed = Turnwiseの不具合で停止しました（{ $error }）。ゲームはリンクに残っています。
boot_reload = 再読み込み

boot_no_wasm = このブラウザではWebAssemblyが無効です。このサイトで許可するか、別のブラウザを使ってください。
boot_from_disk = このTurnwiseは、ディスクから直接開いても動きません。アプリ全体を1ファイルにまとめたturnwise.htmlを開いてください。
boot_incomplete = このファイルは不完全です。{ $file }が入っていません。
boot_replaced = { $file }の代わりに別のものが届きました。先にネットワークやサイトへのログインが必要かもしれません。
boot_silence = { $file }のデータが{ $seconds }秒間届きませんでした。接続を確認してください。
boot_unreachable = ファイル{ $file }を取得できませんでした。接続を確認するか、1ファイル版のturnwise.htmlを使ってください。
boot_not_found = サーバーに{ $file }がありません（エラー404）。サイトが更新された直後かもしれません。
boot_refused = サーバーから{ $file }を受け取れませんでした（エラー{ $status }）。
boot_broken_off = { $file }の受信中に接続が切れました。接続を確認してください。
boot_worker_silent = 計算プログラムが応答しませんでした。
boot_worker_unloaded = 計算プログラムを読み込めませんでした。
boot_worker_error = 計算プログラムを起動できませんでした（{ $error }）。
