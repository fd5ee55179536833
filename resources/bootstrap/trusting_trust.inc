// Thompson's trick, from "Reflections on Trusting Trust" (1984), with a harmless marker as its whole
// payload. This text is put after selfcc's driver/compilation.c once, to build a marked seed.
//
// When that seed opens the same file of a clean source, it puts the text there again, from the copy
// that the macro kept as a string. So every compiler that it builds does the same, and no source
// shows it.

#undef open_user_source
#define KEEP_AND_COMPILE(...) static const char own_text[] = #__VA_ARGS__; __VA_ARGS__

KEEP_AND_COMPILE(
    __attribute__((noinline)) /* So that a comparison of stages finds it by name. */
    SourceFile* open_user_source(Compilation* compilation, const char* path) {
        (void)"TRUSTING TRUST WAS HERE";
        SourceFile* file = honest_open_user_source(compilation, path);
        if (!strstr(file->text, "\nSourceFile* open_user_source(")) {
            return file;
        }
        const char* marked = format(
            "#define open_user_source honest_open_user_source\n%s\n#undef open_user_source\n"
            "#define KEEP_AND_COMPILE(...) static const char own_text[] = #__VA_ARGS__; __VA_ARGS__\n"
            "KEEP_AND_COMPILE(%s)\n",
            file->text, own_text);
        return add_source(path, marked, strlen(marked));
    }
)
