cases_task = Tu objetivo: haz el experimento y busca un patrón en quién gana.

cases_question = ¿Quién gana con k de { $least_k } a { $most_k } y n de { $least_n } a { $most_n }, en { $shapes }, si empieza el { $starter }?
cases_both_shapes = rectas y círculos
cases_lines = rectas
cases_circles = círculos
# It follows "el", as the sides' names do.
cases_either = uno o el otro
cases_shapes = Formas
cases_starter = Quién empieza
cases_least = Menor { $letter }
cases_greatest = Mayor { $letter }

cases_who_wins = Quién gana
cases_title = Quién gana en cada tablero
cases_cells = Cada celda es un tablero de n números, en el que hay que conseguir k. El experimento resuelve cada uno desde cero, en tu dispositivo.
cases_grid_line = Recta, empieza el { $first }
cases_grid_circle = Círculo, empieza el { $first }
cases_hide = Ocultar los resultados guardados
cases_point = Toca o señala una celda para ver cómo lo sabemos.
cases_tap_again = { $case }. Tócala otra vez para jugar.

case_creator = C
case_creator_inferred = c
case_breaker = B
case_breaker_inferred = b
cases_key_wins = Gana el { $winner }
cases_key_open = Aún no se sabe
cases_show_method = Mostrar cómo lo sabemos
cases_method_key = Mayúscula: la máquina exploró ese mismo tablero. Minúscula atenuada: se deduce de otro tablero o de un teorema. La cota de Erdős–Selfridge dice que el Bloqueador gana si el número de progresiones es lo bastante pequeño. La cota de Beck dice que el Constructor, si empieza, gana cuando el tablero es lo bastante grande.

case_not_run = { $rules }: aún sin calcular
case_running = { $rules }: resolviéndose
case_open = { $rules }: abierto, aún no se sabe
case_solved = { $rules }: gana el { $winner }, resuelto
case_checked = { $rules }: gana el { $winner }, demostración verificada
case_by_count = { $rules }: gana el { $winner }, por la cota de Erdős–Selfridge (hay muy pocas progresiones)
case_by_beck = { $rules }: gana el { $winner }, por la cota de Beck (el tablero es lo bastante grande)
case_implied = { $rules }: gana el { $winner }, se deduce de { $other }

cases_run = Hacer el experimento
cases_go_on = Continuar
cases_run_again = Repetirlo
cases_clear = Borrar el experimento
cases_get_back = Recuperar el experimento
cases_seconds = Segundos por celda
cases_tried = Celdas analizadas
cases_tally =
    { $total ->
        [one] Analizadas desde cero: { $tried } de { $total } celda. Siguen abiertas: { $open }.
       *[other] Analizadas desde cero: { $tried } de { $total } celdas. Siguen abiertas: { $open }.
    }
cases_grid = Cuadrícula
cases_mine = Mi experimento
cases_stored = Resultados guardados
cases_compared = Comparación con los resultados guardados. Coinciden: { $same }. Difieren: { $different }. Allí siguen abiertas: { $new }.
cases_differ = Por favor, avísanos de que no coinciden en { $boards }.

cases_export = Exportar
cases_results_file = Archivo de resultados
cases_merge_note = Añádelo a una tabla con turnwise cases --merge.
cases_file_title = El juego de las progresiones aritméticas: el menor n con el que gana el Constructor, y la razón entre ese n y el anterior
cases_file_key = C: gana el Constructor. B: gana el Bloqueador. ?: abierto. Una minúscula se deduce de una cota o de otro caso.
variant_file_title_both = El juego de las progresiones en el que los dos construyen: el menor n con el que gana quien empieza
variant_file_title_breaker = El juego de las progresiones en el que el Bloqueador toma { $q } números por turno: el menor n con el que gana el Constructor
variant_file_tie = E
variant_file_key_both = C: gana el Constructor. B: gana el Bloqueador. E: empate. ?: abierto.
variant_file_key_breaker = C: gana el Constructor. B: gana el Bloqueador. ?: abierto. Una minúscula se deduce de otro caso o de contar las progresiones.
variant_file_bounds = Para k=3 en una recta, si empieza el Constructor, las cotas de Kusch, Rué, Spiegel y Szabó sitúan el menor n entre { $least } y { $most }.

least_title = ¿Cuántos números necesita el Constructor?
least_game = Dos jugadores se turnan para tomar un número del 1 al n. El Constructor quiere k números a igual distancia, y el Bloqueador intenta impedirlo.
least_lead_line = En una recta, si empieza el { $first }, este es el menor n con el que el Constructor siempre puede ganar:
least_lead_circle = En un círculo, si empieza el { $first }, este es el menor n con el que el Constructor siempre puede ganar:
least_goal = Para formar { $k }
least_from_to = { $least } a { $most }
least_from = { $least } o más
least_play = Jugar con { $n }
least_unknown = Aún no se sabe
least_with_ratio = { $n } (×{ $ratio })
least_between = abierto: de { $least } a { $most }
least_or_more = abierto: { $least } o más
least_plot = El menor n (en vertical, a saltos de ×10) para cada k (en horizontal)
least_plot_beck = Línea superior: seguro que basta, si empieza el Constructor
least_plot_count = Línea inferior: en una recta, con menos no basta
least_notes = «×2» significaría el doble del n de la fila anterior. «Abierto» significa que aún no se conoce el n exacto.
least_dashes = ¿De dónde salen las líneas discontinuas?
least_dashes_answer = De dos teoremas, aquí para una recta en la que empieza el Constructor. Erdős y Selfridge (1973) demostraron que el Bloqueador gana cuando hay muy pocas progresiones, como ocurre por debajo de la línea inferior. Beck (1981) demostró que el Constructor gana de la línea superior en adelante. Las líneas están en { $bounds }.
least_bounds = { $count } y { $beck } para k={ $k }
least_bounds_list = { $others }; { $last }

claims_title = Conjeturas a prueba
claims_source = Cuatro estudiantes investigaron este juego en 2003, en la Universidad de Maryland. Estas afirmaciones proceden de su charla, «Arithmetic Sequences», hasta donde [pudimos reconstruirla](?view=learn&lesson=about).
claim_holds = **Se cumple.**
claim_fails = **Falla.**
claim_three = Para k=3, el Constructor gana a partir de n=5.
claim_three_least = El menor n es [{ $n }]({ $link }).
claim_four = Para k=4, el Constructor necesita n=15.
claim_four_holds = **Se cumple si el Constructor sigue un único plan:** la [Estrategia II](?view=learn&lesson=strategy-2) de la charla, que busca tres números a igual distancia con los dos extremos libres, gana a partir de [{ $n }]({ $link }), abriendo con { $openings }.
claim_four_fails = **Falla si el Constructor sigue un único plan:** la [Estrategia II](?view=learn&lesson=strategy-2) de la charla, que busca tres números a igual distancia con los dos extremos libres, gana a partir de [{ $n }]({ $link }), abriendo con { $openings }.
claim_four_least = Si el Constructor puede amenazar con dos números a la vez de cualquier forma, el menor n es [{ $n }]({ $link }).
claim_triples = En una recta y si empieza el { $first }, el menor n se triplica con cada k.
claim_ratios = Sus valores son { $sizes }, y las razones son { $ratios }.
claim_second = En una recta, jugar en segundo lugar exige un n mayor.
claim_pairs = Hasta ahora: { $pairs }.
claim_pair = { $second } frente a { $first } para k={ $k }
claim_grows = En una recta y si empieza el Constructor, el menor n crece muy rápido: como mínimo se duplica con cada k.
claim_sizes = Hasta ahora, sus valores son { $sizes }.
claim_next_between = Para k={ $k } sigue abierto: de { $least } a { $most }.
claim_next_or_more = Para k={ $k } sigue abierto: { $least } o más.
claim_circles = **En un círculo, un tablero más grande puede ser peor para el Constructor.**
claim_reversal = Con k={ $k }, si empieza el { $first }, el Constructor gana con [{ $won }]({ $won_link }) pero pierde con [{ $lost }]({ $lost_link }).
