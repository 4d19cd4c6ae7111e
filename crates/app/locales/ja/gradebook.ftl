scorm_package = SCORMパッケージ
scorm_packing = パッケージを作成中…
scorm_upload = zipファイルを展開せずに、SCORM 1.2の教材として授業サイトにアップロードしてください。
scorm_failed = パッケージを作れませんでした。{ $reason }

gradebook_connected = 得点は、解くたびに成績表へ送られます。
gradebook_recorded = 成績表に得点が記録されました：{ $percent }%。
gradebook_sent = 得点をこの授業ページに送りました：{ $percent }%。
gradebook_review = 見直し用に開かれているため、成績表には何も送られません。
gradebook_refused = 成績表が得点を受け付けていません。問題を解いたら「提出」を押し、表示される答案を先生に送ってください。
gradebook_send_again = 成績表に送り直す
gradebook_not_found = 成績表が見つかりません。授業サイトから開くか、「提出」を押して、表示される答案を先生に送ってください。
gradebook_newer = 成績表には新しいTurnwiseの記録（形式バージョン{ $version }）があるため、書きかえません。「提出」を押して、表示される答案を先生に送ってください。
gradebook_hand_in = 得点は授業サイトに送られました。先生から答案も求められたときは、この全文をテキストかファイルで送ってください。
