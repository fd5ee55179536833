#pragma once

// Compiled functions and classes, and calls of anything.

#include "frames.h"

typedef struct {
    Object (*vectorcall)(Object, const Object*, size_t, Object);
    Code* code;
    int added_flags; // What `types.coroutine` has added to the code's.
    Object weak_references;

    // From here on, all are references or null.
    Object globals, closure, name, qualified_name;
    Object module, documentation, defaults, keyword_defaults, annotations, attributes, description;
} Function;

extern Object compiled_function_type;

// Each of the four may be nothing. The closure is a tuple of cells.
Value py_function(Frame* frame, Code* code, Value defaults, Value keyword_defaults,
                  Value annotations, Value closure);
Object description_of(Code* code);
bool start_functions(void);

// They take arguments out of their places; after a failure some may be left. The last ones belong
// to the tuple of `names`, if there is one.
bool bind_arguments(const Function* function, Value* arguments, Size count, Object names,
                    Value* slots);
Value call_compiled(Thread* thread, Object callee, Value* arguments, Size count, Object names);

void start_calls(void);

// How much a callee that looks at its caller's frame can see.
typedef enum {
    SHOWS_PLACE, // The file, line, function and globals.
    SHOWS_VARIABLES,
    SHOWS_CALLERS,
    SHOWS_EVERYTHING
} Sight;

// A call's places are the callee, a `self` or nothing, and `count` arguments.
bool py_method(Value* call, Value object, Value name);
Value py_call(Frame* frame, Value* call, Size count);
Value py_call_with(Frame* frame, Value* call, Size count, Value names, Sight sight);

// Here they are the callee, a list or other iterable, and a dict or nothing.
Value py_call_starred(Frame* frame, Value* call, Sight sight);
bool py_add_keywords(Value* call, Value mapping);
bool py_add_keyword(Value* call, Value name, Value value);

// `super()`. `first` is the place of the function's first parameter. Either may be missing.
Value py_call_super(Frame* frame, Value* call, Value class_cell, Value* first);

typedef struct ForeignCall {
    Object callee;
    const Object* arguments;
    size_t count;
    Object names;
    Object tuple, keywords; // Instead of those three.

    Frame* frame; // To be run, if there is no callee.
    Sight sight;
    Frame** callers; // Those that still need a stand-in, innermost first.
    int caller_count;
} ForeignCall;

Object call_foreign(Frame* frame, ForeignCall* call, Object callee_type, Sight sight);
Object call_with_stand_in(Frame* frame, ForeignCall* call, Sight sight);
Object run_module_frame(Frame* frame);
void note_compiled_class(Object type);
bool start_foreign_calls(void);

// A class statement's places begin as those of a starred call, which has no callee.
enum { CLASS_META, CLASS_BASES, CLASS_KEYWORDS, CLASS_GIVEN_BASES, CLASS_NAMES, CLASS_OUTER };

bool py_begin_class(Frame* frame, Value* places, Value name, Value qualified_name);
bool wrap_implicit_methods(Object type);
void py_leave_class(Frame* frame, Value* places);
Value py_finish_class(Frame* frame, Value* places, Value name, Value class_cell);
