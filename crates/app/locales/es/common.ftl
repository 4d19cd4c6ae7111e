language_name = Español
language_choose = Idioma
decimal_mark = ,

value_alone = { $value }
# A point, and not a space: the browser groups the digits of $higher with points.
number_groups = { $higher }.{ $lowest }
sentence_after_sentence = { $earlier } { $next }

list_comma = { $others }, { $last }
list_and = { $others } y { $last }
# A bare "o" must become "u" before 8 and 11, but $last is text, which a variant such as [8] never matches.
list_or = { $others } o bien { $last }
list_run = { $first } a { $last }

# Sentences put "el", "al" or "del" before these, so both must be masculine.
name_creator = Constructor
name_breaker = Bloqueador
name_rival = Rival
name_rules_line = n={ $n }, k={ $k }, en una recta, empieza el { $first }
name_rules_circle = n={ $n }, k={ $k }, en un círculo, empieza el { $first }
name_both_build = Los dos construyen
name_breaker_takes = El Bloqueador toma { $count } por turno
name_card_rules = p = { $p }; s = { $s }; g = { $g }
name_card_rules_in_order = { $rules }; orden de turnos { $order }
name_card_rules_in_a_turn = { $rules }; rojas en un turno
name_card_rules_in_a_row = { $rules }; rojas seguidas
name_deck =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }, { $reds ->
        [one] { $reds } de ellas roja
       *[other] { $reds } de ellas rojas
    }
