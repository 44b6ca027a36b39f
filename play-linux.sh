#!/bin/sh
# Double-click this, or choose "Run as a Program", to play on Linux.
launch=$(cd "$(dirname "$0")" && pwd)/tools/launch.sh

# A file manager gives it no terminal, and set-up needs one to say what it is doing.
if [ "$#" -eq 0 ] && [ ! -t 2 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "konsole -e" \
    "xfce4-terminal -x" "xterm -e"; do
    if command -v "${terminal% *}" >/dev/null; then
      exec "${terminal% *}" "${terminal#* }" /bin/sh "$launch"
    fi
  done
fi
exec /bin/sh "$launch" "$@"
