coach_why_wins = Por qué el { $mover } gana con el { $number }
coach_why_loses = Por qué el { $mover } pierde con el { $number }
coach_missed = Con el { $missed } se ganaba al instante, y el { $number } deja pasar la ocasión.
coach_reply = El { $winner } responde con el { $reply }.
coach_other_line = Estas no son las jugadas de la partida: en ella, el { $side } tomó el { $played } en lugar del { $number }.
coach_blocks = Tomar el { $number } bloquea { $sequence }, que el { $builder } estaba a punto de usar.
coach_finishes = Tomar el { $number } completa { $sequence }.
coach_blocks_all = Tras el { $number }, todas las progresiones están bloqueadas.
coach_pair = el { $first } con el { $second }
coach_pairing = El Bloqueador empareja { $pairs }. Cada progresión aún sin bloquear contiene una pareja entera. Cuando el Constructor toma un número de una pareja, el Bloqueador toma el otro.
coach_danger = Suma el peligro: una progresión sin bloquear cuenta 1/4 si le faltan dos números, 1/8 si le faltan tres, y así sucesivamente. Ahora el total es { $danger }. Por debajo de 1/2, el Bloqueador gana si siempre quita el mayor peligro posible, como demostraron Erdős y Selfridge.
coach_search = Desde ahí, el { $winner } siempre puede ganar: la máquina comprobó todas las respuestas, aunque no encontró una demostración corta.

coach_threatens = Tras el { $number }, el { $builder } amenaza con formar { $sequence }, así que el { $blocker } debe tomar el { $block }.
coach_prepares = Tomar el { $number } tiende una trampa: si nadie lo impide, el Constructor toma el { $next }, amenaza con formar { $sequence } y gana a base de amenazas.
coach_builds =
    { $count ->
        [one] Tomar el { $number } ayuda a formar { $sequence }.
       *[other] Tomar el { $number } ayuda a formar { $count } progresiones a la vez, como { $sequence }.
    }
coach_spoils =
    { $count ->
        [one] Tomar el { $number } bloquea { $sequence }.
       *[other] Tomar el { $number } bloquea { $count } progresiones a la vez, como { $sequence }.
    }

coach_threat = El { $number } amenaza con formar { $sequence }, así que el { $blocker } debe tomar el { $block }.
coach_threat_next = Luego, el { $number } amenaza con formar { $sequence }, así que el { $blocker } debe tomar el { $block }.
coach_threat_stands = Tras el { $number }, la amenaza de formar { $sequence } sigue en pie, así que el { $blocker } debe tomar el { $block }.
coach_double = El { $number } crea una doble amenaza: al { $builder } le basta el { $a } (para { $for_a }) o el { $b } (para { $for_b }), y el { $blocker } no puede tomar los dos.
coach_double_next = Luego, el { $number } crea una doble amenaza: al { $builder } le basta el { $a } (para { $for_a }) o el { $b } (para { $for_b }), y el { $blocker } no puede tomar los dos.
coach_double_stands = Tras el { $number }, al { $builder } le basta el { $a } (para { $for_a }) o el { $b } (para { $for_b }), y el { $blocker } no puede tomar los dos.

coach_rest_of_turn = En el mismo turno, el Bloqueador toma también { $numbers }.
coach_no_rest_helps = Ninguna forma de acabar este turno salva al Bloqueador: la máquina las comprobó todas. Supón que toma también { $numbers }.
coach_way = el { $needs } (para { $sequence })
coach_ways = Tras el { $number }, al Constructor le basta { $ways }.
coach_ways_next = Luego, el Constructor toma el { $number }, y le basta { $ways }.
coach_whole_turn = El Bloqueador debe gastar todo el turno en { $blocks }.
coach_too_many = El Bloqueador solo puede tomar { $q } de ellos.
coach_partners = El Bloqueador empareja { $pairs }. Cada progresión aún sin bloquear contiene una pareja entera. Cuando el Constructor toma un número, el Bloqueador toma todos los emparejados con él, que nunca son más de { $q }.
coach_prepares_threats = Después del { $number }, tomar { $numbers } crearía al menos { $threats } amenazas a la vez. El Bloqueador debe gastar su turno en evitarlo, y no puede impedir también el siguiente ataque.
coach_too_few_threats =
    El Constructor necesita { $needed } amenazas a la vez, y ahora ningún número crea { $most ->
        [0] ni siquiera una
       *[other] más de { $most }
    }.
coach_danger_beck = Suma el peligro: una progresión sin bloquear cuenta { $two } si le faltan dos números, { $three } si le faltan tres, y así sucesivamente. Ahora el total es { $danger }. Por debajo de { $limit }, el Bloqueador gana si siempre quita el mayor peligro posible, como demostró Beck.

coach_why_ties = Por qué el { $mover } empata con el { $number }
coach_hold_blocked = Al { $builder } no le queda ninguna progresión que formar.
coach_hold_pairing = El { $blocker } puede emparejar { $pairs }, y responder a un número de una pareja con el otro. Así bloquea todas las progresiones que le quedan al { $builder }.
coach_hold_danger = Suma el peligro del { $builder }: una progresión sin bloquear cuenta 1/4 si le faltan dos números, 1/8 si le faltan tres, y así sucesivamente. El total es { $danger }, y por debajo de 1/2 se pueden bloquear todas.
coach_hold_search = El { $builder } no puede forzar una progresión: la máquina comprobó todas las formas de jugar.
coach_tie = Así que ninguno de los dos puede forzar la victoria.
coach_tie_begins = Ahora cada bando puede frenar al otro.
coach_tie_search = Desde ahí, ninguno de los dos puede forzar la victoria: la máquina comprobó todas las formas de jugar, aunque no encontró una demostración corta.

coach_slip = En la jugada { $count } se escapó la victoria: el { $loser } tomó el { $played }.
coach_slip_to_tie = La jugada { $count } convirtió una victoria en un empate: el { $loser } tomó el { $played }.
coach_slip_from_tie = La jugada { $count } convirtió un empate en una derrota: el { $loser } tomó el { $played }.
coach_would_win = Con { $winning } habría ganado.
coach_would_win_unnamed = Con otro número habría ganado.
coach_would_tie = Con { $winning } habría mantenido el empate.
coach_would_tie_unnamed = Con otro número habría mantenido el empate.
coach_always_tied = La victoria no se escapó en ninguna jugada: nadie pudo forzarla en ningún momento de esta partida.
coach_tied_by = Tras la jugada { $count }, había empate si nadie fallaba. La máquina no pudo demostrar quién iba ganando antes.
coach_own_slip_from_tie = Con el { $played } convertiste un empate en una derrota. Con { $winning } habrías mantenido el empate.
coach_own_slip = Con el { $played } se te escapó la victoria. En esa jugada, con { $winning } habrías ganado.
coach_no_slip = La victoria no se escapó en ninguna jugada: el { $loser } nunca tuvo una jugada ganadora en esta partida.
coach_lost_by = Tras la jugada { $count }, el { $loser } ya no podía ganar si el rival no fallaba. La máquina no pudo demostrar quién iba ganando antes.

outline_head = **Gana el { $winner }** ({ $rules }). Si el { $loser } toma un número que no aparece en la lista, no pasa nada: responde como si fuera cualquiera de los que sí aparecen.
outline_too_long = Esta estrategia es demasiado larga para calcularla aquí, o para leerla. Prueba con un tablero más pequeño.
outline_opening = **Toma el { $answer }.**
outline_reply = Si el { $loser } toma { $replies }, **toma el { $answer }.**
outline_mirror = Para { $numbers }, juega igual pero en espejo: cada número x pasa a ser { $sum } − x.
outline_turned = Para { $numbers }, juega igual con el círculo girado, reflejado o renumerado recorriéndolo a saltos más largos.
outline_mirror_many =
    { $count ->
        [one] Para { $count } número más, juega igual pero en espejo: cada número x pasa a ser { $sum } − x.
       *[other] Para otros { $count } números, juega igual pero en espejo: cada número x pasa a ser { $sum } − x.
    }
outline_turned_many =
    { $count ->
        [one] Para { $count } número más, juega igual con el círculo girado, reflejado o renumerado recorriéndolo a saltos más largos.
       *[other] Para otros { $count } números, juega igual con el círculo girado, reflejado o renumerado recorriéndolo a saltos más largos.
    }
