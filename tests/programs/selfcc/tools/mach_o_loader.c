// Runs a Mach-O program on Linux: mach_o_loader PROGRAM ARGUMENTS...
//
// It does what dyld would: maps the segments at an address of its own, runs the rebase and bind
// programs, and calls LC_MAIN's function. Imports go to glibc, through adapters where Darwin
// differs.

#define _GNU_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    uint32_t kind, size;
    char name[16];
    uint64_t address, memory_size, offset, file_size;
    uint32_t most_rights, rights;
} Segment;

static const uint64_t BASE_ADDRESS = 0x100000000;
static char* image;
static const Segment* segments[8];
static int segment_count;
static const char* libraries[16];
static int library_count;

static _Noreturn void give_up(const char* what) {
    fprintf(stderr, "mach_o_loader: %s\n", what);
    exit(99);
}

static int* darwin_error(void) {
    static int error;
    error = errno == ENOTEMPTY ? 66 : errno;
    return &error;
}

// On Apple's arm64 the mode is on the stack, as a ninth argument would be.
#ifdef __aarch64__
static int darwin_open(const char* path, int flags, long a, long b, long c, long d, long e, long f,
                       int mode) {
    (void)(a + b + c + d + e + f);
#else
static int darwin_open(const char* path, int flags, int mode) {
#endif
    int own = (flags & 3) | (flags & 8 ? O_APPEND : 0) | (flags & 0x200 ? O_CREAT : 0) |
              (flags & 0x400 ? O_TRUNC : 0) | (flags & 0x800 ? O_EXCL : 0);
    return open(path, own, mode);
}

static int as_darwin_facts(int result, const struct stat* facts, char* darwin) {
    memset(darwin, 0, 144);
    memcpy(darwin, &facts->st_dev, 4);
    memcpy(darwin + 4, &facts->st_mode, 2);
    memcpy(darwin + 8, &facts->st_ino, 8);
    memcpy(darwin + 48, &facts->st_mtim, 16);
    memcpy(darwin + 96, &facts->st_size, 8);
    return result;
}

static int darwin_stat(const char* path, char* darwin) {
    struct stat facts = {0};
    return as_darwin_facts(stat(path, &facts), &facts, darwin);
}

static int darwin_lstat(const char* path, char* darwin) {
    struct stat facts = {0};
    return as_darwin_facts(lstat(path, &facts), &facts, darwin);
}

static int darwin_fstat(int descriptor, char* darwin) {
    struct stat facts = {0};
    return as_darwin_facts(fstat(descriptor, &facts), &facts, darwin);
}

static int darwin_clock(int clock, struct timespec* now) {
    clockid_t other = clock == 6 ? CLOCK_MONOTONIC : CLOCK_PROCESS_CPUTIME_ID;
    return clock_gettime(clock == 0 ? CLOCK_REALTIME : other, now);
}

static char*** darwin_environment(void) {
    return &environ;
}

#ifdef __aarch64__
#define INODE ""
#else
#define INODE "$INODE64"
#endif

// "/usr/lib/libz.1.dylib" is Linux's libz.so.1, and any other "NAME.dylib" is "NAME.so".
static void* address_of(uint64_t library, const char* name) {
    const struct {
        const char* name;
        void* address;
    } adapters[] = {{"___error", darwin_error},
                    {"_open", darwin_open},
                    {"_stat" INODE, darwin_stat},
                    {"_fstat" INODE, darwin_fstat},
                    {"_lstat" INODE, darwin_lstat},
                    {"_clock_gettime", darwin_clock},
                    {"__NSGetEnviron", darwin_environment}};
    if (library < 1 || library > (uint64_t)library_count) {
        give_up("no such library");
    }
    const char* path = libraries[library - 1];
    char own[256] = "libc.so.6";
    if (strstr(path, "libSystem")) {
        for (size_t index = 0; index < sizeof adapters / sizeof adapters[0]; index++) {
            if (strcmp(adapters[index].name, name) == 0) {
                return adapters[index].address;
            }
        }
    } else {
        const char* file = strrchr(path, '/') + 1;
        snprintf(own, sizeof own, "%.*s.so%s", (int)strcspn(file, "."), file,
                 strstr(file, ".1.") ? ".1" : "");
    }
    void* handle = dlopen(own, RTLD_NOW);
    void* address = handle ? dlsym(handle, name + 1) : NULL;
    if (!address) {
        give_up(name);
    }
    return address;
}

static uint64_t read_varint(const uint8_t** next, int is_signed) {
    uint64_t value = 0;
    int shift = 0;
    do {
        value |= (uint64_t)(**next & 0x7F) << shift;
        shift += 7;
    } while (*(*next)++ & 0x80);
    return is_signed && ((*next)[-1] & 0x40) && shift < 64 ? value | ~0ULL << shift : value;
}

static char* place_in(int segment, const uint8_t** next) {
    if (!(segments[segment]->rights & 2)) {
        give_up("a fixup in a segment that cannot be written");
    }
    return image + (segments[segment]->address - BASE_ADDRESS) + read_varint(next, 0);
}

static void rebase(const uint8_t* next) {
    for (char* place = NULL; *next;) {
        int opcode = *next++;
        if ((opcode & 0xF0) == 0x20) {
            place = place_in(opcode & 15, &next);
        } else if (opcode == 0x51 && place) {
            uint64_t address;
            memcpy(&address, place, 8);
            address += (uint64_t)image - BASE_ADDRESS;
            memcpy(place, &address, 8);
        } else if (opcode != 0x11) {
            give_up("an unknown rebase opcode");
        }
    }
}

static void bind(const uint8_t* next) {
    uint64_t library = 0;
    uint64_t addend = 0;
    const char* name = "";
    for (char* place = NULL; *next;) {
        int opcode = *next++;
        if (opcode == 0x20) {
            library = read_varint(&next, 0);
        } else if (opcode == 0x40) {
            name = (const char*)next;
            next += strlen(name) + 1;
        } else if (opcode == 0x60) {
            addend = read_varint(&next, 1);
        } else if ((opcode & 0xF0) == 0x70) {
            place = place_in(opcode & 15, &next);
        } else if (opcode == 0x90 && place) {
            uint64_t address = (uint64_t)address_of(library, name) + addend;
            memcpy(place, &address, 8);
        } else if (opcode != 0x51) {
            give_up("an unknown bind opcode");
        }
    }
}

static void map_segments(const char* file) {
    const Segment* last = segments[segment_count - 1];
    image = mmap(NULL, last->address + last->memory_size - BASE_ADDRESS, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (int index = 1; index < segment_count; index++) {
        const Segment* segment = segments[index];
        char* start = image + (segment->address - BASE_ADDRESS);
        memcpy(start, file + segment->offset, segment->file_size);
        mprotect(start, segment->memory_size, (int)segment->rights);
    }
}

int main(int count, char** arguments) {
    struct stat facts;
    int descriptor = count > 1 ? open(arguments[1], O_RDONLY) : -1;
    if (fstat(descriptor, &facts) != 0) {
        give_up("cannot read the program");
    }
    const char* file = mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    const uint32_t* command = (const uint32_t*)file + 8;
    const uint32_t* tables = NULL;
    uint32_t entry = 0;
    for (uint32_t left = ((const uint32_t*)file)[4]; left > 0; left--, command += command[1] / 4) {
        if (command[0] == 0x19) {
            segments[segment_count++] = (const Segment*)command;
        } else if (command[0] == 0xC) {
            libraries[library_count++] = (const char*)command + command[2];
        } else if (command[0] == 0x80000022) {
            tables = command;
        } else if (command[0] == 0x80000028) {
            entry = command[2];
        }
    }
    if (!tables || entry == 0) {
        give_up("not a Mach-O program");
    }
    map_segments(file);
    rebase((const uint8_t*)file + tables[2]);
    bind((const uint8_t*)file + tables[4]);
    return ((int (*)(int, char**, char**))(image + entry))(count - 1, arguments + 1, environ);
}
