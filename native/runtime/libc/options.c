// POSIX's `getopt`, which stops at the first word that is not an option.

#include <getopt.h>
#include <stdio.h>
#include <string.h>

char* optarg;
int optind = 1;
int opterr = 1;
int optopt;

static const char* unread = ""; // The rest of a word such as "-abc".

static int complain(const char* program, const char* letters, const char* complaint) {
    if (opterr && *letters != ':') {
        fprintf(stderr, "%s: %s -- '%c'\n", program, complaint, optopt);
    }
    return '?';
}

int getopt(int count, char* const arguments[], const char* letters) {
    if (!*unread) {
        if (optind >= count || arguments[optind][0] != '-' || arguments[optind][1] == '\0') {
            return -1;
        }
        if (strcmp(arguments[optind], "--") == 0) {
            optind++;
            return -1;
        }
        unread = arguments[optind] + 1;
    }
    optopt = (unsigned char)*unread++;
    const char* known = optopt == ':' ? NULL : strchr(letters, optopt);
    int takes_value = known && known[1] == ':';
    optind += !*unread || takes_value;
    if (!known) {
        return complain(arguments[0], letters, "invalid option");
    }
    if (takes_value && !*unread && optind >= count) {
        return *letters == ':' ? ':'
                               : complain(arguments[0], letters, "option requires an argument");
    }
    if (takes_value) {
        optarg = *unread ? (char*)unread : arguments[optind++];
        unread = "";
    }
    return optopt;
}
