#!/bin/sh
# An arcade that is open starts again as the new version. Its games go on.
set -e

if [ "$1" = configure ] && [ -d /run/systemd/system ]; then
    systemctl --system daemon-reload || true
    if systemctl --quiet is-active quadrille-arcade.service; then
        deb-systemd-invoke restart quadrille-arcade.service || true
    fi
fi
