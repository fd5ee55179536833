// The program's way to files, clocks and the shell. Flags and error numbers pass as they are, since
// they are Linux's on every host of selfcc.

#define _POSIX_C_SOURCE 200809L

#include "accesses.h"
#include "routines.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int64_t outcome_of(int64_t result) {
    return result < 0 ? -errno : result;
}

static int64_t host_open(const uint64_t* arguments) {
    // The other flags differ between processors.
    int flags = (int)arguments[1] & (O_ACCMODE | O_CREAT | O_EXCL | O_TRUNC | O_APPEND);
    return outcome_of(open(text_at(arguments[0]), flags, (mode_t)arguments[2]));
}

static int64_t host_close(const uint64_t* arguments) {
    // Faults are reported there.
    return arguments[0] == STDERR_FILENO ? 0 : outcome_of(close((int)arguments[0]));
}

static int64_t host_read(const uint64_t* arguments) {
    char* bytes = bytes_to(WRITING, arguments[1], arguments[2]);
    return outcome_of(read((int)arguments[0], bytes, arguments[2]));
}

static int64_t host_write(const uint64_t* arguments) {
    const char* bytes = bytes_to(READING, arguments[1], arguments[2]);
    return outcome_of(write((int)arguments[0], bytes, arguments[2]));
}

static int64_t host_seek(const uint64_t* arguments) {
    return outcome_of(lseek((int)arguments[0], (off_t)arguments[1], (int)arguments[2]));
}

static int64_t host_duplicate_onto(const uint64_t* arguments) {
    return outcome_of(dup2((int)arguments[0], (int)arguments[1]));
}

static int64_t host_is_terminal(const uint64_t* arguments) {
    return isatty((int)arguments[0]) == 1;
}

static int64_t host_describe(const uint64_t* arguments) {
    struct stat facts;
    if ((arguments[1] ? stat(text_at(arguments[1]), &facts) : fstat((int)arguments[0], &facts)) !=
        0) {
        return -errno;
    }
    const uint64_t numbers[] = {facts.st_mode,
                                (uint64_t)facts.st_size,
                                facts.st_dev,
                                facts.st_ino,
                                facts.st_nlink,
                                (uint64_t)facts.st_mtim.tv_sec,
                                (uint64_t)facts.st_mtim.tv_nsec};
    for (int index = 0; index < COUNT_OF(numbers); index++) {
        store_number(arguments[2] + 8 * (uint64_t)index, numbers[index]);
    }
    return 0;
}

static int64_t host_unlink(const uint64_t* arguments) {
    return outcome_of(unlink(text_at(arguments[0])));
}

static int64_t host_rename(const uint64_t* arguments) {
    return outcome_of(rename(text_at(arguments[0]), text_at(arguments[1])));
}

static int64_t host_make_folder(const uint64_t* arguments) {
    return outcome_of(mkdir(text_at(arguments[0]), (mode_t)arguments[1]));
}

static int64_t host_remove_folder(const uint64_t* arguments) {
    return outcome_of(rmdir(text_at(arguments[0])));
}

static int64_t host_enter_folder(const uint64_t* arguments) {
    return outcome_of(chdir(text_at(arguments[0])));
}

static int64_t host_current_folder(const uint64_t* arguments) {
    return getcwd(bytes_to(WRITING, arguments[0], arguments[1]), arguments[1]) ? 0 : -errno;
}

enum { NANOSECONDS_IN_A_SECOND = 1000000000 };

static int64_t host_nanoseconds(const uint64_t* arguments) {
    struct timespec now;
    if (clock_gettime((clockid_t)arguments[0], &now) != 0) {
        return -errno;
    }
    return (int64_t)now.tv_sec * NANOSECONDS_IN_A_SECOND + now.tv_nsec;
}

static int64_t host_sleep(const uint64_t* arguments) {
    struct timespec duration = {(time_t)arguments[0], (long)arguments[1]};
    return outcome_of(nanosleep(&duration, NULL));
}

static int64_t host_process_id(const uint64_t* arguments) {
    (void)arguments;
    return getpid();
}

static int64_t host_shell(const uint64_t* arguments) {
    return outcome_of(system(text_at(arguments[0])));
}

static int64_t host_exit(const uint64_t* arguments) {
    exit((int)arguments[0]);
}

const Routine host_routines[] = {{"__system_open", host_open},
                                 {"__system_close", host_close},
                                 {"__system_read", host_read},
                                 {"__system_write", host_write},
                                 {"__system_seek", host_seek},
                                 {"__system_duplicate_onto", host_duplicate_onto},
                                 {"__system_is_terminal", host_is_terminal},
                                 {"__system_unlink", host_unlink},
                                 {"__system_rename", host_rename},
                                 {"__system_make_folder", host_make_folder},
                                 {"__system_remove_folder", host_remove_folder},
                                 {"__system_enter_folder", host_enter_folder},
                                 {"__system_current_folder", host_current_folder},
                                 {"__system_process_id", host_process_id},
                                 {"__system_exit", host_exit},
                                 {"__host_describe", host_describe},
                                 {"__host_nanoseconds", host_nanoseconds},
                                 {"__host_sleep", host_sleep},
                                 {"__host_shell", host_shell},
                                 {NULL}};
