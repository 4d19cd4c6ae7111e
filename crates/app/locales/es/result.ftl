result_game = Turnwise: { $rules }
result_players = Constructor: { $creator }. Bloqueador: { $breaker }.
result_help = Pistas: { $hints }. Usos de «Deshacer»: { $undos }. Intento: { $attempt }.
result_wins_with = Resultado: gana el { $side } con { $sequence }
result_tie = Resultado: empate
result_breaker_wins = Resultado: gana el Bloqueador
result_moves =
    { $set ->
        [0] Jugadas: { $moves }
        [one] Jugadas: { $moves } (la primera venía dada)
       *[other] Jugadas: { $moves } (las { $set } primeras venían dadas)
    }
result_from_link = El enlace ya traía la partida hasta la jugada { $place }, así que esa parte no se vio aquí.
result_replay = Repetición: { $link }

played_human = persona
played_easy = máquina, fácil
played_medium = máquina, media
played_perfect = máquina, perfecta
played_explanation = la explicación de la máquina
played_friend = amigo
played_nobody = no jugó aquí
played_in_turn = { $earlier }, luego { $later }

help_none = no
help_threats = amenazas
help_values = jugadas ganadoras
help_explanations = explicaciones

result_puzzle = Acertijo de Turnwise: { $task } ({ $rules })
result_solved = Resultado: resuelto
result_unsolved = Resultado: sin resolver
result_tries_hinted = Se probó: { $tries }. Con pista.
result_tries = Se probó: { $tries }. Sin pista.
result_puzzle_link = Acertijo: { $link }
