bad_length = リンクが長すぎます。上限は{ $limit }文字です。
bad_name = 「{ $value }」は使えません。その名前のパラメータはありません。{ $name }のことなら、{ $name }=に続けて値を書いてください。
bad_number = { $name }={ $value }は使えません。{ $name }は{ $least }から{ $most }までの整数にしてください。
bad_choice = { $name }={ $value }は使えません。{ $name }は{ $choices }にしてください。
bad_more = { $name }={ $value }は使えません。{ $name }は{ $other }（今は{ $limit }）以下にしてください。
bad_less = { $name }={ $value }は使えません。{ $name }は{ $other }（今は{ $limit }）以上にしてください。
bad_end = { $name }={ $value }は使えません。{ $name }は範囲の最初の値（今は{ $limit }）以上にしてください。
bad_start = { $name }={ $value }は使えません。{ $name }は手数（今は{ $moves }）以下にしてください。
bad_list = { $name }={ $value }は使えません。{ $name }は{ $least }から{ $most }までの整数にするか、1-2-3のように1人に1つずつ書いてください。
bad_range = { $name }={ $value }は使えません。{ $name }は{ $least }から{ $most }までの整数にするか、3-5のように小さいほうから範囲を書いてください。
bad_board = { $name }={ $value }は使えません。{ $name }には、{ $example }のようにn、k、盤の形、先手を書いてください。
bad_puzzle = { $name }={ $value }は使えません。{ $name }は1から{ $most }までの整数か、{ $daily }にしてください。
bad_players = { $name }={ $value }は使えません。プレイヤーは{ $most }人までです。
bad_list_length = { $name }={ $value }は使えません。プレイヤーは{ $players }人なので、{ $name }には全員共通の数を1つ書くか、1人に1つずつ書いてください。
bad_pair = { $name }={ $value }は使えません。{ $name }は2人用です。代わりに1-2-3のように並べて書いてください。
bad_player = { $name }={ $value }は使えません。{ $name }は1から{ $players }までのプレイヤー番号か、{ $draw }にしてください。
bad_move_off_board = { $name }={ $value }は使えません。{ $place }手目が「{ $text }」ですが、盤の数は1から{ $n }までです。
bad_move_taken = { $name }={ $value }は使えません。{ $place }手目が「{ $text }」ですが、その数はすでに{ $owner }が取っています。
bad_move_late = { $name }={ $value }は使えません。{ $place }手目が「{ $text }」ですが、その前にゲームは終わっています。
bad_moves = { $name }={ $value }は使えません。この手順のための盤を用意できませんでした。
bad_challenge_moves = { $name }={ $value }は使えません。このチャレンジは別の手順で始まります。
bad_view = { $name }={ $value }は使えません。このコマンドにはview={ $wanted }のリンクが必要です。
bad_assignment = { $name }={ $value }は使えません。課題のリンクに入るのは、英字、数字、ハイフンだけです。リンク全体をもう一度送ってもらってください。
bad_order = { $name }={ $value }は使えません。順番は、1から{ $players }までのプレイヤー番号を、1-2-2-1のように「-」で区切って書いてください。
bad_order_length = { $name }={ $value }は使えません。1巡は{ $most }ターンまでです。
bad_order_player = { $name }={ $value }は使えません。全員に番が必要ですが、プレイヤー{ $player }の番がありません。
bad_spelling = { $name }={ $value }は使えません。{ $example }のように書いてください。
