variant_choice = Reglas
variant_standard = Normales
rules_sentence_both = Cada jugador necesita { $k } números del 1 al { $n } a igual distancia en { $shape }. Empieza el { $first }.
goal_both = Gana el primero que consiga { $count } números a igual distancia.
goal_breaker_takes = El Bloqueador toma { $count } números por turno.
task_both = Tu objetivo: intenta conseguir antes que tu rival { $k } números del 1 al { $n } a igual distancia.
how_tie = Hay empate cuando ya no puede conseguirlos ninguno de los dos.
status_tie = Empate
status_tie_reason = Ninguno de los dos puede ya conseguir { $count } números a igual distancia.
status_left =
    { $count ->
        [one] Al { $side } le queda { $count } número en este turno.
       *[other] Al { $side } le quedan { $count } números en este turno.
    }
status_left_for_you =
    { $count ->
        [one] Te queda { $count } número en este turno.
       *[other] Te quedan { $count } números en este turno.
    }
unwinnable_loss = En este tablero no podías forzar la victoria: si el otro bando no falla, siempre gana.
unwinnable_tie = En este tablero no podías forzar la victoria: si nadie falla, hay empate.
winnable_game = Jugar un tablero que puedas ganar
value_ties = empata
values_with_ties = ✓ gana, = empata, ✕ pierde. Jugadas demostradas: { $decided } de { $free }.

challenges_variants = Con otras reglas
race_round_seven = Carrera en el círculo
race_round_seven_idea = La máquina también construye. Mira sus amenazas antes de crear las tuyas.
block_with_two = Dos bloqueos por turno
block_with_two_idea = Puedes bloquear dos amenazas, pero no tres. Anticipa la próxima jugada.
outrun_two = Supera dos bloqueos
outrun_two_idea = Ya no bastan dos formas de ganar. Crea tres a la vez.
race_to_four = Carrera hasta cuatro
race_to_four_idea = Cuando la máquina te bloquea, se queda con ese número. Antes de amenazar, comprueba que ese número no le sirve.

case_tied = { $rules }: empate
case_by_standard_game = { $rules }: gana el { $winner }, incluso con las reglas normales
cases_key_tie = Empate
least_title_both = ¿Cuántos números necesita quien empieza?
least_lead_both_line = En una recta, este es el menor n con el que quien empieza siempre puede ganar:
least_lead_both_circle = En un círculo, este es el menor n con el que quien empieza siempre puede ganar:
least_open = Estos números proceden de nuestras búsquedas y de contar las progresiones. «Abierto» significa que eso no ha determinado el n exacto.
least_larger_circles = Ganar en un círculo no significa ganar en todos los círculos mayores.
least_search_further = Esta página muestra resultados guardados. Para buscar más, haz el experimento de abajo.
least_published = **Cotas publicadas.** Para k=3 en una recta, si empieza el Constructor, el teorema de Kusch, Rué, Spiegel y Szabó sitúa el menor n entre { $least } y { $most }.
least_published_both = **Publicado.** Para k=4 en una recta, un problema de concurso da 15 como el menor n.
