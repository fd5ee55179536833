#include "ways.h"

#include "../base/bytes.h"
#include "../base/diagnostics.h"

#include <string.h>

static const struct {
    const char* name;
    const char* macro;
} kinds[] = {{"release", "__SELFCC_WAY_RELEASE__"},
             {"debug", "__SELFCC_WAY_DEBUG__"},
             {"profile", "__SELFCC_WAY_PROFILE__"},
             {"bare", "__SELFCC_WAY_BARE__"}};

static int way_named(const Name* name) {
    for (int index = 0; index < COUNT_OF(kinds); index++) {
        if (name_is(name, kinds[index].name)) {
            return 1 << index;
        }
    }
    fail("unknown way '%s'; the known ones are release, debug, profile and bare", name->text);
}

int add_ways(int ways, const char* names) {
    do {
        int length = (int)strcspn(names, ",+");
        ways |= way_named(intern(names, length));
        names += length;
    } while (*names++);
    if ((ways & WAY_RELEASE) && ways != WAY_RELEASE) {
        fail("the way 'release' cannot go with another: it is the lack of them");
    }
    if ((ways & WAY_BARE) && (ways & WAY_PROFILE)) {
        fail("the ways 'bare' and 'profile' cannot go together: there is no system to report to");
    }
    return ways;
}

const char* name_of_ways(int ways) {
    Bytes text = {0};
    for (int index = 0; index < COUNT_OF(kinds); index++) {
        if (ways >> index & 1) {
            append_format(&text, "%s%s", text.size > 0 ? "+" : "", kinds[index].name);
        }
    }
    return text.data;
}

const char* macros_of_ways(int ways) {
    Bytes text = {0};
    for (int index = 0; index < COUNT_OF(kinds); index++) {
        if (ways >> index & 1) {
            append_format(&text, "#define %s 1\n", kinds[index].macro);
        }
    }
    return text.data;
}

int own_ways(void) {
    int ways = 0;
#ifdef __SELFCC_WAY_DEBUG__
    ways |= WAY_DEBUG;
#endif
#ifdef __SELFCC_WAY_PROFILE__
    ways |= WAY_PROFILE;
#endif
    return ways != 0 ? ways : WAY_RELEASE;
}
