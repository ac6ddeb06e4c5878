#!/bin/sh
# deps.sh PACKAGE...: installs those of the Debian packages that are missing.
set -eu

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    cat <<EOT
Only Debian and Ubuntu are set up for you. If the build fails, install:
  Fedora     dnf install gcc pkgconf ncurses-devel ncurses-term libcmocka-devel libvterm-devel
  Arch       pacman -S gcc pkgconf ncurses cmocka libvterm
  Alpine     apk add build-base pkgconf ncurses-dev ncurses-terminfo cmocka-dev libvterm-dev
  FreeBSD    pkg install gmake pkgconf cmocka libvterm
  macOS      brew install pkgconf ncurses cmocka libvterm
             export PKG_CONFIG_PATH="\$(brew --prefix ncurses)/lib/pkgconfig"
             (Homebrew keeps its ncurses aside; without that line you get the system's old one)
  elsewhere  what Debian calls $*
Only the tests need cmocka and libvterm.
EOT
    exit 0
fi

# A package that provides the name will do, as pkgconf does for pkg-config.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides} \n' |
    sed -n 's/,/ /g; s/^installed//p')

for package; do
    shift
    case $installed in
    *" $package "*) ;;
    *) set -- "$@" "$package" ;;
    esac
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install $*" >&2
    exit 1
fi

echo "Installing $*"
# An arcade runs an sshd of its own, so the package must not open the machine on port 22.
case " $* " in
*" openssh-server "*)
    as_root install -D -m 644 /dev/null /etc/ssh/sshd_not_to_be_run
    echo "The system's own sshd stays off until you remove /etc/ssh/sshd_not_to_be_run."
    ;;
esac
# One broken source in the list need not stop the rest.
as_root apt-get -qq update || echo "Going on with the package lists at hand." >&2
as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o Dpkg::Use-Pty=0 --no-install-recommends install "$@" >/dev/null
