#pragma once

// Variables other than a function's plain ones, and what is raised when one is unbound.

#include "frames.h"

bool py_unbound(Value name, bool is_free);

Value py_global(Frame* frame, Value name);
bool py_set_global(Frame* frame, Value name, Value value);
bool py_delete_global(Frame* frame, Value name);

// A cell is not consumed. Setting it to nothing unbinds it.
Value py_new_cell(void);
Value py_cell(Value cell, Value name, bool is_free);
void py_set_cell(Value cell, Value value);

// The names of the class whose body is running. If it has that one, `result` gets its value.
int py_find_in_class(Frame* frame, Value name, Value* result);
bool py_set_in_class(Frame* frame, Value name, Value value);
bool py_delete_in_class(Frame* frame, Value name);

// Unbinds the name of an `except` clause, if it is still bound. An exception may be pending.
void py_forget(Object names, Value name);

// The `__annotations__` of the class or the module.
bool py_prepare_annotations(Frame* frame);
bool py_annotate(Frame* frame, Value name, Value annotation);

// Under -O, assertions are left out.
extern bool py_is_debugging;
