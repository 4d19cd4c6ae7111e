### The Share dialog.

share_close = Close
share_about = Send this link to a friend, or keep it for later.
share_about_assignment = This is the students’ link. It holds the whole assignment, so a changed assignment has a new link.
share_about_teach = This link opens the assignment in Teach, to change or to mark. Keep it, or send it to another teacher.
share_about_draft = This link does not hold your draft, which is only on this device. To give the assignment out, press “Link or embed” under it.
share_link = Link
share_copy_link = Copy link

share_for_teachers = For teachers
share_for_teachers_has = Lock it as an exercise, add it to an assignment, show a QR code, embed it, or save it as one file
share_for_assignments_has = Show a QR code, embed it, or save it as one file
share_add_exercise = Add to an assignment

share_published = Published at
share_not_an_address = That is not a web address, so it is not used. Give one like { $example }
share_only_here = This address works only on this computer, so nobody else could open it. If Turnwise is on the web, give that address under “For teachers”.
share_only_nearby = This address works only on your own network, so nobody could open it from home. If Turnwise is on the web, give that address under “For teachers”.

## Options

share_opens_at = Opens at
share_this_position = This position
share_from_start = From the start
share_players = Players
share_theme = Theme
theme_automatic = Automatic
theme_light = Light
theme_dark = Dark
share_lock = Lock it as an exercise: settings stay fixed, and nothing gives the answer away
share_lock_assignment = Lock it: students see only the assignment, with no tabs to the rest of Turnwise
share_lock_with_hints = Lock it as an exercise: settings stay fixed, and students see the hints that you chose

## Whether the exercise can be won. $side is Creator or Breaker.

prospects_ask = Can the student win?
prospects_waiting = Working out who can win…
prospects_over = This game is already over.
prospects_student_wins = The student, as { $side }, can win from here. That is proved.
prospects_student_loses = The student, as { $side }, cannot win from here against best play. That is proved.
prospects_winner = { $side } can win from here. That is proved.
prospects_tie = With best play, it is a tie from here. That is proved.
prospects_unknown = The computer could not prove who can win from here.

## The QR code

qr_name = QR code of the link
qr_too_long = This link is too long for a QR code.
qr_enlarge = Enlarge for a projector
qr_shrink = Make it small

## Embedding

embed_heading = In a course page
embed_code = Embed code
embed_copy = Copy embed code
embed_preview = Preview

## The single file

one_file_heading = As one file
one_file_about = The whole app, to use on a computer with no network. It opens by double-click. An iPhone or iPad only previews such a file and cannot run it, so send the link to those.
one_file_with_settings = Download with these settings
one_file_with_assignment = Download with this assignment
one_file_plain = Download the plain app
# $reason is one or two whole sentences.
one_file_failed = The file could not be made. { $reason }
