// A small part of the Windows API: what the runtime itself uses, and what portable programs most
// often do. For anything else of kernel32, or of a library named with `-l`, declare it yourself.

#pragma once

#include <stddef.h>

#define WINAPI
#define CALLBACK
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define INFINITE 0xFFFFFFFFU
#define INVALID_HANDLE_VALUE ((HANDLE)-1)

#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define GENERIC_READ 0x80000000U
#define GENERIC_WRITE 0x40000000U
#define FILE_SHARE_READ 1
#define FILE_SHARE_WRITE 2
#define FILE_SHARE_DELETE 4
#define CREATE_NEW 1
#define CREATE_ALWAYS 2
#define OPEN_EXISTING 3
#define OPEN_ALWAYS 4
#define TRUNCATE_EXISTING 5
#define FILE_ATTRIBUTE_READONLY 1
#define FILE_ATTRIBUTE_DIRECTORY 0x10
#define FILE_ATTRIBUTE_NORMAL 0x80
#define FILE_FLAG_BACKUP_SEMANTICS 0x02000000
#define FILE_BEGIN 0
#define FILE_CURRENT 1
#define FILE_END 2
#define FILE_TYPE_DISK 1
#define FILE_TYPE_CHAR 2
#define MOVEFILE_REPLACE_EXISTING 1
#define MOVEFILE_COPY_ALLOWED 2
#define DUPLICATE_SAME_ACCESS 2
#define STARTF_USESTDHANDLES 0x100
#define CREATE_UNICODE_ENVIRONMENT 0x400
#define MEM_COMMIT 0x1000
#define MEM_RESERVE 0x2000
#define MEM_RELEASE 0x8000
#define PAGE_READWRITE 4
#define CP_UTF8 65001
#define FORMAT_MESSAGE_IGNORE_INSERTS 0x200
#define FORMAT_MESSAGE_FROM_SYSTEM 0x1000
#define ERROR_BROKEN_PIPE 109

typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef long LONG;
typedef unsigned long DWORD;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef size_t SIZE_T;
typedef wchar_t WCHAR;
typedef void* LPVOID;
typedef char* LPSTR;
typedef const char* LPCSTR;
typedef WCHAR* LPWSTR;
typedef const WCHAR* LPCWSTR;
typedef void* HANDLE;
typedef HANDLE HMODULE;
typedef HANDLE HINSTANCE;
typedef void (*FARPROC)(void);

typedef union {
    struct {
        DWORD LowPart;
        LONG HighPart;
    };

    LONGLONG QuadPart;
} LARGE_INTEGER;

typedef struct {
    DWORD dwLowDateTime;
    DWORD dwHighDateTime;
} FILETIME;

typedef struct {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME;

typedef struct {
    LONG Bias;
    WCHAR StandardName[32];
    SYSTEMTIME StandardDate;
    LONG StandardBias;
    WCHAR DaylightName[32];
    SYSTEMTIME DaylightDate;
    LONG DaylightBias;
} TIME_ZONE_INFORMATION;

typedef struct {
    DWORD dwFileAttributes;
    FILETIME ftCreationTime, ftLastAccessTime, ftLastWriteTime;
    DWORD dwVolumeSerialNumber, nFileSizeHigh, nFileSizeLow;
    DWORD nNumberOfLinks, nFileIndexHigh, nFileIndexLow;
} BY_HANDLE_FILE_INFORMATION;

typedef struct {
    DWORD cb;
    LPWSTR lpReserved, lpDesktop, lpTitle;
    DWORD dwX, dwY, dwXSize, dwYSize, dwXCountChars, dwYCountChars, dwFillAttribute, dwFlags;
    WORD wShowWindow, cbReserved2;
    BYTE* lpReserved2;
    HANDLE hStdInput, hStdOutput, hStdError;
} STARTUPINFOW;

typedef struct {
    HANDLE hProcess, hThread;
    DWORD dwProcessId, dwThreadId;
} PROCESS_INFORMATION;

// NOLINTBEGIN(readability-identifier-naming): the names are Windows's.
DWORD GetLastError(void);
void SetLastError(DWORD error);
DWORD FormatMessageA(DWORD flags, const void* source, DWORD message, DWORD language, LPSTR text,
                     DWORD size, void* arguments);
int MultiByteToWideChar(UINT code_page, DWORD flags, LPCSTR text, int length, LPWSTR wide,
                        int room);
int WideCharToMultiByte(UINT code_page, DWORD flags, LPCWSTR wide, int length, LPSTR text, int room,
                        LPCSTR stand_in, BOOL* used_stand_in);

HANDLE GetStdHandle(DWORD which);
HANDLE CreateFileA(LPCSTR path, DWORD access, DWORD sharing, void* security, DWORD creation,
                   DWORD flags, HANDLE model);
HANDLE CreateFileW(LPCWSTR path, DWORD access, DWORD sharing, void* security, DWORD creation,
                   DWORD flags, HANDLE model);
BOOL CloseHandle(HANDLE handle);
BOOL DuplicateHandle(HANDLE from_process, HANDLE handle, HANDLE to_process, HANDLE* copy,
                     DWORD access, BOOL is_inherited, DWORD options);
BOOL ReadFile(HANDLE file, void* bytes, DWORD size, DWORD* done, void* overlapped);
BOOL WriteFile(HANDLE file, const void* bytes, DWORD size, DWORD* done, void* overlapped);
BOOL SetFilePointerEx(HANDLE file, LARGE_INTEGER offset, LARGE_INTEGER* position, DWORD origin);
DWORD GetFileType(HANDLE file);
BOOL GetConsoleMode(HANDLE console, DWORD* mode);
UINT GetConsoleOutputCP(void);
BOOL SetConsoleOutputCP(UINT code_page);
BOOL GetFileInformationByHandle(HANDLE file, BY_HANDLE_FILE_INFORMATION* facts);
BOOL CreatePipe(HANDLE* reading, HANDLE* writing, void* security, DWORD size);

BOOL DeleteFileW(LPCWSTR path);
BOOL MoveFileExW(LPCWSTR from, LPCWSTR to, DWORD flags);
BOOL CreateDirectoryW(LPCWSTR path, void* security);
BOOL RemoveDirectoryW(LPCWSTR path);
BOOL SetCurrentDirectoryW(LPCWSTR path);
DWORD GetCurrentDirectoryW(DWORD room, LPWSTR path);
DWORD GetTempPathW(DWORD room, LPWSTR path);

LPVOID VirtualAlloc(LPVOID address, SIZE_T size, DWORD kind, DWORD protection);
BOOL VirtualFree(LPVOID address, SIZE_T size, DWORD kind);

void GetSystemTimePreciseAsFileTime(FILETIME* now);
BOOL QueryPerformanceCounter(LARGE_INTEGER* count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER* frequency);
DWORD GetTickCount(void);
ULONGLONG GetTickCount64(void);
DWORD GetTimeZoneInformation(TIME_ZONE_INFORMATION* zone);
void Sleep(DWORD milliseconds);

LPWSTR GetCommandLineW(void);
LPWSTR GetEnvironmentStringsW(void);
HANDLE GetCurrentProcess(void);
DWORD GetCurrentProcessId(void);
BOOL GetProcessTimes(HANDLE process, FILETIME* start, FILETIME* end, FILETIME* in_kernel,
                     FILETIME* in_program);
BOOL CreateProcessW(LPCWSTR program, LPWSTR command, void* process_security, void* thread_security,
                    BOOL inherits, DWORD flags, void* environment, LPCWSTR folder,
                    STARTUPINFOW* start, PROCESS_INFORMATION* process);
DWORD WaitForSingleObject(HANDLE handle, DWORD milliseconds);
BOOL GetExitCodeProcess(HANDLE process, DWORD* status);
_Noreturn void ExitProcess(UINT status);

HMODULE LoadLibraryA(LPCSTR path);
HMODULE LoadLibraryExA(LPCSTR path, HANDLE unused, DWORD flags);
HMODULE GetModuleHandleA(LPCSTR name);
FARPROC GetProcAddress(HMODULE library, LPCSTR name);
BOOL FreeLibrary(HMODULE library);
DWORD GetModuleFileNameA(HMODULE module, LPSTR path, DWORD room);
// NOLINTEND(readability-identifier-naming)
