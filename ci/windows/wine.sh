#!/bin/sh
# Read by the scripts that run w3dlint.exe.

# Debian's wine script would add advice about 32-bit programs to standard error.
wine=/usr/lib/wine/wine64
[ -x "$wine" ] || wine=wine

# start_wine FOLDER: starts a Windows of its own in that folder, and removes the folder when the script ends.
start_wine() {
    wine_folder=$1
    export WINEPREFIX="$1/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
    unset DISPLAY WAYLAND_DISPLAY
    trap 'wineserver --kill || true; wineserver --wait; rm -rf "$wine_folder"' EXIT
    trap 'exit 1' HUP INT TERM # sh runs the trap above only on an exit of its own
    # Now and then wine fails to set itself up, before it has run any of our programs.
    for attempt in 1 2 3; do
        mkdir "$WINEPREFIX"
        wineserver --persistent >/dev/null 2>&1
        "$wine" wineboot --init >/dev/null 2>&1 && return
        echo "wine did not start (attempt $attempt, exit status $?)" >&2
        wineserver --kill || true
        wineserver --wait
        rm -rf "$WINEPREFIX"
    done
    return 1
}
