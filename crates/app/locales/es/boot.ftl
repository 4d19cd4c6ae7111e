boot_name = Turnwise
boot_description = ¿Puedes elegir tres números a igual distancia antes de que la máquina te bloquee? Juegos, retos y lecciones que nacen de trabajos matemáticos de estudiantes.
boot_picture = Los números del 1 al 9, con arcos del 2 al 5 y del 5 al 8.
boot_loading = Cargando…
boot_stalled = Si no aparece nada, es que no se cargó un archivo o que esta página no puede ejecutar scripts. Recarga para reintentarlo; tu partida se conserva en el enlace.
boot_slow = La conexión es lenta. Turnwise se abrirá en cuanto termine de cargarse.
boot_too_old = Este navegador no puede ejecutar Turnwise, seguramente porque es muy antiguo. Actualízalo, o abre este enlace en otro navegador o en otro dispositivo. En un iPhone o un iPad, actualiza iOS desde Ajustes o Configuración.
boot_versions = Turnwise necesita Safari 15.4 (en algunos sitios, 16), Chrome o Edge 100, o Firefox 102. Si el tuyo es más reciente, recarga; si no funciona, avisa a quien administra este sitio de que sus archivos están dañados o de que no permite WebAssembly.
boot_no_scripts = Turnwise necesita JavaScript. Actívalo para esta página y recarga; tu partida se conserva en el enlace.

boot_file_no_scripts = Este archivo necesita JavaScript, que aquí no se ejecuta. Un iPhone, un iPad o un programa de correo o de chat solo muestran una vista previa. Guarda el archivo en un PC o un Mac, y ábrelo allí con un navegador.
boot_file_ask = O pide un enlace a quien te lo envió.
boot_file_online = O ábrelo en la web: { $link }

boot_failed = Turnwise no pudo iniciarse. { $cause } Tu partida se conserva en el enlace.
boot_crashed = Turnwise se detuvo por un error interno ({ $error }). Tu partida se conserva en el enlace.
boot_reload = Recargar

boot_no_wasm = Este navegador tiene WebAssembly desactivado. Permítelo para este sitio o usa otro navegador.
boot_from_disk = El navegador no puede ejecutar esta copia desde un disco. Abre turnwise.html, que es toda la aplicación en un solo archivo.
boot_incomplete = Este archivo está incompleto: le falta { $file }.
boot_replaced = Llegó otra cosa en lugar de { $file }. Puede que la red o el sitio te pidan iniciar sesión primero.
boot_silence = No llegó nada de { $file } en { $seconds } segundos. Revisa la conexión.
boot_unreachable = No se pudo descargar el archivo { $file }. Revisa la conexión o usa el archivo único, turnwise.html.
boot_not_found = El servidor no tiene { $file } (error 404). Puede que el sitio se acabe de actualizar.
boot_refused = El servidor se negó a enviar { $file } (error { $status }).
boot_broken_off = La conexión se cortó mientras llegaba { $file }. Revisa la conexión.
boot_worker_silent = Su proceso de cálculo no respondió.
boot_worker_unloaded = No se pudo cargar su proceso de cálculo.
boot_worker_error = Su proceso de cálculo no pudo iniciarse ({ $error }).
