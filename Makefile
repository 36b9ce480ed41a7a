# make          build build/puzzlekit; installs nothing
# make demo     install what is missing, build, and solve the knight's tour of a chessboard
# make test     install what is missing, and run the tests (SANITIZE=1: under ASan and UBSan)
# make lint     check format, style and layering (FILES=...: only those)
# make format   reformat (FILES=...: only those)
# make bench    time puzzlekit beside the peers on PATH (ROWS=...: only those)
# make check-counts   recount the published values that take under a minute (SECONDS=...: try all)

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wvla
LANGUAGE := -std=c11 -D_GNU_SOURCE -pthread -Isrc -I. $(WARNINGS)
LIBRARIES := -lpicosat -lyaml -lgmp -lpng -lm -pthread

ifdef SANITIZE
BUILD := build/sanitize
VARIANT := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
export ASAN_OPTIONS := handle_segv=2
else
BUILD := build
endif

SOURCES := $(sort $(shell find src encodings -name '*.c'))
objects_of = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))
CLI_OBJECTS := $(call objects_of,$(filter src/cli/%,$(SOURCES)))
CORE_OBJECTS := $(call objects_of,$(filter-out src/cli/%,$(SOURCES)) $(BUILD)/assets.c)
SUPPORT_OBJECTS := $(call objects_of,$(wildcard tests/support/*.c))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/test_*.c))

# The targets that people type once use every core, unless told otherwise.
EVERY_CORE = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc 2>/dev/null))

.PHONY: check-counts all demo test unit-tests cli-tests lint format bench clean packages-present
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/puzzlekit

packages-present:
	@tools/install-packages --check build

$(BUILD)/objects/%.o: %.c Makefile | packages-present
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) $(VARIANT) -MMD -MP -c $< -o $@

$(BUILD)/assets.c: src/output/page/player.css src/output/page/player.js
	@mkdir -p $(@D)
	@tools/embed output/page/assets.h $^ >$@

$(BUILD)/core.a: $(CORE_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/puzzlekit: $(CLI_OBJECTS) $(BUILD)/core.a
	@echo "  LD  $@"
	@$(CC) $(CFLAGS) $(VARIANT) $(LDFLAGS) $^ $(LIBRARIES) -o $@

$(BUILD)/support.a: $(SUPPORT_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/tests/%: $(BUILD)/objects/tests/%.o $(BUILD)/support.a $(BUILD)/core.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(VARIANT) $(LDFLAGS) $^ -lcmocka $(LIBRARIES) -o $@

# The program with a faulty engine table, which takes the place of the one in core.a.
$(BUILD)/puzzlekit-broken: $(CLI_OBJECTS) $(BUILD)/objects/tests/broken/table.o $(BUILD)/core.a
	@$(CC) $(CFLAGS) $(VARIANT) $(LDFLAGS) $^ $(LIBRARIES) -o $@

demo:
	@tools/install-packages build
	@$(MAKE) $(EVERY_CORE) all
	$(BUILD)/puzzlekit solve puzzles/knight8.yaml

test:
	@tools/install-packages build test
	@$(MAKE) $(EVERY_CORE) --output-sync all unit-tests
	@$(MAKE) --no-print-directory cli-tests

unit-tests: $(UNIT_TESTS:%=%.run)

%.run: %
	@$<

cli-tests: all $(BUILD)/puzzlekit-broken
	@python3 tests/cli/run.py $(BUILD)/puzzlekit

lint:
	@LINT_FLAGS='$(LANGUAGE)' tools/lint $(FILES)

format:
	@clang-format -i $(or $(FILES),$$(find src encodings tests tools -name '*.[ch]'))

bench: all
	@python3 tools/bench/run.py $(ROWS)

check-counts: all
	@python3 tests/cli/published.py $(BUILD)/puzzlekit $(SECONDS)

clean:
	rm -rf build

-include $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
