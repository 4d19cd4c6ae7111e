# shellcheck shell=bash
# Times the stages of scripts/test, and lists them all when it ends.

STAGE_TIMES=$(mktemp)
# A stage writes to the script's own output, even from inside a pipe.
exec 3>&1 4>&2

# Never call it before `||`, where the shell would ignore every failure in a function but the last.
run_until_failure() {
  (set -e; "$@") >&3 2>&4
}

# Takes a name and a command. The command's failure is the stage's.
stage() {
  local name=$1 TIMEFORMAT='%0R %0U %0S' times status wall user system verdict=passed
  shift
  say "$name"
  set +e
  times=$({ time run_until_failure "$@"; } 2>&1)
  status=$?
  set -e
  [ "$status" = 0 ] || verdict=FAILED
  read -r wall user system <<<"$times"
  printf '%-28s %s in %4d s, with %4d s of CPU\n' "$name" "$verdict" "$wall" $((user + system)) | tee -a "$STAGE_TIMES" >&3
  return "$status"
}

list_stages() {
  local status=$? verdict=Passed
  [ "$status" = 0 ] || verdict=FAILED
  say "The stages, of which some ran side by side"
  cat "$STAGE_TIMES"
  rm "$STAGE_TIMES"
  printf '%s after %d min %d s.\n' "$verdict" $((SECONDS / 60)) $((SECONDS % 60))
}
trap list_stages EXIT
