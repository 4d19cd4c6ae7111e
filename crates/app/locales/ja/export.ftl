export_chance = プレイヤー{ $player }が負ける確率（{ $rules }）
export_chance_draw = だれも負けない確率（{ $rules }）
export_orders = プレイヤー{ $player }が負ける場合の数（{ $rules }）
export_orders_draw = だれも負けない場合の数（{ $rules }）
export_gasket = プレイヤー{ $player }が負ける場合の数（{ $rules }）を{ $modulus }で割った余り
export_gasket_draw = だれも負けない場合の数（{ $rules }）を{ $modulus }で割った余り
export_title_sentence = { $title }。
export_difference = 「{ $own }」から「{ $other }」を引いた差
export_layout = n段目はn枚の山札で、各マスは赤がm = 1〜n枚の場合です。
export_letters = p人が1ターンにs枚ずつ引き、赤カードg枚で負けです。
export_gasket_letters = 点は0を、a〜zは10〜35を表します。
export_exception = この分子は、上の2つの分子の和になっていません。
export_outline = 赤い枠：必ずだれかが負けます。
export_edge = 点線の枠：ここでは必ずだれかが負けますが、左上のマスではそうとは限りません。
export_exception_boxed = ≠のついた枠：分子が、上の2つの分子の和になっていません。

export_comma_advice = 小数点にコンマを使う表計算ソフトでは、scientific列を使ってください。decimal列と同じ値が入っています。
export_long_advice = { $row }段目からは場合の数が15桁をこえるため、表計算ソフトでは丸められます。すべての桁を残すには、ファイルをインポートし（Excelでは「データ」の「テキストまたはCSVから」）、count列とtotal列の型を「テキスト」にしてください。

export_too_many = { $format }に書き出せるのは{ $limit }段までですが、この三角形は{ $rows }段あります。段数を減らしてください。
export_too_many_here = このページで{ $format }に書き出せるのは{ $limit }段までですが、この三角形は{ $rows }段あります。段数を減らすか、コマンドラインを使ってください。
export_no_such_player = vにはプレイヤーのだれかを指定してください。
export_no_picture = 画像を作れませんでした。
export_no_such_format = { $format }には書き出せません。別の形式を選んでください。

figure_save = 画像として保存
figure_for_a_paper = 論文用
figure_table_as = 表（{ $format }）
figure_chart_as = グラフ（{ $format }）
figure_to_move = { $side }の番です。
figure_made = { $sequence }で{ $side }の勝ちです。
figure_blocked = すべての数列が止められ、止める側の勝ちです。
figure_tied = 引き分けです。
figure_wraps = { $n }の次は1です。
figure_order = 小さい数字は、取った順を表します。
figure_taken = { $side }が取った数
figure_threat = { $side }のリーチ：{ $needs }で{ $sequence }が完成
figure_threats = { $side }が取れば勝ちになる数
figure_chart_note = 最小のnが未解決のところには点がありません。上界はベック、下界はエルデシュとセルフリッジによるものです。
