doing_empty = Este enlace no contiene ninguna tarea. Pide a tu docente el enlace completo.
doing_path = Ejercicios
doing_place = Ejercicio { $place } de { $count }
doing_stop = Ejercicio { $place }, { $status }
standing_untried = sin intentar
standing_begun = empezado
standing_missed = no quedan intentos
standing_right = correcto
standing_seen = visto
doing_next = Siguiente ejercicio
doing_skip = Saltar por ahora
doing_finish = Ir a la entrega
doing_saved = Guardado en este dispositivo.
doing_saved_in_frame = Guardado por ahora. Algunos navegadores lo olvidan al cerrarse, así que entrega antes de irte.
doing_not_saved = Este navegador no está guardando tu trabajo. Entrégalo antes de cerrar la página.
doing_read_only = Estás revisando tu trabajo y no puedes cambiarlo.

doing_tries_left =
    { $count ->
        [one] Queda { $count } intento.
       *[other] Quedan { $count } intentos.
    }
doing_this_try = Este es el intento { $count } de { $most }.
doing_any_tries =
    { $count ->
        [0] Puedes intentarlo cuantas veces quieras.
        [one] Llevas { $count } intento. Puedes intentarlo cuantas veces quieras.
       *[other] Llevas { $count } intentos. Puedes intentarlo cuantas veces quieras.
    }
doing_no_tries = No quedan intentos.
doing_game_rules = Un intento empieza con tu primera jugada, y las jugadas no se pueden deshacer.
doing_play_again = Jugar otra vez
doing_play_another = Otro intento, con un tablero nuevo
doing_play_as = Jugar como { $side }
doing_choose_again = Elegir el otro bando
doing_which_seat = ¿Qué jugador?
doing_how_many_orders = ¿En cuántas ordenaciones?
doing_worth =
    { $most ->
        [one] Vale { $most } punto.
       *[other] Vale { $most } puntos.
    }
doing_worth_halving =
    { $most ->
        [one] Vale { $most } punto, y cada intento posterior vale la mitad que el anterior.
       *[other] Vale { $most } puntos, y cada intento posterior vale la mitad que el anterior.
    }
doing_worth_less = Con este intento puedes conseguir { $worth } de { $most }.
doing_earned_so_far = Por ahora tienes { $earned } de { $most }, y eso ya no lo pierdes.
doing_earned = Conseguiste { $earned } de { $most }.
doing_choices = Tu respuesta
doing_gap = Numerador que falta en la fila { $n }, casilla { $m }
doing_chance_forms = Escribe una fracción, un número con dos decimales o más, o un porcentaje.
doing_right_answer = La respuesta: { $answer }.
doing_next_move = Jugada siguiente

typed_no_chance = Escribe una probabilidad entre 0 y 1, como fracción (3/8), decimal (0,38) o porcentaje (38%).
typed_too_short = Faltan decimales. Escribe tres o más, o una fracción.
typed_no_whole = Escribe un número entero, como 12.
typed_no_seat = Escribe el número del jugador, del 1 al { $count }.
typed_empty_gap = Aún queda un hueco por completar en la fila { $n }.
typed_no_top = «{ $text }», en la fila { $n }, no es un número entero.
typed_large_top = «{ $text }», en la fila { $n }, es demasiado grande: aquí un numerador nunca supera a su denominador.
typed_costs_nothing = Esto no cuenta como intento.

reason_winner = El { $side } puede ganar, haga lo que haga el { $other }.
reason_least = El Constructor siempre puede ganar con { $n } números, pero no con menos.
reason_n_too_small = Con tan pocos números, el Constructor no tiene asegurada la victoria.
reason_n_too_large = El Constructor también tiene asegurada la victoria con menos números.
reason_gaps =
    { $count ->
        [one] El numerador con marco discontinuo es incorrecto.
       *[other] Los { $count } numeradores con marco discontinuo son incorrectos.
    }
reason_orders = Ocurre en { $count } de las { $total } ordenaciones.
reason_gaps_corrected = Los huecos muestran ahora los numeradores correctos. El marco discontinuo indica dónde difería el tuyo.
reason_chance_too_small = La probabilidad es mayor.
reason_chance_too_large = La probabilidad es menor.
reason_worst_seat = El Jugador { $player } pierde en { $count } de las { $total } ordenaciones, y ningún otro pierde en más.
reason_other_seat = El Jugador { $player } pierde en { $count } de las { $total } ordenaciones, pero hay otro que pierde en más.

hand_in_open = Entregar
hand_in_heading = Entrega tu trabajo
hand_in_marks =
    { $marks ->
        [one] { $earned } de { $marks } punto
       *[other] { $earned } de { $marks } puntos
    }
hand_in_still_open =
    { $count ->
        [one] Aún puedes hacer el ejercicio { $places }.
       *[other] Aún puedes hacer los ejercicios { $places }.
    }
hand_in_name = Tu nombre
hand_in_unchecked = Escribiste una respuesta al ejercicio { $place }, pero no la comprobaste. Aún no está en tu entrega.
hand_in_go_and_check = Comprobarla
hand_in_needs_name = Escribe tu nombre para obtener tu entrega.
hand_in_name_taken = Otro estudiante usa ese nombre en este dispositivo. Añade tu apellido, o pulsa «¿Le toca a otra persona?» si ese trabajo es tuyo.
hand_in_how = Envía todo esto a tu docente, como texto o como archivo. No se envía nada automáticamente. Si haces más ejercicios, vuelve a entregar.
hand_in_text = Tu entrega
hand_in_copy = Copiar la entrega
hand_in_save = Guardar como archivo
hand_in_saved = El archivo { $name } está listo. Si no empezó la descarga, copia el texto.
hand_in_first_line = Entrega de { $name }: { $title }

students_other = ¿Le toca a otra persona?
students_name_why = Escribe tu nombre completo, tal como lo conoce tu docente.
students_name_again = Escribe tu nombre completo. Si ya trabajaste aquí, el mismo nombre recupera tu trabajo.
students_name_missing = Primero escribe tu nombre.
students_start = Empezar
students_ask = ¿Sigues como { $name }, o eres otra persona?
students_continue = Seguir como { $name }
students_ask_unnamed = Alguien ya empezó esto aquí. ¿Fuiste tú?
students_continue_unnamed = Seguir con mi trabajo
students_someone_else = Otra persona
students_unnamed =
    { $count ->
        [one] Volver al trabajo sin nombre ({ $count } ejercicio empezado)
       *[other] Volver al trabajo sin nombre ({ $count } ejercicios empezados)
    }
students_present = Trabajas como { $name }.
students_forget = ¿Borrar de este dispositivo las respuestas de { $name } a esta tarea? No se toca el trabajo de nadie más. No se puede deshacer.
students_forget_unnamed = ¿Borrar las respuestas que se muestran aquí? No se toca el trabajo de nadie más. No se puede deshacer.
