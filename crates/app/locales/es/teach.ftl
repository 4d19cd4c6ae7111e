set_title = Título
set_title_wanted = Ponle un título
set_size =
    { $exercises ->
        [one] { $exercises } ejercicio
       *[other] { $exercises } ejercicios
    }, { $marks ->
        [one] { $marks } punto
       *[other] { $marks } puntos
    }
set_is_empty = Crea una tarea: añade ejercicios o parte de una ya preparada. Tus estudiantes reciben un solo enlace y no necesitan cuenta.
set_homework = Para tareas, no para exámenes.
set_homework_why = Una entrega se puede falsificar, y el solucionador es público.
set_guide = Guía para docentes (en inglés): poner una tarea, llevarla a Moodle o Canvas y recoger las notas

set_exercise = Ejercicio { $number }
set_add = Añadir un ejercicio
set_try = Probar
set_trying = Así lo ve un estudiante. No se registra nada.
set_edit = Editar
set_move_up = Subir
set_move_down = Bajar
set_remove = Quitar
set_removed = Se quitó el ejercicio { $number }, «{ $kind }».
set_undo = Deshacer

set_tries = Intentos
set_tries_sentence = Cada ejercicio permite { $tries }
set_so_many_tries =
    { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
set_unlimited_tries = intentos ilimitados
set_explains = Explicar cada respuesta al instante
set_varies = Dar a cada estudiante su propia versión de los ejercicios
set_halves = Cada intento posterior vale la mitad que el anterior
set_is_old = Esta tarea tiene el formato anterior, en el que se pueden adivinar las respuestas y todos tienen los mismos números. Una copia actualizada tiene otro enlace, y las notas de esta no cambian.
set_update = Actualizarla
set_versions_in_list = Cada estudiante recibe una de { $count } versiones.
set_has_earlier_marks = Ya corregiste entregas de otra versión de esta tarea. Sus ejercicios son distintos, así que esas notas se quedan con ella:

set_link = Enlazar o insertar
set_worksheet = Ficha
set_key = Soluciones de la ficha
set_own_link = Enlace para docentes
set_checking = Calculando las respuestas…
set_mend_first = El ejercicio { $number } no es válido. Edítalo o quítalo para poder asignar la tarea.
set_room_in_link =
    { $room ->
        [one] En el enlace cabe { $room } carácter más.
       *[other] En el enlace caben { $room } caracteres más.
    }

set_ready_made = Ya preparadas
set_drafts = Tus borradores
set_drafts_are_here = Los borradores se guardan en este dispositivo. Al crear uno nuevo, el actual pasa aquí.
set_new = Nueva tarea
set_open_draft = Abrir
set_delete_draft = Eliminar
set_draft_deleted = Se eliminó «{ $title }».
set_not_the_draft = Si cambias esta tarea, pasará a ser tu borrador, y el actual se guardará en «Tus borradores».
set_to_draft = Volver a tu borrador
set_draft_is_newer = Un Turnwise más reciente guardó aquí un borrador, con la versión { $version } del formato. Se deja como está, así que lo que hagas aquí no se guarda.
set_draft_is_damaged = El borrador guardado aquí está dañado y no se puede mostrar.
set_draft_not_saved = Este navegador no está guardando tu borrador. Guarda su «Enlace para docentes» antes de cerrar la página.

set_new_exercise = Nuevo ejercicio
set_kind = Tipo
set_add_this = Añadir a la tarea
set_save = Guardar
set_students_read = Tus estudiantes leerán
set_prompt = Tu propio enunciado (opcional)
set_prompt_length = { $typed } de { $most } caracteres.
set_answer = Respuesta: { $answer }
set_can_be_won = El estudiante puede ganar. Está demostrado.
set_has_no_mark = Este no cuenta para la nota.
set_gaps_vary = Los numeradores marcados son un ejemplo: cada estudiante recibe sus propios huecos.
set_weight = Puntos
set_own_numbers = Dar a cada estudiante sus propios números
set_making_versions = Creando versiones de la misma dificultad…
set_versions_made = Cada estudiante recibe una de { $count } versiones parecidas a esta, cada una con su respuesta demostrada.
set_no_versions = Se encontraron muy pocas versiones parecidas, así que todos reciben estos números, o el reflejo de la posición. Con otros intervalos puede haber más.
set_is_pinned = Tu enunciado contiene un número, así que todos reciben el ejercicio tal como lo preparaste.
set_use_placeholders = En un enunciado, { $names } representan los números de cada estudiante.
set_usual_ranges = Usar los intervalos habituales
set_deck_ranges = Los mazos tienen de { $least } a { $most } cartas, y de { $least_reds } a { $most_reds } son rojas.
set_board_range = Los tableros tienen de { $least } a { $most } números.
set_least_size = Tamaño menor
set_most_size = Tamaño mayor
set_least_reds = Mínimo de rojas
set_most_reds = Máximo de rojas

set_tap_to_place = Toca un número una vez para el Constructor, dos para el Bloqueador y otra más para dejarlo libre.
set_clear_board = Vaciar el tablero
set_generate = O genera una posición
set_players = El estudiante es el { $side }, y el nivel de la máquina es { $level }
set_side = Bando del estudiante
set_level = Nivel de la máquina
set_level_easy = fácil
set_level_medium = medio
set_level_perfect = perfecto
set_least_n = El Constructor necesita { $k } números a igual distancia en { $shape }. Empieza el { $first }.

set_loser = Pregunta por los casos en que { $loser } pierde.
set_gaps = Huecos
set_gaps_sentence =
    { $count ->
        [one] Muestra { $rows } filas, con { $gaps } hueco.
       *[other] Muestra { $rows } filas, con { $gaps } huecos.
    }

set_look_at = Mostrar
set_lesson = Lección: { $title }
set_demonstration = Partida de ejemplo: { $title }
set_own_demonstration = Para mostrar una partida tuya, juégala y añádela desde «Compartir».
