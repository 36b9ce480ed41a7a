/* Options may stand anywhere, as --name value or --name=value, and -- ends them. They cannot be
 * abbreviated: an abbreviation that works today would break when an option is added. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

static const Command *command_named(const char *name) {
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        if (strcmp(command->name, name) == 0) {
            return command;
        }
    }
    return NULL;
}

static const Flag *flag_for(const char *word) {
    const size_t length = strcspn(word, "=");
    for (const Flag *flag = FLAGS; flag->name != NULL; flag++) {
        if (word[1] == '-'
                ? length == strlen(flag->name) + 2 && strncmp(word + 2, flag->name, length - 2) == 0
                : length == 2 && word[1] == flag->letter) {
            return flag;
        }
    }
    return NULL;
}

bool set_option(Invocation *invocation, const char *name, const char *value) {
    pk_error error;
    const pk_status status = pk_options_set(invocation->options, name, value, &error);
    if (status != PK_OK) {
        invocation->ran_out = status == PK_STOPPED;
        report_error(&error);
    }
    return status == PK_OK;
}

/* The library reads these, but the command line has to know of them too. */
static void note_option(Invocation *invocation, const char *name, const char *value) {
    invocation->seed = strcmp(name, "seed") == 0 ? strtoull(value, NULL, 10) : invocation->seed;
    invocation->timeout = strcmp(name, "timeout") == 0 ? strtod(value, NULL) : invocation->timeout;
    invocation->format = strcmp(name, "format") == 0 ? value : invocation->format;
    invocation->lists |= strcmp(name, "solutions") == 0;
    invocation->traces |= strcmp(name, "trace") == 0;
    invocation->is_quiet |= strcmp(name, "quiet") == 0;
}

static bool set_puzzle_count(Invocation *invocation, const char *value) {
    const bool is_number = strlen(value) < 7 && value[strspn(value, "0123456789")] == '\0';
    invocation->puzzle_count = is_number ? strtoull(value, NULL, 10) : 0;
    return invocation->puzzle_count > 0 ||
           complain("--puzzles cannot be '%s'", value, "give a whole number from 1 to 999999");
}

static bool apply_flag(Invocation *invocation, const Flag *flag, const char *value) {
    if (strcmp(flag->name, "help") == 0) {
        invocation->wants_help = true;
    } else if (strcmp(flag->name, "version") == 0) {
        invocation->wants_version = true;
    } else if (strcmp(flag->name, "output") == 0) {
        invocation->output_path = strcmp(value, "-") == 0 ? NULL : value;
    } else if (strcmp(flag->name, "puzzles") == 0) {
        return set_puzzle_count(invocation, value);
    } else if (strcmp(flag->name, "proof") == 0) {
        invocation->proof_prefix = value;
        return set_option(invocation, "proof", "true");
    } else {
        note_option(invocation, flag->name, value);
        return set_option(invocation, flag->name, value);
    }
    return true;
}

/* The library is offered the name, for the sake of its suggestion. */
static void refuse_flag(const Invocation *invocation, const char *word) {
    char name[64];
    const char *const start = word + strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    pk_error error = {0};
    pk_options_set(invocation->options, name, "", &error);
    char suggested[64];
    const bool has_suggestion =
        sscanf(error.hint, "did you mean %63[-a-z]", suggested) == 1 && flag_for(suggested) != NULL;
    complain("there is no option '%s'", word,
             has_suggestion ? error.hint : "puzzlekit --help lists the options");
}

static bool refuse_command(const char *word) {
    char hint[256] = "the commands are";
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        const size_t used = strlen(hint);
        snprintf(hint + used, sizeof hint - used, "%s %s", command == COMMANDS ? "" : ",",
                 command->name);
    }
    return complain("there is no command '%s'", word, hint);
}

/* Takes the option at words[*at], and its value. */
static const Flag *take_flag(Invocation *invocation, char **words, size_t count, size_t *at) {
    const char *const word = words[*at];
    const Flag *const flag = flag_for(word);
    const char *const equals = strchr(word, '=');
    if (flag == NULL) {
        refuse_flag(invocation, word);
    } else if (flag->value == NULL && equals != NULL) {
        complain("--%s takes no value", flag->name, "leave out the '=' and what follows");
    } else if (flag->value != NULL && equals == NULL && *at + 1 == count) {
        complain("%s needs a value", word, "puzzlekit --help describes it");
    } else if (apply_flag(invocation, flag,
                          flag->value == NULL ? "true"
                          : equals != NULL    ? equals + 1
                                              : words[++*at])) {
        return flag;
    }
    return NULL;
}

static bool check_usage(const Invocation *invocation, uint64_t flags_given) {
    const Command *const command = invocation->command;
    char hint[128];
    for (const Flag *flag = FLAGS; flag->name != NULL; flag++) {
        if ((flags_given >> (flag - FLAGS) & 1) && (flag->commands & command->id) == 0) {
            snprintf(hint, sizeof hint, "puzzlekit %s --help lists its options", command->name);
            return complain("--%s does not apply to this command", flag->name,
                            strcmp(flag->name, "count") == 0 ? "to count, use puzzlekit count FILE"
                                                             : hint);
        }
    }
    snprintf(hint, sizeof hint, "usage: puzzlekit %s %s [OPTION...]", command->name,
             command->operands);
    if (invocation->operand_count < command->least) {
        return complain("%s is missing a file", command->name, hint);
    }
    if (invocation->operand_count > command->most) {
        return complain("'%s' is one argument too many", invocation->operands[command->most], hint);
    }
    size_t from_input = 0;
    for (size_t i = 0; i < invocation->operand_count; i++) {
        from_input += strcmp(invocation->operands[i], "-") == 0;
    }
    return from_input <= 1 ||
           complain("'%s' is given twice", "-", "only one file can come from standard input");
}

bool parse_arguments(Invocation *invocation, char **words, size_t count) {
    uint64_t flags_given = 0;
    size_t plain = 0;
    bool takes_options = true;
    for (size_t at = 0; at < count; at++) {
        if (takes_options && strcmp(words[at], "--") == 0) {
            takes_options = false;
        } else if (takes_options && words[at][0] == '-' && words[at][1] != '\0') {
            const Flag *const flag = take_flag(invocation, words, count, &at);
            if (flag == NULL) {
                return false;
            }
            flags_given |= UINT64_C(1) << (flag - FLAGS);
        } else if (plain == 0 && strcmp(words[at], "help") == 0) {
            invocation->wants_help = true;
        } else {
            words[plain++] = words[at];
        }
    }
    const bool only_asks = invocation->wants_help || invocation->wants_version;
    if (plain == 0) {
        return only_asks || complain("%s needs a command", "puzzlekit",
                                     "try puzzlekit solve FILE, or puzzlekit --help");
    }
    invocation->command = command_named(words[0]);
    invocation->operands = words + 1;
    invocation->operand_count = plain - 1;
    if (invocation->command == NULL) {
        return refuse_command(words[0]);
    }
    return only_asks || check_usage(invocation, flags_given);
}
