#include <stdlib.h>

typedef void (*Action)(void);

typedef struct Registered {
    Action action;
    struct Registered* earlier;
} Registered;

extern Action __run_exit_actions;

static Registered* at_normal_exit;
static Registered* at_early_exit;

static int add_action(Registered** list, Action action) {
    Registered* entry = malloc(sizeof *entry);
    if (!entry) {
        return -1;
    }
    *entry = (Registered){action, *list};
    *list = entry;
    return 0;
}

// An action may register another.
static void run_actions(Registered** list) {
    while (*list) {
        Action action = (*list)->action;
        *list = (*list)->earlier;
        action();
    }
}

static void run_normal_actions(void) {
    run_actions(&at_normal_exit);
}

int atexit(Action function) {
    __run_exit_actions = run_normal_actions;
    return add_action(&at_normal_exit, function);
}

int at_quick_exit(Action function) {
    return add_action(&at_early_exit, function);
}

void quick_exit(int status) {
    run_actions(&at_early_exit);
    _Exit(status);
}
