result_game = Turnwise：{ $rules }
result_players = 作る側：{ $creator }。止める側：{ $breaker }。
result_help = ヒント：{ $hints }。戻した回数：{ $undos }。挑戦：{ $attempt }回目。
result_wins_with = 結果：{ $sequence }で{ $side }の勝ち
result_tie = 結果：引き分け
result_breaker_wins = 結果：止める側の勝ち
result_moves =
    { $set ->
        [0] 手順：{ $moves }
       *[other] 手順：{ $moves }（最初の{ $set }手は設定済み）
    }
result_from_link = { $place }手目まではリンクに入っていたため、その部分の対戦はここでは確認していません。
result_replay = 再生：{ $link }

played_human = 人
played_easy = コンピュータ（弱い）
played_medium = コンピュータ（ふつう）
played_perfect = コンピュータ（最強）
played_explanation = コンピュータの解説
played_friend = 友だち
played_nobody = ここでは1手も取らず
played_in_turn = { $earlier }、その後{ $later }

help_none = なし
help_threats = リーチ
help_values = 勝てる手
help_explanations = 解説

result_puzzle = Turnwiseのパズル：{ $task }（{ $rules }）
result_solved = 結果：正解
result_unsolved = 結果：未正解
result_tries_hinted = 試した手：{ $tries }。ヒント：あり。
result_tries = 試した手：{ $tries }。ヒント：なし。
result_puzzle_link = パズル：{ $link }
