### A course site's gradebook.

## The package that a teacher uploads

scorm_package = SCORM package
scorm_packing = Making the package…
scorm_upload = Upload the zip to your course site as a SCORM 1.2 activity, without unzipping it.
scorm_failed = The package could not be made. { $reason }

## What a student is told. “Hand in” is a button of the student's page.

gradebook_connected = Your mark goes to the gradebook as you work.
gradebook_recorded = The gradebook has your mark: { $percent }%.
gradebook_sent = Your mark was sent to this course page: { $percent }%.
gradebook_review = The gradebook opened this for review, so nothing is sent to it.
gradebook_refused = The gradebook is not taking your mark. Do the exercises, then press “Hand in” and send your teacher what it gives you.
gradebook_send_again = Try the gradebook again
gradebook_not_found = No gradebook was found. Open this from your course site, or press “Hand in” and send your teacher what it gives you.
gradebook_newer = The gradebook holds work from a newer Turnwise, in format version { $version }, and it is left as it is. Press “Hand in” and send your teacher what it gives you.
gradebook_hand_in = Your mark has gone to your course site. If your teacher asks for a hand-in too, send all of this, as text or as a file.
