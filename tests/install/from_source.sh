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

unpacked=$(files_under "$source")
build SHARED_DIR=/srv/arcade CFLAGS=-O0
build install DESTDIR="$work/staged here" prefix=/usr bindir=/usr/games mandir=/usr/man
expected=$(
    printf './usr/%s\n' games/quadrille lib/systemd/system/quadrille-arcade.service \
        share/doc/quadrille/README share/doc/quadrille/NEWS \
        share/bash-completion/completions/quadrille share/zsh/site-functions/_quadrille \
        share/fish/vendor_completions.d/quadrille.fish
    for page in "$source"/man/quadrille*; do
        echo "./usr/man/man${page##*.}/${page##*/}"
    done
)
[ "$(files_under 'staged here')" = "$(echo "$expected" | LC_ALL=C sort)" ] ||
    fail "installed: $(files_under 'staged here')"
grep -q /srv/arcade 'staged here/usr/games/quadrille' || fail 'SHARED_DIR was lost on the way'
grep -q '^ExecStart="/usr/games/quadrille" arcade serve' 'staged here'/usr/lib/systemd/system/* ||
    fail 'the unit does not run the installed program'

build install PREFIX="$work/prefix"
page=$(man -M "$work/prefix/share/man" -w quadrille)
[ "${page##*/}" = quadrille.6 ] || fail "man quadrille shows $page"
man -M "$work/prefix/share/man" quadrille-host | grep -q 'arcade serve' ||
    fail "the hosting page's old name finds nothing"

[ "$(make -n -C "$source" check)" = "$(make -n -C "$source" test)" ] || fail 'check is not test'
build distclean
[ "$(files_under "$source")" = "$unpacked" ] || fail 'distclean did not restore the source'
PATH=$work/prefix/bin:$PATH
try_installed "$work/prefix/share" site-functions

build uninstall PREFIX="$work/prefix"
[ -z "$(files_under prefix)" ] || fail "left behind: $(files_under prefix)"
