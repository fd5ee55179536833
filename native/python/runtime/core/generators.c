#include "classes.h"
#include "frames.h"

#include "../containers/containers.h"
#include "../text/text.h"

static Frame* dropped_generators; // Linked by `caller`.

// What it yields next, or ABSENT.
static inline Value resume_generator(Frame* frame, Value sent) {
    if (UNLIKELY(frame->state >= FRAME_RUNNING)) {
        if (frame->state == FRAME_RUNNING) {
            py_fail(&py_value_error, "generator already executing");
        }
        frame->result = PY_NONE;
        return ABSENT;
    }
    py_enter();
    int64_t line = py_line;
    frame->handled_outside = py_handled;
    frame->state = FRAME_RUNNING;
    frame->sent = sent;
    frame->caller = py_running;
    py_running = frame;
    Value yielded = frame->has_handlers ? py_run_frame(frame) : frame->body(frame);
    py_running = frame->caller;
    frame->caller = NULL;
    frame->state = yielded ? FRAME_SUSPENDED : FRAME_FINISHED;
    py_handled = frame->handled_outside;
    py_line = line;
    py_leave();
    return yielded;
}

static Value generator_next(Value self) {
    return resume_generator(AS(Frame, self), PY_NONE);
}

static void generator_repr(Builder* out, Value self) {
    py_append_format(out, "<generator object %s at %p>", AS(Frame, self)->info->qualified_name,
                     self);
}

//: class generator hidden
Type py_generator_type = {
    .type = &py_type_type, .name = "generator", .repr = generator_repr, .next = generator_next};

//: generator lacks gi_code gi_frame gi_running gi_suspended gi_yieldfrom

void* py_new_generator(size_t size, Value (*body)(Frame* frame), const FunctionInfo* info) {
    Frame* frame = py_new(&py_generator_type, size);
    frame->body = body;
    frame->info = info;
    return frame;
}

_Noreturn void py_stop(Value iterator) {
    Value result = py_is_a(iterator, &py_generator_type) ? AS(Frame, iterator)->result : PY_NONE;
    py_throw(py_new_exception(&py_stop_iteration, py_tuple(result != PY_NONE, &result)));
}

static Value send_to(Value generator, Value value) {
    if (AS(Frame, generator)->state == FRAME_NEW && value != PY_NONE) {
        py_fail(&py_type_error, "can't send non-None value to a just-started generator");
    }
    return resume_generator(AS(Frame, generator), value);
}

// Its context is only what the generator itself is handling.
_Noreturn void py_throw_inside(Frame* frame, Value exception) {
    frame->thrown = ABSENT;
    py_handled = py_handled == frame->handled_outside ? ABSENT : py_handled;
    py_throw(exception);
}

static Value throw_into(Value generator, Value exception) {
    Frame* frame = AS(Frame, generator);
    if (frame->state == FRAME_NEW || frame->state == FRAME_FINISHED) {
        frame->state = FRAME_FINISHED;
        frame->handled_outside = py_handled;
        py_throw_inside(frame, exception);
    }
    frame->thrown = frame->state == FRAME_RUNNING ? frame->thrown : exception;
    return resume_generator(frame, PY_NONE);
}

//: generator.send(self, value, /) -> items(self)
Value py_generator_send(Value self, Value value) {
    Value yielded = send_to(self, value);
    if (!yielded) {
        py_stop(self);
    }
    return yielded;
}

//: generator.throw(self, exception, value=, traceback=, /) -> items(self)
//: | drop(call(exception), call(exception, value))
Value py_generator_throw(Value self, Value exception, Value value, Value traceback) {
    (void)traceback;
    if (py_is_given(value)) {
        bool is_instance =
            py_is_subtype(py_type_of(value), &py_base_exception) && py_matches(value, exception);
        if (!is_instance && py_is_a(value, &py_tuple_type)) {
            py_fail(&py_not_implemented_error, "throw() cannot take a tuple of arguments");
        }
        exception = is_instance ? value : py_call(exception, 1, &value);
    }
    Value yielded = throw_into(self, py_as_exception(exception));
    if (!yielded) {
        py_stop(self);
    }
    return yielded;
}

//: generator.close(self) -> None
void py_generator_close(Value self) {
    Value exit = py_new_exception(&py_generator_exit, py_tuple(0, NULL));
    if (py_attempt(throw_into, self, exit, &py_generator_exit)) {
        py_fail(&py_runtime_error, "generator ignored GeneratorExit");
    }
}

static Value close_generator(Value self, Value unused) {
    (void)unused;
    py_generator_close(self);
    return PY_NONE;
}

void py_drop_generator(Value generator) {
    if (!py_attempt(close_generator, generator, ABSENT, &py_base_exception)) {
        py_report_exception(py_raised, "Exception ignored in a generator that was dropped:\n");
    }
}

static void queue_for_closing(void* block) {
    Frame* frame = block;
    if (frame->state == FRAME_SUSPENDED) {
        frame->caller = dropped_generators;
        dropped_generators = frame;
        py_revive(frame);
    }
}

static void close_dropped_generators(void) {
    while (dropped_generators) {
        Frame* frame = dropped_generators;
        dropped_generators = frame->caller;
        py_drop_generator(VALUE_OF(frame));
    }
}

void py_close_when_dropped(Frame* frame) {
    static bool is_rooted = false;
    if (!is_rooted) {
        is_rooted = true;
        py_add_roots(&dropped_generators, sizeof dropped_generators);
    }
    close_dropped_generators();
    py_when_dropped(frame, queue_for_closing);
}

void py_close_all_generators(void) {
    py_drop_all(queue_for_closing);
    close_dropped_generators();
}

static Value send_to_other(Value delegate, Value sent) {
    return sent == PY_NONE ? py_call_special(delegate, DUNDER_NEXT, ABSENT, ABSENT)
                           : py_call_method(NAME_SEND, 2, (Value[]){delegate, sent});
}

static Value throw_into_other(Value delegate, Value thrown) {
    return py_call_method(NAME_THROW, 2, (Value[]){delegate, thrown});
}

Value py_step_delegate(Frame* frame) {
    Value delegate = frame->delegate;
    Value thrown = frame->thrown;
    const Type* type = py_type_of(delegate);
    frame->thrown = ABSENT;
    if (thrown && py_is_subtype(py_type_of(thrown), &py_generator_exit)) {
        if (type == &py_generator_type) {
            py_generator_close(delegate);
        }
        py_call_special(delegate, NAME_CLOSE, ABSENT, ABSENT);
        py_throw_inside(frame, thrown);
    }
    if (type == &py_generator_type) {
        Value yielded = thrown ? throw_into(delegate, thrown) : send_to(delegate, frame->sent);
        frame->sent = AS(Frame, delegate)->result;
        return yielded;
    }
    if (thrown && !py_special_of(type, NAME_THROW)) {
        py_throw_inside(frame, thrown);
    }
    if (!type->info && frame->sent == PY_NONE) {
        return py_next(delegate);
    }
    Value yielded = py_attempt(thrown ? throw_into_other : send_to_other, delegate,
                               thrown ? thrown : frame->sent, &py_stop_iteration);
    frame->sent = yielded ? PY_NONE : py_stop_iteration_value(py_raised);
    return yielded;
}
