#pragma once

// Generators, coroutines and asynchronous generators, and loops over anything.

#include "frames.h"

typedef enum { UNSTARTED, SUSPENDED, RUNNING, FINISHED } GeneratorState;

typedef struct {
    Frame frame;
    GeneratorState state;
    int flags;
    Object function, name, qualified_name;
    Object weak_references;

    // For an asynchronous generator.
    bool has_hooks, is_closed, is_awaited;
    Object finalizer;
} Generator;

extern Object compiled_generator_type, compiled_coroutine_type, compiled_async_generator_type;
extern Object awaitable_generator_type; // For what `types.coroutine` has marked.

// It takes over the slots' values.
Value make_generator(Object callee, Value* slots);

// Runs it until it yields or ends. Sending nothing throws the pending exception into it.
Step advance(Generator* generator, Value sent, Value* result);

// Sets what `throw` is given as the pending exception. False if that is a TypeError instead.
bool raise_thrown(Object arguments);
Object raise_stop_iteration(Value result);
Object close_generator(Object self, Object nothing);
Object send_to_generator(Object self, Object value);
Object throw_into_generator(Object self, Object arguments);
Step send_and_tell(Object self, Object value, Object* answer);
Object iterate_itself(Object self);
extern const MethodEntry generator_methods[];
const char* kind_of_generator(const Generator* generator);

// The slots are added to those that all three kinds have.
Object make_generator_type(const char* name, const TypeSlot* slots,
                           const PropertyEntry* properties);
Object get_generator_detail(Object self, void* detail);

enum { DETAIL_CODE, DETAIL_FRAME, DETAIL_DELEGATE, DETAIL_RUNNING, DETAIL_SUSPENDED };

bool start_generators(void);
bool start_coroutines(void);

// The function returns what these give, and is later entered at `point` with `frame->sent`.
static inline Value py_yield(Frame* frame, int point, Value value) {
    frame->resume_point = point;
    frame->is_suspended = true;
    return keep(value);
}

static inline Value py_delegate(Frame* frame, int point, Value iterator) {
    frame->delegate = to_object(iterator);
    return py_yield(frame, point, INT(0));
}

// These give something to delegate to. `method` names what gave the value, if it was implicit.
Value py_yielded_from(Frame* frame, Value iterable);
Value py_awaitable(Value value, const char* method);
Value py_async_next(Value iterator);

Value py_async_iterator(Value iterable);
Value py_iterator(Value iterable);

// Whether the pending exception is StopAsyncIteration, which is then cleared.
bool py_ends_async_loop(void);

// A loop has three places. Over a range they hold the next number, the end and the step.
bool py_begin_loop(Value* loop, Value iterable);
void py_begin_loop_over_iterator(Value* loop, Value iterator);
bool py_begin_range_loop(Frame* frame, Value* loop, Size count);
int next_object(Value* loop, Value* item);

static inline int py_next(Value* loop, Value* item) {
    if (!is_int(loop[0])) {
        return next_object(loop, item);
    }
    int64_t number = int_of(loop[0]);
    int64_t step = int_of(loop[2]);
    if (step > 0 ? number >= int_of(loop[1]) : number <= int_of(loop[1])) {
        return 0;
    }
    *item = loop[0];
    loop[0] = INT(number + step);
    return 1;
}
