#include "types.h"

Type type_void = {.kind = TYPE_VOID, .size = 1};
Type type_bool = {.kind = TYPE_BOOL, .size = 1, .is_unsigned = true};
Type type_char = {.kind = TYPE_CHAR, .size = 1, .is_plain_char = true};
Type type_int = {.kind = TYPE_INT, .size = 4};
Type type_float = {.kind = TYPE_FLOAT, .size = 4};
Type type_double = {.kind = TYPE_DOUBLE, .size = 8};
Type type_long_double = {.kind = TYPE_LONG_DOUBLE};

enum { POINTER_SIZE = 8 };

static Type integer_types[TYPE_LONG_LONG + 1][2];
static Type* wide_character;
static ValueType wide_float;

void set_up_types(const Target* target, ValueType long_double) {
    const int sizes[] = {[TYPE_CHAR] = 1,
                         [TYPE_SHORT] = 2,
                         [TYPE_INT] = 4,
                         [TYPE_LONG] = target->system->long_size,
                         [TYPE_LONG_LONG] = 8};
    for (TypeKind kind = TYPE_CHAR; kind <= TYPE_LONG_LONG; kind++) {
        integer_types[kind][false] = (Type){.kind = kind, .size = sizes[kind]};
        integer_types[kind][true] = (Type){.kind = kind, .size = sizes[kind], .is_unsigned = true};
    }
    type_char.is_unsigned = !target->char_is_signed;
    type_long_double.size = width_of(long_double);
    wide_float = target->processor->wide_float;
    wide_character = integer_type_of_size(target->system->wchar_size, !target->wchar_is_signed);
}

Type* integer_type(TypeKind kind, bool is_unsigned) {
    return &integer_types[kind][is_unsigned];
}

Type* integer_type_of_size(int64_t size, bool is_unsigned) {
    for (TypeKind kind = TYPE_CHAR; kind <= TYPE_LONG_LONG; kind++) {
        if (integer_type(kind, is_unsigned)->size == size) {
            return integer_type(kind, is_unsigned);
        }
    }
    return NULL;
}

Type* size_type(void) {
    return integer_type_of_size(POINTER_SIZE, true);
}

Type* difference_type(void) {
    return integer_type_of_size(POINTER_SIZE, false);
}

Type* wide_character_type(void) {
    return wide_character;
}

Type* copy_of_type(const Type* type) {
    Type* copy = SCRATCH(Type);
    *copy = *type;
    return copy;
}

static Type* derived_from(Type* base, TypeKind kind, int64_t size) {
    Type* type = SCRATCH(Type);
    type->kind = kind;
    type->base = base;
    type->size = size;
    type->depth = base->depth + 1;
    return type;
}

Type* pointer_to(Type* base) {
    return derived_from(base, TYPE_POINTER, POINTER_SIZE);
}

Type* array_of(Type* element, int64_t length) {
    Type* type = derived_from(element, TYPE_ARRAY, size_of(element) * larger(length, 0));
    type->length = length;
    return type;
}

Type* function_returning(Type* result, Prototype* prototype) {
    Type* type = derived_from(result, TYPE_FUNCTION, 1);
    type->prototype = prototype;
    return type;
}

Type* new_tagged_type(TypeKind kind, Name* tag) {
    Type* type = SCRATCH(Type);
    type->kind = kind;
    type->record = SCRATCH(Record);
    type->record->tag = tag;
    type->record->alignment = 1;
    return type;
}

Type* qualified(Type* type, int qualifiers) {
    // A copy of an enum that is not defined yet would never learn its size.
    bool is_open_enum = is_integer(type) && !is_complete(type);
    if ((qualifiers & ~qualifiers_of(type)) == 0 || type->kind == TYPE_FUNCTION || is_open_enum) {
        return type;
    }
    Type* copy = copy_of_type(type);
    if (type->kind == TYPE_ARRAY) {
        copy->base = qualified(type->base, qualifiers);
    } else {
        copy->qualifiers |= qualifiers;
    }
    return copy;
}

Type* unqualified(Type* type) {
    if (qualifiers_of(type) == 0) {
        return type;
    }
    Type* copy = copy_of_type(type);
    if (type->kind == TYPE_ARRAY) {
        copy->base = unqualified(type->base);
    }
    copy->qualifiers = 0;
    return copy;
}

int qualifiers_of(const Type* type) {
    while (type->kind == TYPE_ARRAY) {
        type = type->base;
    }
    return type->qualifiers;
}

bool is_complete(const Type* type) {
    if (type->kind == TYPE_ARRAY) {
        return type->length != UNKNOWN_LENGTH || type->size_variable;
    }
    return type->kind != TYPE_VOID && (!type->record || type->record->is_complete);
}

bool is_variably_modified(const Type* type) {
    while (type && !type->size_variable) {
        type = type->base;
    }
    return type != NULL;
}

int64_t size_of(const Type* type) {
    return is_record(type) ? type->record->size : type->size;
}

int alignment_of(const Type* type) {
    while (type->kind == TYPE_ARRAY && type->alignment == 0) {
        type = type->base;
    }
    if (type->alignment != 0) {
        return type->alignment;
    }
    return is_record(type) ? type->record->alignment : (int)type->size;
}

ValueType value_type_of(const Type* type) {
    if (type->kind == TYPE_VOID) {
        return VALUE_NONE;
    }
    if (is_floating(type) && type->size > 8) {
        return wide_float;
    }
    if (is_floating(type)) {
        return type->size == 4 ? VALUE_F32 : VALUE_F64;
    }
    return is_integer(type) && type->size <= 4 ? VALUE_I32 : VALUE_I64;
}

static int bits_in(const Type* type) {
    return type->precision != 0 ? type->precision : 8 * (int)type->size;
}

// As in GCC, a bit-field that is wider than `int` keeps its own width in arithmetic.
Type* promoted(Type* type) {
    if (!is_integer(type)) {
        return type;
    }
    if (bits_in(type) < bits_in(&type_int)) {
        return &type_int;
    }
    if (bits_in(type) == bits_in(&type_int) && type->precision != 0) {
        return integer_type(TYPE_INT, type->is_unsigned);
    }
    return bits_in(type) < 8 * type->size ? unqualified(type)
                                          : integer_type(type->kind, type->is_unsigned);
}

Type* promoted_as_argument(Type* type) {
    return type->kind == TYPE_FLOAT ? &type_double : promoted(type);
}

Type* common_type(Type* left, Type* right) {
    left = promoted(left);
    right = promoted(right);
    if (is_floating(left) || is_floating(right)) {
        return unqualified(left->kind > right->kind ? left : right);
    }
    if (bits_in(left) != bits_in(right)) {
        return bits_in(left) > bits_in(right) ? left : right;
    }
    if (left->precision != 0) {
        return left->is_unsigned ? left : right;
    }
    return integer_type(left->kind > right->kind ? left->kind : right->kind,
                        left->is_unsigned || right->is_unsigned);
}
