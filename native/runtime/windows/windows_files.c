// system.h's open files, on Windows. No line ending is translated.

#include "windows_system.h"

#include <errno.h>
#include <fcntl.h>

enum { MOST_DESCRIPTORS = 2048, LARGEST_TRANSFER = 1 << 30 };

static struct {
    HANDLE handle;
    bool appends;
} descriptors[MOST_DESCRIPTORS];

int __last_error(void) {
    static const short errors[][2] = {
        {2, ENOENT},         {3, ENOENT},   {4, EMFILE},   {5, EACCES},      {6, EBADF},
        {8, ENOMEM},         {14, ENOMEM},  {15, ENOENT},  {17, EXDEV},      {19, EROFS},
        {32, EACCES},        {33, EACCES},  {80, EEXIST},  {87, EINVAL},     {109, EPIPE},
        {112, ENOSPC},       {123, ENOENT}, {131, EINVAL}, {145, ENOTEMPTY}, {183, EEXIST},
        {206, ENAMETOOLONG}, {232, EPIPE},  {267, ENOTDIR}};
    DWORD error = GetLastError();
    for (size_t index = 0; index < sizeof errors / sizeof errors[0]; index++) {
        if ((DWORD)errors[index][0] == error) {
            return -errors[index][1];
        }
    }
    return -EIO;
}

HANDLE __handle_of(int descriptor) {
    return descriptor >= 0 && descriptor < MOST_DESCRIPTORS ? descriptors[descriptor].handle : NULL;
}

int __descriptor_for(HANDLE handle, bool appends) {
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++) {
        if (!descriptors[descriptor].handle) {
            descriptors[descriptor].handle = handle ? handle : INVALID_HANDLE_VALUE;
            descriptors[descriptor].appends = appends;
            return descriptor;
        }
    }
    CloseHandle(handle);
    return -EMFILE;
}

int __system_close(int descriptor) {
    HANDLE handle = __handle_of(descriptor);
    if (!handle) {
        return -EBADF;
    }
    descriptors[descriptor].handle = NULL;
    // A parent may give one handle for both output and errors.
    for (int other = 0; other < MOST_DESCRIPTORS; other++) {
        if (descriptors[other].handle == handle) {
            return 0;
        }
    }
    return CloseHandle(handle) ? 0 : __last_error();
}

static DWORD within_limit(size_t size) {
    return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER;
}

// The end of a pipe comes as an error.
ssize_t __system_read(int descriptor, void* bytes, size_t size) {
    DWORD done = 0;
    bool is_fine = ReadFile(__handle_of(descriptor), bytes, within_limit(size), &done, NULL);
    return is_fine || GetLastError() == ERROR_BROKEN_PIPE ? (ssize_t)done : __last_error();
}

ssize_t __system_write(int descriptor, const void* bytes, size_t size) {
    HANDLE handle = __handle_of(descriptor);
    DWORD done = 0;
    if (handle && descriptors[descriptor].appends) {
        __system_seek(descriptor, 0, FILE_END);
    }
    return WriteFile(handle, bytes, within_limit(size), &done, NULL) ? (ssize_t)done
                                                                     : __last_error();
}

off_t __system_seek(int descriptor, off_t offset, int origin) {
    HANDLE handle = __handle_of(descriptor);
    if (GetFileType(handle) != FILE_TYPE_DISK) {
        return handle ? -ESPIPE : -EBADF;
    }
    LARGE_INTEGER position = {.QuadPart = offset};
    return SetFilePointerEx(handle, position, &position, (DWORD)origin) ? position.QuadPart
                                                                        : __last_error();
}

int __system_duplicate_onto(int descriptor, int copy) {
    HANDLE handle = __handle_of(descriptor);
    if (!handle || copy < 0 || copy >= MOST_DESCRIPTORS) {
        return -EBADF;
    }
    if (!DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &handle, 0, FALSE,
                         DUPLICATE_SAME_ACCESS)) {
        return __last_error();
    }
    __system_close(copy);
    descriptors[copy].handle = handle;
    descriptors[copy].appends = descriptors[descriptor].appends;
    return copy;
}

int __describe_handle(HANDLE handle, struct stat* facts) {
    DWORD type = GetFileType(handle);
    if (type != FILE_TYPE_DISK) {
        *facts = (struct stat){.st_mode = (type == FILE_TYPE_CHAR ? S_IFCHR : S_IFIFO) | 0666};
        return handle ? 0 : -EBADF;
    }
    BY_HANDLE_FILE_INFORMATION file;
    if (!GetFileInformationByHandle(handle, &file)) {
        return __last_error();
    }
    mode_t kind = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR | 0111 : S_IFREG;
    *facts = (struct stat){
        .st_dev = file.dwVolumeSerialNumber,
        .st_ino = (ino_t)file.nFileIndexHigh << 32 | file.nFileIndexLow,
        .st_nlink = file.nNumberOfLinks,
        .st_mode = kind | (file.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? 0444 : 0666),
        .st_size = (off_t)file.nFileSizeHigh << 32 | (off_t)file.nFileSizeLow,
        .st_atim = moment_of(file.ftLastAccessTime),
        .st_mtim = moment_of(file.ftLastWriteTime),
        .st_ctim = moment_of(file.ftCreationTime)};
    return 0;
}

int __system_describe_open(int descriptor, struct stat* facts) {
    return __describe_handle(__handle_of(descriptor), facts);
}

bool __system_is_terminal(int descriptor) {
    DWORD mode;
    return GetConsoleMode(__handle_of(descriptor), &mode);
}
