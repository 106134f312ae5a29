# Sourced by the scripts: sets $python to a Python that is new enough, or exits.
use_if_new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && python=$1
}

# Such as python3.12, beside a python3 that is too old.
use_a_numbered_one() {
    folders=$PATH:
    while [ -n "$folders" ]; do
        for candidate in "${folders%%:*}"/python3.[1-9][0-9]; do
            use_if_new_enough "$candidate" && return
        done
        folders=${folders#*:}
    done
    return 1
}

if ! { use_if_new_enough python3 || use_a_numbered_one || use_if_new_enough python; }; then
    echo "Old Maid needs Python 3.11 or newer, and none was found. Install it and try again." >&2
    exit 1
fi
