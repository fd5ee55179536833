// All that a compiled program sees of the runtime.

#pragma once

#include "classes.h"
#include "frames.h"
#include "operators.h"

#include "../system/system.h"
#include "../text/text.h"

typedef struct {
    const char* path;
    int64_t lines_before; // `py_line` counts on from this.
} SourceFile;

typedef struct {
    const SourceFile* files; // The last has no path.
    void (*prepare)(void);
    Value (*run)(void);
    void (*finish)(void); // May be null.
} Program;

// Gives the exit status.
int py_main(const Program* program, int count, char** arguments);

typedef enum { MODULE_NEW, MODULE_RUNNING, MODULE_FINISHED } ModuleState;

// It runs the module's code, unless that has been done or is under way.
void py_import(Value (*run)(void), ModuleState* state);

// These are for a global of another module, which may not be bound yet.
Value py_module_attribute(Value value, const char* module, const char* name, ModuleState state);
Value py_imported(Value value, const char* module, const char* name, ModuleState state);
