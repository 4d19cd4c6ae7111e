board_name = Tablero. Recórrelo con las flechas del teclado.
number_free = { $number }, libre
number_owned = { $number }, { $side }
number_last = última jugada
number_finishes = completa una progresión
number_winning = en la progresión ganadora
arc_pair = pareja

value_loses = pierde
value_wins = gana
value_win_in = gana en { $moves }
value_win_within = gana en ≤{ $moves }
value_win_within_aloud = gana en { $moves } como máximo

rules_sentence = El Constructor necesita { $k } números del 1 al { $n } a igual distancia en { $shape }. Empieza el { $first }.
rules_k = Longitud de la progresión
rules_n = Tamaño del tablero
rules_shape = Forma
rules_first = Quién empieza
# These two hold their articles, which differ in gender.
shape_line = una recta
shape_circle = un círculo
seat_choice = Quién hace de { $side }
seat_human = Persona
seat_easy = Máquina: fácil
seat_medium = Máquina: media
seat_perfect = Máquina: perfecta
seat_friend = Amigo, por enlace
token_creator = C
token_breaker = B
token_rival = R
hints = Pistas
hints_choice = Pistas que se muestran
hints_off = No
hints_threats = Amenazas
hints_values = Jugadas ganadoras

goal_line = El Constructor necesita { $k } números a igual distancia.
goal_circle = El Constructor necesita { $k } números a igual distancia, que pueden dar la vuelta al círculo.
task_create_line = Tu objetivo: como Constructor, intenta conseguir { $k } números del 1 al { $n } a igual distancia.
task_create_circle = Tu objetivo: como Constructor, intenta conseguir { $k } números del 1 al { $n } a igual distancia, en un círculo.
task_break_line = Tu objetivo: como Bloqueador, intenta impedir que el Constructor consiga { $k } números del 1 al { $n } a igual distancia.
task_break_circle = Tu objetivo: como Bloqueador, intenta impedir que el Constructor consiga { $k } números del 1 al { $n } a igual distancia, en un círculo.
task_explore_line = Tu objetivo: averigua si el Constructor puede conseguir { $k } números del 1 al { $n } a igual distancia.
task_explore_circle = Tu objetivo: averigua si el Constructor puede conseguir { $k } números del 1 al { $n } a igual distancia, en un círculo.

intro_create = Elige { $count } números a igual distancia
intro_break = Impide que la máquina consiga { $count } números a igual distancia
count_in_words =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
intro_like = Como { $numbers }.
intro_like_circle = Como { $numbers }, dando la vuelta.
intro_create_turns = Tomas un número en cada turno, y la máquina intenta bloquearte.
intro_break_turns = Eres el Bloqueador: toma números para cerrarle el paso.

player_you = Tú, { $side }
player_computer = Máquina, { $side }
player_easy = Máquina fácil, { $side }
player_medium = Máquina media, { $side }
player_friend = Tu amigo, { $side }

status_you_win = ¡Ganaste!
status_computer_wins = Gana la máquina
status_looking_back = Repaso: jugada { $shown } de { $moves }
status_review = La jugada decisiva
status_wins_with = Gana el { $side } con { $sequence }
status_wins = Gana el { $side }
status_you_start = Eres el { $side } y empiezas tú
status_they_took = Eres el { $side }; tu rival tomó el { $number }
status_double_threat = Doble amenaza: el { $side } no puede bloquear a la vez el { $first } y el { $second }
status_many_threats = Varias amenazas: el { $side } no puede bloquear a la vez { $numbers }
status_threat = Amenaza: el { $side } debe tomar el { $number }
status_your_turn = Te toca, { $side }
status_your_turn_alone = Te toca
status_computer_thinking = La máquina está pensando…
status_computer_loading = La máquina se está cargando…
status_friend = Le toca a tu amigo, como { $side }
status_thinking = El { $side } está pensando…
status_loading = El { $side } se está cargando…
status_to_move = Le toca al { $side }

status_took = El { $side } tomó el { $number }.
status_guessed = El { $side } tomó el { $number } (sin certeza).
status_computer_took = La máquina tomó el { $number }.
status_computer_guessed = La máquina tomó el { $number } (sin certeza).
status_you_took = Tomaste el { $number }.
status_you_need = Necesitas { $count } números a igual distancia.
status_it_needs = Necesita { $count } números a igual distancia.
steps_up = { $numbers } van de { $step } en { $step }.
steps_round = { $numbers } van de { $step } en { $step }, dando la vuelta tras el { $n }.
status_no_way = La máquina ya no puede conseguir { $count } números a igual distancia.
status_no_way_for_you = Ya no puedes conseguir { $count } números a igual distancia.
status_blocked = Todas las progresiones están bloqueadas.
status_can_finish = El { $side } puede ganar con { $numbers }.

won_double = Tomar el { $number } creó una **doble amenaza**: el { $first } o el { $second }.
won_many = Tras el { $number } había **varias amenazas**: { $numbers }.
won_computer_blocks = La máquina solo podía bloquear uno.
won_breaker_blocks = Solo se podía bloquear uno.
won_unblocked = Tras el { $number } solo faltaba el { $needs }, y quedó sin bloquear.

caption_start = Mira cómo se turnan los dos bandos. El Constructor es azul y redondo; el Bloqueador, rojizo y cuadrado.
caption_takes = El { $side } toma el { $number }.
caption_threat = El Constructor toma el { $number }, y ya solo le falta el { $needs } para formar { $sequence }.
caption_double = El Constructor toma el { $number }. Ahora tiene dos formas de ganar: el { $first } o el { $second }.
caption_many = El Constructor toma el { $number }. Ahora tiene varias formas de ganar: { $numbers }.
caption_blocks = El Bloqueador tiene que defenderse, y toma el { $number }.
caption_blocks_one = El Bloqueador toma el { $number }, pero no puede bloquear también el { $needs }.
caption_wins = El { $side } toma el { $number }, y así termina la partida.

new_game = Nueva partida
start_over = Reiniciar
undo = Deshacer
redo = Rehacer
play_on = Seguir desde aquí
last_game_back = Recuperar la partida anterior
play_again = Otra vez
harder_game = Probar algo más difícil
easier_game = Probar algo más fácil
watch_play = Ver
watch_again = Ver otra vez
watch_pause = Pausa
play_it_yourself = Juega tú
change_game = Cambiar el juego
how_to_play = Cómo se juega
rematch = Revancha
friend_invite = Invitar a tu amigo
friend_send = Enviar tu jugada
friend_link = Enlace para tu amigo
result_copy = Copiar mi resultado
result_mine = Mi resultado

moves = Jugadas
moves_one = Jugada { $place }: el { $side } toma el { $number }
moves_previous = Jugada anterior
moves_next = Jugada siguiente

how_turns = Dos jugadores se turnan. Toca cualquier número libre para tomarlo.
how_creator = El **Constructor** gana si consigue { $count } números a igual distancia, como { $numbers }, en cualquier orden.
how_breaker = El **Bloqueador** toma números para cerrarle el paso, y gana cuando el Constructor ya no puede conseguirlos.
examples_play = Para jugar ya
examples_watch = Ver una partida
example_board = { $k } de { $n }
demo_1 = Dos formas de ganar (Ejemplo I)
demo_2 = Tres seguidos (Ejemplo II)
demo_wrap = En un círculo
hints_about = «Amenazas» marca cada número que completaría una progresión. «Jugadas ganadoras» marca cada número que gana si nadie falla.

shortcuts = Más para probar
shortcut_challenges_about = Gánale a la máquina, de fácil a difícil.
shortcut_puzzle_about = Encuentra la jugada que lleva a ganar.
shortcut_cards = El juego de las cartas rojas
shortcut_cards_about = ¿Cuál es el peor puesto?
shortcut_triangles = Triángulos como el de Pascal
shortcut_triangles_about = El patrón de las probabilidades.

values_complete = ✓ gana, y el número dice en cuántas jugadas tuyas. ✕ pierde si el rival no falla. Todo demostrado.
values_decided = ✓ gana, ✕ pierde: todo demostrado. En algunos casos falta saber en cuántas jugadas.
values_partial = ✓ gana, ✕ pierde. Jugadas demostradas: { $decided } de { $free }.
values_progress = Jugadas demostradas
values_think_on = Seguir pensando

why = ¿Por qué?
why_number = ¿Por qué el { $number }?
why_proved = demostrado
why_unproved = La máquina no pudo demostrar si el { $number } gana.
why_point = Señala un número, o elige uno, para ver por qué gana o pierde.
why_choose_below = Elige un número abajo para ver por qué gana o pierde.
why_ask = Pregunta por qué una jugada gana o pierde. La respuesta te dirá quién puede ganar.
why_choice = Número que se explica
why_choose = Elige un número
why_play_line = Ver estas jugadas

review_open = Analizar
review_offer = Ver la jugada decisiva
review_close = Cerrar el análisis
review_retry = Reintentar desde ahí
review_waiting = Analizando…
