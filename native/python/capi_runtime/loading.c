// Finds a CPython, and looks up what we use of it.

#include "program.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-macro-parentheses): these are parts of declarations.
#define FUNCTION(result, name, parameters) result(*name) parameters;
#define OBJECT(name, symbol) Object name;
#define EXCEPTION(name) Object name;
// NOLINTEND(bugprone-macro-parentheses)
#include "cpython_list.h"

static const struct {
    const char* name;
    void* place;
    bool is_variable; // The symbol is a pointer to the object, and not the object.
} symbols[] = {

#define FUNCTION(result, name, parameters) {#name, &(name), false},
#define OBJECT(name, symbol) {#symbol, &(name), false},
#define EXCEPTION(name) {#name, &(name), true},
#include "cpython_list.h"
};

static char load_problem[PATH_MAX + 100];

// Extension modules expect CPython's symbols among the global ones.
static bool load_library(const char* path) {
    void* library = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    if (!library) {
        snprintf(load_problem, sizeof load_problem, "%s", dlerror());
        return false;
    }
    for (int index = 0; index < COUNT_OF(symbols); index++) {
        void* address = dlsym(library, symbols[index].name);
        if (!address) {
            snprintf(load_problem, sizeof load_problem, "%s has no %s", path, symbols[index].name);
            dlclose(library);
            return false;
        }
        memcpy(symbols[index].place, symbols[index].is_variable ? address : &address,
               sizeof address);
    }
    return true;
}

// PREFIX/bin/python has its library in PREFIX/lib, or else where the system looks for libraries.
static bool load_library_of(const char* executable) {
    const char* name = strrchr(program->library, '/');
    name = name ? name + 1 : program->library;
    char folder[PATH_MAX];
    char path[2 * PATH_MAX];
    if (!realpath(executable, folder)) {
        return false;
    }
    *strrchr(folder, '/') = 0;
    snprintf(path, sizeof path, "%s/../lib/%s", folder, name);
    return load_library(path) || load_library(name);
}

static const char* load_from_path(void) {
    static char executable[PATH_MAX];
    for (const char* rest = getenv("PATH"); rest && *rest;) {
        int length = (int)strcspn(rest, ":");
        snprintf(executable, sizeof executable, "%.*s/python3.%d", length, rest,
                 program->minor_version);
        if (rest[0] == '/' && access(executable, X_OK) == 0 && load_library_of(executable)) {
            return executable;
        }
        rest += length + (rest[length] == ':');
    }
    return NULL;
}

const char* load_cpython(void) {
    if (access(program->executable, X_OK) == 0 && load_library(program->library)) {
        return program->executable;
    }
    const char* executable = load_from_path();
    if (!executable) {
        fprintf(stderr,
                "This program needs CPython 3.%d with its shared library.\n"
                "It was built for %s and %s.\n"
                "It could not use those, nor any python3.%d on PATH.\n%s%s",
                program->minor_version, program->executable, program->library,
                program->minor_version, load_problem, *load_problem ? "\n" : "");
    }
    return executable;
}
