// Raising an exception is a `longjmp`, so no caller checks for one.

#pragma once

#include "value.h"

// `slots` are those of a class that the program derives from it.
typedef struct {
    Type* type;
    Value args;
    Value cause;
    Value context;
    Value suppresses_context;
    Value filename; // Of an OSError, whose `args` are its number and its text.
    Value extras;   // A dict of attributes that have no slot.
    int64_t line;
} Exception;

extern Type py_base_exception;
extern Type py_exception;
extern Type py_assertion_error;
extern Type py_attribute_error;
extern Type py_eof_error;
extern Type py_generator_exit;
extern Type py_import_error;
extern Type py_index_error;
extern Type py_key_error;
extern Type py_lookup_error;
extern Type py_memory_error;
extern Type py_module_not_found_error;
extern Type py_name_error;
extern Type py_not_implemented_error; // Also for what CPython can do and this runtime cannot.
extern Type py_os_error;
extern Type py_overflow_error;
extern Type py_recursion_error;
extern Type py_runtime_error;
extern Type py_stop_iteration;
extern Type py_syntax_error;
extern Type py_system_error;
extern Type py_system_exit;
extern Type py_type_error;
extern Type py_unbound_local_error;
extern Type py_unicode_decode_error;
extern Type py_unicode_encode_error;
extern Type py_unsupported_operation;
extern Type py_value_error;
extern Type py_zero_division_error;

extern int64_t py_line;  // Counted through all modules.
extern Value py_raised;  // The exception that a handler has just been entered for.
extern Value py_handled; // The one whose `except` is running, or ABSENT.

Value py_new_exception(Type* type, Value args);
Type* py_error_for_number(int64_t number);
Value py_as_exception(Value raised); // It makes an instance of a class.
Value py_stop_iteration_value(Value self);
Value py_exit_code(Value self);
Value py_traceback(Value self);
void py_append_exception_repr(Builder* out, Value exception);
void py_append_exception_str(Builder* out, Value exception);
void py_report_exception(Value exception, const char* heading);

_Noreturn void py_throw(Value exception);
_Noreturn void py_throw_again(Value exception); // It keeps its context.

// The message is formatted as by `py_append_format`.
_Noreturn void py_fail(Type* type, const char* format, ...);
_Noreturn void py_fail_with(Type* type, Value argument);

_Noreturn void py_fail_for_memory(void);

// The subclass of OSError that goes with `errno`. `filename` may be ABSENT.
_Noreturn void py_fail_from_errno(Value filename);

// ABSENT if the call raises that type, and then `py_raised` is the exception.
Value py_attempt(Value (*action)(Value, Value), Value first, Value second, const Type* caught);

void py_start_errors(void* stack_bottom);

extern int py_depth;
extern int py_unchecked_depth;
extern int py_recursion_limit;
void py_check_depth(void);
void py_set_recursion_limit(int limit);

static inline void py_enter_at(int depth) {
    py_depth = depth;
    if (UNLIKELY(depth > py_unchecked_depth)) {
        py_check_depth();
    }
}

// Around anything that may recurse. A raise needs no `py_leave`.
static inline void py_enter(void) {
    py_enter_at(py_depth + 1);
}

static inline void py_leave(void) {
    py_depth--;
}

// The statements. `cause` and `message` may be ABSENT.
_Noreturn void py_raise(Value exception, Value cause);
_Noreturn void py_raise_handled(void);
_Noreturn void py_fail_assertion(Value message);
bool py_matches(Value exception, Value classes);

_Noreturn void py_fail_unbound(const char* name, int kind);

enum { LOCAL_VARIABLE, FREE_VARIABLE, GLOBAL_VARIABLE };

static inline Value py_bound(Value value, const char* name, int kind) {
    if (UNLIKELY(value == ABSENT)) {
        py_fail_unbound(name, kind);
    }
    return value;
}
