title_teach = Crear una tarea
title_assignment = Una tarea
title_marks = Notas
title_worksheet = Ficha
title_key = Soluciones de la ficha
tab_assignments = Tareas
tab_marks = Notas
tab_plans = Planes de clase

ready_first_week = Primera semana: tres números a igual distancia
ready_four_and_circles = Cuatro números, bloqueos y círculos
ready_red_cards = Las cartas rojas y sus triángulos

refused_page = No se puede hacer este tipo de pregunta sobre esa página.
refused_game_over = Esta partida ya terminó. Deshaz una jugada.
refused_counts = Empieza el { $first }, así que debe tener tantos números como el { $second }, o uno más. Aquí el { $first } tiene { $own } y el { $second } tiene { $others }.
refused_nothing_to_watch = Esta partida no tiene jugadas que ver.
refused_one_seat = Con un solo jugador no hay puesto que elegir. Añade un jugador.
refused_deck = El mazo de una pregunta puede tener hasta { $most } cartas.
refused_rows = Un triángulo con huecos puede tener de { $least } a { $most } filas.
refused_gaps = El número de huecos de este triángulo debe estar entre 1 y { $most }.
refused_lost = El estudiante no puede ganar desde aquí si el rival no falla. Cambia la posición, el bando o el tablero.
refused_unproved = No se pudo demostrar la respuesta dentro del límite de cálculo. Prueba con un tablero más pequeño o con una posición más avanzada.
refused_no_loser = Con este mazo nadie puede perder, así que ningún puesto es el peor. Añade cartas rojas.
refused_tie = Si nadie falla hay empate, así que ningún bando tiene la victoria asegurada. Cambia la posición o el tablero.
refused_turns = Con estas reglas, jugando por turnos los dos bandos no pueden tener esas cantidades de números. Añade o quita alguno.
refused_too_many_win = Es demasiado fácil de adivinar: ganan { $winning } de los { $free } números libres. Elige una posición en la que gane como mucho la cuarta parte.
refused_luck = Es demasiado fácil: quien toma números al azar gana la mitad de las veces o más. Cambia la posición, el tablero o el nivel de la máquina.
refused_any_two = Es demasiado fácil, porque dos números cualesquiera están a igual distancia. Pide tres o más.
refused_certain = Es demasiado fácil: ocurre siempre o nunca, así que no hay nada que contar. Cambia el mazo o el jugador.
refused_few_versions = Estos intervalos solo dan { $found } versiones con respuestas distintas, y una clase necesita al menos { $fewest }. Amplíalos.
refused_needs_update = Esta tarea tiene el formato anterior, que no admite variantes del juego. Pulsa antes «Actualizarla», debajo de sus ejercicios.
refused_exercises = Una tarea puede tener hasta { $most } ejercicios.
refused_title = Un título puede tener hasta { $most } caracteres.
refused_prompt = Un enunciado puede tener hasta { $most } caracteres.
refused_tries = El número de intentos debe estar entre 1 y { $most }, o ser ilimitado.
refused_games = Las partidas contra la máquina pueden sumar hasta { $most } números libres, para que la entrega quepa en un libro de calificaciones.
refused_link = El enlace sería demasiado largo (caracteres de más: { $excess }). Acorta algunos enunciados.
refused_damaged = El enlace de esta tarea está cortado o dañado. Pide otra vez el enlace completo.
refused_unreadable = Esta tarea pregunta algo que esta copia de Turnwise no conoce. Puede que se creara con una más reciente.
refused_newer = Esta tarea se creó con un Turnwise más reciente, con la versión { $version } del formato. Ábrela allí.

kind_beat = Gánale a la máquina
kind_find_move = Encuentra una jugada ganadora
kind_who_wins = ¿Quién gana?
kind_least_n = Encuentra el menor n
kind_gaps = Completa el triángulo
kind_orders = Cuenta las ordenaciones
kind_chance = Calcula la probabilidad
kind_worst_seat = ¿Cuál es el peor puesto?
kind_look = Lección o partida de ejemplo
heading_lesson = Lee una lección
heading_demonstration = Mira una partida

ask_beat_as_creator = Eres el Constructor: consíguelos antes de que la máquina te bloquee.
ask_beat_as_breaker = Eres el Bloqueador: toma números para que la máquina no pueda conseguirlos.
ask_beat_as_builder = Eres el { $side }: consigue los tuyos antes de que la máquina consiga los suyos.
ask_turns = Los dos bandos toman un número cada uno, por turnos, y el Bloqueador gana si frena al Constructor.
ask_find_move = Le toca al { $side }. ¿Con qué número gana, por muy bien que juegue su rival?
ask_who_wins = Le toca al { $side }. ¿Quién gana si los dos juegan lo mejor posible?
ask_claim = Le toca al { $side }. Elige el bando que puede ganar, y gana con él contra la máquina, que no falla.
ask_least_line = El Constructor necesita { $k } números del 1 al n a igual distancia, en una recta, y empieza el { $first }. ¿Cuál es el menor n con el que el Constructor siempre puede ganar?
ask_least_circle = El Constructor necesita { $k } números del 1 al n a igual distancia, en un círculo, y empieza el { $first }. ¿Cuál es el menor n con el que el Constructor siempre puede ganar?
# Here and below, a player takes an article, and "nadie" (triangle_nobody) does not.
ask_gaps =
    La fila n tiene n cartas, con 1, 2, 3… rojas. El numerador de cada fracción cuenta las ordenaciones en las que { $loser ->
        [nadie] nadie pierde
       *[other] pierde el { $loser }
    }. Completa los numeradores que faltan.
ask_deck = El mazo tiene { $deck }.
ask_orders =
    Cuenta las ordenaciones de sus cartas rojas y negras en las que { $loser ->
        [nadie] nadie pierde
       *[other] pierde el { $loser }
    }.
ask_chance =
    ¿Cuál es la probabilidad de que { $loser ->
        [nadie] nadie pierda
       *[other] pierda el { $loser }
    }?
ask_worst_seat = ¿Qué jugador tiene mayor probabilidad de perder?
ask_seat_and_count = ¿Qué jugador tiene mayor probabilidad de perder, y en cuántas ordenaciones de las cartas rojas y negras pierde?
ask_lesson = Haz la lección «{ $title }». No cuenta para la nota.
ask_demonstration = Mira cómo se desarrolla esta partida. No cuenta para la nota.
gapped_row = Fila { $n }

summary_line =
    { $k } en una recta de { $n }{ $moves ->
        [0] {""}
        [one] , tras { $moves } jugada
       *[other] , tras { $moves } jugadas
    }
summary_circle =
    { $k } en un círculo de { $n }{ $moves ->
        [0] {""}
        [one] , tras { $moves } jugada
       *[other] , tras { $moves } jugadas
    }
summary_beat = { $board }, como { $side }
summary_variant = { $variant }: { $summary }
summary_position = { $board }, le toca al { $side }
summary_least_line = { $k } en una recta, empieza el { $first }
summary_least_circle = { $k } en un círculo, empieza el { $first }
summary_gaps =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }, { $rows } filas, { $gaps ->
        [one] { $gaps } hueco
       *[other] { $gaps } huecos
    }
summary_deck =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }, { $deck }

answer_decimal = { $whole },{ $part }
answer_seen = Visto
answer_claim = Como { $side }: { $moves }
answer_seat_and_count = Jugador { $player }, en { $count } ordenaciones
key_seat_and_count = { $players }, en { $count } de las { $total } ordenaciones
prompt_was_moved = Tu tablero es un reflejo o un giro del de tu docente: sus jugadas { $theirs } son tus { $yours }. Sobre su propio tablero escribió:
key_can_be_won = El { $side } puede ganar.
key_unmarked = No cuenta para la nota.
key_worst_seat = { $players }, con una probabilidad de { $chance }

## Words that a pupil may type in an answer

typed_count_of_total = { $count } de { $total }
typed_per_cent = por ciento
