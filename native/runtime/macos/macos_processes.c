// Signals and the shell are libSystem's.

#include "file.h"
#include "lib_system.h"

#include <stdlib.h>

__signal_handler signal(int number, __signal_handler handler) {
    __signal_handler before = __imported_signal(number, handler);
    __checked(__outcome_of(before == SIG_ERR ? -1 : 0));
    return before;
}

int raise(int number) {
    return (int)__checked(__outcome_of(__imported_raise(number)));
}

void abort(void) {
    __imported_abort();
}

// Our `setenv` may have made a new list.
void __hand_over_environment(void) {
    *__imported__NSGetEnviron() = environ;
}

int system(const char* command) {
    __hand_over_environment();
    return (int)__checked(__outcome_of(__imported_system(command)));
}

// Our stream borrows the descriptor of libSystem's.
FILE* popen(const char* command, const char* mode) {
    __hand_over_environment();
    void* stream = __imported_popen(command, mode);
    FILE* file = __file_of_descriptor(
        (int)__checked(__outcome_of(stream ? __imported_fileno(stream) : -1)), mode);
    if (file) {
        file->process = (ssize_t)stream;
    }
    return file;
}

int pclose(FILE* file) {
    fflush(file);
    int status = __imported_pclose((void*)file->process);
    file->descriptor = -1;
    fclose(file);
    return status;
}
