cards_player = Jugador { $player }

cards_turns_in_words =
    { $players ->
        [one] { $players } jugador saca
       *[other] { $players } jugadores sacan
    } { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } por turno.
cards_goal_in_words =
    { $reds ->
        [1] Pierde quien saca la primera carta roja.
       *[other] Pierde el primero que junta { $reds } cartas rojas.
    }
cards_own_in_words =
    El Jugador { $player } saca { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } por turno y pierde con { $reds ->
        [one] { $reds } carta roja
       *[other] { $reds } cartas rojas
    }.
cards_in_a_turn_in_words = Tienen que salir en un mismo turno.
cards_in_a_row_in_words = Tienen que salir seguidas, entre las cartas de ese jugador.
cards_order_in_words = Los turnos siguen el orden { $order }, y vuelven a empezar.
cards_change = Cambiar el juego

cards_players =
    { $players ->
        [one] { $p } jugador.
       *[other] { $p } jugadores.
    }
cards_rules =
    { $players ->
        [one] Saca
       *[other] Cada uno saca
    } { $s } { $cards ->
        [one] carta
       *[other] cartas
    } por turno y pierde con { $g } { $reds ->
        [one] carta roja
       *[other] cartas rojas
    }.
cards_players_in_turn = { $p } jugadores se turnan.
cards_own_rules = Jugador { $player }: saca { $s }, pierde a la { $g }.ª roja.
cards_deck =
    { $cards ->
        [one] El mazo tiene { $n } carta. Rojas: { $m }.
       *[other] El mazo tiene { $n } cartas. Rojas: { $m }.
    }
cards_each = Por jugador
cards_more_rules = Más reglas
cards_discarded = Eso apartó algunas de tus reglas.
cards_restore = Recuperarlas
cards_order = Los turnos siguen el orden { $order }, y vuelven a empezar.
cards_loss = Cuentan las cartas rojas { $loss }.
cards_loss_in_all = en total
cards_loss_in_a_turn = de un turno
cards_loss_in_a_row = seguidas
cards_field_order = Orden de los turnos
cards_field_loss = Cómo cuentan las cartas rojas
cards_field_p = Jugadores
cards_field_s = Cartas por turno
cards_field_own_s = Cartas por turno, Jugador { $player }
cards_field_g = Rojas para perder
cards_field_own_g = Rojas para perder, Jugador { $player }
cards_field_n = Cartas del mazo
cards_field_m = Cartas rojas
cards_task = Reparte varias partidas y estima la probabilidad de perder de cada jugador.

cards_one_game = Una partida
cards_take = Sacar carta
cards_take_all = Jugar hasta el final
cards_shuffle = Barajar
cards_who_will_lose = ¿Quién perderá?
cards_turn = Le toca al Jugador { $player }
cards_loses = Pierde el Jugador { $player }, en la carta { $card }
cards_nobody_lost = Se acabó el mazo: nadie pierde
cards_make_a_guess = El mazo está barajado. Elige quién crees que perderá.
cards_guessed = Crees que perderá el Jugador { $player }. Ahora saca una carta.
cards_guessed_draw = Crees que nadie perderá. Ahora saca una carta.
cards_guess_right = ¡Acertaste!
cards_guess_wrong = Elegiste al Jugador { $player }. Esta vez no acertaste.
cards_guess_wrong_draw = Dijiste que nadie perdería. Esta vez no acertaste.
cards_took_red = Carta { $card }: el Jugador { $player } sacó una roja.
cards_took_black = Carta { $card }: el Jugador { $player } sacó una negra.
cards_guess_nobody = Nadie perderá
cards_your_guess_nobody = Tu elección: nadie
cards_your_guess = Tu elección
cards_lost = ¡Perdió!
cards_held = rojas: { $reds } de { $goal }, negras: { $blacks }
cards_held_and_spent = rojas: { $reds } de { $goal }, negras: { $blacks }, rojas que ya no cuentan: { $spent }
cards_left =
    { $cards ->
        [one] Queda { $cards } carta
       *[other] Quedan { $cards } cartas
    }, { $reds ->
        [one] { $reds } roja
       *[other] { $reds } rojas
    }

deals_heading = ¿Cuál es el peor puesto?
deals_why = Una partida es cuestión de suerte. Reparte muchas y mira quién pierde más veces.
deals_deal = Repartir { $games }
deals_get_back = Recuperar el reparto anterior
deals_to_triangle = Ver este mazo en su triángulo
deals_dealt =
    { $games ->
        [one] { $games } partida repartida.
       *[other] { $games } partidas repartidas.
    }
# No verb, since $names may be one name or several.
deals_commonest = Con más derrotas: { $names }.
deals_your_guess = Elegiste al Jugador { $player }, que perdió { $games } de ellas.
deals_your_guess_draw = Dijiste que nadie perdería, y así fue en { $games } de ellas.
deals_loser = Quién perdió
deals_nobody = Nadie
deals_games = Partidas
deals_share = Proporción
deals_exact = Probabilidad exacta
deals_plot = Proporción de partidas perdidas, a medida que se reparten más.
deals_plot_exact = Proporción de partidas perdidas, a medida que se reparten más. Las líneas discontinuas son las probabilidades exactas.
