/* Looks up what is in stock. Tick "Run and debug" to see it crash. */
#include <stdio.h>
#include <string.h>

struct item {
    const char *name;
    int count;
};

static const struct item items[] = {{"bolts", 40}, {"nuts", 25}, {NULL, 0}};

static int count_of(const char *wanted) {
    for (int i = 0; i < 3; i++) {
        if (strcmp(items[i].name, wanted) == 0) {
            return items[i].count;
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    const char *wanted = argc > 1 ? argv[1] : "washers";
    printf("%s: %d\n", wanted, count_of(wanted));
    return 0;
}
