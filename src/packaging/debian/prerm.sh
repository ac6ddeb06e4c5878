#!/bin/sh
# The arcade stops. Its folder and its account stay, even after a purge.
set -e

if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
    deb-systemd-invoke stop quadrille-arcade.service || true
fi
