challenges_title = Retos
challenges_about = Gánale a la máquina, idea a idea. Todos se pueden ganar, y puedes hacerlos en cualquier orden.
challenges_done = Superados: { $done } de { $all }
challenges_all_done = Ya los superaste todos.
challenges_start = Empieza aquí: { $challenge }
challenges_go_on = Continúa: { $challenge }
challenges_all = Todos los retos
challenges_nearby = Retos anterior y siguiente
challenge_numbered = Reto { $place }: { $challenge }
challenge_next = Siguiente: { $challenge }
challenge_idea = Idea: { $idea }
challenge_dare = Retar a un amigo
challenge_no_tick = Esta victoria no cuenta como reto superado: algunas jugadas vinieron de un enlace, de una explicación o de una máquina más fácil. Pulsa «Reiniciar» y juégalas todas.
challenge_dare_link = Enlace a este reto

challenge_make_line = Forma { $k } en una recta de { $n }
challenge_make_circle = Forma { $k } en un círculo de { $n }
challenge_stop_line = Impide { $k } en una recta de { $n }
challenge_stop_circle = Impide { $k } en un círculo de { $n }

three_in_nine = Tres en nueve
three_in_nine_idea = Prepara dos formas de ganar. La máquina solo puede bloquear una.

three_in_five = Con el espacio justo
three_in_five_idea = El número del centro es el que está en más progresiones.

be_the_blocker = Ahora bloqueas tú
be_the_blocker_idea = Empieza cerca del centro. Después, cada vez que a la máquina le falte un solo número, tómalo tú.

round_a_circle = La vuelta al círculo
round_a_circle_idea = En un círculo, los saltos pueden pasar del 7 y seguir por el 1.

go_second = En segundo lugar
go_second_idea = Empieza por el lado donde hay más espacio.

finish_four = Remata la partida
finish_four_idea = Busca tres números a igual distancia, con espacio para un cuarto en los dos extremos.

chain_of_threats = Amenazas en cadena
chain_of_threats_idea = Mientras amenaces con ganar, la máquina solo tiene tiempo de bloquear.

block_four_in_eight = Defiende la recta
block_four_in_eight_idea = Un número cerca del centro bloquea muchas progresiones a la vez.

four_round_eleven = Cuatro en el círculo
four_round_eleven_idea = Un círculo no tiene extremos, así que siempre cabe otro salto.

four_in_twenty = Cuatro en veinte
four_in_twenty_idea = Primero construye y después amenaza. Mantén tus números cerca unos de otros.

four_in_sixteen = Cuatro en dieciséis
four_in_sixteen_idea = Elige números que encajen a la vez con dos saltos distintos.

block_three_in_nine = Nueve, pero al revés
block_three_in_nine_idea = Anticipa la próxima jugada: ¿qué número le daría a la máquina dos formas de ganar?

four_in_fifteen = Cuatro en quince
four_in_fifteen_idea = Un número cerca de un extremo está en pocas progresiones. Quédate por el centro.

block_the_circle = Defiende el círculo
block_the_circle_idea = Vigila también los saltos que pasan del 9. Es fácil no verlos.

four_in_fourteen = Cuatro en catorce
four_in_fourteen_idea = Dos amenazas no tienen por qué compartir sus números. Basta con que a cada una le falte uno distinto.

four_in_thirteen = Cuatro en trece
four_in_thirteen_idea = Es la recta más corta en la que se pueden asegurar cuatro, y solo sirve una apertura.

block_four_in_twelve = Por un número
block_four_in_twelve_idea = Con un número más en el tablero no podrías ganar. Frena cada doble amenaza antes de que se forme.

five_round_seventeen = Cinco en el círculo
five_round_seventeen_idea = Reúne números que combinen bien, y empieza a amenazar solo cuando puedas hacerlo sin parar.

five_in_forty = Cinco en cuarenta
five_in_forty_idea = Si la máquina te deja sin espacio, quizá aún te sirva un salto más largo.

five_in_twenty_eight = Cinco en veintiocho
five_in_twenty_eight_idea = Es la recta más corta en la que se pueden asegurar cinco. No pasa nada por usar las pistas.
