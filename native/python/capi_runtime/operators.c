#include "operators.h"

Value unboxed(Value value) {
    if (is_number(value)) {
        return value;
    }
    Object object = object_of(value);
    Object type = type_of(object);
    if (type == int_type) {
        int overflow;
        int64_t number = PyLong_AsLongAndOverflow(object, &overflow);
        return !overflow && int_of((Value)number) == number ? INT(number) : 0;
    }
    if (type == float_type) {
        double number = PyFloat_AsDouble(object);
        return __builtin_isnan(number) ? 0 : from_float(number);
    }
    return 0;
}

// Exact, since an int here has fewer bits than a double.
static double real_of(Value number) {
    return is_int(number) ? (double)int_of(number) : float_of(number);
}

static bool has_half_a_word(int64_t number) {
    return number == (int32_t)number;
}

// These two give 0 for what they leave to CPython, such as a division by zero.
static inline Value int_arithmetic(int64_t left, Operator operation, int64_t right) {
    enum { SAFE_SHIFT = 15, LARGEST_SHIFT = 63 };

    switch (operation) {
    case ADD:
        return from_int(left + right);
    case SUBTRACT:
        return from_int(left - right);
    case MULTIPLY:
        return has_half_a_word(left) && has_half_a_word(right) ? from_int(left * right) : 0;
    case DIVIDE:
        return right != 0 ? from_float((double)left / (double)right) : 0;
    case FLOOR_DIVIDE:
        return right > 0 ? INT(left / right - (left % right < 0)) : 0;
    case MODULO:
        return right > 0 ? INT(left % right + (left % right < 0 ? right : 0)) : 0;
    case SHIFT_LEFT:
        return right >= 0 && right <= SAFE_SHIFT ? from_int(left * (1 << right)) : 0;
    case SHIFT_RIGHT:
        return right >= 0 && right <= LARGEST_SHIFT ? INT(left >> right) : 0;
    case BIT_AND:
        return INT(left & right);
    case BIT_OR:
        return INT(left | right);
    case BIT_XOR:
        return INT(left ^ right);
    default:
        return 0;
    }
}

static inline Value float_arithmetic(double left, Operator operation, double right) {
    switch (operation) {
    case ADD:
        return from_float(left + right);
    case SUBTRACT:
        return from_float(left - right);
    case MULTIPLY:
        return from_float(left * right);
    case DIVIDE:
        return right != 0 ? from_float(left / right) : 0;
    default:
        return 0;
    }
}

static Object object_arithmetic(Object left, Operator operation, Object right, Manner manner) {
    static Object (** const functions[][2])(Object, Object) = {
        [ADD] = {&PyNumber_Add, &PyNumber_InPlaceAdd},
        [SUBTRACT] = {&PyNumber_Subtract, &PyNumber_InPlaceSubtract},
        [MULTIPLY] = {&PyNumber_Multiply, &PyNumber_InPlaceMultiply},
        [MATRIX_MULTIPLY] = {&PyNumber_MatrixMultiply, &PyNumber_InPlaceMatrixMultiply},
        [DIVIDE] = {&PyNumber_TrueDivide, &PyNumber_InPlaceTrueDivide},
        [FLOOR_DIVIDE] = {&PyNumber_FloorDivide, &PyNumber_InPlaceFloorDivide},
        [MODULO] = {&PyNumber_Remainder, &PyNumber_InPlaceRemainder},
        [SHIFT_LEFT] = {&PyNumber_Lshift, &PyNumber_InPlaceLshift},
        [SHIFT_RIGHT] = {&PyNumber_Rshift, &PyNumber_InPlaceRshift},
        [BIT_AND] = {&PyNumber_And, &PyNumber_InPlaceAnd},
        [BIT_OR] = {&PyNumber_Or, &PyNumber_InPlaceOr},
        [BIT_XOR] = {&PyNumber_Xor, &PyNumber_InPlaceXor}};
    if (operation == POWER) {
        return (manner == ANEW ? PyNumber_Power : PyNumber_InPlacePower)(left, right, none_object);
    }
    return (*functions[operation][manner])(left, right);
}

Value py_binary(Value left, Operator operation, Value right, Manner manner) {
    Value first = is_number(left) ? left : unboxed(left);
    Value second = !first || is_number(right) ? right : unboxed(right);
    Value result = 0;
    if (first && second) {
        result = is_int(first & second)
                     ? int_arithmetic(int_of(first), operation, int_of(second))
                     : float_arithmetic(real_of(first), operation, real_of(second));
    }
    if (!result) {
        left = is_number(left) ? boxed(left) : left;
        right = is_number(right) ? boxed(right) : right;
        result = owned(object_arithmetic(object_of(left), operation, object_of(right), manner));
    }
    release(left);
    release(right);
    return result;
}

Value py_unary(UnaryOperator operation, Value operand) {
    static Object (** const functions[])(Object) = {&PyNumber_Negative, &PyNumber_Positive,
                                                    &PyNumber_Invert};
    if (operation == NEGATE && is_number(operand)) {
        return is_int(operand) ? from_int(-int_of(operand)) : from_float(-float_of(operand));
    }
    Object result = (*functions[operation])(object_in(&operand));
    release(operand);
    return owned(result);
}

bool py_add_to(Value* variable, Value right, Manner manner) {
    if (is_owned(*variable) && !is_number(right) && object_of(right) != object_of(*variable) &&
        type_of(object_of(*variable)) == string_type && type_of(object_of(right)) == string_type) {
        Object text = object_of(take(variable));
        PyUnicode_Append(&text, object_of(right));
        *variable = owned(text);
        release(right);
        return text != NULL;
    }
    Value sum = py_add(peek(*variable), right, manner);
    if (sum) {
        store(variable, sum);
    }
    return sum != 0;
}

Value py_compare(Value left, Comparison comparison, Value right) {
    Value result;
    Value first = is_number(left) || is_number(right) ? unboxed(left) : 0;
    Value second = first ? unboxed(right) : 0;
    if (second) {
        int order = (real_of(first) > real_of(second)) - (real_of(first) < real_of(second));
        result = from_truth(compare_ints(order, comparison, 0));
    } else {
        result = owned(PyObject_RichCompare(object_in(&left), object_in(&right), comparison));
    }
    release(left);
    release(right);
    return result;
}

int py_test_objects(Value left, Comparison comparison, Value right) {
    Value result = py_compare(left, comparison, right);
    return result ? py_truth(result) : -1;
}

int py_truth(Value value) {
    if (is_number(value)) {
        return is_int(value) ? value != INT(0) : float_of(value) != 0;
    }
    Object object = object_of(value);
    int truth = object == true_object ? 1 : object == false_object ? 0 : PyObject_IsTrue(object);
    release(value);
    return truth;
}

int py_is(Value left, Value right) {
    bool is_same = object_in(&left) == object_in(&right);
    release(left);
    release(right);
    return is_same;
}

int py_is_in(Value item, Value container) {
    int truth = PySequence_Contains(object_in(&container), object_in(&item));
    release(item);
    release(container);
    return truth;
}
