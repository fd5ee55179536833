#define _XOPEN_SOURCE 700

#include "noise.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static sigjmp_buf recovery;

static void recover(int number) {
    siglongjmp(recovery, number);
}

static void say_goodbye(void) {
    printf("goodbye");
}

static void use_files(void) {
    mkdir("folder", 0700);
    int descriptor = open("folder/file", O_WRONLY | O_CREAT | O_EXCL, 0600);
    printf("%ld\n", (long)write(descriptor, "twelve bytes", 12));
    close(descriptor);
    struct stat facts;
    stat("folder/file", &facts);
    printf("%ld %o %d\n", (long)facts.st_size, facts.st_mode & 0777, S_ISREG(facts.st_mode));
    DIR* folder = opendir("folder");
    for (const struct dirent* entry = readdir(folder); entry; entry = readdir(folder)) {
        fputs(entry->d_name[0] == '.' ? "" : entry->d_name, stdout);
    }
    closedir(folder);
    puts(rmdir("folder") == 0 ? "removed" : strerror(errno));
    printf("%s; ", strerror(9999));
    puts(strerror(-2147483647 - 1));
    unlink("folder/file");
    printf("%d\n", rmdir("folder"));
}

static void use_processes(void) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        abort();
    }
    int status;
    waitpid(child, &status, 0);
    printf("%d %d\n", WIFSIGNALED(status), WTERMSIG(status));
    setenv("WORD", "piped", 1);
    FILE* output = popen("echo $WORD; exit 3", "r");
    char* line = NULL;
    size_t capacity = 0;
    long length = getline(&line, &capacity, output);
    status = pclose(output);
    printf("%ld %s%d\n", length, line, WEXITSTATUS(status));
}

int main(void) {
    atexit(say_goodbye);
    use_files();
    use_processes();
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = recover}, NULL);
    for (volatile int round = 0; round < 2; round++) {
        if (sigsetjmp(recovery, 1) == 0) {
            raise(SIGUSR1);
            puts("the signal stayed blocked");
        }
    }
    char* words[] = {"program", "-ab", "1", "-cvalue", "-z", "rest", NULL};
    for (int letter = 0; letter != -1;) {
        letter = getopt(6, words, ":ab:c:");
        printf("%d %d %s\n", letter, optind, letter == 'b' || letter == 'c' ? optarg : "");
    }
    return 7;
}
