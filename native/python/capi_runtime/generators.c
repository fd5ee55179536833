// What the three types have in common, and the plain generator's.

#include "generators.h"

#include "calls.h"

Object compiled_generator_type, compiled_coroutine_type, compiled_async_generator_type;
Object awaitable_generator_type;

Value make_generator(Object callee, Value* slots) {
    const Function* function = fields_of(callee);
    Code* code = function->code;
    Object type = code->flags & CODE_IS_COROUTINE         ? compiled_coroutine_type
                  : code->flags & CODE_IS_ASYNC_GENERATOR ? compiled_async_generator_type
                  : function->added_flags                 ? awaitable_generator_type
                                                          : compiled_generator_type;
    Value* kept = PyMem_Calloc(code->slot_count + 1, sizeof *kept);
    Object self = kept ? PyType_GenericAlloc(type, 0) : PyErr_NoMemory();
    if (!self) {
        PyMem_Free(kept);
        clear_all(slots, code->slot_count);
        return 0;
    }
    for (int index = 0; index < code->variable_count; index++) {
        kept[index] = keep(slots[index]);
    }
    *(Generator*)fields_of(self) = (Generator){
        .frame = {.code = code, .slots = kept, .globals = function->globals, .line = code->line},
        .flags = code->flags | function->added_flags,
        .function = retain(callee),
        .name = retain(function->name),
        .qualified_name = retain(function->qualified_name)};
    return owned(self);
}

// While it runs, its slots are in flux. It is alive then, and so is all that they hold.
static int traverse_generator(Object self, Visitor visit, void* context) {
    const Generator* generator = fields_of(self);
    const Frame* frame = &generator->frame;
    Object fields[] = {type_of(self),   generator->function, generator->finalizer,
                       frame->delegate, frame->locals,       frame->traced_locals};
    int status = 0;
    for (int index = 0; status == 0 && index < COUNT_OF(fields); index++) {
        status = fields[index] ? visit(fields[index], context) : 0;
    }
    int count = frame->code && generator->state != RUNNING ? frame->code->slot_count : 0;
    for (int index = 0; status == 0 && index < count; index++) {
        Value value = frame->slots[index];
        status = value && is_owned(value) ? visit(object_of(value), context) : 0;
    }
    return status;
}

static void finalize_generator(Object self) {
    Generator* generator = fields_of(self);
    Object type, exception, traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    if (generator->state != FINISHED && generator->finalizer && !generator->is_closed) {
        Py_DecRef(PyObject_CallFunctionObjArgs(generator->finalizer, self, NULL));
    } else if (generator->state == UNSTARTED && generator->flags & CODE_IS_COROUTINE) {
        PyErr_WarnFormat(PyExc_RuntimeWarning, 1, "coroutine '%U' was never awaited",
                         generator->qualified_name);
    } else {
        Py_DecRef(close_generator(self, NULL));
    }
    if (PyErr_Occurred()) {
        PyErr_WriteUnraisable(self);
    }
    PyErr_Restore(type, exception, traceback);
}

static void free_generator(Object self) {
    Generator* generator = fields_of(self);
    PyObject_GC_UnTrack(self);
    if (generator->weak_references) {
        PyObject_ClearWeakRefs(self);
    }
    if (generator->state != FINISHED) {
        PyObject_GC_Track(self);
        if (PyObject_CallFinalizerFromDealloc(self) < 0) {
            return; // The finalizer has given it a new holder.
        }
        PyObject_GC_UnTrack(self);
        Py_DecRef(generator->frame.delegate);
        finish_frame(&generator->frame);
    }
    PyMem_Free(generator->frame.slots);
    Py_DecRef(generator->function);
    Py_DecRef(generator->name);
    Py_DecRef(generator->qualified_name);
    Py_DecRef(generator->finalizer);
    free_object(self);
}

static Object show_generator(Object self) {
    Object kind = PyType_GetName(type_of(self));
    const Generator* generator = fields_of(self);
    Object text =
        kind ? PyUnicode_FromFormat("<%U object %U at %p>", kind, generator->qualified_name, self)
             : NULL;
    Py_DecRef(kind);
    return text;
}

static Object frame_of_generator(Generator* generator) {
    if (generator->state == FINISHED) {
        return retain(none_object);
    }
    Object description = describe_frame(&generator->frame);
    if (description && !copy_variables(&generator->frame, generator->frame.traced_locals)) {
        replace(&description, NULL);
    }
    return description;
}

Object get_generator_detail(Object self, void* detail) {
    Generator* generator = fields_of(self);
    switch ((uintptr_t)detail) {
    case DETAIL_CODE:
        return generator->function ? PyObject_GetAttrString(generator->function, "__code__")
                                   : description_of(generator->frame.code);
    case DETAIL_FRAME:
        return frame_of_generator(generator);
    case DETAIL_DELEGATE:
        return generator->state == RUNNING ? retain(none_object)
                                           : get_field(self, FIELD(Generator, frame.delegate));
    case DETAIL_RUNNING:
        return to_object(from_truth(generator->state == RUNNING || generator->is_awaited));
    default:
        return to_object(from_truth(generator->state == SUSPENDED));
    }
}

Object make_generator_type(const char* name, const TypeSlot* slots,
                           const PropertyEntry* properties) {
    enum { COMMON_COUNT = 6, MOST_SLOTS = 12 };

    MemberEntry members[] = {{"__weaklistoffset__", MEMBER_SIZE,
                              offsetof(Generator, weak_references), MEMBER_READ_ONLY, NULL},
                             {0}};
    TypeSlot all[MOST_SLOTS] = {{SLOT_REPR, {(AnyFunction)show_generator}},
                                {SLOT_TRAVERSE, {(AnyFunction)traverse_generator}},
                                {SLOT_FINALIZE, {(AnyFunction)finalize_generator}},
                                {SLOT_DEALLOCATE, {(AnyFunction)free_generator}},
                                {SLOT_MEMBERS, {.table = members}},
                                {SLOT_PROPERTIES, {.table = properties}}};
    for (int index = 0; slots[index].number; index++) {
        all[COMMON_COUNT + index] = slots[index];
    }
    return make_type(name, sizeof(Generator), 0, all);
}

Step send_and_tell(Object self, Object value, Object* answer) {
    Value result = 0;
    Step step = advance(fields_of(self), lent(value), &result);
    *answer = to_object(result);
    return step;
}

static Object next_of_generator(Object self) {
    Value result = 0;
    Step step = advance(fields_of(self), NONE, &result);
    if (step == RETURNED && object_of(result) == none_object) {
        release(result);
        return NULL;
    }
    return step == RETURNED ? raise_stop_iteration(result) : to_object(result);
}

Object iterate_itself(Object self) {
    return retain(self);
}

const MethodEntry generator_methods[] = {
    {"send", (AnyFunction)send_to_generator, TAKES_ONE, NULL},
    {"throw", (AnyFunction)throw_into_generator, TAKES_TUPLE, NULL},
    {"close", (AnyFunction)close_generator, TAKES_NOTHING, NULL},
    {0}};

bool start_generators(void) {
    static const PropertyEntry properties[] = {
        {"__name__", get_field, set_name_field, NULL, FIELD(Generator, name)},
        {"__qualname__", get_field, set_name_field, NULL, FIELD(Generator, qualified_name)},
        {"__class__", get_global_object, NULL, NULL, &generator_type},
        {"gi_code", get_generator_detail, NULL, NULL, (void*)DETAIL_CODE},
        {"gi_frame", get_generator_detail, NULL, NULL, (void*)DETAIL_FRAME},
        {"gi_yieldfrom", get_generator_detail, NULL, NULL, (void*)DETAIL_DELEGATE},
        {"gi_running", get_generator_detail, NULL, NULL, (void*)DETAIL_RUNNING},
        {"gi_suspended", get_generator_detail, NULL, NULL, (void*)DETAIL_SUSPENDED},
        {0}};
    static const TypeSlot slots[] = {{SLOT_AWAIT, {(AnyFunction)iterate_itself}},
                                     {SLOT_ITERATE, {(AnyFunction)iterate_itself}},
                                     {SLOT_NEXT, {(AnyFunction)next_of_generator}},
                                     {SLOT_SEND, {(AnyFunction)send_and_tell}},
                                     {SLOT_METHODS, {.table = generator_methods}},
                                     {0}};
    awaitable_generator_type = make_generator_type("builtins.generator", slots, properties);
    compiled_generator_type = make_generator_type("builtins.generator", slots + 1, properties);
    return awaitable_generator_type && compiled_generator_type && start_coroutines();
}
