// When two types count as the same, and what they say together (C11 6.2.7).

#include "ast.h"

// `f()` goes with a prototype that a call without one would satisfy.
static bool suits_old_style_call(const Prototype* prototype) {
    for (int index = 0; index < prototype->parameters.count; index++) {
        Type* type = prototype->parameters.items[index]->type;
        if (!are_compatible_but_for_qualifiers(type, promoted_as_argument(type))) {
            return false;
        }
    }
    return !prototype->is_variadic;
}

// As in GNU C, an old-style definition may have a prototype with its own types, unpromoted.
static bool is_passed_as(Type* type, bool is_old_style, const Type* other) {
    return are_compatible_but_for_qualifiers(type, other) ||
           (is_old_style && are_compatible_but_for_qualifiers(promoted_as_argument(type), other));
}

static bool are_prototypes_compatible(const Prototype* left, const Prototype* right) {
    if (right->is_old_style) {
        return left->is_old_style || are_prototypes_compatible(right, left);
    }
    if (left->is_old_style && left->parameters.count == 0) {
        return suits_old_style_call(right);
    }
    if (left->parameters.count != right->parameters.count ||
        (left->is_variadic != right->is_variadic && !left->is_old_style)) {
        return false;
    }
    for (int index = 0; index < left->parameters.count; index++) {
        if (!is_passed_as(left->parameters.items[index]->type, left->is_old_style,
                          right->parameters.items[index]->type)) {
            return false;
        }
    }
    return true;
}

bool are_compatible_but_for_qualifiers(const Type* left, const Type* right) {
    if (left == right) {
        return true;
    }
    if (left->kind != right->kind) {
        return false;
    }
    switch (left->kind) {
    case TYPE_POINTER:
        return are_compatible(left->base, right->base);
    case TYPE_ARRAY:
        return (left->length == right->length || left->length == UNKNOWN_LENGTH ||
                right->length == UNKNOWN_LENGTH) &&
               are_compatible_but_for_qualifiers(left->base, right->base);
    case TYPE_FUNCTION:
        return are_compatible_but_for_qualifiers(left->base, right->base) &&
               are_prototypes_compatible(left->prototype, right->prototype);
    default:
        // An enum goes with its integer type, but not with another enum.
        return left->is_unsigned == right->is_unsigned &&
               left->is_plain_char == right->is_plain_char &&
               (left->record == right->record || !left->record || !right->record);
    }
}

bool are_compatible(const Type* left, const Type* right) {
    return qualifiers_of(left) == qualifiers_of(right) &&
           are_compatible_but_for_qualifiers(left, right);
}

Type* composite_type(Type* earlier, Type* later) {
    if (!later->base) {
        return later;
    }
    bool says_less =
        later->kind == TYPE_FUNCTION ? later->prototype->is_old_style : !is_complete(later);
    Type* composite = copy_of_type(says_less ? earlier : later);
    composite->base = composite_type(earlier->base, later->base);
    return composite;
}
