#pragma once

#include <bits/getopt.h>
#include <bits/types.h>

typedef __INTPTR_TYPE__ intptr_t;

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define _SC_CLK_TCK 2
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE _SC_PAGESIZE

ssize_t read(int descriptor, void* bytes, size_t size);
ssize_t write(int descriptor, const void* bytes, size_t size);
ssize_t pread(int descriptor, void* bytes, size_t size, off_t offset);
ssize_t pwrite(int descriptor, const void* bytes, size_t size, off_t offset);
off_t lseek(int descriptor, off_t offset, int origin);
int close(int descriptor);
int dup(int descriptor);
int dup2(int descriptor, int copy);
int pipe(int descriptors[2]);
int isatty(int descriptor);
int fsync(int descriptor);
int fdatasync(int descriptor);
int ftruncate(int descriptor, off_t size);
int fchown(int descriptor, uid_t user, gid_t group);

int access(const char* path, int mode);
int chdir(const char* path);
int chown(const char* path, uid_t user, gid_t group);
char* getcwd(char* path, size_t size);
int link(const char* target, const char* path);
int symlink(const char* target, const char* path);
ssize_t readlink(const char* path, char* target, size_t size);
int rmdir(const char* path);
int unlink(const char* path);

_Noreturn void _exit(int status);
pid_t fork(void);
int execl(const char* path, const char* first, ...);
int execlp(const char* name, const char* first, ...);
int execv(const char* path, char* const arguments[]);
int execve(const char* path, char* const arguments[], char* const environment[]);
int execvp(const char* name, char* const arguments[]);
pid_t getpid(void);
pid_t getppid(void);
uid_t getuid(void);
uid_t geteuid(void);
gid_t getgid(void);
gid_t getegid(void);
pid_t setsid(void);
int setpgid(pid_t process, pid_t group);
int pause(void);
int truncate(const char* path, off_t size);
unsigned alarm(unsigned seconds);
unsigned sleep(unsigned seconds);
int usleep(unsigned microseconds);
long sysconf(int name);
