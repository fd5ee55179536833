#include "runtime_pack.h"

#include <ctype.h>
#include <string.h>

bool is_runtime_path(const char* path) {
    return strncmp(path, RUNTIME_FOLDER, strlen(RUNTIME_FOLDER)) == 0;
}

RuntimeFiles unpack_runtime(void) {
    RuntimeFiles files = {0};
    for (const char* path = selfcc_runtime_pack; *path;) {
        const char* text = path + strlen(path) + 1;
        RuntimeFile file = {path, text, strlen(text)};
        PUSH(files, file);
        path = text + file.size + 1;
    }
    return files;
}

const RuntimeFile* find_runtime_file(const RuntimeFiles* files, const char* path) {
    for (int index = 0; index < files->count; index++) {
        if (strcmp(files->items[index].path, path) == 0) {
            return &files->items[index];
        }
    }
    return NULL;
}

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

Name* global_declared_on(const char* line) {
    if (!is_name_character(*line) || strncmp(line, "static ", 7) == 0 ||
        strncmp(line, "extern ", 7) == 0 || strncmp(line, "typedef ", 8) == 0) {
        return NULL;
    }
    const char* end = line + strcspn(line, "([=;{\n");
    if (*end == '{' || *end == '\n') {
        return NULL;
    }
    while (end[-1] == ' ') {
        end--;
    }
    const char* start = end;
    while (start > line && is_name_character(start[-1])) {
        start--;
    }
    return intern(start, (int)(end - start));
}
