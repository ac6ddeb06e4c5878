#!/bin/sh
# build.sh VERSION WORK OUTPUT: makes a package in OUTPUT of the files installed under
# WORK/debian/tmp, which is where Debian's tools look. Run from the top of the source.
set -eu
umask 022

version=$1
work=$2
output=$(cd "$3" && pwd)
: "${SOURCE_DATE_EPOCH:=$(git log -1 --format=%ct 2>/dev/null || date -r Makefile +%s)}"
export SOURCE_DATE_EPOCH

docs=debian/tmp/usr/share/doc/quadrille
install -m 644 COPYING "$work/$docs/copyright"
install -m 644 src/packaging/debian/control "$work/debian"
for script in postinst prerm; do
    install -D "src/packaging/debian/$script.sh" "$work/debian/tmp/DEBIAN/$script"
done
cd "$work"

cat >debian/changelog <<EOT
quadrille ($version) unstable; urgency=medium

  * Release $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -u -R -d "@$SOURCE_DATE_EPOCH")
EOT
cp debian/changelog $docs
gzip -9n $docs/changelog $docs/README $docs/NEWS debian/tmp/usr/share/man/man?/*
strip -R .comment -R .note debian/tmp/usr/games/quadrille

# sudo does not look in /usr/games.
mkdir debian/tmp/usr/bin
ln -s ../games/quadrille debian/tmp/usr/bin

(cd debian/tmp && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
dpkg-shlibdeps debian/tmp/usr/games/quadrille
dpkg-gencontrol
chmod -R u=rwX,go=rX,g-s debian/tmp
dpkg-deb --root-owner-group --build debian/tmp "$output" >/dev/null
