#!/bin/sh
# Double-click this to play on macOS. It also looks where python.org and Homebrew put Python.
PATH=$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin
exec /bin/sh "$(dirname "$0")/tools/launch.sh" "$@"
