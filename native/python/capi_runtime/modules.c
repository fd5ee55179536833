// The compiled modules are imported as any others are: through a finder in `sys.meta_path`.

#include "calls.h"
#include "program.h"

static Object module_files;   // A list, in the order of the program's modules.
static Object module_numbers; // By name.
static Object loader_class;
static Object bootstrap; // importlib's own.

Object file_of_module(int module) {
    return PyList_GetItem(module_files, module);
}

static int number_of_module(Object name) {
    int overflow;
    Object number = PyDict_GetItemWithError(module_numbers, name);
    return number ? (int)PyLong_AsLongAndOverflow(number, &overflow) : -1;
}

static bool set_attribute_to(Object object, const char* name, Object value) {
    bool succeeded = value && PyObject_SetAttrString(object, name, value) == 0;
    Py_DecRef(value);
    return succeeded;
}

static Object folder_of_package(int number) {
    Object file = file_of_module(number);
    if (!program->modules[number].code) {
        return retain(file);
    }
    return PyObject_CallMethod(file, "removesuffix", "s", "/__init__.py");
}

static Object find_module(Object self, Object arguments) {
    (void)self;
    Object name, path, target;
    if (!PyArg_UnpackTuple(arguments, "find_spec", 1, 3, &name, &path, &target)) {
        return NULL;
    }
    int number = number_of_module(name);
    if (number <= 0) {
        return PyErr_Occurred() ? NULL : retain(none_object);
    }
    const CompiledModule* module = &program->modules[number];
    Object loader = module->code ? PyObject_CallFunctionObjArgs(loader_class, name,
                                                                file_of_module(number), NULL)
                                 : retain(none_object);
    Object found = loader ? PyObject_CallMethod(bootstrap, "ModuleSpec", "ON", name, loader) : NULL;
    bool succeeded = found != NULL;
    if (succeeded && module->code) {
        succeeded = set_attribute_to(found, "origin", retain(file_of_module(number))) &&
                    set_attribute_to(found, "has_location", retain(true_object));
    }
    if (succeeded && module->is_package) {
        succeeded = set_attribute_to(found, "submodule_search_locations",
                                     Py_BuildValue("[N]", folder_of_package(number)));
    }
    if (!succeeded) {
        replace(&found, NULL);
    }
    return found;
}

static Object create_module(Object self, Object specification) {
    (void)self;
    (void)specification;
    return retain(none_object);
}

static Object run_module(int number, Object module) {
    Code* code = program->modules[number].code;
    Object globals = retain(PyModule_GetDict(module));
    Value* slots = globals ? PyMem_Calloc(code->slot_count + 1, sizeof *slots) : NULL;
    Object result = NULL;
    if (slots && (PyDict_GetItemString(globals, "__builtins__") ||
                  PyDict_SetItemString(globals, "__builtins__", builtins_dict) == 0)) {
        Frame frame = {.code = code, .slots = slots, .globals = globals, .line = 1};
        result = run_module_frame(&frame);
    }
    PyMem_Free(slots);
    Py_DecRef(globals);
    return result || PyErr_Occurred() ? result : PyErr_NoMemory();
}

static Object execute_module(Object self, Object module) {
    (void)self;
    Object specification = PyObject_GetAttrString(module, "__spec__");
    Object name = specification ? PyObject_GetAttrString(specification, "name") : NULL;
    int number = name ? number_of_module(name) : -1;
    bool is_compiled = number >= 0 && program->modules[number].code;
    if (name && !is_compiled) {
        PyErr_Format(PyExc_ImportError, "%R is not compiled into this program", name);
    }
    Py_DecRef(name);
    Py_DecRef(specification);
    return is_compiled ? run_module(number, module) : NULL;
}

// Its base lets `pkgutil` and `importlib.resources` read the files beside a module.
static bool make_loader_class(void) {
    static const MethodEntry create = {"create_module", (AnyFunction)create_module, TAKES_ONE,
                                       NULL};
    static const MethodEntry execute = {"exec_module", (AnyFunction)execute_module, TAKES_ONE,
                                        NULL};
    Object base = PyImport_ImportModule("_frozen_importlib_external");
    replace(&base, base ? PyObject_GetAttrString(base, "FileLoader") : NULL);
    Object arguments = Py_BuildValue("s(N){sNsN}", "CompiledLoader", base, create.name,
                                     PyCFunction_NewEx(&create, NULL, NULL), execute.name,
                                     PyCFunction_NewEx(&execute, NULL, NULL));
    loader_class = arguments ? PyObject_Call(type_type, arguments, NULL) : NULL;
    Py_DecRef(arguments);
    return loader_class != NULL;
}

// It goes where the script's folder would be searched: after the built-in and frozen modules.
static bool install_finder(void) {
    static const MethodEntry find = {"find_spec", (AnyFunction)find_module, TAKES_TUPLE, NULL};
    bootstrap = PyImport_ImportModule("_frozen_importlib");
    Object frozen = bootstrap ? PyObject_GetAttrString(bootstrap, "FrozenImporter") : NULL;
    Object finder = frozen ? PyModule_New("compiled modules") : NULL;
    Object finders = PySys_GetObject("meta_path");
    Size place = PyList_Size(finders);
    while (place > 0 && PyList_GetItem(finders, place - 1) != frozen) {
        place--;
    }
    bool succeeded = finder &&
                     set_attribute_to(finder, find.name, PyCFunction_NewEx(&find, NULL, NULL)) &&
                     PyList_Insert(finders, place, finder) == 0;
    Py_DecRef(finder);
    Py_DecRef(frozen);
    return succeeded;
}

static bool list_modules(Object folder) {
    module_files = PyList_New(0);
    module_numbers = PyDict_New();
    bool succeeded = module_files && module_numbers;
    for (int number = 0; succeeded && program->modules[number].name; number++) {
        const CompiledModule* module = &program->modules[number];
        Object file = PyUnicode_FromFormat("%U/%s", folder, module->file);
        Object boxed_number = to_object(INT(number));
        succeeded = file && PyList_Append(module_files, file) == 0 &&
                    PyDict_SetItemString(module_numbers, module->name, boxed_number) == 0;
        Py_DecRef(boxed_number);
        Py_DecRef(file);
    }
    return succeeded;
}

bool run_main_module(const char* folder) {
    Object main_module = PyImport_AddModule("__main__");
    Object path = PyUnicode_DecodeFSDefault(folder);
    bool succeeded = main_module && path && list_modules(path) && make_loader_class() &&
                     install_finder() && PyList_Insert(PySys_GetObject("path"), 0, path) == 0 &&
                     PyObject_SetAttrString(main_module, "__file__", file_of_module(0)) == 0 &&
                     PyObject_SetAttrString(main_module, "__cached__", none_object) == 0;
    Py_DecRef(path);
    Object result = succeeded ? run_module(0, main_module) : NULL;
    Py_DecRef(result);
    return result != NULL;
}
