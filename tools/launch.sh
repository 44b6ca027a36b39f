#!/bin/sh
# Starts main.py with the first Python that is new enough. The Mac and Linux launchers end here.
root=$(dirname "$0")/..

run() {
  for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    python=$(command -v "$name") || continue
    # A Mac's own python3 is too old, and asking it opens an offer to install developer tools.
    [ "$python" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
      "$python" "$root/main.py" "$@"
      return
    fi
  done
  echo "Leap Fractal needs Python 3.11 or newer. Get it from python.org," >&2
  echo "or see README.md for a download of the game that needs no Python." >&2
  return 1
}

run "$@"
status=$?
if [ "$status" -ne 0 ] && [ "$#" -eq 0 ] && [ -t 0 ]; then
  echo "Press Enter to close." >&2 # A double-click's terminal would vanish.
  read -r _
fi
exit "$status"
