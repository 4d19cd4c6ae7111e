export_chance = Probabilidad de que pierda el Jugador { $player } ({ $rules })
export_chance_draw = Probabilidad de que nadie pierda ({ $rules })
export_orders = Ordenaciones en las que pierde el Jugador { $player } ({ $rules })
export_orders_draw = Ordenaciones en las que nadie pierde ({ $rules })
export_gasket = Ordenaciones en las que pierde el Jugador { $player } ({ $rules }), como restos al dividir entre { $modulus }
export_gasket_draw = Ordenaciones en las que nadie pierde ({ $rules }), como restos al dividir entre { $modulus }
export_title_sentence = { $title }.
export_difference = { $own }, menos: { $other }
export_layout = La fila n es un mazo de n cartas; sus casillas tienen de m = 1 a n cartas rojas.
export_letters = p jugadores sacan s cartas por turno y pierden con g cartas rojas.
export_gasket_letters = Un punto es 0, y las letras de la «a» a la «z» (sin la ñ) van del 10 al 35.
export_exception = Su numerador no es la suma de los dos de encima.
export_outline = Contorno rojo: siempre pierde alguien.
export_edge = Recuadro punteado: aquí siempre pierde alguien, pero no en la casilla de arriba a la izquierda.
export_exception_boxed = Recuadro con ≠: su numerador no es la suma de los dos de encima.

export_comma_advice = Si tu hoja de cálculo escribe los decimales con coma, usa la columna «scientific»: contiene el mismo número que la columna «decimal».
export_long_advice = A partir de la fila { $row }, los recuentos tienen más de 15 cifras y una hoja de cálculo los redondea. Para conservarlas todas, importa el archivo (en Excel: Datos, Desde texto/CSV) y da formato de texto a las columnas «count» y «total».

export_too_many = { $format } admite { $limit } filas, y este triángulo tiene { $rows }. Pide menos filas.
export_too_many_here = { $format } admite { $limit } filas en la página, y este triángulo tiene { $rows }. Pide menos filas o usa la línea de comandos.
export_no_such_player = v debe ser uno de los jugadores.
export_no_picture = No se pudo crear la imagen.
export_no_such_format = Esto no se puede guardar como { $format }. Elige otro formato.

figure_save = Guardar como imagen
figure_for_a_paper = Para un artículo
figure_table_as = La tabla, en { $format }
figure_chart_as = El gráfico, en { $format }
figure_to_move = Le toca al { $side }.
figure_made = Gana el { $side } con { $sequence }.
figure_blocked = Gana el Bloqueador: todas las progresiones están bloqueadas.
figure_tied = Hay empate.
figure_wraps = Después del { $n } viene el 1.
figure_order = Los números en letra pequeña indican el orden de las jugadas.
figure_taken = Tomado por el { $side }
figure_threat = El { $side } amenaza con el { $needs }, para formar { $sequence }
figure_threats = El { $side } ganaría con este número
figure_chart_note = Donde el menor n sigue abierto no hay punto. La cota superior es la de Beck, y la inferior, la de Erdős y Selfridge.
