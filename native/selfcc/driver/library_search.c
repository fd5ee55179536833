#include "library_search.h"

#include <ctype.h>

// Debian keeps another processor's files in /usr/TRIPLE, or among its own under that name.
static Strings system_library_folders(const Target* target) {
    Strings folders = {0};
    PUSH(folders, "/usr/local/lib");
    PUSH(folders, format("/usr/lib/%s", target->triple));
    PUSH(folders, format("/lib/%s", target->triple));
    PUSH(folders, format("/usr/%s/lib", target->triple));
    PUSH(folders, "/usr/lib64");
    PUSH(folders, "/usr/lib");
    return folders;
}

Strings system_header_folders(const Target* target) {
    Strings folders = {0};
    PUSH(folders, "/usr/local/include");
    PUSH(folders, format("/usr/include/%s", target->triple));
    PUSH(folders, format("/usr/%s/include", target->triple));
    PUSH(folders, "/usr/include");
    return folders;
}

// `libz.so` comes with the headers. Without it, or if it is a linker's script, `libz.so.1` will do.
static Strings file_names_of(const char* name, const Target* target) {
    enum { HIGHEST_VERSION_TRIED = 9 };

    Strings names = {0};
    if (target->system->kind == WINDOWS) {
        PUSH(names, format("%s.dll", name));
        PUSH(names, format("lib%s.dll", name));
    } else if (target->system->kind == MACOS) {
        PUSH(names, format("lib%s.dylib", name));
    } else {
        PUSH(names, format("lib%s.so", name));
        for (int version = HIGHEST_VERSION_TRIED; version >= 0; version--) {
            PUSH(names, format("lib%s.so.%d", name, version));
        }
    }
    return names;
}

static bool read_from(Strings folders, Strings names, const Target* target,
                      SharedLibrary* library) {
    for (int folder = 0; folder < folders.count; folder++) {
        for (int name = 0; name < names.count; name++) {
            const char* path = format("%s/%s", folders.items[folder], names.items[name]);
            if (read_shared_library(path, target, library)) {
                return true;
            }
        }
    }
    return false;
}

// Windows ignores the case of a name, and Microsoft writes `Kernel32`.
static const char* name_of_list(const char* name, const Target* target) {
    Bytes list = {0};
    for (; *name; name++) {
        append_byte(&list, target->system->kind == WINDOWS ? tolower((unsigned char)*name) : *name);
    }
    append_text(&list, ".exports");
    return format("%s/%s", target->system->name, list.data);
}

// Of Windows and macOS nothing need be installed: the runtime lists what their libraries export.
SharedLibrary find_library(const Options* options, const RuntimeFiles* runtime, const char* name) {
    const Target* target = options->target;
    Strings names = file_names_of(name, target);
    SharedLibrary library;
    if (read_from(options->library_folders, names, target, &library) ||
        (target->system->kind == LINUX &&
         read_from(system_library_folders(target), names, target, &library))) {
        return library;
    }
    const RuntimeFile* list = find_runtime_file(runtime, name_of_list(name, target));
    if (!list) {
        fail("cannot find -l%s: there is no shared library %s for %s, and selfcc does not support "
             "static ones",
             name, names.items[0], target->triple);
    }
    return library_of_list(list->text);
}
