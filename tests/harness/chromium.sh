#!/bin/sh
# Prints the path of a Chromium for the console's tests. With --install, it installs Debian's if there is none.
find_it() {
    for name in ${CHROMIUM:+"$CHROMIUM"} chromium chromium-browser google-chrome; do
        command -v "$name" && exit 0
        [ -z "$CHROMIUM" ] || { echo "CHROMIUM is $CHROMIUM, which is not a program." >&2; exit 1; }
    done
}

find_it
if [ "$1" = --install ] && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update -qq >&2
    apt-get install -qq --no-install-recommends chromium fonts-liberation >/dev/null
    find_it
fi
echo "The console's tests need Chromium, and there is none on PATH. Install it (Debian: apt-get install chromium)," \
    "or set CHROMIUM to the path of a Chromium or Chrome." >&2
exit 1
