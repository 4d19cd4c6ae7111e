cancel = Cancelar
stop = Detener
progress = Progreso

field_name = { $label } ({ $letter })
field_apply = Aplicar ↵

wait_loading = Preparando la máquina…
wait_working = Calculando…
wait_down = Para esto hace falta la máquina, que ahora no puede calcular. Pulsa «Reintentar», más arriba.

copy = Copiar
copy_again = Copiar otra vez
copy_send = Enviar…
copied = Copiado.
copy_blocked = Aquí no se permite copiar con el botón. El texto está seleccionado: cópialo tú.
link_only_here = Su enlace solo funciona en este equipo.
link_only_nearby = Su enlace solo funciona en tu propia red.
link_give_address = Si Turnwise está en la web, indica esa dirección en «Compartir».
file_ready = El archivo { $name } está listo. Si no empezó la descarga, abre esta página en una pestaña aparte.
file_ready_to_copy = El archivo { $name } está listo. Si no empezó la descarga, cópialo de aquí.
file_text = Texto exportado

print = Imprimir
print_waiting = Preparando la impresión…
print_not_ready = Esta figura aún se está calculando. Vuelve a imprimirla cuando esté en pantalla.
print_unfinished = Aún se está calculando.

tick_done = Hecho
