brand = Turnwise
tabs = Secciones de Turnwise
tab_sequence = Progresiones
tab_red_cards = Cartas rojas
tab_learn = Aprender
tab_teach = Enseñar
tab_play = Jugar
tab_cases = Quién gana
tab_cards = Repartir
tab_triangles = Triángulos
share_open = Compartir
open_in_full = Versión completa
go_back = Volver

title_in_tab = { $title } · Turnwise
title_play = El juego de las progresiones: { $rules }
title_cases = El juego de las progresiones: quién gana
title_variant = { $title } ({ $variant })
title_triangle = Triángulo de las cartas rojas: { $rules }
title_cards = El juego de las cartas rojas: { $deck }
title_learn = Lecciones y acertijos
title_puzzle = Un acertijo del juego de las progresiones

dismiss = Cerrar
try_again = Reintentar
no_reason = No se indicó el motivo.

worker_failed = La máquina no puede calcular.
worker_failed_advice = No se pierde nada, y dos personas pueden seguir jugando.
book_missing = No se cargó el libro de aperturas de la máquina.
book_missing_advice = Seguirá jugando sin él, más despacio, y lo reintentará en su próxima jugada.

worker_fell_silent = Su proceso de cálculo dejó de responder.
worker_crashed = Su proceso de cálculo falló ({ $error }).
part_loading = Cargando…

work_is_newer = Un Turnwise más reciente guardó trabajo de este enlace, con la versión { $version } del formato. Se deja como está, así que puede que no se guarde lo que hagas aquí.
work_is_damaged = Parte del trabajo guardado de este enlace está dañado y no se puede mostrar.
work_not_saved = Este navegador no está guardando tu trabajo.
resumed = Sigues donde lo dejaste.
start_afresh = Empezar de cero
started_afresh = Empiezas de cero.
take_up_again = Volver a mi trabajo
forget_my_work = Borrar mi trabajo
forget_question = ¿Borrar todas las partidas, intentos, experimentos, logros y tareas que este sitio guardó en este dispositivo? No se puede deshacer.
forget_students =
    { $count ->
        [one] Eso incluye las respuestas de todos los estudiantes a { $count } tarea.
       *[other] Eso incluye las respuestas de todos los estudiantes a { $count } tareas.
    }
forget_hand_ins =
    { $count ->
        [one] También borra las entregas y las notas de la clase en { $count } tarea.
       *[other] También borra las entregas y las notas de la clase en { $count } tareas.
    }
forget_yes = Sí, borrarlo
forget_no = Conservarlo
forget_done = Se borró tu trabajo anterior.

## The language menu

language_missing = El idioma { $language } no se cargó. { $cause } No se pierde nada.
