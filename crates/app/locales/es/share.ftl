share_close = Cerrar
share_about = Envía este enlace a un amigo, o guárdalo para más tarde.
share_about_assignment = Este es el enlace para estudiantes. Contiene toda la tarea, así que si la cambias tendrá otro enlace.
share_about_teach = Este enlace abre la tarea en «Enseñar», para cambiarla o corregirla. Guárdalo o envíaselo a otro docente.
share_about_draft = Este enlace no contiene tu borrador, que solo está en este dispositivo. Para asignar la tarea, pulsa «Enlazar o insertar», debajo de ella.
share_link = Enlace
share_copy_link = Copiar enlace

share_for_teachers = Para docentes
share_for_teachers_has = Fíjalo como ejercicio, añádelo a una tarea, muestra un código QR, insértalo o guárdalo como archivo único
share_for_assignments_has = Muestra un código QR, insértala o guárdala como archivo único
share_add_exercise = Añadir a una tarea

share_published = Publicado en
share_not_an_address = Eso no es una dirección web, así que no se usa. Escribe una como { $example }
share_only_here = Esta dirección solo funciona en este equipo, así que nadie más podría abrirla. Si Turnwise está en la web, indica esa dirección en «Para docentes».
share_only_nearby = Esta dirección solo funciona en tu propia red, así que nadie podría abrirla desde casa. Si Turnwise está en la web, indica esa dirección en «Para docentes».

share_opens_at = Se abre en
share_this_position = Esta posición
share_from_start = El principio
share_players = Jugadores
share_theme = Tema
theme_automatic = Automático
theme_light = Claro
theme_dark = Oscuro
share_lock = Fijar como ejercicio: los ajustes no se pueden cambiar y nada revela la respuesta
share_lock_assignment = Fijar: los estudiantes solo ven la tarea, sin pestañas al resto de Turnwise
share_lock_with_hints = Fijar como ejercicio: los ajustes no se pueden cambiar y los estudiantes ven las pistas que elegiste

prospects_ask = ¿Puede ganar el estudiante?
prospects_waiting = Calculando quién puede ganar…
prospects_over = Esta partida ya terminó.
prospects_student_wins = El estudiante, como { $side }, puede ganar desde aquí. Está demostrado.
prospects_student_loses = El estudiante, como { $side }, no puede ganar desde aquí si el rival no falla. Está demostrado.
prospects_winner = El { $side } puede ganar desde aquí. Está demostrado.
prospects_tie = Si nadie falla, desde aquí hay empate. Está demostrado.
prospects_unknown = La máquina no pudo demostrar quién puede ganar desde aquí.

qr_name = Código QR del enlace
qr_too_long = Este enlace es demasiado largo para un código QR.
qr_enlarge = Ampliar para proyectar
qr_shrink = Reducir

embed_heading = En un aula virtual
embed_code = Código para insertar
embed_copy = Copiar el código
embed_preview = Vista previa

one_file_heading = Como archivo único
one_file_about = Toda la aplicación, para usarla en un equipo sin conexión. Se abre con doble clic. Un iPhone o un iPad solo muestran una vista previa y no pueden ejecutarlo, así que para ellos envía el enlace.
one_file_with_settings = Descargar con estos ajustes
one_file_with_assignment = Descargar con esta tarea
one_file_plain = Descargar solo la aplicación
one_file_failed = No se pudo crear el archivo. { $reason }
