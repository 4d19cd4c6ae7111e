marks_title = Notas: { $title }
marks_for_homework = Sirve para tareas, no para exámenes: una entrega se puede falsificar, y el solucionador es público. Las entregas no salen de este dispositivo.

marks_link_wanted = ¿Qué tarea quieres corregir? Pega el enlace que recibieron tus estudiantes.
marks_link_another = Corregir otra tarea
marks_link = Enlace de la tarea
marks_link_open = Abrir sus notas
marks_link_has_none = Este enlace no corresponde a ninguna tarea. Usa el que recibieron tus estudiantes.
marks_none_yet = Aún no hay entregas de la tarea tal como está ahora. Si cambiaste sus ejercicios o sus versiones después de asignarla, pega en el cuadro de arriba el enlace que recibieron tus estudiantes. Las entregas que añadiste antes siguen guardadas con ese enlace.
marks_no_key = No se puede corregir nada, a causa del ejercicio { $number }.

marks_paste = Pega las entregas, o arrastra archivos a cualquier parte de esta página
marks_mark = Corregir
marks_pick = Elegir archivos
marks_added =
    { $count ->
        [one] Se añadió { $count } entrega.
       *[other] Se añadieron { $count } entregas.
    }
marks_met_again =
    { $count ->
        [one] { $count } entrega ya estaba aquí, y cuenta una sola vez.
       *[other] { $count } entregas ya estaban aquí, y cuentan una sola vez.
    }
marks_met_damaged =
    { $count ->
        [one] { $count } entrega está cortada o modificada, y no se puede corregir.
       *[other] { $count } entregas están cortadas o modificadas, y no se pueden corregir.
    }
marks_none_in_text = No se encontró ninguna entrega en este texto. Una entrega lleva un código que empieza por TURNWISE.
marks_none_in_files = No se encontró ninguna entrega en { $files }. Se puede leer texto, correo, HTML y CSV. Si es un zip o una carpeta, saca antes los archivos; si es un Word, un PDF o una hoja de cálculo, copia su texto.
marks_too_large = No se añadió nada: se pueden leer hasta { $megabytes } MB cada vez. Añade menos archivos o deja fuera los grandes.
marks_too_many = Son demasiadas: una tarea puede tener hasta { $most } entregas.
marks_too_much_mail = No se tomó nada de { $file }: tiene demasiadas líneas, o demasiados correos dentro de otros. Divídelo en archivos más pequeños.
marks_too_many_in_file = No se tomó nada de { $file }: tiene más de { $most } entregas.
marks_the_paste = el texto pegado
marks_not_kept = Este navegador no está guardando estas entregas. Descarga el CSV antes de salir.
marks_removed =
    { $count ->
        [one] Se quitó { $count } entrega.
       *[other] Se quitaron { $count } entregas.
    }
marks_put_back = Recuperar

marks_count =
    { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    }, con nota sobre { $marks }
marks_download = Descargar CSV
marks_remove_all = Quitar todas
marks_name = Nombre
marks_total = Total
marks_no_name = Sin nombre
marks_same_name = Mismo nombre
marks_earlier = Entrega anterior
marks_latest = Última entrega
marks_tries =
    { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
marks_right = Correcto
marks_wrong = Incorrecto
marks_unfinished = Sin terminar
marks_no_answer = Sin respuesta
marks_too_many_tries = Demasiados intentos
marks_against_the_rules = Incumple las reglas
marks_unmarked = No cuenta para la nota
marks_hardest = Los ejercicios más difíciles
marks_exercise = { $number }. { $heading }
marks_difficulty = Aciertos: { $right } de { $students }. Al primer intento: { $right_at_once }.

marks_notes = Para revisar
marks_note_damaged = Sin corregir: esta entrega está cortada o modificada. Pídela otra vez.
marks_note_damaged_copy = Este estudiante también envió una entrega cortada o alterada. Se corrige la completa, pero la otra puede ser más reciente.
marks_note_other_assignment = Sin corregir: esta entrega es de otra tarea, o de esta antes de que cambiaran sus preguntas. Corrígela con el enlace que recibió quien la envió.
marks_note_newer = Sin corregir: esta entrega se creó con un Turnwise más reciente, con la versión { $version } del formato.
marks_note_same_name = Hay otra entrega con este nombre. Se corrigen por separado.
marks_note_earlier = Hay una entrega posterior de la misma persona. Esta no cuenta en las estadísticas.
marks_note_latest = Es la última de las entregas de esta persona.
marks_note_tries =
    { $count ->
        [one] El ejercicio { $list } tiene más intentos de los permitidos y no suma puntos.
       *[other] Los ejercicios { $list } tienen más intentos de los permitidos y no suman puntos.
    }
marks_note_rules =
    { $count ->
        [one] La respuesta al ejercicio { $list } incumple las reglas y no suma puntos.
       *[other] Las respuestas a los ejercicios { $list } incumplen las reglas y no suman puntos.
    }
marks_out_of = Total: { $total } de { $marks }.
marks_remove = Quitar
marks_remove_of = Quitar: { $name }

marks_replay = Reproducir
marks_replay_of = Reproducir: { $name }
marks_close = Cerrar
marks_remove_this = Quitar esta entrega
marks_answer = Respuesta del estudiante: { $answer }
marks_game = La partida, con las jugadas de la máquina: { $answer }
marks_key = Respuesta correcta: { $answer }
marks_to_start = Volver al principio
marks_as_set = La posición inicial del ejercicio.
marks_move = Jugada { $place } de { $moves }: el { $side } toma el { $number }.
