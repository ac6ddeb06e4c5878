# `make test-ssh` plays through a real sshd on loopback; SSHD=PATH picks which.
# It is no part of `make test`, since it needs OpenSSH's server.

SSHD ?= $(shell PATH="$$PATH:/usr/sbin:/usr/local/sbin"; command -v sshd)
SSH_TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/ssh/test_*.c)))
SSH_RUNS := $(SSH_TESTS:$(BUILD)/tests/ssh/test_%=test-ssh-%)

.PHONY: test-ssh $(SSH_RUNS)
test-ssh: $(SSH_TESTS) $(PROGRAM)
$(SSH_RUNS): test-ssh-%: $(BUILD)/tests/ssh/test_% $(PROGRAM)

test-ssh $(SSH_RUNS):
	SSHD='$(SSHD)' HOST_MANUAL='$(abspath man/quadrille-arcade.7)' $(RUN_TESTS)

$(SSH_TESTS): %: %.o $(call support_objects,tests/ssh) $(BUILD)/tests/terminal/link_play.o \
		$(HARNESS) $(LIBRARY)
	$(LINK) -lcmocka $(HARNESS_LIBS)
