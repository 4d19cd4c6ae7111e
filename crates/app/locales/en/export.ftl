### A triangle as a file. $rules is like "p = 4; s = 1; g = 1".

export_chance = Chance that Player { $player } loses ({ $rules })
export_chance_draw = Chance that nobody loses ({ $rules })
export_orders = Orders in which Player { $player } loses ({ $rules })
export_orders_draw = Orders in which nobody loses ({ $rules })
export_gasket = Orders in which Player { $player } loses ({ $rules }), as remainders when divided by { $modulus }
export_gasket_draw = Orders in which nobody loses ({ $rules }), as remainders when divided by { $modulus }
# One of the titles above, or the name of some rules, with a full stop.
export_title_sentence = { $title }.
export_difference = { $own }, minus: { $other }
export_layout = Row n is a deck of n cards; its entries have m = 1 to n red cards.
export_letters = p players take s cards a turn, and lose with g red cards.
export_gasket_letters = A dot is 0, and a to z are 10 to 35.
# A footnote on a marked entry.
export_exception = Its top is not the sum of the two tops above it.
export_outline = Red outline: someone must lose.
export_edge = Dotted box: someone must lose here, but not in the entry above on the left.
export_exception_boxed = Boxed, with ≠: its top is not the sum of the two tops above it.

## The CSV file's columns keep their English names: scientific, decimal, count and total.

export_comma_advice = If your spreadsheet writes decimals with a comma, use the scientific column: it holds the same number as the decimal column.
export_long_advice = From row { $row }, counts have over 15 digits, and a spreadsheet rounds them. To keep every digit, import the file (in Excel: Data, From Text/CSV) and set the count and total columns to Text.

## Refusals. $format is like "LaTeX", and $limit is at least 30.

export_too_many = { $format } can hold { $limit } rows, and this triangle has { $rows }. Ask for fewer rows.
export_too_many_here = { $format } can hold { $limit } rows in the page, and this triangle has { $rows }. Ask for fewer rows, or use the command line.
export_no_such_player = v must be one of the players.
export_no_picture = The picture could not be made.
export_no_such_format = This cannot be written as { $format }. Choose another format.

## Figures for a paper. $side is Creator or Breaker, and $sequence is like "1, 5, 9".

figure_save = Save as a picture
figure_for_a_paper = For a paper
# $format is like "SVG".
figure_table_as = The table, as { $format }
figure_chart_as = The chart, as { $format }
figure_to_move = { $side } is to move.
figure_made = { $side } wins with { $sequence }.
figure_blocked = Breaker wins: every sequence is blocked.
figure_tied = It is a tie.
figure_wraps = After { $n } comes 1.
figure_order = Small numbers give the order of the moves.
figure_taken = Taken by { $side }
figure_threat = { $side } threatens { $needs }, for { $sequence }
figure_threats = { $side } would win with this number
figure_chart_note = Where the least n is open, there is no point. The upper bound is Beck’s, and the lower is Erdős and Selfridge’s.
