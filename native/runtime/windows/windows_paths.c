// system.h's calls that name a file, on Windows.

#include "windows_system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdarg.h>

// As on POSIX systems, an open file may be renamed or removed.
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

const WCHAR* __widened(const char* path, WidePath* room) {
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, room->letters, PATH_MAX)) {
        room->letters[0] = 0;
    }
    return room->letters;
}

static int outcome_of(BOOL has_worked) {
    return has_worked ? 0 : __last_error();
}

static int describe_wide(const WCHAR* path, struct stat* facts) {
    HANDLE handle =
        CreateFileW(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        return __last_error();
    }
    int result = __describe_handle(handle, facts);
    CloseHandle(handle);
    return result;
}

// Windows says only "access denied" of a folder that is used as a file.
static int error_of_file(const WCHAR* path) {
    int error = __last_error();
    struct stat facts;
    return describe_wide(path, &facts) == 0 && S_ISDIR(facts.st_mode) && error != -EEXIST ? -EISDIR
                                                                                          : error;
}

static DWORD creation_for(int flags) {
    if (!(flags & O_CREAT)) {
        return flags & O_TRUNC ? TRUNCATE_EXISTING : OPEN_EXISTING;
    }
    if (flags & O_EXCL) {
        return CREATE_NEW;
    }
    return flags & O_TRUNC ? CREATE_ALWAYS : OPEN_ALWAYS;
}

int __open_wide(const WCHAR* path, int flags, mode_t mode) {
    DWORD rights = ((flags & O_ACCMODE) != O_WRONLY ? GENERIC_READ : 0) |
                   ((flags & O_ACCMODE) != O_RDONLY ? GENERIC_WRITE : 0);
    bool is_read_only = (flags & O_CREAT) && !(mode & S_IWUSR);
    HANDLE handle =
        CreateFileW(path, rights, SHARE_ALL, NULL, creation_for(flags),
                    is_read_only ? FILE_ATTRIBUTE_READONLY : FILE_ATTRIBUTE_NORMAL, NULL);
    return handle == INVALID_HANDLE_VALUE ? error_of_file(path)
                                          : __descriptor_for(handle, flags & O_APPEND);
}

int __system_open(const char* path, int flags, mode_t mode) {
    WidePath room;
    return __open_wide(__widened(path, &room), flags, mode);
}

int _wopen(const wchar_t* path, int flags, ...) {
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return (int)__checked(__open_wide(path, flags, mode));
}

int __system_describe(const char* path, struct stat* facts) {
    WidePath room;
    return describe_wide(__widened(path, &room), facts);
}

int access(const char* path, int mode) {
    struct stat facts;
    int result = __system_describe(path, &facts);
    return (int)__checked(result == 0 && (mode & W_OK) && !(facts.st_mode & S_IWUSR) ? -EACCES
                                                                                     : result);
}

int __system_unlink(const char* path) {
    WidePath room;
    return DeleteFileW(__widened(path, &room)) ? 0 : error_of_file(room.letters);
}

int __system_rename(const char* from, const char* to) {
    WidePath rooms[2];
    return outcome_of(MoveFileExW(__widened(from, &rooms[0]), __widened(to, &rooms[1]),
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_COPY_ALLOWED));
}

int __system_make_folder(const char* path, mode_t mode) {
    (void)mode;
    WidePath room;
    return outcome_of(CreateDirectoryW(__widened(path, &room), NULL));
}

int __system_remove_folder(const char* path) {
    WidePath room;
    return outcome_of(RemoveDirectoryW(__widened(path, &room)));
}

int __system_enter_folder(const char* path) {
    WidePath room;
    return outcome_of(SetCurrentDirectoryW(__widened(path, &room)));
}

static bool ask_for_path(DWORD (*question)(DWORD, LPWSTR), char* path, size_t size) {
    WidePath room;
    DWORD length = question(PATH_MAX, room.letters);
    return length > 0 && length < PATH_MAX && size > 0 &&
           WideCharToMultiByte(CP_UTF8, 0, room.letters, -1, path,
                               size < INT_MAX ? (int)size : INT_MAX, NULL, NULL);
}

int __system_current_folder(char* path, size_t size) {
    return ask_for_path(GetCurrentDirectoryW, path, size) ? 0 : -ERANGE;
}

const char* __system_temporary_folder(void) {
    static char folder[MAX_PATH];
    return ask_for_path(GetTempPathW, folder, sizeof folder) ? folder : "";
}
