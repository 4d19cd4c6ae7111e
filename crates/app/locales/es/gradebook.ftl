scorm_package = Paquete SCORM
scorm_packing = Creando el paquete…
scorm_upload = Sube el zip a tu aula virtual como actividad SCORM 1.2, sin descomprimirlo.
scorm_failed = No se pudo crear el paquete. { $reason }
scorm_response =
    { $tries ->
        [one] { $answer } ({ $tries } intento)
       *[other] { $answer } ({ $tries } intentos)
    }

gradebook_connected = Tu nota se envía al libro de calificaciones mientras trabajas.
gradebook_sent = Tu nota se envió: { $percent } %.
gradebook_offline = Tu nota aún no se ha enviado, porque no hay conexión. Puedes seguir: se enviará cuando vuelva la conexión, o la próxima vez que abras esto aquí.
gradebook_stale = Esta página lleva un rato sin usarse, y quizá hayas seguido en otro sitio. Las respuestas nuevas no se envían hasta que la vuelvas a abrir. No se pierde nada.
gradebook_reopen = Volver a abrir
gradebook_reopen_to_send = Volver a abrir, para enviar la nota y seguir
gradebook_preview = Esto es una vista previa. Puedes probarlo todo, y no se registra nada.
gradebook_someone_elses = Esta página del aula virtual tiene el trabajo de otro estudiante, así que tu nota no se le envía. Inicia sesión con tu cuenta, o pulsa «Entregar» y envía a tu docente lo que aparezca.
gradebook_review = El libro de calificaciones abrió esta tarea solo para revisarla, así que no se le envía nada.
gradebook_refused = Tu nota aún no se ha enviado, porque el libro de calificaciones no la acepta. Si sigue así, pulsa «Entregar» y envía a tu docente lo que aparezca.
gradebook_send_again = Reenviar la nota
gradebook_not_found = No se encontró ningún libro de calificaciones. Abre la tarea desde tu aula virtual, o pulsa «Entregar» y envía a tu docente lo que aparezca.
gradebook_newer = El libro de calificaciones tiene trabajo de un Turnwise más reciente, con la versión { $version } del formato, y se deja como está. Pulsa «Entregar» y envía a tu docente lo que aparezca.
gradebook_hand_in = Tu nota se envió a tu aula virtual. Si tu docente también pide una entrega, envíale todo esto, como texto o como archivo.
gradebook_hand_in_too = Si tu docente pide una entrega además de la nota del libro de calificaciones, envíale todo esto, como texto o como archivo.
gradebook_finish = Terminar ahora
gradebook_finish_question = ¿Terminar con la nota que tienes? Puede que tu aula virtual no te deje hacer después los demás ejercicios.
gradebook_finish_yes = Sí, terminar
gradebook_finish_no = Seguir trabajando
gradebook_new_attempt = Este es un intento nuevo. ¿Tu última nota no llegó al libro de calificaciones?
gradebook_earlier_work = Enviar mi trabajo anterior
