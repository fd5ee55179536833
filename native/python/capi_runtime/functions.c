// The type of compiled functions. It answers to all that CPython's own functions do.

#include "calls.h"
#include "program.h"

enum { FIRST_CLEARED_FIELD = 4, FUNCTION_FIELD_COUNT = 11 };

Object compiled_function_type;
static Object module_name_key;

static Object call_from_outside(Object self, const Object* given, size_t flagged_count,
                                Object names) {
    enum { USUAL_COUNT = 16 };

    Size count = (Size)(flagged_count & ~HAS_SPARE_PLACE) + (names ? PyTuple_Size(names) : 0);
    Value few[USUAL_COUNT];
    Value* arguments = count <= USUAL_COUNT ? few : PyMem_Calloc(count, sizeof *arguments);
    if (!arguments) {
        return PyErr_NoMemory();
    }
    for (Size index = 0; index < count; index++) {
        arguments[index] = lent(given[index]);
    }
    Value result = call_compiled(current_thread(), self, arguments, count, names);
    if (arguments != few) {
        PyMem_Free(arguments);
    }
    return result ? to_object(result) : NULL;
}

Value py_function(Frame* frame, Code* code, Value defaults, Value keyword_defaults,
                  Value annotations, Value closure) {
    Function function = {.vectorcall = call_from_outside,
                         .code = code,
                         .globals = retain(frame->globals),
                         .closure = to_object(closure),
                         .name = to_object(*code->name),
                         .qualified_name = to_object(*code->qualified_name),
                         .module = retain(PyDict_GetItemWithError(frame->globals, module_name_key)),
                         .documentation =
                             code->documentation ? to_object(*code->documentation) : NULL,
                         .defaults = to_object(defaults),
                         .keyword_defaults = to_object(keyword_defaults),
                         .annotations = to_object(annotations)};
    Object self = PyType_GenericAlloc(compiled_function_type, 0);
    if (self) {
        *(Function*)fields_of(self) = function;
    }
    return owned(self);
}

static Object* references_of(Object self) {
    return (Object*)((char*)fields_of(self) + offsetof(Function, globals));
}

static int traverse_function(Object self, Visitor visit, void* context) {
    int status = visit(compiled_function_type, context);
    for (int index = 0; status == 0 && index < FUNCTION_FIELD_COUNT; index++) {
        status = references_of(self)[index] ? visit(references_of(self)[index], context) : 0;
    }
    return status;
}

// What a call needs stays. The dict and the cells break their own cycles.
static int clear_function(Object self) {
    for (int index = FIRST_CLEARED_FIELD; index < FUNCTION_FIELD_COUNT; index++) {
        replace(&references_of(self)[index], NULL);
    }
    return 0;
}

static void free_function(Object self) {
    PyObject_GC_UnTrack(self);
    if (((Function*)fields_of(self))->weak_references) {
        PyObject_ClearWeakRefs(self);
    }
    for (int index = 0; index < FUNCTION_FIELD_COUNT; index++) {
        replace(&references_of(self)[index], NULL);
    }
    free_object(self);
}

static Object bind_function(Object self, Object instance, Object type) {
    (void)type;
    return instance && instance != none_object ? PyMethod_New(self, instance) : retain(self);
}

static Object show_function(Object self) {
    const Function* function = fields_of(self);
    return PyUnicode_FromFormat("<function %U at %p>", function->qualified_name, self);
}

// A name tells pickle and copy that this is a global, to be found again and not copied.
static Object reduce_function(Object self, Object nothing) {
    (void)nothing;
    return get_field(self, FIELD(Function, qualified_name));
}

static Object variables_of_kind(const Code* code, char kind, int parameter_count) {
    Object names = PyList_New(0);
    for (int index = 0; names && index < code->variable_count; index++) {
        if (index < parameter_count || code->variable_kinds[index] == kind) {
            PyList_Append(names, PyTuple_GetItem(object_of(*code->variable_names), index));
        }
    }
    replace(&names, names ? PyList_AsTuple(names) : NULL);
    return names;
}

// It has the signature, for `inspect` to read, and no instructions of the program's.
Object description_of(Code* code) {
    if (code->description) {
        return retain(code->description);
    }
    int parameter_count = code->positional_count + code->keyword_only_count +
                          !!(code->flags & CODE_HAS_REST) + !!(code->flags & CODE_HAS_KEYWORDS);
    Object plain = variables_of_kind(code, PLAIN_VARIABLE, parameter_count);
    Object empty = plain ? PyCode_NewEmpty("", "", code->line) : NULL;
    if (empty) {
        code->description = changed_code(
            empty,
            Py_BuildValue("{sOsOsOsisisisisnsOsNsN}", "co_filename", file_of_module(code->module),
                          "co_name", object_of(*code->name), "co_qualname",
                          object_of(*code->qualified_name), "co_flags", code->flags, "co_argcount",
                          code->positional_count, "co_posonlyargcount", code->positional_only_count,
                          "co_kwonlyargcount", code->keyword_only_count, "co_nlocals",
                          PyTuple_Size(plain), "co_varnames", plain, "co_cellvars",
                          variables_of_kind(code, CELL_VARIABLE, 0), "co_freevars",
                          variables_of_kind(code, FREE_VARIABLE, 0)));
    }
    Py_DecRef(empty);
    Py_DecRef(plain);
    return retain(code->description);
}

static Object get_code(Object self, void* unused) {
    (void)unused;
    Function* function = fields_of(self);
    return function->description ? retain(function->description) : description_of(function->code);
}

// Machine code cannot be replaced, but `types.coroutine` may mark it.
static int set_code(Object self, Object description, void* unused) {
    (void)unused;
    Function* function = fields_of(self);
    Object own = description_of(function->code);
    int flags = function->code->flags | CODE_IS_AWAITABLE_GENERATOR;
    Object marked = own ? changed_code(own, Py_BuildValue("{si}", "co_flags", flags)) : NULL;
    int is_marked =
        marked ? description && PyObject_RichCompareBool(marked, description, EQUAL) : -1;
    if (is_marked > 0) {
        function->added_flags = CODE_IS_AWAITABLE_GENERATOR;
        replace(&function->description, retain(description));
    } else if (is_marked == 0) {
        PyErr_Format(PyExc_TypeError, "the __code__ of a compiled function cannot be replaced");
    }
    Py_DecRef(marked);
    Py_DecRef(own);
    return is_marked > 0 ? 0 : -1;
}

static int set_optional(Object* field, Object value, unsigned long flag, const char* complaint) {
    value = value == none_object ? NULL : value;
    if (value && !has_flag(value, flag)) {
        PyErr_Format(PyExc_TypeError, complaint);
        return -1;
    }
    replace(field, retain(value));
    return 0;
}

static int set_defaults(Object self, Object value, void* unused) {
    (void)unused;
    return set_optional(&((Function*)fields_of(self))->defaults, value, TYPE_IS_TUPLE,
                        "__defaults__ must be set to a tuple object");
}

static int set_keyword_defaults(Object self, Object value, void* unused) {
    (void)unused;
    return set_optional(&((Function*)fields_of(self))->keyword_defaults, value, TYPE_IS_DICT,
                        "__kwdefaults__ must be set to a dict object");
}

static int set_annotations(Object self, Object value, void* unused) {
    (void)unused;
    return set_optional(&((Function*)fields_of(self))->annotations, value, TYPE_IS_DICT,
                        "__annotations__ must be set to a dict object");
}

static Object get_annotations(Object self, void* unused) {
    (void)unused;
    Function* function = fields_of(self);
    if (!function->annotations) {
        function->annotations = PyDict_New();
    }
    return retain(function->annotations);
}

static Object get_attributes(Object self, void* unused) {
    return PyObject_GenericGetDict(self, unused);
}

static int set_attributes(Object self, Object dict, void* unused) {
    return PyObject_GenericSetDict(self, dict, unused);
}

static Object call_with_tuple(Object self, Object arguments, Object keywords) {
    return PyVectorcall_Call(self, arguments, keywords);
}

static MemberEntry function_members[] = {
    {"__module__", MEMBER_OBJECT, offsetof(Function, module), 0, NULL},
    {"__doc__", MEMBER_OBJECT, offsetof(Function, documentation), 0, NULL},
    {"__globals__", MEMBER_OBJECT, offsetof(Function, globals), MEMBER_READ_ONLY, NULL},
    {"__closure__", MEMBER_OBJECT, offsetof(Function, closure), MEMBER_READ_ONLY, NULL},
    {"__dictoffset__", MEMBER_SIZE, offsetof(Function, attributes), MEMBER_READ_ONLY, NULL},
    {"__weaklistoffset__", MEMBER_SIZE, offsetof(Function, weak_references), MEMBER_READ_ONLY,
     NULL},
    {"__vectorcalloffset__", MEMBER_SIZE, offsetof(Function, vectorcall), MEMBER_READ_ONLY, NULL},
    {0}};

// `isinstance` heeds __class__, so `inspect.isfunction` holds.
static const PropertyEntry function_properties[] = {
    {"__name__", get_field, set_name_field, NULL, FIELD(Function, name)},
    {"__qualname__", get_field, set_name_field, NULL, FIELD(Function, qualified_name)},
    {"__defaults__", get_field, set_defaults, NULL, FIELD(Function, defaults)},
    {"__kwdefaults__", get_field, set_keyword_defaults, NULL, FIELD(Function, keyword_defaults)},
    {"__annotations__", get_annotations, set_annotations, NULL, NULL},
    {"__code__", get_code, set_code, NULL, NULL},
    {"__dict__", get_attributes, set_attributes, NULL, NULL},
    {"__builtins__", get_global_object, NULL, NULL, &builtins_dict},
    {"__class__", get_global_object, NULL, NULL, &function_type},
    {0}};

bool start_functions(void) {
    static const MethodEntry methods[] = {
        {"__reduce__", (AnyFunction)reduce_function, TAKES_NOTHING, NULL}, {0}};
    static const TypeSlot slots[] = {{SLOT_CALL, {(AnyFunction)call_with_tuple}},
                                     {SLOT_DESCRIPTOR_GET, {(AnyFunction)bind_function}},
                                     {SLOT_REPR, {(AnyFunction)show_function}},
                                     {SLOT_TRAVERSE, {(AnyFunction)traverse_function}},
                                     {SLOT_CLEAR, {(AnyFunction)clear_function}},
                                     {SLOT_DEALLOCATE, {(AnyFunction)free_function}},
                                     {SLOT_MEMBERS, {.table = function_members}},
                                     {SLOT_PROPERTIES, {.table = function_properties}},
                                     {SLOT_METHODS, {.table = methods}},
                                     {0}};
    module_name_key = PyUnicode_InternFromString("__name__");
    compiled_function_type =
        make_type("function", sizeof(Function),
                  TYPE_HAS_VECTORCALL | TYPE_IS_METHOD | TYPE_IS_IMMUTABLE, slots);
    return compiled_function_type != NULL;
}
