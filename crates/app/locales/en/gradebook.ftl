### A course site's gradebook.

## The package that a teacher uploads

scorm_package = SCORM package
scorm_packing = Making the package…
scorm_upload = Upload the zip to your course site as a SCORM 1.2 activity, without unzipping it.
scorm_failed = The package could not be made. { $reason }
scorm_response =
    { $tries ->
        [one] { $answer } ({ $tries } try)
       *[other] { $answer } ({ $tries } tries)
    }

## What a student is told. “Hand in” is a button of the student's page.

gradebook_connected = Your mark goes to the gradebook as you work.
gradebook_sent = Your mark was sent: { $percent }%.
gradebook_offline = Your mark is not sent yet, because there is no network. You can go on: it is sent when the network comes back, or when you next open this here.
gradebook_stale = This page was left for a while, and you may have gone on elsewhere. New answers are not sent until you reopen it. Nothing is lost.
gradebook_reopen = Reopen
gradebook_reopen_to_send = Reopen, to send your mark and go on
gradebook_preview = This is a preview. You can try everything, and nothing is recorded.
gradebook_someone_elses = This course page holds another student’s work, so your mark is not sent to it. Sign in to it as yourself, or press “Hand in” and send your teacher what it gives you.
gradebook_review = The gradebook opened this for review, so nothing is sent to it.
gradebook_refused = Your mark is not sent yet, because the gradebook is not taking it. If that goes on, press “Hand in” and send your teacher what it gives you.
gradebook_send_again = Try the gradebook again
gradebook_not_found = No gradebook was found. Open this from your course site, or press “Hand in” and send your teacher what it gives you.
gradebook_newer = The gradebook holds work from a newer Turnwise, in format version { $version }, and it is left as it is. Press “Hand in” and send your teacher what it gives you.
gradebook_hand_in = Your mark was sent to your course site. If your teacher asks for a hand-in too, send all of this, as text or as a file.
gradebook_hand_in_too = If your teacher asks for a hand-in as well as the mark in the gradebook, send all of this, as text or as a file.
gradebook_finish = Finish now
gradebook_finish_question = Finish with the mark that you have? Your course site may not let you do the other exercises afterwards.
gradebook_finish_yes = Yes, finish
gradebook_finish_no = Go on working
gradebook_new_attempt = This is a new attempt. Did your last mark not reach the gradebook?
gradebook_earlier_work = Send my earlier work
