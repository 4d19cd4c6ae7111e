tools_label = Investigar
tools_close = Cerrar
tools_show_entry = Ver esa casilla

compare_open = Anclar y comparar
compare_heading = Compara dos triángulos
compare_how = Cambia las reglas o el jugador: el triángulo anclado se queda como estaba.
compare_show = Mostrar los dos
compare_side_by_side = Lado a lado
compare_difference = Diferencia
compare_pin_again = Anclar el nuevo
compare_pinned = **Anclado.** { $game }
compare_own = **Ahora.** { $game }
compare_subtracted = Abajo, cada numerador es el del triángulo nuevo menos el del anclado.
compare_pascal =
    { $exceptions ->
        [0] En la diferencia, cada numerador que tiene dos encima es su suma.
        [one] En la diferencia, { $exceptions } numerador no es la suma de los dos de encima.
       *[other] En la diferencia, { $exceptions } numeradores no son la suma de los dos de encima.
    }
compare_entry = Es { $own }, del triángulo nuevo, menos { $pinned }, del anclado.
compare_pinned_entry = En el triángulo anclado
compare_own_entry = En el triángulo nuevo
compare_same =
    { $rows ->
        [one] **Son iguales** en { $rows } fila.
       *[other] **Son iguales** en las { $rows } filas.
    }
compare_first_difference = **La primera diferencia está en n={ $n }, m={ $m }:** el anclado tiene { $pinned } y el nuevo tiene { $own }.

sequence_open = Extraer una sucesión
sequence_choice = Sucesión
sequence_column = Una columna
sequence_diagonal = Una diagonal
sequence_row_sums = Las sumas de las filas
sequence_diagonal_sums = Las sumas diagonales
sequence_exceptions = Las excepciones
sequence_reds = Cartas rojas
sequence_blacks = Cartas negras
sequence_is_column = Los numeradores de los mazos con ese número de cartas rojas, hasta la fila { $rows }.
sequence_is_diagonal = Los numeradores de los mazos con ese número de cartas negras, hasta la fila { $rows }.
sequence_is_row_sums = La suma de los numeradores de cada fila, hasta la fila { $rows }.
sequence_is_diagonal_sums = Las sumas de los numeradores desde el principio de cada fila, subiendo hacia la derecha, hasta la fila { $rows }.
sequence_is_exceptions = Cuánto se aparta de la regla de Pascal cada una de las primeras excepciones, fila a fila.
sequence_none = No hay ninguna excepción en las primeras { $rows } filas.
sequence_terms = Sus términos
sequence_look_up = Buscarla en la OEIS
sequence_oeis = La OEIS es una enciclopedia de sucesiones, en otro sitio web.

formula_open = Probar mi fórmula
formula_label = Una fórmula para el numerador
formula_help = Usa n y m, con + − × ÷, potencias como 2^m, factoriales como n!, C(a, b) para el número combinatorio «a sobre b», y floor(a) para la parte entera.
formula_test = Probar
formula_read_as = Se interpreta como { $formula }
formula_matches_all =
    { $rows ->
        [one] **Coincide con el numerador** de la primera fila.
       *[other] **Coincide con los { $entries } numeradores** de { $rows } filas.
    }
formula_evidence = Es un indicio, no una demostración. ¿Ves por qué tiene que seguir cumpliéndose?
formula_matches_some =
    { $rows ->
        [one] Coincide con { $matched } de { $entries } numerador en la primera fila.
       *[other] Coincide con { $matched } de los { $entries } numeradores de { $rows } filas, donde aparece ✓.
    }
formula_gives = **El primer contraejemplo es n={ $n }, m={ $m }:** da { $value }, pero el numerador es { $top }.
formula_divides_by_zero = **El primer contraejemplo es n={ $n }, m={ $m }:** divide entre cero, pero el numerador es { $top }.
formula_not_whole = **El primer contraejemplo es n={ $n }, m={ $m }:** ahí una potencia, un factorial o un C(a, b) recibe una fracción, pero el numerador es { $top }.
formula_negative_factorial = **El primer contraejemplo es n={ $n }, m={ $m }:** ahí aparece el factorial de un número negativo, pero el numerador es { $top }.
formula_too_large = En n={ $n }, m={ $m }, esta fórmula llega a un número demasiado grande para calcular con él. Ningún numerador se le acerca.
cell_matches = la fórmula coincide
cell_does_not_match = la fórmula no coincide

formula_at = En el carácter { $place }, «{ $found }»
formula_at_end = Al final
formula_too_long = Una fórmula puede tener hasta { $most } caracteres.
formula_too_deep = { $place }: solo puede haber { $most } niveles de paréntesis.
formula_needs_value = { $place }: hace falta un número, n, m, un paréntesis, C(a, b) o floor(a).
formula_needs_sign = { $place }: hace falta uno de los signos + − × ÷ ^, o que termine la fórmula. Las únicas letras son n y m.
formula_needs_closing = { $place }: falta cerrar con { $bracket }.
formula_needs_comma = { $place }: C(a, b) necesita una coma entre sus dos números.
formula_needs_brackets = { $place }: esto se puede leer de dos maneras. Añade paréntesis para indicar cuál quieres.
formula_not_a_name = { $place }: delante solo puede ir un nombre, como «numerador». Escribe solo la fórmula del numerador.
