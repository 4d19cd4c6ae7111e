course_about = Seis tareas de unos 20 minutos cada una, desde las reglas hasta una conjetura.
course_plan = Plan de clase

course_two_ways = Progresiones 1: Dos formas de ganar
course_two_ways_attack = Tienes { $creator }. Busca un número que te deje dos formas de ganar.
course_two_ways_defend = Ahora cambia de bando. El Constructor tiene { $creator }. Mira si algún número le daría dos formas de ganar, y estropea ese plan.
course_two_ways_claim = El Bloqueador empezó, y tiene { $breaker }. ¿Puede el Constructor lograr aún dos formas de ganar en esta recta de { $n }?
course_two_ways_four = La misma idea sirve con cuatro números. Tienes { $creator }. Busca una jugada tras la cual a dos progresiones les falte un solo número.

course_threats = Progresiones 2: Amenazas y respuestas obligadas
course_threats_double = El Constructor tiene { $creator }. Anota las progresiones sin bloquear que contienen dos de esos números. ¿Qué número libre crea dos amenazas distintas?
course_threats_attack = Tienes { $creator }. Puedes ganar en tres jugadas, si la segunda es una doble amenaza. La primera puede ser una amenaza, o una jugada que solo prepare el camino.
course_threats_defend = El Constructor tiene { $creator }. Busca el ataque que harías en su lugar, y toma un número que necesite.
course_threats_claim = Antes de elegir, mira qué puede construir el Constructor con { $creator }. ¿Puede llegar a una doble amenaza, haga lo que haga el Bloqueador?

course_new_rules = Progresiones 3: Reglas nuevas y tu conjetura
course_new_rules_both = Eres el Constructor, con { $creator }. La máquina es el Rival, con { $breaker }. Antes de cada amenaza, mira qué ganaría el Rival al bloquearla.
course_new_rules_attack = Tienes { $creator }. Dos amenazas ya no bastan, así que prepara tres a la vez.
course_new_rules_defend = El Constructor tiene { $creator }. Anota los números que le darían tres amenazas, si los hay, y estropéalos todos.
course_new_rules_claim = Averigua quién gana en esta recta de { $n }. Luego escribe una conjetura para la clase: ¿de qué longitud sería la recta que necesitaría el Constructor si el Bloqueador tomara tres números por turno?

course_first_red = Cartas 1: La primera carta roja
course_first_red_gaps = Usa la regla de Pascal. Si también falta un numerador de arriba, empieza por ese.
course_first_red_chance = Haz tu propio triángulo para el Jugador { $player }. Cuenta sus derrotas con una carta roja, y usa la regla de Pascal hasta llegar a { $n } cartas con { $m } rojas.
course_first_red_count = Hay un atajo. ¿Cuáles de las { $n } cartas sacaría el Jugador { $player }? Si una de ellas es la primera roja, ¿cuántos lugares quedan para la otra?

course_fair_turns = Cartas 2: Turnos justos e injustos
course_fair_turns_count = Anota quién sacaría cada una de las { $n } cartas. Luego agrupa las derrotas del Jugador { $player } según el lugar de la primera carta roja.
course_fair_turns_gaps = Ahora los turnos son más largos. Antes de confiar en la regla de Pascal, compruébala con los numeradores que ves.
course_fair_turns_seat = Cuenta las derrotas de un jugador según el lugar de la primera de las { $m } cartas rojas. El otro pierde en todas las demás ordenaciones de las { $n } cartas.

course_broken = Cartas 3: Un patrón roto y tu conjetura
course_broken_nobody = ¿Cuántas de las { $n } cartas saca cada jugador? Nadie pierde si las { $m } cartas rojas van a jugadores distintos.
course_broken_turn = ¿Cuántos turnos completos tiene el Jugador { $player } con { $n } cartas? Si en uno salen dos rojas, ¿dónde puede estar la tercera?
course_broken_gaps = Cuidado: en una fila, la regla de Pascal no cuenta las ordenaciones que se pierden en la última carta. Luego escribe una conjetura para la clase: ¿qué filas posteriores la romperán?
