# Installs from a clone and from the tarball. test-deb needs root, for it really runs dpkg.

PACKAGES_test-install = git man-db tmux zsh fish
PACKAGES_test-deb = $(PACKAGES_deb) lintian tmux zsh fish

.PHONY: test-install test-deb

test-install: dist | $(AFTER_DEPS)
	+$(call step,test,'an install from a clone') sh tests/install/from_source.sh .
	+$(call step,test,'an install from the tarball') \
		sh tests/install/from_source.sh $(BUILD)/$(DIST).tar.gz

test-deb: deb
	$(call step,test,'an install from the package') \
		sh tests/install/from_package.sh $(BUILD)/quadrille_$(VERSION)_*.deb
