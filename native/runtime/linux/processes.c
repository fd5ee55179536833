#include "file.h"
#include "kernel.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t fork(void) {
    return (pid_t)KERNEL(SYS_CLONE, (long)SIGCHLD, NULL, NULL, NULL, NULL);
}

pid_t getppid(void) {
    return (pid_t)__kernel(SYS_GETPPID);
}

uid_t getuid(void) {
    return (uid_t)__kernel(SYS_GETUID);
}

uid_t geteuid(void) {
    return (uid_t)__kernel(SYS_GETEUID);
}

gid_t getgid(void) {
    return (gid_t)__kernel(SYS_GETGID);
}

gid_t getegid(void) {
    return (gid_t)__kernel(SYS_GETEGID);
}

pid_t setsid(void) {
    return (pid_t)KERNEL(SYS_SETSID);
}

int setpgid(pid_t process, pid_t group) {
    return (int)KERNEL(SYS_SETPGID, process, group);
}

int pause(void) {
    return (int)KERNEL(SYS_PPOLL, NULL, 0L, NULL, NULL);
}

// A timer is an interval to repeat at, and the time until it next fires.
unsigned alarm(unsigned seconds) {
    struct timeval before[2] = {0};
    __kernel(SYS_SETITIMER, 0, (struct timeval[]){{0, 0}, {seconds, 0}}, before);
    bool rounds_up =
        before[1].tv_usec >= 500000 || (before[1].tv_sec == 0 && before[1].tv_usec > 0);
    return (unsigned)before[1].tv_sec + rounds_up;
}

clock_t times(struct tms* used) {
    return __kernel(SYS_TIMES, used);
}

int getrusage(int whose, struct rusage* usage) {
    return (int)KERNEL(SYS_GETRUSAGE, whose, usage);
}

int getrlimit(int resource, struct rlimit* limits) {
    return (int)KERNEL(SYS_PRLIMIT, 0, resource, NULL, limits);
}

int setrlimit(int resource, const struct rlimit* limits) {
    return (int)KERNEL(SYS_PRLIMIT, 0, resource, limits, NULL);
}

pid_t waitpid(pid_t process, int* status, int options) {
    return (pid_t)KERNEL(SYS_WAIT4, process, status, options, NULL);
}

pid_t wait(int* status) {
    return waitpid(-1, status, 0);
}

int execve(const char* path, char* const arguments[], char* const environment[]) {
    return (int)KERNEL(SYS_EXECVE, path, arguments, environment);
}

int execv(const char* path, char* const arguments[]) {
    return execve(path, arguments, environ);
}

int execvp(const char* name, char* const arguments[]) {
    if (strchr(name, '/')) {
        return execv(name, arguments);
    }
    const char* folder = getenv("PATH") ? getenv("PATH") : "/bin:/usr/bin";
    for (;; folder++) {
        int length = (int)strcspn(folder, ":");
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%.*s%s%s", length, folder, length > 0 ? "/" : "", name) <
            PATH_MAX) {
            execv(path, arguments);
        }
        folder += length;
        if (*folder == '\0') {
            return -1;
        }
    }
}

static int execute_list(int (*execute)(const char*, char* const*), const char* path,
                        const char* first, va_list rest) {
    enum { MOST_WORDS = 256 };

    char* words[MOST_WORDS] = {(char*)first};
    for (int count = 1; words[count - 1]; count++) {
        if (count == MOST_WORDS) {
            return (int)__checked(-E2BIG);
        }
        words[count] = va_arg(rest, char*);
    }
    return execute(path, words);
}

int execl(const char* path, const char* first, ...) {
    RETURN_WITH_ARGUMENTS(first, execute_list(execv, path, first, arguments));
}

int execlp(const char* name, const char* first, ...) {
    RETURN_WITH_ARGUMENTS(first, execute_list(execvp, name, first, arguments));
}

long sysconf(int name) {
    if (name == _SC_PAGESIZE) {
        return __page_size;
    }
    return name == _SC_CLK_TCK ? 100 : __checked(-EINVAL);
}

// In the child, `descriptor` takes the place of standard stream number `stream`, unless it is -1.
static int start_shell(const char* command, int descriptor, int stream, const sigset_t* mask) {
    int process = fork();
    if (process == 0) {
        sigprocmask(SIG_SETMASK, mask, NULL);
        if (descriptor >= 0) {
            __system_duplicate_onto(descriptor, stream);
        }
        __kernel(SYS_EXECVE, "/bin/sh", (const char*[]){"sh", "-c", command, NULL}, environ);
        _Exit(127);
    }
    return process;
}

static int wait_for(int process) {
    int status = -1;
    while (process > 0 && KERNEL(SYS_WAIT4, process, &status, 0, NULL) < 0 && errno == EINTR) {
    }
    return status;
}

// Ctrl-C is for the command, and not for the program that waits for it.
int system(const char* command) {
    if (!command) {
        return 1;
    }
    sigset_t keyboard = {1UL << (SIGINT - 1) | 1UL << (SIGQUIT - 1)};
    sigset_t mask;
    sigprocmask(SIG_BLOCK, &keyboard, &mask);
    int process = start_shell(command, -1, 0, &mask);
    struct sigaction on_interrupt;
    struct sigaction on_quit;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_IGN}, &on_interrupt);
    sigaction(SIGQUIT, &(struct sigaction){.sa_handler = SIG_IGN}, &on_quit);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    int status = wait_for(process);
    sigaction(SIGINT, &on_interrupt, NULL);
    sigaction(SIGQUIT, &on_quit, NULL);
    return status;
}

FILE* popen(const char* command, const char* mode) {
    int ends[2];
    if ((*mode != 'r' && *mode != 'w' ? __checked(-EINVAL) : KERNEL(SYS_PIPE2, ends, O_CLOEXEC)) !=
        0) {
        return NULL;
    }
    int childs_end = *mode == 'r';
    int process = start_shell(command, ends[childs_end], childs_end, NULL);
    __kernel(SYS_CLOSE, ends[childs_end]);
    FILE* file = process < 0 ? NULL : __file_of_descriptor(ends[!childs_end], mode);
    if (file) {
        file->process = process;
    } else {
        __kernel(SYS_CLOSE, ends[!childs_end]);
    }
    return file;
}

int pclose(FILE* file) {
    int process = (int)file->process;
    fclose(file);
    return wait_for(process);
}
