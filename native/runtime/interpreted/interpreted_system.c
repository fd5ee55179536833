// The rest of system.h, under the interpreter.

#include "interpreter.h"

#include <stdlib.h>
#include <time.h>

void __selfcc_start(char** arguments, char** environment) {
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    __run_program(count, arguments, environment);
}

static int describe(int descriptor, const char* path, struct stat* facts) {
    HostFacts found;
    int outcome = __host_describe(descriptor, path, &found);
    if (outcome == 0) {
        *facts = (struct stat){.st_mode = (mode_t)found.mode,
                               .st_size = found.size,
                               .st_dev = (dev_t)found.device,
                               .st_ino = (ino_t)found.inode,
                               .st_nlink = (nlink_t)found.links,
                               .st_mtim = {found.modified, (long)found.nanoseconds}};
    }
    return outcome;
}

int __system_describe_open(int descriptor, struct stat* facts) {
    return describe(descriptor, NULL, facts);
}

int __system_describe(const char* path, struct stat* facts) {
    return describe(-1, path, facts);
}

const char* __system_temporary_folder(void) {
    return "/tmp/";
}

void* __system_map(size_t size) {
    return __host_allocate(size);
}

void __system_unmap(void* memory, size_t size) {
    (void)size;
    __host_free(memory);
}

int __system_clock(clockid_t clock, struct timespec* now) {
    long long nanoseconds = __host_nanoseconds(clock);
    if (nanoseconds < 0) {
        return (int)nanoseconds;
    }
    *now = (struct timespec){nanoseconds / 1000000000, (long)(nanoseconds % 1000000000)};
    return 0;
}

int __system_sleep(const struct timespec* duration, struct timespec* left) {
    if (left) {
        *left = (struct timespec){0};
    }
    return __host_sleep(duration->tv_sec, duration->tv_nsec);
}

const char* __system_time_zone(void) {
    return "/etc/localtime";
}

// It names temporary files, which are opened exclusively, so the clock is random enough.
void __system_random(void* bytes, size_t size) {
    unsigned long long state = (unsigned long long)__host_nanoseconds(CLOCK_REALTIME);
    for (size_t index = 0; index < size; index++) {
        state = state * 6364136223846793005ULL + (unsigned long long)__system_process_id();
        ((unsigned char*)bytes)[index] = (unsigned char)(state >> 56);
    }
}

int system(const char* command) {
    return command ? (int)__checked(__host_shell(command)) : 1;
}
