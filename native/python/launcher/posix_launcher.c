// Starts a bundle's Python on Linux and macOS. It becomes that process, so the streams, the signals
// and the exit status need no forwarding.
//
// LAUNCHER_DEPTH      how many names to take off its own path to reach the folder of those below
// LAUNCHER_PYTHON     the interpreter
// LAUNCHER_LIBRARIES  the folder of shared libraries, on Linux
// LAUNCHER_PROGRAM    the main file. Without it, this stands in for the interpreter itself.

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CANNOT_START = 127, MOST_ADDED_ARGUMENTS = 8, MOST_LINKS = 40 };

static _Noreturn void give_up(const char* action, const char* path, const char* advice) {
    fprintf(stderr, "Cannot %s %s: %s\n", action, path, advice);
    exit(CANNOT_START);
}

static char* joined(const char* first, const char* separator, const char* second) {
    size_t size = strlen(first) + strlen(separator) + strlen(second) + 1;
    char* text = malloc(size);
    if (!text) {
        give_up("start", first, "there is no memory left.");
    }
    snprintf(text, size, "%s%s%s", first, separator, second);
    return text;
}

static void drop_last_name(char* path) {
    char* slash = strrchr(path, '/');
    *(slash ? slash : path) = '\0';
}

// As `realpath`, which our C library has only on Linux, and there only with /proc.
static bool resolve(const char* path, char* resolved) {
    char other[PATH_MAX] = "";
    if (*path != '/' && !getcwd(other, sizeof other)) {
        return false;
    }
    char* rest = joined(other, "/", path);
    *resolved = '\0';
    for (int links = 0; *(rest += strspn(rest, "/"));) {
        size_t length = strcspn(rest, "/");
        size_t used = strlen(resolved);
        if (used + length + 2 > PATH_MAX || links > MOST_LINKS) {
            return false;
        }
        if (length == 2 && strncmp(rest, "..", 2) == 0) {
            drop_last_name(resolved);
        } else if (length != 1 || *rest != '.') {
            snprintf(resolved + used, length + 2, "/%s", rest);
        }
        rest += length;
        ssize_t size = readlink(resolved, other, sizeof other - 1);
        if (size > 0) {
            other[size] = '\0';
            resolved[*other == '/' ? 0 : used] = '\0';
            rest = joined(other, "/", rest);
            links++;
        }
    }
    return access(resolved, F_OK) == 0;
}

#ifdef __APPLE__

int _NSGetExecutablePath(char* path, unsigned* size);

static bool find_self(char* resolved) {
    char path[PATH_MAX];
    unsigned size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 && resolve(path, resolved);
}

#else

extern char** environ;

// The path that was given to `execve`. The kernel puts it among the pairs after the environment.
static const char* executed_path(void) {
    enum { AT_EXECFN = 31 };

    char** entry = environ;
    while (*entry) {
        entry++;
    }
    for (const size_t* pair = (const size_t*)(entry + 1); pair[0] != 0; pair += 2) {
        if (pair[0] == AT_EXECFN) {
            return (const char*)pair[1];
        }
    }
    return "";
}

// A container may have no /proc.
static bool find_self(char* resolved) {
    return resolve("/proc/self/exe", resolved) || resolve(executed_path(), resolved);
}

// The loader reads this variable once, so sitecustomize.py takes our folder off it again.
static void offer_libraries(const char* root) {
    // The variable has no way to quote these characters, but the loader knows where Python is.
    const char* folder =
        strpbrk(root, ":;$") ? "$ORIGIN/../lib" : joined(root, "/", LAUNCHER_LIBRARIES);
    const char* others = getenv("LD_LIBRARY_PATH");
    setenv("LD_LIBRARY_PATH", others && *others ? joined(folder, ":", others) : folder, 1);
}

#endif

int main(int count, char** given) {
    static char root[PATH_MAX];
    char** arguments = calloc((size_t)count + MOST_ADDED_ARGUMENTS, sizeof *arguments);
    if (!arguments || !find_self(root)) {
        give_up("find", "this program's own file", strerror(errno));
    }
    for (int level = 0; level < LAUNCHER_DEPTH; level++) {
        drop_last_name(root);
    }

    char** next = arguments;
    *next++ = joined(root, "/", LAUNCHER_PYTHON);
#ifdef __APPLE__
    *next++ = "-B"; // A new file would break the application's seal.
#else
    offer_libraries(root);
    *next++ = "-Xbundled_libraries";
#endif
#ifdef LAUNCHER_PROGRAM
    *next++ = "-I";
    *next++ = joined(root, "/", LAUNCHER_PROGRAM);
#else
    *next++ = "-Es"; // As -I, but a script still finds the modules beside it.
#endif
    for (int index = 1; index < count; index++) {
        *next++ = given[index];
    }

    execv(arguments[0], arguments);
    give_up("start", arguments[0],
            access(arguments[0], F_OK) == 0
                ? "it may not be run here, or it is for another system."
                : "it is missing. Move the bundle whole, or make a link to its launcher.");
}
