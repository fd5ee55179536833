// Commands for cmd.exe. As with Microsoft's C library, the status is the command's own.

#include "file.h"
#include "windows_system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// The strings, each with its zero, and then one more zero.
static WCHAR* joined_and_widened(const char* const* texts) {
    size_t room = 2;
    for (const char* const* text = texts; *text; text++) {
        room += strlen(*text) + 1;
    }
    WCHAR* wide = calloc(room, sizeof *wide);
    for (size_t used = 0; wide && *texts; texts++) {
        used +=
            (size_t)MultiByteToWideChar(CP_UTF8, 0, *texts, -1, wide + used, (int)(room - used));
    }
    return wide;
}

static HANDLE inheritable_copy(HANDLE handle) {
    HANDLE copy = NULL;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return copy;
}

// Returns the process, or null. With /s, the shell removes just the outer quotes.
static HANDLE start_shell(const char* command, HANDLE input, HANDLE output) {
    char* line = NULL;
    const char* shell = getenv("ComSpec") ? getenv("ComSpec") : "cmd.exe";
    if (asprintf(&line, "\"%s\" /s /c \"%s\"", shell, command) < 0) {
        return NULL;
    }
    WCHAR* wide_line = joined_and_widened((const char*[]){line, NULL});
    WCHAR* environment = joined_and_widened((const char* const*)environ);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = inheritable_copy(input),
                          .hStdOutput = inheritable_copy(output),
                          .hStdError = inheritable_copy(__handle_of(2))};
    PROCESS_INFORMATION process = {0};
    if (wide_line && environment &&
        CreateProcessW(NULL, wide_line, NULL, NULL, TRUE, CREATE_UNICODE_ENVIRONMENT, environment,
                       NULL, &start, &process)) {
        CloseHandle(process.hThread);
    } else {
        __checked(__last_error());
    }
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    free(environment);
    free(wide_line);
    free(line);
    return process.hProcess;
}

static int wait_for(HANDLE process) {
    DWORD status = (DWORD)-1;
    if (process) {
        WaitForSingleObject(process, INFINITE);
        GetExitCodeProcess(process, &status);
        CloseHandle(process);
    }
    return (int)status;
}

int system(const char* command) {
    return command ? wait_for(start_shell(command, __handle_of(0), __handle_of(1))) : 1;
}

FILE* popen(const char* command, const char* mode) {
    HANDLE reading;
    HANDLE writing;
    bool reads = *mode == 'r';
    if (!reads && *mode != 'w') {
        errno = EINVAL;
        return NULL;
    }
    if (!CreatePipe(&reading, &writing, NULL, 0)) {
        __checked(__last_error());
        return NULL;
    }
    HANDLE process = reads ? start_shell(command, __handle_of(0), writing)
                           : start_shell(command, reading, __handle_of(1));
    CloseHandle(reads ? writing : reading);
    int descriptor = (int)__checked(__descriptor_for(reads ? reading : writing, false));
    FILE* file = process ? __file_of_descriptor(descriptor, mode) : NULL;
    if (file) {
        file->process = (ssize_t)process;
    } else {
        __system_close(descriptor);
    }
    return file;
}

int pclose(FILE* file) {
    HANDLE process = (HANDLE)file->process;
    fclose(file);
    return wait_for(process);
}
