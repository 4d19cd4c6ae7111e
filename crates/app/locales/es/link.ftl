bad_length = El enlace es demasiado largo: el límite es de { $limit } caracteres.
bad_name = No se puede usar «{ $value }»: ningún parámetro se llama así. Si querías decir { $name }, escribe { $name }= y su valor.
bad_number = No se puede usar { $name }={ $value }: { $name } debe ser un número entero de { $least } a { $most }.
bad_choice = No se puede usar { $name }={ $value }: { $name } debe ser { $choices }.
bad_more = No se puede usar { $name }={ $value }: { $name } no puede ser mayor que { $other }, que es { $limit }.
bad_less = No se puede usar { $name }={ $value }: { $name } no puede ser menor que { $other }, que es { $limit }.
bad_end = No se puede usar { $name }={ $value }: { $name } no puede ser menor que el primer valor, que es { $limit }.
bad_start = No se puede usar { $name }={ $value }: { $name } no puede ser mayor que el número de jugadas, que es { $moves }.
bad_list = No se puede usar { $name }={ $value }: { $name } debe ser un número entero de { $least } a { $most }, o uno por jugador, como 1-2-3.
bad_range = No se puede usar { $name }={ $value }: { $name } debe ser un número entero de { $least } a { $most }, o un intervalo creciente, como 3-5.
bad_board = No se puede usar { $name }={ $value }: { $name } debe indicar n, k, el tablero y quién empieza, como en { $example }.
bad_puzzle = No se puede usar { $name }={ $value }: { $name } debe ser un número entero de 1 a { $most }, o { $daily }.
bad_players = No se puede usar { $name }={ $value }: puede haber como máximo { $most } jugadores.
bad_list_length =
    { $players ->
        [one] No se puede usar { $name }={ $value }: con { $players } jugador, { $name } debe ser un número para todos, o uno por jugador.
       *[other] No se puede usar { $name }={ $value }: con { $players } jugadores, { $name } debe ser un número para todos, o uno por jugador.
    }
bad_pair = No se puede usar { $name }={ $value }: { $name } es para dos jugadores; escribe en su lugar una lista, como 1-2-3.
bad_player = No se puede usar { $name }={ $value }: { $name } debe ser un jugador de 1 a { $players }, o { $draw }.
bad_move_off_board = No se puede usar { $name }={ $value }: la jugada { $place } es «{ $text }», pero el tablero tiene los números del 1 al { $n }.
bad_move_taken = No se puede usar { $name }={ $value }: la jugada { $place } es «{ $text }», pero el { $owner } ya tomó ese número.
bad_move_late = No se puede usar { $name }={ $value }: la jugada { $place } es «{ $text }», pero la partida ya terminó.
bad_moves = No se puede usar { $name }={ $value }: las jugadas son de un tablero que no se pudo preparar.
bad_challenge_moves = No se puede usar { $name }={ $value }: este reto empieza con otras jugadas.
bad_view = No se puede usar { $name }={ $value }: este comando necesita un enlace con view={ $wanted }.
bad_assignment = No se puede usar { $name }={ $value }: el enlace de una tarea solo contiene letras, cifras y guiones. Pide otra vez el enlace completo.
bad_order = No se puede usar { $name }={ $value }: escribe de qué jugador es cada turno, del 1 al { $players }, como 1-2-2-1.
bad_order_length = No se puede usar { $name }={ $value }: una ronda puede tener hasta { $most } turnos.
bad_order_player = No se puede usar { $name }={ $value }: todos los jugadores necesitan un turno, y el Jugador { $player } no tiene ninguno.
bad_spelling = No se puede usar { $name }={ $value }: debe ser como { $example }.
