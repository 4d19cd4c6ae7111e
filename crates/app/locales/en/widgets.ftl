### Controls that several views share.

cancel = Cancel
stop = Stop
progress = Progress

# A number field's name for a screen reader. It must end with the letter, as in "Players (p)".
field_name = { $label } ({ $letter })
field_apply = Apply ↵

## Waiting

wait_loading = Getting the computer ready…
wait_working = Working it out…
wait_down = This needs the computer, which cannot work just now. Press “Try again” above.

## Copying and downloading

copy = Copy
copy_again = Copy again
# Opens the device's own share sheet.
copy_send = Send it…
copied = Copied.
copy_blocked = Copying is blocked here. The text is selected, so copy it by hand.
link_only_here = Its link works only on this computer.
link_only_nearby = Its link works only on your own network.
link_give_address = If Turnwise is on the web, give that address under “Share”.
file_ready = { $name } is ready. If no download started, open this page in a tab of its own.
file_ready_to_copy = { $name } is ready. If no download started, copy it from here.
file_text = Exported text

## Printing

print = Print
print_waiting = Getting ready to print…
print_not_ready = This figure is still being worked out. Print it again once it is on the screen.
print_unfinished = Still being worked out.

# Read aloud for the tick of a challenge or a lesson.
tick_done = Done
