#include "check.h"

#define TEXT(...) #__VA_ARGS__
#define EXPANDED(...) TEXT(__VA_ARGS__)
#define JOIN(left, right) left##right
#define TWICE(x) x x
#define NOTHING
#define ITSELF (1 + ITSELF)
#define PING(x) PONG(x)
#define PONG(x) PING(x)
#define APPLY(macro, ...) macro(__VA_ARGS__)

#if defined NOTHING && !defined(MISSING) && (~0U > 1) && (1 || 1 / 0) && 'a' == 97
#define CHOSEN 1
#elif 1 / 0
#else
#error not this one
#endif

int main(void) {
    CHECK_TEXT(EXPANDED(JOIN(1, 2) JOIN(, x) JOIN(, ) JOIN(<, <=)), "12 x <<=");
    CHECK_TEXT(EXPANDED(ITSELF PING(1)), "(1 + ITSELF) PING(1)");
    CHECK_TEXT(EXPANDED(TWICE(TWICE(a)) TWICE), "a a a a TWICE");
    CHECK_TEXT(EXPANDED(APPLY(JOIN, NOT, HING) end), "end");
    CHECK_TEXT(TEXT("a\n" '"'), "\"a\\n\" '\"'");
    CHECK(CHOSEN);
#line 700 "elsewhere.c"
    CHECK(__LINE__ == 700);
    CHECK_TEXT(__FILE__, "elsewhere.c");
    return finish();
}
