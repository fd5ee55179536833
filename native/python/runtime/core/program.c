// How a program starts and ends.

#include "program.h"

#include <string.h>

static const SourceFile* source_files;

static Value str_of_exception(Value exception, Value unused) {
    (void)unused;
    return py_str(exception);
}

static void append_exception(Builder* out, Value exception, int most_links) {
    const Exception* details = AS(Exception, exception);
    Value earlier = details->suppresses_context ? details->cause : details->context;
    if (earlier && most_links > 0) {
        append_exception(out, earlier, most_links - 1);
        py_append_utf8(
            out, details->cause
                     ? "\nThe above exception was the direct cause of the following exception:\n\n"
                     : "\nDuring handling of the above exception, another exception occurred:\n\n");
    }
    if (details->line) {
        const SourceFile* file = source_files;
        while (file[1].path && file[1].lines_before < details->line) {
            file++;
        }
        py_append_format(out, "Traceback (most recent call last):\n  File \"%s\", line %D\n",
                         file->path, details->line - file->lines_before);
    }
    const Type* type = details->type;
    if (type->info && strcmp(type->info->module, "__main__") == 0) {
        py_append_utf8(out, type->info->qualified_name);
    } else {
        py_append_class_name(out, type);
    }
    Value message = py_attempt(str_of_exception, exception, ABSENT, &py_base_exception);
    message = message ? message : py_text("<exception str() failed>");
    py_append_format(out, AS(Str, message)->length > 0 ? ": %S\n" : "\n", message);
}

void py_report_exception(Value exception, const char* heading) {
    enum { LONGEST_CHAIN = 50 };

    Builder out = {0};
    py_append_utf8(&out, heading);
    append_exception(&out, exception, LONGEST_CHAIN);
    py_report(py_finish_text(&out));
}

static Value status_for(Value exception, Value unused) {
    (void)unused;
    if (!py_is_subtype(py_type_of(exception), &py_system_exit)) {
        py_report_exception(exception, "");
        return SMALL(1);
    }
    Value code = py_exit_code(exception);
    if (code == PY_NONE || py_is_int(code)) {
        return code == PY_NONE ? SMALL(0) : SMALL((int)py_index(code));
    }
    Builder out = {0};
    py_append_format(&out, "%S\n", code);
    py_report(py_finish_text(&out));
    return SMALL(1);
}

static Value run_main_module(Value program, Value unused) {
    (void)unused;
    AS(Program, program)->prepare();
    py_enter();
    AS(Program, program)->run();
    return SMALL(0);
}

// It has a frame of its own, so that every value is above the stack's bottom.
NOT_INLINED static int run_program(const Program* program, int count, char** arguments) {
    enum { FAILED_TO_FLUSH = 120 };

    py_start_text();
    py_start_system(count, arguments);
    Value status = py_attempt(run_main_module, VALUE_OF(program), ABSENT, &py_base_exception);
    if (!status) {
        status = py_attempt(status_for, py_raised, ABSENT, &py_base_exception);
    }
    if (program->finish) {
        program->finish();
    }
    return !py_flush_files() ? FAILED_TO_FLUSH : status ? (int)py_untag(status) : 1;
}

NOT_INLINED int py_main(const Program* program, int count, char** arguments) {
    volatile Value status = 0; // Its address is the stack's bottom.
    source_files = program->files;
    py_start_heap((void*)&status);
    py_start_errors((void*)&status);
    status = run_program(program, count, arguments);
    return (int)status;
}

static Value run_module(Value run, Value unused) {
    (void)unused;
    return (*AS(Program, run)->run)();
}

// A module that raises is run again by the next import.
void py_import(Value (*run)(void), ModuleState* state) {
    if (*state != MODULE_NEW) {
        return;
    }
    *state = MODULE_RUNNING;
    const int64_t line = py_line;
    if (!py_attempt(run_module, VALUE_OF(&(Program){.run = run}), ABSENT, &py_base_exception)) {
        *state = MODULE_NEW;
        py_throw_again(py_raised);
    }
    *state = MODULE_FINISHED;
    py_line = line;
}

Value py_module_attribute(Value value, const char* module, const char* name, ModuleState state) {
    if (!value) {
        py_fail(&py_attribute_error,
                state == MODULE_FINISHED
                    ? "module '%s' has no attribute '%s'"
                    : "partially initialized module '%s' has no attribute '%s' (most likely "
                      "due to a circular import)",
                module, name);
    }
    return value;
}

Value py_imported(Value value, const char* module, const char* name, ModuleState state) {
    if (!value) {
        py_fail(&py_import_error,
                state == MODULE_FINISHED
                    ? "cannot import name '%s' from '%s'"
                    : "cannot import name '%s' from partially initialized module '%s' (most "
                      "likely due to a circular import)",
                name, module);
    }
    return value;
}
