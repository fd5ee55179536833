// Starts CPython as its own command would for a script, runs the program, and shuts it down.

#include "calls.h"
#include "generators.h"
#include "program.h"
#include "variables.h"

#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO_INTERPRETER = 127, FLUSH_FAILED = 120 };

const CompiledProgram* program;

static struct {
    int count;
    char** words; // The interpreter, "--", and then the program's own arguments.
    sigset_t blocked_signals;
} command;

// Given the interpreter's path, CPython finds its library, its environment and its packages.
static bool start_cpython(void) {
    static max_align_t configuration[512]; // Far more than any version needs.
    PyConfig_InitPythonConfig(configuration);
    StartStatus status = PyConfig_SetBytesArgv(configuration, command.count, command.words);
    if (status.kind == 0) {
        status = Py_InitializeFromConfig(configuration);
    }
    PyConfig_Clear(configuration);
    if (status.kind != 0) {
        fprintf(stderr, "This program needs CPython 3.%d, and %s did not start: %s\n",
                program->minor_version, command.words[0], status.message ? status.message : "");
    }
    return status.kind == 0;
}

static bool run_program(void) {
    char folder[PATH_MAX] = "./";
    if (!realpath("/proc/self/exe", folder) && !realpath(command.words[2], folder)) {
        strcpy(folder, "./");
    }
    *strrchr(folder, '/') = 0;
    start_values();
    start_frames();
    start_calls();
    py_is_debugging = PyDict_GetItemString(builtins_dict, "__debug__") == true_object;
    return make_constants() && start_functions() && start_generators() && start_foreign_calls() &&
           run_main_module(folder);
}

// So that a traceback comes after the output. A failure shows again when CPython shuts down.
static void flush_output(void) {
    Object type, exception, traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    Object output = PySys_GetObject("stdout");
    Py_DecRef(output ? PyObject_CallMethod(output, "flush", NULL) : NULL);
    PyErr_Restore(type, exception, traceback);
}

static void* run_to_the_end(void* unused) {
    (void)unused;
    pthread_sigmask(SIG_SETMASK, &command.blocked_signals, NULL);
    if (!start_cpython()) {
        exit(NO_INTERPRETER);
    }
    bool succeeded = run_program();
    flush_output();
    bool was_interrupted = !succeeded && PyErr_Occurred() == PyExc_KeyboardInterrupt;
    if (!succeeded) {
        PyErr_Print(); // For SystemExit, it does not return.
    }
    bool was_flushed = Py_FinalizeEx() == 0;
    if (was_interrupted) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    exit(was_flushed ? !succeeded : FLUSH_FAILED);
}

// CPython's own calls need no C stack, so programs raise the recursion limit freely. Ours do, so
// they run in a thread with a large one, which is paid for only as it is used.
static void run_on_large_stack(void) {
    enum { LARGEST_STACK = 1 << 30, USUAL_STACK = 8 << 20 };

    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &command.blocked_signals);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    for (size_t size = LARGEST_STACK; size > USUAL_STACK; size /= 4) {
        pthread_t thread;
        pthread_attr_setstacksize(&attributes, size);
        if (pthread_create(&thread, &attributes, run_to_the_end, NULL) == 0) {
            pthread_join(thread, NULL);
        }
    }
    run_to_the_end(NULL);
}

int py_main(const CompiledProgram* compiled, int argument_count, char** arguments) {
    program = compiled;
    const char* interpreter = load_cpython();
    if (!interpreter) {
        return NO_INTERPRETER;
    }
    char* words[argument_count + 2];
    words[0] = (char*)interpreter;
    words[1] = "--";
    memcpy(words + 2, arguments, argument_count * sizeof *words);
    command.count = argument_count + 2;
    command.words = words;
    run_on_large_stack();
    return 0;
}
