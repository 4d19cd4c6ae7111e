brand = Turnwise
tabs = Turnwiseのメニュー
tab_sequence = 数列ゲーム
tab_red_cards = 赤カード
tab_learn = 学ぶ
tab_teach = 先生用
tab_play = 対戦
tab_cases = 勝敗表
tab_cards = 試す
tab_triangles = 三角形
share_open = 共有
open_in_full = サイトで開く
go_back = 戻る

title_in_tab = { $title } · Turnwise
title_play = 数列ゲーム：{ $rules }
title_cases = 数列ゲーム：勝敗表
title_variant = { $title }（{ $variant }）
title_triangle = 赤カードの三角形：{ $rules }
title_cards = 赤カードゲーム：{ $deck }
title_learn = レッスンとパズル
title_puzzle = 数列ゲームのパズル

dismiss = 閉じる
try_again = 再試行
no_reason = 原因はわかりません。

worker_failed = コンピュータが計算できません。
worker_failed_advice = 記録は消えていません。2人での対戦は続けられます。
book_missing = コンピュータの定石データを読み込めませんでした。
book_missing_advice = 少し遅くなりますが、このまま対戦できます。次の手でもう一度読み込みます。

worker_fell_silent = 計算プログラムが応答しなくなりました。
worker_crashed = 計算プログラムでエラーが起きました（{ $error }）。
part_loading = 読み込み中…

work_is_newer = このリンクの記録は、新しいTurnwiseで保存されています（形式バージョン{ $version }）。その記録は書きかえないため、ここでの操作は保存されないことがあります。
work_is_damaged = このリンクで保存した記録の一部が壊れていて、表示できません。
work_not_saved = このブラウザでは記録が保存されません。
resumed = 前回の続きから再開しました。
start_afresh = 新しく始める
started_afresh = 新しく始めました。
take_up_again = 前の記録に戻る
forget_my_work = 記録を消す
forget_question = このサイトがこの端末に保存したゲーム、挑戦、実験、クリアの印、課題をすべて消しますか？元には戻せません。
forget_students = { $count }件の課題について、すべての生徒の答えも消えます。
forget_hand_ins = { $count }件の課題について、クラスの答案と得点も消えます。
forget_yes = 消す
forget_no = 残す
forget_done = これまでの記録を消しました。

## The language menu

language_missing = { $language }を読み込めませんでした。{ $cause }記録は消えていません。
