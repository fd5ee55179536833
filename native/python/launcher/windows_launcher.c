// Starts a bundle's Python on Windows, where a process cannot become another. So it waits for the
// child, ends with its status, and takes it along if it is killed.
//
// LAUNCHER_PYTHON   the interpreter, from this program's folder
// LAUNCHER_PROGRAM  the main file, likewise

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { CANNOT_START = 127, LONGEST_TEXT = 32768 };

// JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here.
typedef struct {
    LONGLONG time_limits[2];
    DWORD flags;
    SIZE_T others[15];
} JobLimits;

typedef struct {
    WCHAR letters[LONGEST_TEXT];
    int length;
} Text;

// NOLINTBEGIN(readability-identifier-naming): the names are Windows's.
DWORD GetModuleFileNameW(HMODULE module, LPWSTR path, DWORD room);
BOOL SetConsoleCtrlHandler(BOOL (*handler)(DWORD event), BOOL adds);

// NOLINTEND(readability-identifier-naming)

static _Noreturn void give_up(const char* what) {
    fprintf(stderr, "%s (Windows error %lu.)\n", what, GetLastError());
    exit(CANNOT_START);
}

// For those that selfcc's list of exports lacks.
static FARPROC from_kernel(const char* name) {
    FARPROC function = GetProcAddress(GetModuleHandleA("kernel32.dll"), name);
    if (!function) {
        give_up("This version of Windows is too old.");
    }
    return function;
}

static void append_wide(Text* text, const WCHAR* more) {
    for (; *more; more++) {
        if (text->length == LONGEST_TEXT - 1) {
            give_up("The command line is too long.");
        }
        text->letters[text->length++] = *more;
    }
    text->letters[text->length] = 0;
}

static void append(Text* text, const char* more) {
    static WCHAR wide[LONGEST_TEXT];
    MultiByteToWideChar(CP_UTF8, 0, more, -1, wide, LONGEST_TEXT);
    append_wide(text, wide);
}

// The final path has links resolved, and starts with \\?\, under which "/" separates nothing.
static void follow_links(WCHAR* path) {
    typedef DWORD (*FinalPath)(HANDLE file, LPWSTR path, DWORD room, DWORD flags);
    static WCHAR final[LONGEST_TEXT];
    HANDLE file = CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    DWORD length =
        ((FinalPath)from_kernel("GetFinalPathNameByHandleW"))(file, final, LONGEST_TEXT, 0);
    CloseHandle(file);
    if (length == 0 || length >= LONGEST_TEXT) {
        return; // Some drives have no final paths.
    }
    DWORD start = 4;       // \\?\C:\folder
    if (final[5] != ':') { // \\?\UNC\server becomes \\server
        start = 6;
        final[start] = '\\';
    }
    for (DWORD index = start; index <= length; index++) {
        path[index - start] = final[index];
    }
}

// With its last backslash.
static const WCHAR* own_folder(void) {
    static WCHAR path[LONGEST_TEXT];
    if (GetModuleFileNameW(NULL, path, LONGEST_TEXT) == 0) {
        give_up("Cannot find this program's own file.");
    }
    follow_links(path);
    WCHAR* name = path;
    for (WCHAR* letter = path; *letter; letter++) {
        name = *letter == '\\' ? letter + 1 : name;
    }
    *name = 0;
    return path;
}

// All that follows our own name, untouched, so that no quoting is lost.
static const WCHAR* given_arguments(void) {
    const WCHAR* rest = GetCommandLineW();
    for (BOOL is_quoted = FALSE; *rest && (is_quoted || (*rest != ' ' && *rest != '\t')); rest++) {
        is_quoted ^= *rest == '"';
    }
    return rest;
}

static HANDLE inheritable(DWORD stream) {
    HANDLE copy = NULL;
    DuplicateHandle(GetCurrentProcess(), GetStdHandle(stream), GetCurrentProcess(), &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return copy;
}

// Windows ends a job's processes when its last handle closes. Python's own children stay free.
static void tie_to_us(HANDLE process) {
    typedef HANDLE (*CreateJob)(void* security, LPCWSTR name);
    typedef BOOL (*SetLimits)(HANDLE job, int kind, void* limits, DWORD size);
    typedef BOOL (*Assign)(HANDLE job, HANDLE process);

    enum { EXTENDED_LIMITS = 9, SILENT_BREAKAWAY = 0x1000, KILL_ON_CLOSE = 0x2000 };

    JobLimits limits = {.flags = SILENT_BREAKAWAY | KILL_ON_CLOSE};
    HANDLE job = ((CreateJob)from_kernel("CreateJobObjectW"))(NULL, NULL);
    ((SetLimits)from_kernel("SetInformationJobObject"))(job, EXTENDED_LIMITS, &limits,
                                                        sizeof limits);
    ((Assign)from_kernel("AssignProcessToJobObject"))(job, process);
}

// Ctrl+C reaches every process of the console. What it means is Python's to decide.
static BOOL leave_to_python(DWORD event) {
    (void)event;
    return TRUE;
}

int main(void) {
    static Text python;
    static Text command;
    const WCHAR* folder = own_folder();
    append_wide(&python, folder);
    append(&python, LAUNCHER_PYTHON);
    append(&command, "\"");
    append_wide(&command, python.letters);
    append(&command, "\" -I \"");
    append_wide(&command, folder);
    append(&command, LAUNCHER_PROGRAM "\"");
    append_wide(&command, given_arguments());

    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = inheritable(STD_INPUT_HANDLE),
                          .hStdOutput = inheritable(STD_OUTPUT_HANDLE),
                          .hStdError = inheritable(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    SetConsoleCtrlHandler(leave_to_python, TRUE);
    if (!CreateProcessW(python.letters, command.letters, NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &child)) {
        give_up("Cannot start " LAUNCHER_PYTHON
                ". Move the bundle whole, or make a link to its launcher.");
    }
    tie_to_us(child.hProcess);
    DWORD status = CANNOT_START;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
