// How a program starts and ends on Windows, and gets memory. Windows gives it one command line,
// which it must cut into arguments itself.

#include "windows_system.h"

typedef struct {
    size_t* place;
    const size_t* cell;
} ImportUse;

// The compiler lists the data that is to hold an import's address. A null ends it.
extern const ImportUse __selfcc_import_uses[];

// The compiler writes this. Windows starts the x87 unit rounding to a double.
extern void __reset_x87(void);

void* __system_map(size_t size) {
    return VirtualAlloc(NULL, size, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
}

void __system_unmap(void* memory, size_t size) {
    (void)size;
    VirtualFree(memory, 0, MEM_RELEASE);
}

// The console is shared with the shell, so it gets its code page back. Zero if we write to none.
static UINT console_code_page;

void __system_exit(int status) {
    if (console_code_page != 0) {
        SetConsoleOutputCP(console_code_page);
    }
    ExitProcess((UINT)status);
}

pid_t __system_process_id(void) {
    return (pid_t)GetCurrentProcessId();
}

// `length` counts the last zero too, or is -1 to stop at the first.
static char* narrowed(const WCHAR* text, int length, size_t* size) {
    *size = (size_t)WideCharToMultiByte(CP_UTF8, 0, text, length, NULL, 0, NULL, NULL);
    char* narrow = __system_map(*size);
    WideCharToMultiByte(CP_UTF8, 0, text, length, narrow, (int)*size, NULL, NULL);
    return narrow;
}

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

// Microsoft's rules: quotes keep blanks, and inside them two stand for one. Backslashes are special
// only before a quote, where two stand for one and an odd one keeps the quote. The program's own
// name has no such escapes. The argument is rewritten in place; returns what follows it.
static char* take_argument(char* text, bool is_name) {
    char* end = text;
    bool is_quoted = false;
    for (int backslashes = 0; *text && (is_quoted || !is_blank(*text)); text++) {
        if (*text != '"') {
            backslashes = *text == '\\' && !is_name ? backslashes + 1 : 0;
            *end++ = *text;
            continue;
        }
        end -= (backslashes + 1) / 2;
        bool is_doubled = backslashes % 2 == 0 && is_quoted && text[1] == '"' && !is_name;
        if (backslashes % 2 == 1 || is_doubled) {
            *end++ = '"';
        } else {
            is_quoted = !is_quoted;
        }
        text += is_doubled;
        backslashes = 0;
    }
    while (is_blank(*text)) {
        text++;
    }
    *end = '\0';
    return text;
}

static char** read_arguments(int* count) {
    size_t size;
    char* text = narrowed(GetCommandLineW(), -1, &size);
    char** arguments = __system_map((size + 1) * sizeof(char*));
    for (*count = 0; *text; ++*count) {
        arguments[*count] = text;
        text = take_argument(text, *count == 0);
    }
    return arguments;
}

// One string follows another, and an empty one ends them.
static char** read_environment(void) {
    const WCHAR* block = GetEnvironmentStringsW();
    int length = 0;
    while (block[length] || (length > 0 && block[length - 1])) {
        length++;
    }
    size_t size;
    char* text = narrowed(block, length + 1, &size);
    char** entries = __system_map((size + 1) * sizeof(char*));
    for (char** entry = entries; *text; entry++) {
        *entry = text;
        while (*text++) {
        }
    }
    return entries;
}

void __selfcc_start(void) {
#ifdef __x86_64__
    __reset_x87();
#endif
    for (const ImportUse* use = __selfcc_import_uses; use->place; use++) {
        *use->place += *use->cell;
    }
    __descriptor_for(GetStdHandle(STD_INPUT_HANDLE), false);
    __descriptor_for(GetStdHandle(STD_OUTPUT_HANDLE), false);
    __descriptor_for(GetStdHandle(STD_ERROR_HANDLE), false);
    if (__system_is_terminal(1) || __system_is_terminal(2)) {
        console_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
    int count;
    char** arguments = read_arguments(&count);
    __run_program(count, arguments, read_environment());
}
