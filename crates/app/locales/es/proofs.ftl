proof_strategy = Seguir una estrategia ganadora
proof_whole = La estrategia completa, para leer
proof_fold = Plegar todo
proof_unfold = Desplegar todo

proof_file = Archivo de demostración
proof_file_note = Verifícalo aquí o con turnwise check.
proof_too_much = Esta demostración es demasiado grande para la página, cuyo límite es de { $megabytes } MB y unos segundos de búsqueda. Usa la línea de comandos: turnwise prove.

proof_check = Verificar la demostración
proof_pick = O verifica un archivo de demostración:
proof_picked = El archivo { $name }:
proof_reading = Leyendo…
proof_too_large = Este archivo supera el límite de la página, que es de { $megabytes } MB. Usa la línea de comandos: turnwise check.
proof_unreadable = No se puede leer el archivo: { $error }

follow_pick = Te toca: elige por el { $loser }.
follow_won = Gana el { $winner }. Prueba otro camino.
follow_back = ← Jugada anterior
follow_opening = **El { $winner } abre con el { $number }.**
follow_answer = El { $loser } tomó el { $reply }, así que **el { $winner } toma el { $number }.**
follow_blocks = Eso bloquea { $sequence }, que el Constructor estaba a punto de completar.
follow_partner = Esos dos forman una pareja. Cada progresión aún sin bloquear contiene otra pareja, así que el Constructor nunca podrá completarla.
follow_builds =
    { $count ->
        [one] Está en { $count } progresión que el Constructor aún puede completar. La máquina encontró cómo ganar tras cada respuesta.
       *[other] Está en { $count } progresiones que el Constructor aún puede completar. La máquina encontró cómo ganar tras cada respuesta.
    }
follow_spoils =
    { $count ->
        [one] Eso bloquea { $count } progresión, y la máquina encontró respuesta a todas las jugadas desde aquí.
       *[other] Eso bloquea { $count } progresiones, y la máquina encontró respuesta a todas las jugadas desde aquí.
    }
follow_mirror = Es la respuesta al { $like }, pero en espejo: cada número x pasa a ser { $sum } − x.
follow_turned = Es la respuesta al { $like }, con el círculo girado, reflejado o renumerado recorriéndolo a saltos más largos.
follow_variant_wins = **Gana el { $side }.** Juega por el { $other } y mira cada respuesta con su motivo.
follow_variant_ties = **Es un empate.** Juega por el { $other } y mira cómo te frena el { $side }.
follow_takes = **El { $side } toma { $numbers }.**
follow_tied = Es un empate.

proof_proved = **Demostrado:** gana el { $winner } ({ $rules }).
proof_proved_after = **Demostrado:** gana el { $winner } ({ $rules }), tras { $moves }.
proof_proved_tie = **Demostrado:** es un empate ({ $rules }).
proof_proved_tie_after = **Demostrado:** es un empate ({ $rules }), después de { $moves }.
proof_under_rules = Las reglas son «{ $variant }».
proof_independent = El verificador no comparte código con el solucionador.
proof_rejected = **No demostrado:** falla en el byte { $byte }.
proof_rejected_after = **No demostrado:** falla en el byte { $byte }, después de que el ganador tome { $moves }.
proof_is_binary = Una demostración es un archivo binario. Si se envió como texto o se guardó desde un editor, consigue una copia nueva.

flaw_not_a_proof = Este no es un archivo de demostración de Turnwise.
flaw_version = El archivo tiene la versión { $version } del formato, y este verificador lee las versiones 1 y 2.
flaw_field = La afirmación no tiene un campo «{ $field }» válido.
flaw_claim_end = La afirmación continúa después de su último campo.
flaw_too_large = El archivo supera el límite de { $megabytes } MB.
flaw_memory = La demostración supera el límite de { $megabytes } MB de memoria.
flaw_truncated = El archivo termina antes que la demostración.
flaw_trailing = El archivo continúa después del final de la demostración.
flaw_rule = El byte de valor { $value } no es una regla que pueda ir aquí.
flaw_move = Jugada ilegal: el { $number } no es un número libre.
flaw_zone = Zona falsa: contiene el { $number }, que no es un número libre.
flaw_pair = Emparejamiento falso: el { $one } y el { $other } no son dos números libres distintos que admitan otra pareja.
flaw_count = Recuento falso: el peligro que dejan los emparejamientos y las zonas no es lo bastante pequeño.
flaw_not_won = El ganador no tiene ni una progresión ni más amenazas de las que se pueden bloquear.
flaw_lost = El Constructor ya tiene una progresión completa, si se le dan los números de fuera de la zona.
flaw_reply = Falta una respuesta: nada responde a tomar el { $number }.
flaw_turn = Falta una respuesta: nada responde a un turno en el que el Bloqueador toma los números ({ $numbers }).
flaw_outrun = El otro bando completa antes una progresión.
flaw_work = Repasar los turnos del Bloqueador lleva más trabajo del que permite el límite.
flaw_symmetry = Simetría falsa: no transforma la posición en sí misma.
flaw_cycle = Ciclo: la posición { $position } se usa antes de estar demostrada.
flaw_reuse = La posición { $position } no resuelve esta.

