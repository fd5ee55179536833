// All that this folder needs of a system. Those of linux/, windows/, macos/, bare/ and
// interpreted/ supply it, and add what only they have.
//
// The library calls these, and never `write` or the like: ISO C leaves those names to the program.
// Flags, modes and error numbers are Linux's on every system.

#pragma once

#include <stdbool.h>
#include <sys/stat.h>

// An `int` or an `ssize_t` below 0 is an error number, negated. This turns it into -1 and `errno`.
ssize_t __checked(ssize_t result);

int __system_open(const char* path, int flags, mode_t mode);
int __system_close(int descriptor);
ssize_t __system_read(int descriptor, void* bytes, size_t size);
ssize_t __system_write(int descriptor, const void* bytes, size_t size);
off_t __system_seek(int descriptor, off_t offset, int origin);
int __system_duplicate_onto(int descriptor, int copy);
int __system_describe_open(int descriptor, struct stat* facts);
bool __system_is_terminal(int descriptor);

int __system_describe(const char* path, struct stat* facts);
int __system_unlink(const char* path);
int __system_rename(const char* from, const char* to);
int __system_make_folder(const char* path, mode_t mode);
int __system_remove_folder(const char* path);
int __system_enter_folder(const char* path);
int __system_current_folder(char* path, size_t size);
const char* __system_temporary_folder(void); // With a separator at its end.

void* __system_map(size_t size); // Zeros, aligned to 16 bytes; or null.
void __system_unmap(void* memory, size_t size);
void* __system_remap(void* memory, size_t old_size, size_t new_size); // Only Linux has it.

int __system_clock(clockid_t clock, struct timespec* now);
int __system_sleep(const struct timespec* duration, struct timespec* left);
const char* __system_time_zone(void); // As TZ would give it.
void __system_random(void* bytes, size_t size);
pid_t __system_process_id(void);
_Noreturn void __system_exit(int status);

// start.c: what the system's entry point calls.
_Noreturn void __run_program(int count, char** arguments, char** environment);
void __run_constructors(int count, char** arguments, char** environment);

extern char** environ;
