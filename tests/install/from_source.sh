#!/bin/sh
# from_source.sh REPOSITORY|TARBALL: builds, installs, plays and uninstalls, outside the checkout.
set -eu
. tests/install/common.sh

if [ -d "$1" ]; then
    git clone -q "$1" "$work/unpacked/quadrille"
else
    mkdir "$work/unpacked"
    tar -xzf "$1" -C "$work/unpacked"
fi
set -- "$work"/unpacked/*
[ $# -eq 1 ] || fail "more than one top folder: $*"
source=$1
cd "$work"

build() {
    make -C "$source" BUILD=build "$@" >/dev/null
}

files_under() {
    (cd "$1" && find . ! -type d | LC_ALL=C sort)
}

build SHARED_DIR=/srv/arcade
build install DESTDIR="$work/staged here" prefix=/usr bindir=/usr/games mandir=/usr/man
[ "$(files_under 'staged here')" = "./usr/games/quadrille
./usr/man/man5/quadrille.5
./usr/man/man6/quadrille.6
./usr/man/man7/quadrille-host.7
./usr/share/bash-completion/completions/quadrille
./usr/share/fish/vendor_completions.d/quadrille.fish
./usr/share/zsh/site-functions/_quadrille" ] || fail "installed: $(files_under 'staged here')"
grep -q /srv/arcade 'staged here/usr/games/quadrille' || fail 'SHARED_DIR was lost on the way'

build install PREFIX="$work/prefix"
build clean
PATH=$work/prefix/bin:$PATH
try_installed "$work/prefix/share" site-functions

build uninstall PREFIX="$work/prefix"
[ -z "$(files_under prefix)" ] || fail "left behind: $(files_under prefix)"
