sheet_to_key = Ver las soluciones
sheet_to_worksheet = Ver la ficha
sheet_to_teach = Volver a Enseñar
sheet_versions = Versiones
sheet_version = Versión { $letter }
sheet_empty = Esta tarea aún no tiene ejercicios, así que no hay nada que imprimir.
sheet_key_locked = Este enlace está fijado para estudiantes, así que no muestra las soluciones.

sheet_name = Nombre:
sheet_answer = Respuesta:

sheet_heading = { $place }. { $heading }
sheet_heading_beat = Encuentra cómo ganar
sheet_ask_beat = Le toca al { $mover }. Muestra cómo puede ganar el { $side }, haga lo que haga su rival.
sheet_ask_claim = Le toca al { $mover }. Di qué bando puede ganar y muestra cómo gana, haga lo que haga su rival.
sheet_ask_play = Marca estas jugadas en el tablero, por turnos y empezando por el { $first }: { $moves }. No cuenta para la nota.
sheet_lesson_address = Está en { $address }
sheet_shapes = Los números del Constructor son redondos, y los del Bloqueador, cuadrados.

sheet_key_title = Soluciones: { $title }
sheet_key_answer = Respuesta: { $answer }
sheet_key_openings = Se gana empezando con { $moves }.
