#include "faults.h"

#include "../base/runtime_pack.h"
#include "frames.h"
#include "interpreter.h"

#include <stdlib.h>

enum { MOST_CALLERS_SHOWN = 8 };

static bool is_of_runtime(const Frame* frame) {
    return frame->function->is_of_runtime;
}

// Not every value has a place in the source, but one before it will.
static Location location_in(const Frame* frame) {
    const Value* value = frame->position;
    while (value && value->location == 0) {
        value = value->previous;
    }
    return value ? value->location : frame->function->symbol->location;
}

static void show_callers(const Frame* frame) {
    for (int shown = 0; frame && shown < MOST_CALLERS_SHOWN; frame = frame->caller) {
        if (!is_of_runtime(frame)) {
            show_at(location_in(frame), "note", "called from '%s'",
                    frame->function->symbol->name->text);
            shown++;
        }
    }
}

void fault(const char* pattern, ...) {
    Bytes message = {0};
    va_list arguments;
    va_start(arguments, pattern);
    append_format_list(&message, pattern, arguments);
    va_end(arguments);

    // A fault inside the library is shown at the program's call of it.
    const Frame* frame = running_frame;
    const Frame* library_call = NULL;
    for (; frame && is_of_runtime(frame); frame = frame->caller) {
        library_call = frame;
    }
    if (frame && library_call) {
        append_format(&message, ", in '%s'", library_call->function->symbol->name->text);
    }
    show_at(frame ? location_in(frame) : 0, "runtime error", "%s", message.data);
    show_callers(frame ? frame->caller : NULL);
    exit(STATUS_AFTER_FAULT);
}
