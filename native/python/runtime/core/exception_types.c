// The built-in exceptions' classes.

#include "errors.h"

#include <errno.h>

//: class BaseException
Type py_base_exception = {&py_type_type, "BaseException", .base = NULL};

//: class GeneratorExit
Type py_generator_exit = {&py_type_type, "GeneratorExit", .base = &py_base_exception};

//: class KeyboardInterrupt
Type py_keyboard_interrupt = {&py_type_type, "KeyboardInterrupt", .base = &py_base_exception};

//: class SystemExit
Type py_system_exit = {&py_type_type, "SystemExit", .base = &py_base_exception};

//: class Exception
Type py_exception = {&py_type_type, "Exception", .base = &py_base_exception};

//: class ArithmeticError
Type py_arithmetic_error = {&py_type_type, "ArithmeticError", .base = &py_exception};

//: class FloatingPointError
Type py_floating_point_error = {&py_type_type, "FloatingPointError", .base = &py_arithmetic_error};

//: class OverflowError
Type py_overflow_error = {&py_type_type, "OverflowError", .base = &py_arithmetic_error};

//: class ZeroDivisionError
Type py_zero_division_error = {&py_type_type, "ZeroDivisionError", .base = &py_arithmetic_error};

//: class AssertionError
Type py_assertion_error = {&py_type_type, "AssertionError", .base = &py_exception};

//: class AttributeError
Type py_attribute_error = {&py_type_type, "AttributeError", .base = &py_exception};

//: class BufferError
Type py_buffer_error = {&py_type_type, "BufferError", .base = &py_exception};

//: class EOFError
Type py_eof_error = {&py_type_type, "EOFError", .base = &py_exception};

//: class ImportError
Type py_import_error = {&py_type_type, "ImportError", .base = &py_exception};

//: class ModuleNotFoundError
Type py_module_not_found_error = {&py_type_type, "ModuleNotFoundError", .base = &py_import_error};

//: class LookupError
Type py_lookup_error = {&py_type_type, "LookupError", .base = &py_exception};

//: class IndexError
Type py_index_error = {&py_type_type, "IndexError", .base = &py_lookup_error};

//: class KeyError
Type py_key_error = {&py_type_type, "KeyError", .base = &py_lookup_error};

//: class MemoryError
Type py_memory_error = {&py_type_type, "MemoryError", .base = &py_exception};

//: class NameError
Type py_name_error = {&py_type_type, "NameError", .base = &py_exception};

//: class UnboundLocalError
Type py_unbound_local_error = {&py_type_type, "UnboundLocalError", .base = &py_name_error};

//: class OSError
//: class IOError
//: class EnvironmentError
Type py_os_error = {&py_type_type, "OSError", .base = &py_exception};

//: class ConnectionError
Type py_connection_error = {&py_type_type, "ConnectionError", .base = &py_os_error};

//: class BrokenPipeError
Type py_broken_pipe_error = {&py_type_type, "BrokenPipeError", .base = &py_connection_error};

//: class ConnectionRefusedError
Type py_connection_refused_error = {&py_type_type, "ConnectionRefusedError",
                                    .base = &py_connection_error};

//: class ConnectionResetError
Type py_connection_reset_error = {&py_type_type, "ConnectionResetError",
                                  .base = &py_connection_error};

//: class FileExistsError
Type py_file_exists_error = {&py_type_type, "FileExistsError", .base = &py_os_error};

//: class FileNotFoundError
Type py_file_not_found_error = {&py_type_type, "FileNotFoundError", .base = &py_os_error};

//: class InterruptedError
Type py_interrupted_error = {&py_type_type, "InterruptedError", .base = &py_os_error};

//: class IsADirectoryError
Type py_is_a_directory_error = {&py_type_type, "IsADirectoryError", .base = &py_os_error};

//: class NotADirectoryError
Type py_not_a_directory_error = {&py_type_type, "NotADirectoryError", .base = &py_os_error};

//: class PermissionError
Type py_permission_error = {&py_type_type, "PermissionError", .base = &py_os_error};

//: class TimeoutError
Type py_timeout_error = {&py_type_type, "TimeoutError", .base = &py_os_error};

//: class RuntimeError
Type py_runtime_error = {&py_type_type, "RuntimeError", .base = &py_exception};

//: class NotImplementedError
Type py_not_implemented_error = {&py_type_type, "NotImplementedError", .base = &py_runtime_error};

//: class RecursionError
Type py_recursion_error = {&py_type_type, "RecursionError", .base = &py_runtime_error};

//: class StopIteration
Type py_stop_iteration = {&py_type_type, "StopIteration", .base = &py_exception};

//: class SyntaxError
Type py_syntax_error = {&py_type_type, "SyntaxError", .base = &py_exception};

//: class SystemError
Type py_system_error = {&py_type_type, "SystemError", .base = &py_exception};

//: class TypeError
Type py_type_error = {&py_type_type, "TypeError", .base = &py_exception};

//: class ValueError
Type py_value_error = {&py_type_type, "ValueError", .base = &py_exception};

//: class UnicodeError
Type py_unicode_error = {&py_type_type, "UnicodeError", .base = &py_value_error};

//: class UnicodeDecodeError
Type py_unicode_decode_error = {&py_type_type, "UnicodeDecodeError", .base = &py_unicode_error};

//: class UnicodeEncodeError
Type py_unicode_encode_error = {&py_type_type, "UnicodeEncodeError", .base = &py_unicode_error};

//: class Warning
Type py_warning = {&py_type_type, "Warning", .base = &py_exception};

//: class DeprecationWarning
Type py_deprecation_warning = {&py_type_type, "DeprecationWarning", .base = &py_warning};

//: class RuntimeWarning
Type py_runtime_warning = {&py_type_type, "RuntimeWarning", .base = &py_warning};

//: class UserWarning
Type py_user_warning = {&py_type_type, "UserWarning", .base = &py_warning};

// It is a ValueError too, which `py_is_subtype` knows.
Type py_unsupported_operation = {&py_type_type, "io.UnsupportedOperation", .base = &py_os_error};

Type* py_error_for_number(int64_t number) {
    switch (number) {
    case EEXIST:
        return &py_file_exists_error;
    case ENOENT:
        return &py_file_not_found_error;
    case EINTR:
        return &py_interrupted_error;
    case EISDIR:
        return &py_is_a_directory_error;
    case ENOTDIR:
        return &py_not_a_directory_error;
    case EACCES:
    case EPERM:
        return &py_permission_error;
    case EPIPE:
        return &py_broken_pipe_error;
    default:
        return &py_os_error;
    }
}
