### Names and lists, which other messages take in their slots.

# The language's own name for itself, and the name of the menu that offers it.
language_name = English
language_choose = Language
decimal_mark = .
# A name or a number with nothing round it.
value_alone = { $value }
# A very long number, and its last three digits.
number_groups = { $higher },{ $lowest }
sentence_after_sentence = { $earlier } { $next }

list_comma = { $others }, { $last }
list_and = { $others } and { $last }
list_or = { $others } or { $last }
list_run = { $first } to { $last }

# The two sides of the sequence game.
name_creator = Creator
name_breaker = Breaker
# Breaker's name where both players build.
name_rival = Rival
name_rules_line = n={ $n }, k={ $k }, on a line, { $first } first
name_rules_circle = n={ $n }, k={ $k }, on a circle, { $first } first
name_both_build = Both players build
name_breaker_takes = Breaker takes { $count } a turn
name_card_rules = p = { $p }; s = { $s }; g = { $g }
name_card_rules_in_order = { $rules }; turns go { $order }
name_card_rules_in_a_turn = { $rules }; reds in one turn
name_card_rules_in_a_row = { $rules }; reds in a row
name_deck =
    { $cards ->
        [one] { $cards } card, { $reds } of them red
       *[other] { $cards } cards, { $reds } of them red
    }
