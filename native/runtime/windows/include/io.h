// Microsoft's names for the POSIX calls. Every file is binary, so there is no mode to set.

#pragma once

#include <fcntl.h>
#include <unistd.h>

#define _open open
#define _close close
#define _read read
#define _write write
#define _lseek lseek
#define _lseeki64 lseek
#define _isatty isatty
#define _unlink unlink
#define _access access

#define _setmode(descriptor, mode) ((void)(descriptor), (void)(mode), O_BINARY)
#define setmode _setmode

int _wopen(const wchar_t* path, int flags, ...);
