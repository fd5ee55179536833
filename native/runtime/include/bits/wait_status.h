#pragma once

#ifdef _WIN32 // There `system` and `pclose` give the exit status itself.
#define WEXITSTATUS(status) (status)
#define WTERMSIG(status) 0
#define WIFEXITED(status) 1
#define WIFSIGNALED(status) 0
#else
#define WNOHANG 1
#define WEXITSTATUS(status) ((status) >> 8 & 0xff)
#define WTERMSIG(status) ((status)&0x7f)
#define WIFEXITED(status) (WTERMSIG(status) == 0)
#define WIFSIGNALED(status) (WTERMSIG(status) != 0 && WTERMSIG(status) != 0x7f)
#define WUNTRACED 2
#define WIFSTOPPED(status) (((status)&0xff) == 0x7f)
#define WSTOPSIG(status) WEXITSTATUS(status)
#endif
