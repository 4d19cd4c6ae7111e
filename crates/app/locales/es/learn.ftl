topic_rules = Números a igual distancia
topic_strategy_1 = Estrategia I: gana dentro de un tramo
topic_strategy_2 = Estrategia II: amenazas
topic_four = Cuatro a igual distancia: ¿15 o 13?
topic_breaker = Del lado del Bloqueador
topic_wrap_around = Dar la vuelta
topic_both_build = Los dos construyen
topic_breaker_takes_two = El Bloqueador toma dos
topic_red_cards = El juego de las cartas rojas
topic_change_the_rules = Cambia las reglas
topic_fairest_order = ¿Qué orden de turnos es el más justo?
topic_two_in_a_turn = Un problema abierto: dos rojas en un turno
topic_teachers = Para docentes
topic_about = Acerca de Turnwise

teaser_rules = Aprende jugando.
teaser_strategy_1 = Basta con un tramo corto.
teaser_strategy_2 = Deja al Bloqueador sin elección.
teaser_four = ¿Cuánto se puede acortar la recta?
teaser_breaker = Dos formas de bloquearlo todo.
teaser_wrap_around = El círculo guarda una sorpresa.
teaser_both_build = Un bloqueo también puede amenazar.
teaser_breaker_takes_two = Dos amenazas no bastan.
teaser_red_cards = Las probabilidades esconden un patrón.
teaser_change_the_rules = ¿Puedes romper el patrón?
teaser_fairest_order = Empezar es peligroso.
teaser_two_in_a_turn = Descubre lo que sus inventores dejaron abierto.

learn_lessons = Lecciones
learn_lessons_are = Unos minutos cada una.
learn_start = Empieza aquí
learn_go_on = Continúa
learn_done = Hechas: { $done } de { $lessons }
learn_puzzles = Acertijos
learn_puzzles_are = Cada uno tiene una sola jugada correcta. Encuéntrala, como Constructor o como Bloqueador.
learn_teaching = Enseñar con Turnwise
learn_teaching_is = Un plan de clase para cada juego, con los enlaces listos, y el origen de los juegos.

lesson_loading = Cargando la lección…
lesson_failed = La lección no se cargó. { $reason }
lesson_unreadable = La lección no se cargó: llegó otra cosa en su lugar. Puede que la red o el sitio te pidan iniciar sesión primero.
lesson_step = Paso { $step } de { $steps }
lesson_steps = Pasos
lesson_back = ← Atrás
lesson_on = Siguiente
lesson_done = ¡Lección terminada!
lesson_other_tap = Tocaste el { $number }. Este paso trata del { $wanted }: tómalo para seguir.
lesson_all = Todas las lecciones
lesson_next = Siguiente lección
lesson_to_puzzle = Probar un acertijo

puzzle = Acertijo
puzzle_today = El acertijo de hoy
puzzle_today_is = Es el mismo para todos, y mañana habrá otro.
puzzle_more = Más acertijos
puzzle_grade = Dificultad
puzzle_easy = Fácil
puzzle_medium = Medio
puzzle_hard = Difícil
puzzle_new = Otro acertijo
puzzle_back = Recuperar el acertijo anterior
puzzle_waiting = Preparando el acertijo…
puzzle_win_in =
    { $claims ->
        [one] El Constructor juega y gana en { $claims } jugada
       *[other] El Constructor juega y gana en { $claims } jugadas
    }
puzzle_save = El Bloqueador juega y se salva
puzzle_find = Eres el { $side }. Encuentra la primera jugada.
puzzle_over = Esta partida ya terminó, así que no es un acertijo.
puzzle_lost = El { $mover } no tiene aquí ninguna jugada ganadora, así que esto no es un acertijo.
puzzle_too_hard = Esta posición es demasiado difícil para que la máquina la evalúe aquí.

puzzle_finish = Puedes completar una progresión.
puzzle_only_threats = Se puede ganar solo con amenazas: deja una y otra vez una progresión a falta de un número.
puzzle_threat = Empieza con una amenaza: deja una progresión a falta de un número.
puzzle_quiet = Prepárate primero: la jugada correcta aún no deja ninguna progresión a falta de un número.
puzzle_foresee = Averigua cómo ganaría el Constructor si te saltaras tu turno.
puzzle_choices = Piensa en { $choices }.

try_right = ✓ Correcto.
try_wrong = ✕ Esta vez no.
try_ask_hint = Pista
try_hint = Pista: { $hint }
try_afresh = Repetir
try_back = Recuperar mi último intento
try_play_on = Jugar hasta el final
try_copy = Copiar mi resultado
try_result = Mi resultado
try_answer = Tu respuesta
try_check = Comprobar

try_loses = Con el { $number } se pierde.
try_slow = Con el { $number } aún se puede ganar, pero hacen falta más de { $claims } jugadas.
try_no_threat = No amenaza nada, así que el Bloqueador juega donde quiere.
try_one_threat = Solo amenaza con formar { $sequence }, y el Bloqueador lo impide con el { $block }.
try_uneven = { $numbers } no están a igual distancia: los saltos entre ellos son { $steps }.
try_uneven_circle = { $numbers } no están a igual distancia: alrededor del círculo, los saltos entre ellos son { $steps }.
try_none_spaced = Entre { $numbers } no hay { $k } a igual distancia. Otro número gana al instante.
try_unsettled = La máquina no pudo evaluar esa jugada a tiempo.

try_unreadable = Escribe cuántas ordenaciones son con un número entero, como 12.
try_by_pascal = Los numeradores de encima dan { $sum }, así que la probabilidad es { $chance }.
try_despite_pascal = La probabilidad es { $chance }. Los numeradores de encima solo dan { $sum }: no cuentan las ordenaciones que terminan justo en la última carta.
try_only_red_last = Ese es el número de las que acaban en carta roja. Si solo contaste esas, suma las que acaban en negra.
try_only_black_last = Ese es el número de las que acaban en carta negra. Si solo contaste esas, suma las que acaban en roja.
try_too_few = Son más.
try_too_many = Son menos.
try_split = Cuenta las ordenaciones cuya última carta es roja, y después las que acaban en negra.
