scorm_package = Paquete SCORM
scorm_packing = Creando el paquete…
scorm_upload = Sube el zip a tu aula virtual como actividad SCORM 1.2, sin descomprimirlo.
scorm_failed = No se pudo crear el paquete. { $reason }

gradebook_connected = Tu nota se envía al libro de calificaciones mientras trabajas.
gradebook_recorded = El libro de calificaciones ya tiene tu nota: { $percent } %.
gradebook_sent = Tu nota se envió a esta página del aula virtual: { $percent } %.
gradebook_review = El libro de calificaciones abrió esta tarea solo para revisarla, así que no se le envía nada.
gradebook_refused = El libro de calificaciones no acepta tu nota. Haz los ejercicios, pulsa «Entregar» y envía a tu docente lo que aparezca.
gradebook_send_again = Reenviar la nota
gradebook_not_found = No se encontró ningún libro de calificaciones. Abre la tarea desde tu aula virtual, o pulsa «Entregar» y envía a tu docente lo que aparezca.
gradebook_newer = El libro de calificaciones tiene trabajo de un Turnwise más reciente, con la versión { $version } del formato, y se deja como está. Pulsa «Entregar» y envía a tu docente lo que aparezca.
gradebook_hand_in = Tu nota ya se envió a tu aula virtual. Si tu docente también pide una entrega, envíale todo esto, como texto o como archivo.
