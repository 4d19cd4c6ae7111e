# shellcheck shell=bash
# What the scripts that rebuild a stored table share. They set `root`, and name their file in `table`.

turnwise() {
    if [ -n "${TURNWISE:-}" ]; then
        command "$TURNWISE" "$@"
    else
        cargo run --quiet --locked --release --manifest-path "$root/Cargo.toml" -p turnwise-cli -- "$@"
    fi
}

# A case is searched only if no earlier result settles it, so the order of the runs decides which lines are stored.
cases() {
    turnwise cases --no-book --file "$table" "$@" > /dev/null
}

# These runs are near their time limits. One that leaves a case open (exit 3) does not stop the others.
unfinished=0
hard_cases() {
    local code=0
    cases "$@" || code=$?
    case $code in
        0) ;;
        3) unfinished=1 ;;
        *) exit "$code" ;;
    esac
}

report_unfinished() {
    if [ "$unfinished" = 1 ]; then
        echo "Some cases above were stopped. Run this again to retry them, on a faster machine if need be." >&2
        exit 3
    fi
}
