#include "calls.h"
#include "generators.h"
#include "operators.h"

Value py_iterator(Value iterable) {
    Object iterator = PyObject_GetIter(object_in(&iterable));
    release(iterable);
    return owned(iterator);
}

// The second place says whether it is a compiled generator.
void py_begin_loop_over_iterator(Value* loop, Value iterator) {
    loop[0] = iterator;
    loop[1] = type_of(object_of(iterator)) == compiled_generator_type ? INT(1) : 0;
}

bool py_begin_loop(Value* loop, Value iterable) {
    Value iterator = py_iterator(iterable);
    if (iterator) {
        py_begin_loop_over_iterator(loop, iterator);
    }
    return iterator != 0;
}

// One more step must fit too.
static bool is_modest_int(Value value) {
    return is_int(value) && int_of(value << 2) >> 2 == int_of(value);
}

// The places hold a call, of what is probably `range`.
bool py_begin_range_loop(Frame* frame, Value* loop, Size count) {
    Value bounds[] = {INT(0), 0, INT(1)};
    for (Size index = 0; index < count; index++) {
        bounds[count == 1 ? 1 : index] = unboxed(loop[2 + index]);
    }
    if (object_in(loop) != range_type || !is_modest_int(bounds[0]) || !is_modest_int(bounds[1]) ||
        !is_modest_int(bounds[2]) || bounds[2] == INT(0)) {
        Value iterable = py_call(frame, loop, count);
        return iterable && py_begin_loop(loop, iterable);
    }
    clear_all(loop, 2 + count);
    for (int index = 0; index < COUNT_OF(bounds); index++) {
        loop[index] = bounds[index];
    }
    return true;
}

int next_object(Value* loop, Value* item) {
    if (loop[1]) {
        Step step = advance(fields_of(object_of(loop[0])), NONE, item);
        if (step == RETURNED) {
            clear(item);
        }
        return step;
    }
    *item = owned(PyIter_Next(object_of(loop[0])));
    return *item ? 1 : PyErr_Occurred() ? -1 : 0;
}
