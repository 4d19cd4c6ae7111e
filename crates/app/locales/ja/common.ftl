language_name = 日本語
language_choose = 言語
decimal_mark = .

value_alone = { $value }
number_groups = { $higher },{ $lowest }
sentence_after_sentence = { $earlier }{ $next }

list_comma = { $others }, { $last }
# No と: "1, 3と9" is not how Japanese lists numbers. lessons/two-in-a-turn.md has a checked list in this form.
list_and = { $others }, { $last }
list_or = { $others }または{ $last }
list_run = { $first }〜{ $last }

name_creator = 作る側
name_breaker = 止める側
name_rival = ライバル
name_rules_line = n={ $n }、k={ $k }、直線、{ $first }が先手
name_rules_circle = n={ $n }、k={ $k }、円、{ $first }が先手
name_both_build = 2人とも作る
name_breaker_takes = 止める側は1ターンに{ $count }個
name_card_rules = p = { $p }; s = { $s }; g = { $g }
name_card_rules_in_order = { $rules }; 順番は{ $order }
name_card_rules_in_a_turn = { $rules }; 赤はターンごとに数える
name_card_rules_in_a_row = { $rules }; 連続した赤を数える
name_deck = { $cards }枚（うち赤{ $reds }枚）
