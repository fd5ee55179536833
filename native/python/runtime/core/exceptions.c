// Exceptions as objects: their attributes and their text.

#include "classes.h"

#include "../containers/containers.h"
#include "../text/text.h"

static const Tuple* args_of(Value exception) {
    return AS(Tuple, AS(Exception, exception)->args);
}

static bool is_of_class(Value exception, const Type* type) {
    return py_is_subtype(py_type_of(exception), type);
}

static bool has_error_number(Value exception) {
    return is_of_class(exception, &py_os_error) && args_of(exception)->count == 2;
}

static void set_args(Value self, Value args) {
    const Tuple* given = AS(Tuple, args);
    Exception* exception = AS(Exception, self);
    bool has_filename = given->count == 3 && is_of_class(self, &py_os_error);
    exception->args = has_filename ? py_tuple(2, given->items) : args;
    exception->filename = has_filename ? given->items[2] : ABSENT;
}

Value py_new_exception(Type* type, Value args) {
    const Tuple* given = AS(Tuple, args);
    if (type == &py_os_error && given->count >= 2 && py_is_small(given->items[0])) {
        type = py_error_for_number(py_untag(given->items[0]));
    }
    size_t size = type->info ? (size_t)type->info->word_count * sizeof(Value) : sizeof(Exception);
    Value exception = VALUE_OF(py_new(type, size));
    set_args(exception, args);
    return exception;
}

void py_append_exception_repr(Builder* out, Value exception) {
    const Tuple* args = args_of(exception);
    py_append_format(out, args->count == 1 ? "%s(%R)" : "%s%R",
                     py_short_name(py_type_of(exception)),
                     args->count == 1 ? args->items[0] : VALUE_OF(args));
}

void py_append_exception_str(Builder* out, Value exception) {
    const Tuple* args = args_of(exception);
    if (has_error_number(exception)) {
        py_append_format(out, "[Errno %S] %S", args->items[0], args->items[1]);
        if (py_is_given(AS(Exception, exception)->filename)) {
            py_append_format(out, ": %R", AS(Exception, exception)->filename);
        }
    } else if (args->count == 1) {
        py_append_format(out, is_of_class(exception, &py_key_error) ? "%R" : "%S", args->items[0]);
    } else if (args->count == 2 && is_of_class(exception, &py_syntax_error)) {
        py_fail(&py_not_implemented_error, "a SyntaxError cannot be given a place");
    } else if (args->count > 1) {
        py_append_repr(out, VALUE_OF(args));
    }
}

//: BaseException.__init__(self, *args) -> None
void py_exception_init(Value self, Value args) {
    set_args(self, args);
}

//: BaseException.__str__(self) -> str
Value py_exception_str(Value self) {
    Builder out = {0};
    py_append_exception_str(&out, self);
    return py_finish_text(&out);
}

//: BaseException.__repr__(self) -> str
Value py_exception_repr(Value self) {
    Builder out = {0};
    py_append_exception_repr(&out, self);
    return py_finish_text(&out);
}

//: BaseException.args -> tuple(any)
Value py_exception_args(Value self) {
    return AS(Exception, self)->args;
}

//: BaseException.__cause__ -> any
Value py_exception_cause(Value self) {
    return py_either(AS(Exception, self)->cause, PY_NONE);
}

//: BaseException.__context__ -> any
Value py_exception_context(Value self) {
    return py_either(AS(Exception, self)->context, PY_NONE);
}

//: BaseException.__suppress_context__ -> bool
bool py_exception_suppresses_context(Value self) {
    return AS(Exception, self)->suppresses_context == PY_TRUE;
}

static Type traceback_type = {.type = &py_type_type, .name = "traceback"};

//: traceback lacks tb_frame tb_lasti tb_lineno tb_next
//: BaseException lacks add_note
//: AttributeError lacks name obj
//: ImportError lacks msg name path
//: NameError lacks name
//: OSError lacks filename2
//: SyntaxError lacks filename lineno msg offset text
//: UnicodeError lacks encoding end object reason start

//: BaseException.with_traceback(self, traceback, /) -> self
Value py_with_traceback(Value self, Value traceback) {
    AS(Exception, self)->line = traceback == PY_NONE ? 0 : AS(Exception, self)->line;
    return self;
}

//: BaseException.__traceback__ -> any
Value py_traceback(Value self) {
    return AS(Exception, self)->line ? py_new_instance(VALUE_OF(&traceback_type), 1) : PY_NONE;
}

//: sys.exc_info() -> row(any, any, any)
Value py_exception_info(void) {
    if (!py_handled) {
        return py_tuple(3, (Value[]){PY_NONE, PY_NONE, PY_NONE});
    }
    return py_tuple(
        3, (Value[]){VALUE_OF(py_type_of(py_handled)), py_handled, py_traceback(py_handled)});
}

//: StopIteration.value -> any
Value py_stop_iteration_value(Value self) {
    return args_of(self)->count > 0 ? args_of(self)->items[0] : PY_NONE;
}

//: SystemExit.code -> any
Value py_exit_code(Value self) {
    return args_of(self)->count > 1 ? py_exception_args(self) : py_stop_iteration_value(self);
}

//: OSError.errno -> any
Value py_error_number(Value self) {
    return has_error_number(self) ? args_of(self)->items[0] : PY_NONE;
}

//: OSError.strerror -> any
Value py_error_text(Value self) {
    return has_error_number(self) ? args_of(self)->items[1] : PY_NONE;
}

//: OSError.filename -> any
Value py_error_filename(Value self) {
    return py_either(AS(Exception, self)->filename, PY_NONE);
}
