#include "aliases.h"

#include "builder.h"

enum { DEEPEST_COMPARISON = 5 };

bool has_extent(const Value* value) {
    return (value->op == OP_LOAD || (value->op >= OP_STORE && value->op <= OP_ZERO_MEMORY)) &&
           !value->is_volatile;
}

// An index stays inside its array. But with bytes, `p + (q - p)` is how programs move to another.
static const Value* object_behind(const Value* address) {
    for (int depth = 0; depth < DEEPEST_COMPARISON; depth++) {
        if (address->op != OP_ADD || address->operands[1]->op == OP_SUBTRACT) {
            break;
        }
        address = address->operands[0];
    }
    return is_address(address) ? address : NULL;
}

Extent extent_of(const Value* access) {
    const Value* base = access->operands[0];
    bool is_scalar = is_load_or_store(access);
    return (Extent){.base = base,
                    .offset =
                        (is_scalar ? access->integer : 0) + (is_address(base) ? base->integer : 0),
                    .size = is_scalar ? access->width : access->integer,
                    .object = object_behind(base)};
}

// Value numbering may not have joined them yet.
static bool are_equal(const Value* left, const Value* right, int depth) {
    if (is_same_value(left, right)) {
        return true;
    }
    if (depth == 0 || !is_pure(left) || !is_same_operation(left, right)) {
        return false;
    }
    for (int index = 0; index < left->operand_count; index++) {
        if (!are_equal(left->operands[index], right->operands[index], depth - 1)) {
            return false;
        }
    }
    return true;
}

bool have_same_base(const Extent* left, const Extent* right) {
    return is_address(left->base) ? are_in_one_object(left->base, right->base)
                                  : are_equal(left->base, right->base, DEEPEST_COMPARISON);
}

// Two imports may be names for one variable, and so may a name that is not bound yet.
static bool is_object_of_its_own(const Value* object) {
    return object && (object->op == OP_SLOT || object->symbol->kind == SYMBOL_DATA);
}

static bool is_read_only(const Value* object) {
    return object && object->op == OP_SYMBOL && object->symbol->is_read_only;
}

bool may_overlap(const Extent* left, const Extent* right) {
    if (have_same_base(left, right)) {
        return left->offset < right->offset + right->size &&
               right->offset < left->offset + left->size;
    }
    if (is_read_only(left->object) || is_read_only(right->object)) {
        return false;
    }
    return !is_object_of_its_own(left->object) || !is_object_of_its_own(right->object) ||
           are_in_one_object(left->object, right->object);
}

bool is_inside_its_object(const Extent* extent) {
    const Value* base = extent->base;
    if (base != extent->object || !is_object_of_its_own(base)) {
        return false;
    }
    int64_t size = base->op == OP_SLOT ? base->slot->size : base->symbol->size;
    return extent->offset >= 0 && extent->offset + extent->size <= size;
}
