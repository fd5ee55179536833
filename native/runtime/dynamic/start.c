// How a dynamic program starts: through the system's C library, which is then its only one.

typedef void (*Action)(void);
typedef int (*Main)(int count, char** arguments, char** environment);

typedef void (*Constructor)(int count, char** arguments, char** environment);

extern const Constructor __selfcc_constructors[];
extern const Action __selfcc_destructors[];
extern int main(int count, char** arguments, char** environment);
extern int __libc_start_main(Main main, int count, char** arguments, Action init, Action fini,
                             Action loader_fini, void* stack);
extern int __cxa_atexit(Action action, void* argument, void* library);
extern int __cxa_at_quick_exit(Action action, void* library);
extern int __register_atfork(Action before, Action in_parent, Action in_child, void* library);

// glibc keeps these three in a static archive.
int atexit(Action action) {
    return __cxa_atexit(action, 0, 0);
}

int at_quick_exit(Action action) {
    return __cxa_at_quick_exit(action, 0);
}

int pthread_atfork(Action before, Action in_parent, Action in_child) {
    return __register_atfork(before, in_parent, in_child, 0);
}

static void run_destructors(void) {
    for (const Action* action = __selfcc_destructors; *action; action++) {
        (*action)();
    }
}

static int run_program(int count, char** arguments, char** environment) {
    atexit(run_destructors);
    for (const Constructor* constructor = __selfcc_constructors; *constructor; constructor++) {
        (*constructor)(count, arguments, environment);
    }
    return main(count, arguments, environment);
}

void __selfcc_start(long* stack, Action loader_fini) {
    __libc_start_main(run_program, (int)stack[0], (char**)(stack + 1), 0, 0, loader_fini, stack);
}
