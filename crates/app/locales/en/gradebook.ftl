### A course site's gradebook.

## The package that a teacher uploads

scorm_package = SCORM package
scorm_packing = Making the package…
scorm_upload = Upload the zip to your course site as a SCORM 1.2 activity, without unzipping it.
scorm_failed = The package could not be made. { $reason }
