triangle_label = Triángulo
triangle_grid = Triángulo. Las flechas del teclado mueven la selección.
# $loser stands before its verb, so that "nadie" needs no "no".
triangle_line_chance = Cada casilla es la probabilidad de que { $loser } pierda, cuando m de las n cartas son rojas.
triangle_line_count = Cada casilla cuenta las ordenaciones de n cartas, m de ellas rojas, en las que { $loser } pierde.
triangle_line_spot = Cuenta las ordenaciones de un mazo en las que { $loser } pierde, y divide entre { $modulus }: el resto da color a su punto.
# ask_gaps, ask_orders and ask_chance select on this very word.
triangle_nobody = nadie
triangle_loser = Quién pierde (v)
triangle_show = Mostrar
triangle_fractions = Fracciones
triangle_reduced = Simplificadas
triangle_numerators = Numeradores
triangle_decimals = Decimales
triangle_gasket = Colores
triangle_modulo = Dividir entre
triangle_rows = Filas
triangle_go_to = Ir a
triangle_go_to_n = Ir a la fila
triangle_go_to_m = Ir al lugar
triangle_unreduced = En las fracciones sin simplificar:
triangle_export = Exportar
triangle_examples = Ejemplos
triangle_example_basic = Se pierde con la primera roja
triangle_example_turns = Tres cartas por turno (Generador I de Miyadera)
triangle_example_own_turns = Una, dos y tres cartas por turno
triangle_example_goals = Se pierde con la tercera roja
triangle_example_own_goals = Cada jugador con sus reglas (Generador II de Miyadera)
triangle_example_order = Turnos en el orden 1, 2, 2, 1
triangle_example_in_a_turn = Dos rojas en un turno (un problema abierto del club de Miyadera)
triangle_example_in_a_row = Dos rojas seguidas
triangle_export_fragment = LaTeX, para incluir en un documento
triangle_sums = Sumas de filas y de diagonales
triangle_claims = ¿Cuándo se cumple la regla de Pascal?

triangle_is_chance = Cada casilla es la probabilidad de que pierda el Jugador { $player }.
triangle_is_chance_draw = Cada casilla es la probabilidad de que nadie pierda.
triangle_is_reduced = Cada casilla es la probabilidad de que pierda el Jugador { $player }, como fracción irreducible.
triangle_is_reduced_draw = Cada casilla es la probabilidad de que nadie pierda, como fracción irreducible.
triangle_is_decimal = Cada casilla es la probabilidad de que pierda el Jugador { $player }, con { $places } decimales.
triangle_is_decimal_draw = Cada casilla es la probabilidad de que nadie pierda, con { $places } decimales.
triangle_is_count = Cada casilla cuenta las ordenaciones del mazo en las que pierde el Jugador { $player }.
triangle_is_count_draw = Cada casilla cuenta las ordenaciones del mazo en las que nadie pierde.
triangle_is_spot = Cada punto cuenta las ordenaciones del mazo en las que pierde el Jugador { $player }. Su color es el resto de dividir ese número entre { $modulus }.
triangle_is_spot_draw = Cada punto cuenta las ordenaciones del mazo en las que nadie pierde. Su color es el resto de dividir ese número entre { $modulus }.
triangle_task_rule = Averigua cómo se obtiene una casilla a partir de las dos que tiene encima.
triangle_task_change = Averigua cómo cambia la probabilidad a lo largo de una fila, y de una fila a otra.
triangle_task_pattern = Describe el patrón y averigua dónde se repite.

legend_label = Leyenda
legend_rows = La fila n es un mazo de n cartas. Sus casillas tienen 1, 2, 3… cartas rojas: ese número es m.
legend_outline_name = Contorno rojo:
legend_outline = { $name } siempre pierde alguien.
legend_rule_fractions = Elige dos casillas vecinas de dentro, suma los numeradores y suma los denominadores: obtienes la casilla de debajo. Es la regla de Pascal.
legend_rule_counts = Suma dos casillas vecinas de dentro: obtienes la de debajo. Es la regla de Pascal.
legend_rule_hidden = Elige «Fracciones» para ver cómo se obtiene una de esas casillas a partir de las dos de encima.
legend_starting = El borde: aquí siempre pierde alguien, pero no en la casilla de arriba a la izquierda.
legend_exception = Una excepción al patrón.
legend_exception_fractions = Los numeradores de encima dan otro número.
legend_exception_counts = Las dos casillas de encima dan otro número.
legend_exception_hidden = Una excepción al patrón que siguen las fracciones sin simplificar.
legend_rounded = Los números de más de { $digits } cifras se redondean a tres cifras significativas.

cell_reduced = simplificada, { $fraction }
cell_about = aproximadamente { $decimal }
cell_breaks_rule = no cumple la regla de Pascal
cell_exception = una excepción
cell_starting = en el borde
cell_no_draw = siempre pierde alguien
cell_lit = en la diagonal resaltada
cell_parent = justo encima de la casilla seleccionada

sheet_top = Filas 1 a { $last } de { $rows }.
sheet_strip = Filas { $first } a { $rows }, parte { $strip } de { $strips } desde la izquierda. Cada fila empieza en el valor de m que tiene al lado.
sheet_cut_rows = Solo se imprime una parte: un tramo de las filas { $first } a { $last } de { $rows }. Cada fila empieza en el valor de m que tiene al lado.
sheet_whole_rows = Solo se imprime una parte: filas { $first } a { $last } de { $rows }.

gasket_label = Fractal: un triángulo de colores. Las flechas del teclado mueven la selección.
gasket_picture =
    { $rows ->
        [one] Los numeradores de { $rows } fila, coloreados según su resto al dividir entre { $modulus }
       *[other] Los numeradores de { $rows } filas, coloreados según su resto al dividir entre { $modulus }
    }
gasket_zoom_in = Acercar
gasket_zoom_out = Alejar
gasket_whole = Ver todo
gasket_residues = Resto al dividir entre { $modulus }:
gasket_printed_whole = Filas 1 a { $rows }.
gasket_printed_part = Solo se imprime una parte: filas { $first } a { $last } de { $rows }. Su última fila va de m = { $from } a { $to }.

pascal_no_entries = Ninguna casilla tiene aún dos encima. Añade filas para ver la regla de Pascal.
pascal_holds =
    { $entries ->
        [one] **La regla de Pascal se cumple siempre:** { $entries } casilla con dos encima, y ninguna excepción.
       *[other] **La regla de Pascal se cumple siempre:** { $entries } casillas con dos encima, y ninguna excepción.
    }
pascal_rows_named =
    { $exceptions ->
        [one] **La regla de Pascal tiene { $exceptions } excepción**
       *[other] **La regla de Pascal tiene { $exceptions } excepciones**
    } en { $entries ->
        [one] { $entries } casilla
       *[other] { $entries } casillas
    } con dos encima, en { $rows ->
        [one] la fila { $numbers }
       *[other] las filas { $numbers }
    }.
pascal_rows_counted = **La regla de Pascal tiene { $exceptions } excepciones** en { $entries } casillas con dos encima, repartidas en { $rows } filas.
pascal_theorem = Se cumple cuando en la casilla de arriba a la izquierda siempre pierde alguien.

sums_rule = La suma diagonal B(n) reúne los numeradores desde el principio de la fila n, subiendo hacia la derecha. Cuando se pierde con la primera roja, B(n) = B(n−1) + B(n−2), más 1 si la carta n le toca al jugador elegido.
sums_hold =
    { $terms ->
        [one] **Aquí se cumple en { $terms } término, el único.**
       *[other] **Aquí se cumple en los { $terms } términos.**
    }
sums_fail =
    { $terms ->
        [one] **Aquí falla en { $failures } de { $terms } término.**
       *[other] **Aquí falla en { $failures } de { $terms } términos.**
    }
sums_pick = Elige una diagonal para resaltarla en el triángulo.
sums_lit = Resaltada: **{ $sum }**
sums_row = Suma de la fila
sums_diagonal = Suma diagonal
sums_by_rule = Según la regla
sums_first_term = término inicial

entry_label = Casilla seleccionada
entry_pick = Elige una casilla para ver cómo se obtiene a partir de las dos de encima.
entry_too_deep = Más allá de la fila { $row }, una casilla solo muestra su resto.
entry_deal = Repartir este mazo
entry_orders = Estas ordenaciones, con cartas
entry_more_about = Más sobre esta casilla
entry_faint = Las cartas atenuadas no se llegan a sacar.
entry_order = { $colours }; termina en la carta { $card }
entry_red = roja
entry_black = negra
entry_more = Y { $orders } más.
entry_count = El Jugador { $player } pierde en { $top } de las { $total } ordenaciones del mazo.
entry_count_draw = Nadie pierde en { $top } de las { $total } ordenaciones del mazo.
entry_share = El Jugador { $player } pierde en esa proporción de las ordenaciones.
entry_share_draw = Nadie pierde en esa proporción de las ordenaciones.
entry_at_end = Está en un extremo de su fila, así que no tiene dos casillas encima.
entry_tops = Numeradores de encima: **{ $sum }**
entry_tops_differ = Numeradores de encima: **{ $sum }**, y no { $top }
entry_bottoms = Denominadores de encima: **{ $sum }**
entry_surplus = **Una excepción: { $orders } de más.** En ese número de ordenaciones, el Jugador { $loser } pierde justo en la última carta, la número { $card }. La casilla de arriba a la izquierda no tiene esa carta, así que allí nadie pierde.
entry_shortfall = **Una excepción: { $orders } de menos.** En ese número de ordenaciones, el Jugador { $loser } pierde justo en la última carta, la número { $card }. La casilla de arriba a la izquierda no tiene esa carta, así que allí nadie pierde.
entry_sum = La partida se pierde en la carta { $cards }: **{ $sum }**
entry_sum_cut = La partida se pierde en la carta { $cards }, o después: **{ $sum } + …**
entry_sum_key = C(a,b) cuenta las formas de colocar b cartas rojas entre las a cartas que quedan.
entry_sum_key_factors = C(a,b) cuenta las formas de colocar b cartas rojas entre las a cartas que quedan. El número que lleva delante cuenta las formas de llegar hasta ahí.
entry_ending = Final
entry_chance = Probabilidad
entry_loses = Pierde el Jugador { $player }
entry_nobody_loses = Nadie pierde
entry_together = Total
entry_residue = n={ $n }, m={ $m }: el numerador da **resto { $residue }** al dividirlo entre { $modulus }.

claims_club = El club de matemáticas de Ryohei Miyadera, de la escuela secundaria Kwansei Gakuin, en Japón, descubrió estos triángulos. Aquí ponemos a prueba sus afirmaciones.
claims_shared = Cuando se pierde con la primera roja, la regla se cumple con cualquier número s de cartas por turno ([ejemplo]({ $link })).
claims_shared_games = Se ensayó con entre 1 y { $most } jugadores, y con s de 1 a { $most }.
claims_own = Se cumple cuando cada jugador tiene su propio s ([ejemplo]({ $link })).
claims_own_games = Se ensayó con 2 o 3 jugadores, y con cada s de 1 a { $most_turn }.
claims_any_player = Se cumple para la probabilidad de cualquier jugador ([ejemplo]({ $link })).
claims_any_player_games = Se ensayó con los mismos juegos, para cada jugador.
claims_game_2 = Cuando hay dos jugadores y cada uno pierde con su propio número g de cartas rojas, se cumple en parte ([ejemplo]({ $link })).
claims_game_2_games = Se ensayó con cada s de 1 a { $most_turn } y cada g de 1 a { $most_goal }, para los dos jugadores.
claims_no_draws = Se cumple cuando en la casilla de arriba a la izquierda siempre pierde alguien ([ejemplo]({ $link })).
claims_no_draws_games = Se ensayó con los mismos juegos.
claims_holds = **Se cumple** en las { $entries } casillas.
claims_fails = **Falla** en las { $entries } casillas.
claims_in_part =
    { $exceptions ->
        [one] **Se cumple en parte:** { $exceptions } excepción en { $entries } casillas.
       *[other] **Se cumple en parte:** { $exceptions } excepciones en { $entries } casillas.
    }
claims_evidence = Cada veredicto se acaba de calcular, para { $rows } filas. Es un indicio, no una demostración.
claims_assumptions = **Nuestros supuestos.** Las figuras del club se han perdido. Tomamos el mazo de otras páginas suyas, dejamos que el último turno quede incompleto si se acaba el mazo, y elegimos los valores de los ejemplos. Entendemos su «sin empates» así: en la casilla de arriba a la izquierda siempre pierde alguien.
