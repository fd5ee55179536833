// Gives the tests' Mach-O loader `_NSGetExecutablePath`. Link it with --wrap=dlsym.

#include <stdio.h>
#include <string.h>

void* __real_dlsym(void* library, const char* name);

static const char* program;

__attribute__((constructor)) static void remember(int count, char** arguments) {
    program = arguments[count > 1];
}

static int executable_path(char* path, unsigned* size) {
    return snprintf(path, *size, "%s", program) < (int)*size ? 0 : -1;
}

void* __wrap_dlsym(void* library, const char* name) {
    return strcmp(name, "_NSGetExecutablePath") == 0 ? executable_path : __real_dlsym(library, name);
}
