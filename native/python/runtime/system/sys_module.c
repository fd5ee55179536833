// The module `sys`.

#include "../containers/containers.h"
#include "../numbers/numbers.h"
#include "../text/pieces.h"
#include "../text/unicode.h"
#include "streams.h"

#include <float.h>

static int program_argument_count;
static char** program_arguments;

void py_start_system(int count, char** arguments) {
    program_argument_count = count;
    program_arguments = arguments;
    py_start_streams();
}

//: sys.argv -> list(str)
Value py_sys_argv(void) {
    static Value list;
    if (list == ABSENT) {
        list = py_keep(py_list(0, NULL));
        for (int index = 0; index < program_argument_count; index++) {
            const char* bytes = program_arguments[index];
            Builder out = {0};
            py_append_decoded(&out, (const uint8_t*)bytes, (int64_t)strlen(bytes), SYSTEM_CODEC);
            py_list_append(list, py_finish_text(&out));
        }
    }
    return list;
}

//: sys.exit(status=, /) -> None
void py_sys_exit(Value status) {
    Value arguments = py_is_a(status == ABSENT ? PY_NONE : status, &py_tuple_type)
                          ? status
                          : py_tuple(py_is_given(status), &status);
    py_throw(py_new_exception(&py_system_exit, arguments));
}

//: exit(code=) -> None
//: quit(code=) -> None
void py_exit_builtin(Value code) {
    py_fail_with(&py_system_exit, code == ABSENT ? PY_NONE : code);
}

static Value new_standard_file(Stream* stream, const char* name, const char* mode) {
    return py_keep(py_new_file(stream, py_text(name), py_text(mode), py_text("utf-8")));
}

//: sys.stdin -> TextIOWrapper
Value py_sys_stdin(void) {
    static Value file;
    return file = file != ABSENT ? file : new_standard_file(&py_standard_input, "<stdin>", "r");
}

//: sys.stdout -> TextIOWrapper
Value py_sys_stdout(void) {
    static Value file;
    return file = file != ABSENT ? file : new_standard_file(&py_standard_output, "<stdout>", "w");
}

//: sys.stderr -> TextIOWrapper
Value py_sys_stderr(void) {
    static Value file;
    return file = file != ABSENT ? file : new_standard_file(&py_standard_error, "<stderr>", "w");
}

//: sys.maxsize -> int
int64_t py_sys_maxsize(void) {
    return INT64_MAX;
}

//: sys.maxunicode -> int
int64_t py_sys_maxunicode(void) {
    return LARGEST_CODE_POINT;
}

//: sys.platform -> str
Value py_sys_platform(void) {
#if defined(_WIN32)
    static Str name = {.type = &py_str_type, .length = 5, .characters = "win32"};
#elif defined(__APPLE__)
    static Str name = {.type = &py_str_type, .length = 6, .characters = "darwin"};
#else
    static Str name = {.type = &py_str_type, .length = 5, .characters = "linux"};
#endif
    return VALUE_OF(&name);
}

//: sys.byteorder -> str
Value py_sys_byteorder(void) {
    static Str order = {.type = &py_str_type, .length = 6, .characters = "little"};
    return VALUE_OF(&order);
}

//: sys.getrecursionlimit() -> int
int64_t py_sys_getrecursionlimit(void) {
    return py_recursion_limit;
}

//: sys.setrecursionlimit(limit, /) -> None
void py_sys_setrecursionlimit(Value limit) {
    int depth = py_int_argument(limit);
    if (depth < 1) {
        py_fail(&py_value_error, "recursion limit must be greater or equal than 1");
    }
    py_set_recursion_limit(depth);
}

static void append_float_info_repr(Builder* out, Value self) {
    (void)self;
    py_append_format(out,
                     "sys.float_info(max=%R, max_exp=%d, max_10_exp=%d, min=%R, min_exp=%d, "
                     "min_10_exp=%d, dig=%d, mant_dig=%d, epsilon=%R, radix=%d, rounds=1)",
                     py_float(DBL_MAX), DBL_MAX_EXP, DBL_MAX_10_EXP, py_float(DBL_MIN), DBL_MIN_EXP,
                     DBL_MIN_10_EXP, DBL_DIG, DBL_MANT_DIG, py_float(DBL_EPSILON), FLT_RADIX);
}

//: class float_info hidden
Type py_float_info_type = {
    .type = &py_type_type, .name = "sys.float_info", .repr = append_float_info_repr};

//: float_info lacks count index n_fields n_sequence_fields n_unnamed_fields
//: float_info lacks max_10_exp min_10_exp radix rounds

//: sys.float_info -> float_info
Value py_sys_float_info(void) {
    static Object info = {&py_float_info_type};
    return VALUE_OF(&info);
}

//: float_info.max -> float
double py_float_info_max(Value self) {
    (void)self;
    return DBL_MAX;
}

//: float_info.min -> float
double py_float_info_min(Value self) {
    (void)self;
    return DBL_MIN;
}

//: float_info.epsilon -> float
double py_float_info_epsilon(Value self) {
    (void)self;
    return DBL_EPSILON;
}

//: float_info.dig -> int
int64_t py_float_info_dig(Value self) {
    (void)self;
    return DBL_DIG;
}

//: float_info.mant_dig -> int
int64_t py_float_info_mant_dig(Value self) {
    (void)self;
    return DBL_MANT_DIG;
}

//: float_info.max_exp -> int
int64_t py_float_info_max_exp(Value self) {
    (void)self;
    return DBL_MAX_EXP;
}

//: float_info.min_exp -> int
int64_t py_float_info_min_exp(Value self) {
    (void)self;
    return DBL_MIN_EXP;
}
