
clue_finishes = El { $side } ya tiene { $held }, y completa esa progresión con un número más.
clue_double_threat = El { $side } tiene { $held }, y con un número más amenaza con completar dos progresiones a la vez.
clue_threat = El { $side } tiene { $held }, y empieza un ataque ganador con un número que deja una progresión a falta de uno.
clue_blocks_threat = Solo te deja un número con el que terminar. El { $side } lo toma, y con ese bloqueo te quedas sin victoria.
clue_blocks_all = Después, el { $side } bloquea con un solo número todas las progresiones que aún podías formar.
clue_blocks = Después, el { $side } bloquea con un solo número { $blocked } de las { $open } progresiones que aún podías formar. Las demás no bastan.
clue_builds =
    { $count ->
        [one] Después, el { $side } toma un número que está en una progresión sin bloquear, y ya no hay quien lo pare.
       *[other] Después, el { $side } toma un número que está en { $count } progresiones sin bloquear, y ya no hay quien lo pare.
    }
clue_reply = Ese número es el { $reply }.
clue_take_it_first = ¿Qué número es? Podrías tomarlo tú antes.
clue_wins_at_once = Con otro número ganas al instante.

slip_pascal = Esa es la regla de Pascal: la suma de los dos numeradores de encima, los de los mazos con una carta menos. Pero aquí no cuenta las ordenaciones que terminan justo en la última carta.
slip_pascal_drawn = Esa es la regla de Pascal: la suma de los dos numeradores de encima, los de los mazos con una carta menos. Pero aquí cuenta también ordenaciones en las que alguien pierde justo en la última carta.
slip_impossible = El mazo tiene { $total } ordenaciones, todas igual de probables, y ningún número entero de ellas da esa probabilidad.
slip_all =
    { $player ->
        [0] Solo hay { $total } ordenaciones en total, y no todas terminan sin perdedor.
       *[other] Solo hay { $total } ordenaciones en total, y el Jugador { $player } no pierde en todas.
    }
slip_parent = Esa es la probabilidad para un mazo con una carta menos: { $deck }.
slip_others =
    { $player ->
        [0] Eso coincide con las ordenaciones en las que pierde alguien. Se pregunta por lo contrario.
       *[other] Eso coincide con las ordenaciones en las que el Jugador { $player } no pierde. Se pregunta por lo contrario.
    }
slip_other_ending =
    { $player ->
        [0] Eso coincide con las ordenaciones en las que no pierde nadie.
       *[other] Eso coincide con las ordenaciones en las que pierde el Jugador { $player }.
    }
slip_own_cards =
    { $count ->
        [one] Se pregunta por el Jugador { $player }, que solo saca la carta { $cards }.
       *[other] Se pregunta por el Jugador { $player }, que saca las cartas { $cards }.
    }
slip_stops = Eso coincide con las ordenaciones en las que el Jugador { $player } pierde, como muy tarde, en la carta { $card }. Si te detuviste ahí, sigue: aún puede perder en una carta posterior.
slip_counts_cards = Ese es el número de cartas que saca el Jugador { $player }. La pregunta cuenta ordenaciones de todo el mazo, y en una misma carta se puede perder en varias ordenaciones, o en ninguna.
slip_colourings = Así divides entre todas las formas de colorear { $n } cartas de rojo o negro. Pero el número de cartas rojas es fijo, así que muchas de ellas no pueden darse.
slip_out_of_shuffles = Así divides entre todas las formas de barajar { $n } cartas distintas. Pero intercambiar dos cartas del mismo color da la misma ordenación: cuenta el numerador y el denominador de la misma manera.
slip_odds = Así comparas las ordenaciones en las que ocurre con aquellas en las que no. En una probabilidad se divide entre todas las ordenaciones.
slip_shuffles = Así cuentas todas las cartas como distintas. Aquí solo importan los colores: intercambiar dos cartas del mismo color da la misma ordenación.
slip_equal_shares = Así repartes por igual entre los { $players } jugadores. Pero la partida termina en cuanto alguien pierde, y no todos los puestos tienen el mismo riesgo.
slip_one_card = Esa es la probabilidad de que una carta sea roja. Pero quién pierde depende también de las demás cartas.

begin_first_loss = Agrupa las ordenaciones según la carta en la que pierde el Jugador { $player }. La primera posible es la carta { $card }, que ves aquí. Haz lo mismo con sus cartas siguientes, y suma.
begin_small_case = Prueba antes con un mazo más pequeño: { $deck }.
begin_same_way = Aquí las tienes. Cuenta las tuyas de la misma manera.
begin_by_listing = Escribe algunas ordenaciones del mazo. Reparte cada una carta a carta, y mira cómo termina.
hand_either = roja o negra
hand_own = Las cartas de ese jugador están subrayadas.
hand_unknown = Un «?» es una carta cuyo color no se muestra.

seat_is_right = El Jugador { $player } es el correcto, pero el recuento no.
seat_is_wrong = Otro jugador pierde en más ordenaciones que el Jugador { $player }.
seat_compare = Mira qué cartas saca cada jugador. ¿Quién puede perder antes, y quién tiene más cartas en las que perder?
top_given = Mira la casilla { $m } de la fila { $n }, donde pusiste { $top }.
top_add_parents = Los dos numeradores marcados encima cuentan las ordenaciones que acaban en roja y las que acaban en negra. Súmalos.
top_no_pascal = Aquí no sirve sumar los dos numeradores de encima, porque se puede perder justo en la última carta.
top_add_last_card = Parte de la suma de los dos numeradores marcados encima. Añade luego las ordenaciones en las que el Jugador { $player } pierde justo en la última carta, la { $card }: esos mazos más cortos no la tienen.
top_also = Tu { $top } de la fila { $n } tampoco es la suma de los dos numeradores de encima.
top_follows = Tu { $top } de la fila { $n } está bien sumado, pero a partir de un numerador incorrecto.
top_also_last_card = Tu { $top } de la fila { $n } también es incorrecto: ahí se puede perder justo en la última carta, así que no basta con sumar los dos numeradores de encima.

lost_slip = Con el { $played } dejaste escapar la victoria. Hasta esa jugada aún podías ganar.
lost_could_finish = Podías haber completado una progresión de inmediato.
lost_left_a_threat = A la máquina solo le faltaba un número, y lo dejaste libre.
lost_from_the_start = No perdiste por ninguna jugada: si el rival no falla, el { $side } no puede ganar desde esta posición inicial.
lost_show = Ver qué salió mal
lost_better = **Volviendo a esa jugada:**
lost_reply = Después de que tomaras { $played }, la máquina tomó el { $reply }.
lost_few_threats = Solo podías terminar con { $numbers }, y a la máquina le dio tiempo a bloquearlo.
lost_no_threat = No habías creado ninguna amenaza, así que la máquina pudo elegir libremente.
lost_only_a_tie = Desde ahí la máquina puede bloquear todos tus ataques, así que como mucho puedes empatar.
lost_too_many_threats = La máquina ya podía terminar con { $numbers }, y eso es más de lo que podías bloquear.
side_cannot_win = Si el rival no falla, el { $side } no puede ganar desde aquí.
least_no_room = Con tan pocos números no cabe una progresión de { $k }.
least_with = **Con { $n } números:**

best_wins = El { $side } gana tomando el { $number }.
best_cannot_win = El { $side } no tiene ninguna jugada ganadora. Supón que el { $side } toma el { $number }.
best_answer = Si el { $loser } toma entonces { $replies }, el { $winner } gana tomando el { $answer }.
best_example = Una partida así: { $moves }.
best_turn = { $side } { $numbers }
best_all_moves = Se gana tomando { $moves }. Así se gana con una de esas jugadas.
working_title = Solución paso a paso
working_none = La máquina no pudo preparar una solución a tiempo.
working_total = El mazo tiene { $total } ordenaciones: una por cada forma de elegir { $m } de las { $n } posiciones para el rojo.
working_by_card = Agrúpalas según la carta en la que pierde el Jugador { $player }.
working_card = Ordenaciones perdidas en la carta { $card }: **{ $orders }**.
working_rest = Son las formas de elegir { $reds } de las { $left } posiciones restantes para el rojo.
working_card_after = Ordenaciones perdidas en la carta { $card }, con el rojo en { $before } de las anteriores: **{ $orders }**.
working_start = Son las formas de elegir { $reds } de las cartas «?» para el rojo, de modo que la partida acabe en esta carta, y no antes.
working_both = Es { $ways } × { $rest }: las formas de llegar hasta ahí, por las formas de elegir { $reds } de las { $left } posiciones restantes para el rojo.
working_later = Los casos que no se muestran suman { $orders } más.
working_each_card = Carta por carta ({ $cards }), las ordenaciones perdidas son { $orders }.
working_sum = En total, **{ $sum }**.
working_happens_in =
    { $player ->
        [0] No pierde nadie en { $count } de las { $total } ordenaciones.
       *[other] El Jugador { $player } pierde en { $count } de las { $total } ordenaciones.
    }
working_never = Con este mazo, la partida siempre termina antes de que pueda perder el Jugador { $player }.
working_draws = Cuenta las ordenaciones en las que pierde cada jugador, y réstalas del total.
working_hands = Si nadie pierde, los jugadores sacan { $hands } cartas. Decide cuántas de las cartas de cada jugador son rojas, cuenta las formas de colocarlas y multiplica.
working_share = Si los jugadores sacan { $reds } rojas, en ese orden: **{ $product }**.
working_other_players = Cuenta de la misma forma las derrotas de los demás jugadores.
working_chance = Todas las ordenaciones son igual de probables, así que la probabilidad es **{ $chance }**.
working_seats = Cuenta las ordenaciones en las que pierde cada jugador. Ningún otro pierde en más que el Jugador { $player }.
working_the_rest = El Jugador { $player } pierde en todas las demás ordenaciones: **{ $sum }**.
working_pascal = La última carta de una ordenación es roja o negra. Si la quitas, queda una ordenación de uno de los dos mazos de encima. Por eso se suman los dos numeradores que hay sobre cada hueco.
working_exception = Un número con marco punteado corrige la suma por las ordenaciones que se pierden justo en esa última carta.
working_last_card = En la fila { $n }, casilla { $m }, a la suma le faltan estas ordenaciones. El Jugador { $player } las pierde en la carta { $n }, que no existe en los mazos más cortos de encima.
working_by_pascal = La regla de Pascal da lo mismo. Suma los numeradores de las casillas { $fewer } y { $m } de la fila { $n } del triángulo: **{ $sum }**.

mistakes_students =
    { $students ->
        [one] { $students } estudiante cometió este error
       *[other] { $students } estudiantes cometieron un error como este
    }
mistakes_instance = { $question } · respuesta: { $answer }
mistakes_sample = Estos recuentos corresponden a { $read } de los { $students } estudiantes que dieron una respuesta incorrecta.
mistakes_others = Errores en los demás ejercicios

clue_ties = Con el { $number } solo se empata.
clue_holds_tie = Después, el { $side } tiene un número que te impide ganar.
clue_rest_of_turn = Bloquea { $blocked } de las { $open } progresiones que le quedan al Constructor, y el resto de tu turno no basta para compensarlo. Mira primero las progresiones a las que menos les falta.
lost_slip_from_tie = Con el { $played } perdiste la partida. Hasta esa jugada aún podías empatar.

least_not_here = Con el n que diste no tiene asegurada la victoria: en un círculo, más números no siempre ayudan.
working_gap = Fila { $n }, casilla { $m }
