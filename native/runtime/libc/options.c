// `getopt` and `getopt_long`. As in glibc, options may follow operands, and are moved before them,
// unless the letters start with "+".

#include <getopt.h>
#include <stdio.h>
#include <string.h>

char* optarg;
int optind = 1;
int opterr = 1;
int optopt;

typedef struct {
    int count;
    char** words;
    const char* letters;
} Call;

static const char* unread = ""; // The rest of a word such as "-abc".
static int passed_operands;     // They lie just before `optind`.

// Moves the word at `optind` before the operands that were passed.
static char* take_word(const Call* call) {
    char** place = call->words + optind++ - passed_operands;
    char* word = place[passed_operands];
    memmove(place + 1, place, (size_t)passed_operands * sizeof *place);
    *place = word;
    return word;
}

static int complain(const Call* call, const char* format, const char* option,
                    int is_missing_value) {
    if (opterr && *call->letters != ':') {
        fprintf(stderr, "%s: ", call->words[0]);
        fprintf(stderr, format, option);
    }
    return is_missing_value && *call->letters == ':' ? ':' : '?';
}

static int read_letter(const Call* call) {
    char letter[] = {*unread++, '\0'};
    optopt = (unsigned char)*letter;
    const char* known = *letter == ':' ? NULL : strchr(call->letters, *letter);
    int takes_value = known && known[1] == ':';
    if (takes_value && *unread) {
        optarg = (char*)unread;
        unread = "";
    }
    if (!*unread) {
        take_word(call);
    }
    if (takes_value && !optarg && known[2] != ':') {
        if (optind >= call->count) {
            return complain(call, "option requires an argument -- '%s'\n", letter, 1);
        }
        optarg = take_word(call);
    }
    return known ? optopt : complain(call, "invalid option -- '%s'\n", letter, 0);
}

// The one with this name, or the only one whose name starts so.
static const struct option* find_option(const struct option* options, const char* name) {
    size_t length = strcspn(name, "=");
    const struct option* found = NULL;
    int matches = 0;
    for (; options->name; options++) {
        if (strncmp(options->name, name, length) == 0) {
            found = options;
            matches++;
        }
        if (found == options && options->name[length] == '\0') {
            return options;
        }
    }
    return matches == 1 ? found : NULL;
}

static int read_long_option(const Call* call, const struct option* options, int* index) {
    char* word = take_word(call);
    const struct option* option = find_option(options, word + 2);
    optopt = option ? option->val : 0;
    optarg = strchr(word, '=') ? strchr(word, '=') + 1 : NULL;
    if (!option || (optarg && option->has_arg == no_argument)) {
        return complain(call, "unrecognized option '%s'\n", word, 0);
    }
    if (!optarg && option->has_arg == required_argument) {
        if (optind >= call->count) {
            return complain(call, "option '%s' requires an argument\n", word, 1);
        }
        optarg = take_word(call);
    }
    if (index) {
        *index = (int)(option - options);
    }
    if (option->flag) {
        *option->flag = option->val;
    }
    return option->flag ? 0 : option->val;
}

int getopt_long(int count, char* const arguments[], const char* letters,
                const struct option* options, int* index) {
    Call call = {count, (char**)arguments, letters + (*letters == '+')};
    optarg = NULL;
    if (optind == 0) {
        optind = 1;
        unread = "";
        passed_operands = 0;
    }
    if (*unread) {
        return read_letter(&call);
    }
    for (; optind < count; optind++, passed_operands++) {
        const char* word = arguments[optind];
        int is_operand = word[0] != '-' || word[1] == '\0';
        if (strcmp(word, "--") == 0) {
            take_word(&call);
            break;
        }
        if (is_operand && *letters == '+') {
            break;
        }
        if (!is_operand && options && word[1] == '-') {
            return read_long_option(&call, options, index);
        }
        if (!is_operand) {
            unread = word + 1;
            return read_letter(&call);
        }
    }
    optind -= passed_operands;
    passed_operands = 0;
    return -1;
}

int getopt(int count, char* const arguments[], const char* letters) {
    return getopt_long(count, arguments, letters, NULL, NULL);
}
