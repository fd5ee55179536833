#pragma once

#include <bits/wait_status.h>
#include <signal.h>

pid_t wait(int* status);
pid_t waitpid(pid_t process, int* status, int options);
