#!/bin/sh
# from_package.sh DEB: checks the package, installs it on this machine, plays, and removes it.
set -eu
. tests/install/common.sh

lintian --allow-root --fail-on error "$1"

[ "$(id -u)" -eq 0 ] || fail 'only root can install the package'
if dpkg-query -s quadrille >/dev/null 2>&1; then
    fail 'quadrille is installed already, and this test would remove it'
fi

files=$(dpkg-deb --fsys-tarfile "$1" | tar -t | sed -n 's|^\.\(.*quadrille.*\)|\1|p')
dpkg --install "$1" >/dev/null
cd "$work"

# In a subshell, so that the package is removed whether or not the game goes well.
set +e
(
    set -e
    env PATH=/usr/sbin:/usr/bin:/sbin:/bin quadrille arcade --help >/dev/null ||
        fail "quadrille is not on sudo's path"
    [ -f /usr/lib/systemd/system/quadrille-arcade.service ] || fail 'the unit is missing'
    [ -x /usr/games/quadrille ] || fail 'the program has left /usr/games'
    try_installed /usr/share vendor-completions
)
status=$?
set -e
dpkg --purge quadrille >/dev/null

for file in $files; do
    [ ! -e "$file" ] || fail "left behind: $file"
done
exit $status
