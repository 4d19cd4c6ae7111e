marks_title = Notas: { $title }
marks_for_homework = Sirve para tareas, no para exámenes: una entrega se puede falsificar, y el solucionador es público. Las entregas no salen de este dispositivo.

marks_link_wanted = ¿Qué tarea quieres corregir? Pega el enlace que recibieron tus estudiantes.
marks_link_another = Corregir otra tarea
marks_link = Enlace de la tarea
marks_link_open = Abrir sus notas
marks_link_has_none = Este enlace no corresponde a ninguna tarea. Usa el que recibieron tus estudiantes.
marks_none_yet = Aún no has añadido entregas de esta tarea.
marks_elsewhere = Entregas que reuniste para otras tareas o versiones
marks_gathered = { $title } ({ $size })
marks_settings_changed =
    { $count ->
        [one] Cambiaste cómo se corrige esta tarea después de recibir las entregas. Se siguen corrigiendo como antes. Con el cambio variaría { $count } nota.
       *[other] Cambiaste cómo se corrige esta tarea después de recibir las entregas. Se siguen corrigiendo como antes. Con el cambio variarían { $count } notas.
    }
marks_use_new_settings = Corregir con el cambio
marks_no_key = No se puede corregir nada, a causa del ejercicio { $number }.

marks_paste = Pega las entregas
marks_how = Descarga de tu aula virtual las entregas y la lista de clase, y arrastra las dos a cualquier parte de esta página. Recibirás la lista con las notas puestas, lista para subir.
marks_how_by_choosing = Descarga de tu aula virtual las entregas y la lista de clase, y elige aquí las dos. Recibirás la lista con las notas puestas, lista para subir.
marks_mark = Corregir
marks_pick = Elegir archivos
marks_pick_folder = Añadir una carpeta
marks_pick_class_list = Añadir una lista de clase
marks_took_class_list = Se añadió la lista de clase.
marks_no_files = No había ningún archivo.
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
marks_met_removed =
    { $count ->
        [one] { $count } entrega se quitó antes, y sigue quitada.
       *[other] { $count } entregas se quitaron antes, y siguen quitadas.
    }
marks_met_damaged =
    { $count ->
        [one] { $count } entrega está cortada o modificada, y no se puede corregir.
       *[other] { $count } entregas están cortadas o modificadas, y no se pueden corregir.
    }
marks_none_in_text = No se encontró ninguna entrega en este texto. Una entrega lleva un código que empieza por TURNWISE.
marks_none_in_files = No se encontró ninguna entrega en { $files }. Se pueden leer zips, carpetas, archivos de Word, texto, correo, HTML y CSV. De un PDF o una imagen, copia el texto.
marks_and_more = { $count } más
marks_file_too_large = No se tomó nada de { $files }: un archivo puede tener hasta { $file } MB, y un zip hasta { $zip } MB.
marks_unpacks_too_large = No se tomó nada de { $files }: un zip puede contener hasta { $most } archivos y { $unpacked } MB, y un zip dentro de otro, hasta { $inner } MB.
marks_zips_too_deep = No se tomó nada de { $files }: puede haber como mucho { $most } zips uno dentro de otro.
marks_broken_zip = No se tomó nada de { $files }: el zip está dañado, tiene contraseña o está comprimido de forma poco habitual. Descárgalo de nuevo o descomprímelo tú.
marks_workbook = No se tomó nada de { $files }: no se puede leer un libro de hoja de cálculo. Guárdalo o expórtalo como CSV.
marks_unreadable_file = No se tomó nada de { $files }: este dispositivo no pudo abrirlo.
marks_too_large = No se añadió nada: se pueden leer hasta { $megabytes } MB y { $most } archivos cada vez. Añade menos archivos o deja fuera los grandes.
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
marks_put_back_of = Recuperar: { $name }
marks_removed_list = Entregas quitadas
marks_delete = Borrarlas para siempre
marks_delete_question = ¿Borrar de este dispositivo las entregas quitadas? No se puede deshacer.
marks_delete_yes = Sí, borrarlas

marks_count =
    { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    }, con nota sobre { $marks }
marks_download = Descargar CSV
marks_copy = Copiar para una hoja de cálculo
marks_no_download = Si no empezó la descarga
marks_find = Buscar a un estudiante
marks_page = Estudiantes { $first } a { $last } de { $count }
marks_previous_page = Estudiantes anteriores
marks_next_page = Estudiantes siguientes
marks_remove_all = Quitar todas
marks_name = Nombre
marks_total = Total
marks_no_name = Sin nombre
marks_same_name = Mismo nombre
marks_copy_flag = ¿Trabajo de otra persona?
marks_may_be_flag = Puede que haya entregado
marks_missing_flag = Sin entregar
marks_removed_flag = Entrega quitada
marks_rejected_flag = No se puede corregir
marks_unmatched_flag = Sin asociar a la lista de clase
marks_set_by_you = Puesta por ti
marks_give = Poner nota
marks_give_of = Poner nota: { $name }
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
marks_untried = Sin intentar: { $untried }.

marks_notes = Para revisar
marks_note_damaged = Sin corregir: esta entrega está cortada o modificada. Pídela otra vez.
marks_note_damaged_copy = Este estudiante también envió una entrega cortada o modificada. Se corrige la completa, pero la otra puede ser más reciente.
marks_note_other_assignment = Sin corregir: esta entrega es de otra tarea, o de esta antes de que cambiaran sus preguntas. Corrígela con el enlace que recibió quien la envió.
marks_note_newer = Sin corregir: esta entrega se creó con un Turnwise más reciente, con la versión { $version } del formato.
marks_note_same_name = Hay otra entrega con este nombre. Se corrigen por separado.
marks_note_missing = No ha entregado.
marks_note_may_be = La entrega de { $name } podría ser suya.
marks_note_doubtful = Podría ser { $names }. La nota no va a nadie hasta que digas quién es.
marks_note_not_on_list = No coincide con nadie de la lista de clase.
marks_note_copy = Parece el trabajo de { $name }. No suma nada, salvo que decidas contarlo.
marks_note_also_copy = También envió el trabajo de { $name }, que no cuenta.
marks_note_earlier_more = Cuenta la última entrega, pero una anterior obtuvo { $mark }.
marks_note_other_name = El trabajo lleva otro nombre: { $name }. Cuenta para quien lo envió.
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
marks_show_more = Ver más (quedan { $count })
marks_missing =
    { $count ->
        [one] { $count } estudiante no ha entregado: { $names }.
       *[other] { $count } estudiantes no han entregado: { $names }.
    }
marks_many_missing = { $count } estudiantes no han entregado. La tabla muestra quiénes.
marks_it_is = Es { $name }
marks_someone_else = Otra persona…
marks_choose_student = Elegir al estudiante…
marks_leave_out = No es de esta clase
marks_count_copy = Contarlo de todos modos
marks_give_zero = Poner un 0

marks_replay = Reproducir
marks_replay_of = Reproducir: { $name }
marks_close = Cerrar
marks_remove_this = Quitar esta entrega
marks_stop_counting_copy = Volver a tratarlo como copia
marks_mark_out_of = Nota, sobre { $most }
marks_undo_mark = Deshacer
marks_bad_mark = «{ $text }» no es un número de 0 a { $most }.
marks_bad_maximum = «{ $text }» no es un número mayor que 0.
marks_whose = Este trabajo es de
marks_nobody = Nadie de la lista de clase
marks_answer = Respuesta del estudiante: { $answer }
marks_game = La partida, con las jugadas de la máquina: { $answer }
marks_key = Respuesta correcta: { $answer }
marks_to_start = Volver al principio
marks_as_set = La posición inicial del ejercicio.
marks_move = Jugada { $place } de { $moves }: el { $side } toma el { $number }.

class_list_feedback = Turnwise: { $mark } de { $most }
class_list_no_headings = { $file } no tiene ninguna columna reconocible de nombres o de correos. Pon encima de una un encabezado como «Nombre» o «Correo».
class_list_no_students = { $file } tiene encabezados, pero ningún estudiante debajo.
class_list_too_long = { $file } es demasiado grande: una lista de clase puede tener hasta { $most } estudiantes y { $megabytes } MB.
class_list_target = Las notas van en la columna «{ $column }», sobre { $most }.
class_list_moodles_default = El archivo no indica un máximo, así que se usa el habitual de Moodle. Comprueba que es el tuyo.
class_list_unscaled = El archivo no indica un máximo, así que las notas no se cambian de escala.
class_list_heading = Lista de clase
class_list_remove = Quitar la lista
class_list_column = Columna
class_list_choose = Elegir…
class_list_new_column = Una columna nueva
class_list_out_of = Sobre
class_list_which_column = Elige la columna en la que van las notas.
class_list_marked = Estudiantes con nota: { $marked } de { $count }. Los demás conservan lo que hay en el archivo.
class_list_waiting =
    { $count ->
        [one] { $count } entrega queda fuera hasta que decidas sobre ella, en «Para revisar».
       *[other] { $count } entregas quedan fuera hasta que decidas sobre ellas, en «Para revisar».
    }
class_list_download = Descargar la lista con las notas
