# Getting what the build needs, installing, and making the tarball and the Debian package.

PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
datarootdir = $(prefix)/share
datadir = $(datarootdir)
mandir = $(datarootdir)/man
docdir = $(datarootdir)/doc/quadrille
bashdir = $(datadir)/bash-completion/completions
zshdir = $(datadir)/zsh/site-functions
fishdir = $(datadir)/fish/vendor_completions.d
unitdir = $(prefix)/lib/systemd/system

INSTALL = install
INSTALL_PROGRAM = $(INSTALL)
INSTALL_DATA = $(INSTALL) -m 644
INSTALL_UNIT = sh -c 'sed "s|@bindir@|$$0|" "$$1" >"$$2"' "$(bindir)"

.PHONY: deps arcade install install-strip uninstall dist deb

# `make deps GOAL` also installs PACKAGES_GOAL.
PACKAGES = gcc libc6-dev pkg-config libncurses-dev ncurses-term libcmocka-dev libvterm-dev
PACKAGES_deb = dpkg-dev
PACKAGES_arcade = openssh-server

deps:
	sh src/packaging/deps.sh \
		$(sort $(PACKAGES) $(foreach goal,$(MAKECMDGOALS),$(PACKAGES_$(goal))))

# `make arcade OPTIONS='--listen all'` passes those on.
arcade: $(PROGRAM)
	$(if $(filter 0,$(shell id -u)),,sudo) $(PROGRAM) arcade serve $(OPTIONS)

MANUALS := $(addprefix $(BUILD)/,$(wildcard man/*.[1-9]))
COMPLETIONS = $(addprefix $(BUILD)/completions/quadrille.,bash zsh fish)
COMPLETION_WRITER = $(BUILD)/src/packaging/completions

all: $(MANUALS) $(COMPLETIONS)

$(BUILD)/man/%: man/% $(BUILD)/flags
	mkdir -p $(@D)
	sed 's|/var/games/quadrille|$(SHARED_DIR)|g' $< >$@

$(COMPLETION_WRITER): $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/packaging/*.c)) $(LIBRARY)
	$(LINK) $(CURSES_LIBS)

$(COMPLETIONS): $(BUILD)/completions/quadrille.%: $(COMPLETION_WRITER)
	mkdir -p $(@D)
	$(call step,write) $< $* >$@

UNIT = quadrille-arcade.service
page_folder = $(mandir)/man$(subst .,,$(suffix $(page)))

# The one list of what is installed: calls $1 with a command, a file, its folder and its name there.
define each_installed
	$(call $1,$(INSTALL_PROGRAM),$(PROGRAM),$(bindir),quadrille)
	$(foreach page,$(MANUALS),$(call $1,$(INSTALL_DATA),$(page),$(page_folder),$(notdir $(page)))
	)$(call $1,$(INSTALL_DATA),README,$(docdir),README)
	$(call $1,$(INSTALL_DATA),man/NEWS,$(docdir),NEWS)
	$(call $1,$(INSTALL_UNIT),src/packaging/$(UNIT),$(unitdir),$(UNIT))
	$(call $1,$(INSTALL_DATA),$(BUILD)/completions/quadrille.bash,$(bashdir),quadrille)
	$(call $1,$(INSTALL_DATA),$(BUILD)/completions/quadrille.zsh,$(zshdir),_quadrille)
	$(call $1,$(INSTALL_DATA),$(BUILD)/completions/quadrille.fish,$(fishdir),quadrille.fish)
endef
put_file = $(call step,copy,"$(DESTDIR)$3/$4") umask 022 && mkdir -p "$(DESTDIR)$3" && \
	$1 $2 "$(DESTDIR)$3/$4"
remove_file = $(call step,remove,"$(DESTDIR)$3/$4") rm -f "$(DESTDIR)$3/$4"

install-strip: INSTALL_PROGRAM += -s
install install-strip: all
	$(call each_installed,put_file)

uninstall:
	$(call each_installed,remove_file)

DIST = quadrille-$(VERSION)

dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(DIST)
	cp -R Makefile README COPYING man src tests .clang-format .clang-tidy $(BUILD)/dist/$(DIST)
	$(call step,tar,$(BUILD)/$(DIST).tar.gz) \
		tar -czf $(BUILD)/$(DIST).tar.gz --owner=0 --group=0 -C $(BUILD)/dist $(DIST)
	rm -rf $(BUILD)/dist

deb: | $(AFTER_DEPS)
	rm -rf $(BUILD)/deb/debian
	eval "$$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --export=sh)" && \
		$(MAKE) install BUILD=$(BUILD)/deb DESTDIR=$(BUILD)/deb/debian/tmp prefix=/usr \
			bindir=/usr/games zshdir=/usr/share/zsh/vendor-completions
	sh src/packaging/debian/build.sh $(VERSION) $(BUILD)/deb $(BUILD)
	$(call step,deb,$(BUILD)/quadrille_$(VERSION)_*.deb)
