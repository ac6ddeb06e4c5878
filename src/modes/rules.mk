# Builds modes/NAME/ladder.txt, without its comments, into the program as NAME_ladder. It is a list
# of numbers because C does not promise strings this long.

LADDER_OBJECTS := $(patsubst %.txt,$(BUILD)/%.o,$(sort $(wildcard src/modes/*/ladder.txt)))

$(LIBRARY): $(LADDER_OBJECTS)

$(LADDER_OBJECTS:.o=.c): $(BUILD)/src/modes/%/ladder.c: src/modes/%/ladder.txt
	mkdir -p $(@D)
	$(call step,embed,$<) { echo 'const char $*_ladder[] = {'; \
		sed -e 's/ *#.*//' -e '/^$$/d' $< | od -An -v -tu1 | sed 's/ 0*\([0-9][0-9]*\)/\1,/g'; \
		echo '0};'; } >$@

$(LADDER_OBJECTS): %.o: %.c $(BUILD)/flags
	$(CC) $(ALL_CFLAGS) -c -o $@ $<
