# Sourced by the scripts: sets $python to a Python that is new enough, or exits.
python=
for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        python=$candidate
        break
    fi
done
if [ -z "$python" ]; then
    echo "Old Maid needs Python 3.11 or newer, and none was found. Install it and try again." >&2
    exit 1
fi
