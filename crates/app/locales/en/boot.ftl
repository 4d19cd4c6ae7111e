### What is said before the rest of the catalogue has loaded, or when it cannot be. It is put into the pages and
### their scripts when the site is packaged.

boot_name = Turnwise
boot_description = Can you pick three equally spaced numbers before the computer blocks you? Games, challenges and lessons from student mathematics.
boot_picture = The numbers 1 to 9, with arcs from 2 to 5 and from 5 to 8.
boot_loading = Loading…
boot_stalled = If nothing appears, a file did not load or this page may not run scripts. Reload to try again; your game is kept in the link.
boot_slow = The connection is slow. Turnwise will start when it has arrived.
boot_too_old = This browser cannot run Turnwise, most likely because it is too old. Update it, or open this link in another browser or on another device. On an iPhone or iPad, update iOS itself, in Settings.
boot_versions = Turnwise needs Safari 15.4 (on some sites, 16), Chrome or Edge 100, or Firefox 102. If yours is newer, reload; if that fails, tell whoever runs this site that its files are damaged or that it forbids WebAssembly.
boot_no_scripts = Turnwise needs JavaScript. Turn it on for this page and reload; your game is kept in the link.

## The single file, where no script runs

boot_file_no_scripts = This file needs JavaScript, and none runs here. An iPhone, an iPad, or a mail or chat program shows only a preview of it. Save the file on a computer, and open it there in a browser.
boot_file_ask = Or ask whoever sent it for a link.
boot_file_online = Or open it on the web: { $link }

## Faults

# $cause is one or two whole sentences, from the next group.
boot_failed = Turnwise could not start. { $cause } Your game is kept in the link.
# $error is the program's own message, in English.
boot_crashed = Turnwise stopped because of a fault of its own ({ $error }). Your game is kept in the link.
boot_reload = Reload

## Causes. $file is a file's name, and $status a number such as 503.

boot_no_wasm = This browser has WebAssembly turned off. Allow it for this site, or use another browser.
boot_from_disk = A browser will not run this copy from a disk. Open turnwise.html, the whole app in one file.
boot_incomplete = This file is incomplete: it has no { $file }.
boot_replaced = Something else arrived in place of { $file }. The network or the site may want you to log in first.
boot_silence = Nothing of { $file } arrived for { $seconds } seconds. Check the connection.
boot_unreachable = The file { $file } could not be fetched. Check the connection, or use the single file, turnwise.html.
boot_not_found = The server has no { $file } (error 404). The site may just have been updated.
boot_refused = The server would not send { $file } (error { $status }).
boot_broken_off = The connection broke while { $file } was arriving. Check the connection.
boot_worker_silent = Its background program did not answer.
boot_worker_unloaded = Its background program could not be loaded.
# $error is the browser's own message.
boot_worker_error = Its background program could not start ({ $error }).
