#pragma once

// Raising and handling, and the `with` statement.

#include "frames.h"

// These always fail. A cause and a message may be nothing.
void py_raise(Value exception, Value cause);
void py_raise_again(Frame* frame);
void py_fail_assertion(Value message);

// A handler has two places: its exception, and the one that was being handled before.
// py_leave_handler does nothing if there was no py_catch.
void py_catch(Frame* frame, Value* handler);
void py_leave_handler(Frame* frame, Value* handler);
void py_pass_on(Frame* frame, const Value* handler);
int py_catches(const Value* handler, Value classes);

// While a generator is suspended, sys.exc_info() does not show what it is handling.
void hide_handled(Frame* frame);
void show_handled(Frame* frame);

// A `with` has three places: the method to leave by, and those of a handler.
Value py_enter(Value* with, Value manager, bool is_async);
Value py_exit(Value* with);

// For `except*`, these follow the places of its handler.
enum { GROUP_REST = 2, GROUP_RAISED, GROUP_MATCH };

bool py_begin_groups(Value* handler);
int py_split_group(Frame* frame, Value* handler, Value classes);
bool py_note_raised(Frame* frame, Value* handler);
bool py_finish_groups(Frame* frame, Value* handler);

// A compiled function in a form that a group's `split` and `subgroup` accept.
Object as_test_of_group(Object function);

bool check_catchable(Object classes);
void handle(Frame* frame, Value* handler, Object exception);
