// Finds which operand's type does an operator.

#include "operators.h"

#include "classes.h"

#include "../text/text.h"

static bool is_done(Value result) {
    return result != ABSENT && result != PY_NOT_IMPLEMENTED;
}

bool py_order_satisfies(int order, Comparison how) {
    switch (how) {
    case LESS:
        return order < 0;
    case LESS_EQUAL:
        return order <= 0;
    case EQUAL:
        return order == 0;
    case NOT_EQUAL:
        return order != 0;
    case GREATER:
        return order > 0;
    default:
        return order >= 0;
    }
}

static Value ask_to_compare(const Type* type, Value self, Value other, Comparison how) {
    return type->compare ? type->compare(self, other, how) : PY_NOT_IMPLEMENTED;
}

Value py_compare(Value left, Value right, Comparison how) {
    static const Comparison swapped[] = {GREATER,   GREATER_EQUAL, EQUAL,
                                         NOT_EQUAL, LESS,          LESS_EQUAL};
    static const char* const signs[] = {"<", "<=", "==", "!=", ">", ">="};
    const Type* left_type = py_type_of(left);
    const Type* right_type = py_type_of(right);
    bool asks_right_first =
        right_type->info && left_type != right_type && py_is_subtype(right_type, left_type);
    py_enter();
    Value result =
        asks_right_first ? ask_to_compare(right_type, right, left, swapped[how]) : ABSENT;
    if (!is_done(result)) {
        result = ask_to_compare(left_type, left, right, how);
    }
    if (!is_done(result) && !asks_right_first) {
        result = ask_to_compare(right_type, right, left, swapped[how]);
    }
    py_leave();
    if (is_done(result)) {
        return result;
    }
    if (how != EQUAL && how != NOT_EQUAL) {
        py_fail(&py_type_error, "'%s' not supported between instances of '%T' and '%T'", signs[how],
                left, right);
    }
    return py_bool((left == right) == (how == EQUAL));
}

bool py_holds(Value left, Value right, Comparison how) {
    if (py_is_small(left & right)) {
        return py_order_satisfies((left > right) - (left < right), how);
    }
    if (how == EQUAL && py_is_str(left) && py_is_str(right)) {
        return py_str_equal(left, right);
    }
    return py_truth(py_compare(left, right, how));
}

// A subclass that overrides the reflected method goes first.
static Value special_binary(Operator op, Value left, Value right) {
    const Type* left_type = py_type_of(left);
    const Type* right_type = py_type_of(right);
    Name reflected = DUNDER_RADD + (Name)op;
    bool asks_right_first =
        py_is_subtype(right_type, left_type) &&
        py_special_of(right_type, reflected) != py_special_of(left_type, reflected);
    Value result = asks_right_first ? py_call_special(right, reflected, left, ABSENT) : ABSENT;
    if (!is_done(result)) {
        result = py_call_special(left, DUNDER_ADD + (Name)op, right, ABSENT);
    }
    if (!is_done(result) && !asks_right_first && left_type != right_type) {
        result = py_call_special(right, reflected, left, ABSENT);
    }
    return result;
}

static bool is_list_or_tuple(Value value) {
    return py_is_a(value, &py_list_type) || py_is_a(value, &py_tuple_type);
}

static Value container_binary(Operator op, Value left, Value right, bool is_in_place) {
    Value result = ABSENT;
    if (py_is_set_like(left) || py_is_set_like(right)) {
        result = py_set_binary(op, left, right, is_in_place);
    }
    if (!is_done(result) && (py_is_a(left, &py_dict_type) || py_is_a(right, &py_dict_type))) {
        result = py_dict_binary(op, left, right, is_in_place);
    }
    if (!is_done(result) && py_is_str(left)) {
        result = py_str_binary(op, left, right);
    }
    if (!is_done(result) &&
        (is_list_or_tuple(left) || (is_list_or_tuple(right) && !py_is_str(left)))) {
        result = py_sequence_binary(op, left, right, is_in_place);
    }
    return !is_done(result) && py_is_str(right) ? py_str_binary(op, left, right) : result;
}

static NOT_INLINED Value operate_on_objects(Operator op, Value left, Value right,
                                            bool is_in_place) {
    static const char* const signs[] = {"+",  "-",  "*",  "@", "/", "//", "%",
                                        "**", "<<", ">>", "&", "|", "^"};
    Value result = ABSENT;
    bool formats = op == MODULO && py_is_str(left);
    if (!formats && (py_type_of(left)->info || py_type_of(right)->info)) {
        result =
            is_in_place ? py_call_special(left, DUNDER_IADD + (Name)op, right, ABSENT) : ABSENT;
        result = is_done(result) ? result : special_binary(op, left, right);
    }
    if (!is_done(result)) {
        result = container_binary(op, left, right, is_in_place);
    }
    if (!is_done(result) && op == BIT_OR) {
        result = py_union(left, right);
    }
    if (is_done(result)) {
        return result;
    }
    py_fail(&py_type_error, "unsupported operand type(s) for %s%s: '%T' and '%T'", signs[op],
            is_in_place   ? "="
            : op == POWER ? " or pow()"
                          : "",
            left, right);
}

Value py_binary(Operator op, Value left, Value right) {
    Value number = py_number_binary(op, left, right);
    return LIKELY(number != PY_NOT_IMPLEMENTED) ? number
                                                : operate_on_objects(op, left, right, false);
}

Value py_in_place(Operator op, Value left, Value right) {
    Value number = py_number_binary(op, left, right);
    return LIKELY(number != PY_NOT_IMPLEMENTED) ? number
                                                : operate_on_objects(op, left, right, true);
}

Value py_unary(Name special, Value operand) {
    Value result = py_number_unary(special, operand);
    result = is_done(result) ? result : py_call_special(operand, special, ABSENT, ABSENT);
    if (!result) {
        int sign = special == DUNDER_NEG ? '-' : special == DUNDER_POS ? '+' : '~';
        py_fail(&py_type_error, "bad operand type for unary %c: '%T'", sign, operand);
    }
    return result;
}

int64_t py_range_argument_slowly(Value argument) {
    Value integer = py_int(py_index(argument));
    if (!py_is_small(integer)) {
        py_fail(&py_overflow_error, "a compiled loop counts only within 2**62");
    }
    return py_untag(integer);
}
