// C's types. They live in scratch memory, and do not outlast their source file.

#ifndef SELFCC_TYPES_H
#define SELFCC_TYPES_H

#include "../ir/arithmetic.h"
#include "../target/target.h"

// Arithmetic types are in order of rank.
typedef enum {
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_SHORT,
    TYPE_INT,
    TYPE_LONG,
    TYPE_LONG_LONG,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_LONG_DOUBLE,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_FUNCTION,
    TYPE_STRUCT,
    TYPE_UNION
} TypeKind;

enum { QUALIFIER_CONST = 1, QUALIFIER_VOLATILE = 2, QUALIFIER_RESTRICT = 4 };

enum { UNKNOWN_LENGTH = -1 };

typedef struct Type Type;

typedef struct {
    Name* name; // Null for padding bits, and for a struct or union whose members count as ours.
    Type* type; // A bit-field's has its width as `precision`.
    Location location;
    bool is_bit_field;
    bool is_packed;
    int alignment; // What an attribute asks for, or 0; after layout, what it has.
    int64_t offset;
    int bit_offset; // Within the byte at `offset`.
} Member;

// What all qualified forms of one struct, union or enum share.
typedef struct {
    Name* tag;
    bool is_complete;
    bool is_being_defined;
    bool is_transparent;
    bool has_const_member;
    int depth;
    LIST(Member) members;
    int64_t size;
    int alignment;
    const Aggregate* aggregate; // Made when it is first passed or returned.
} Record;

typedef struct {
    LIST(struct Variable*) parameters;
    bool is_variadic;
    bool has_unspecified_length;
    bool is_old_style;           // `f()` or `f(a, b)`: calls are not checked against it.
    struct Expr* sizes;          // Computes the sizes of the parameters' variable-length arrays.
    LIST(struct Binding*) names; // All that the list declares, for the function's body.
} Prototype;

struct Type {
    TypeKind kind;
    bool is_unsigned;
    bool is_plain_char;
    int qualifiers;
    int precision; // In bits, for the type of a bit-field; otherwise 0.
    int alignment; // What a typedef's attribute asks for, or 0.
    int depth;     // How deep recursion over it can go.
    int64_t size;  // Of a scalar, or of an array whose length is constant.
    Type* base;    // What it points to, holds or returns.
    int64_t length;
    struct Variable* size_variable; // Holds the size of a variable-length array.
    Record* record;
    Prototype* prototype;
};

extern Type type_void, type_bool, type_char, type_int, type_float, type_double, type_long_double;

void set_up_types(const Target* target, ValueType long_double);
Type* integer_type(TypeKind kind, bool is_unsigned);
Type* integer_type_of_size(int64_t size, bool is_unsigned); // Null if there is none.
Type* size_type(void);
Type* difference_type(void);
Type* wide_character_type(void);

Type* copy_of_type(const Type* type);
Type* pointer_to(Type* base);
Type* array_of(Type* element, int64_t length);
Type* function_returning(Type* result, Prototype* prototype);
Type* new_tagged_type(TypeKind kind, Name* tag);
Type* qualified(Type* type, int qualifiers); // An array's go to its elements.
Type* unqualified(Type* type);

static inline bool is_integer(const Type* type) {
    return type->kind >= TYPE_BOOL && type->kind <= TYPE_LONG_LONG;
}

static inline bool is_floating(const Type* type) {
    return type->kind >= TYPE_FLOAT && type->kind <= TYPE_LONG_DOUBLE;
}

static inline bool is_arithmetic(const Type* type) {
    return is_integer(type) || is_floating(type);
}

static inline bool is_pointer(const Type* type) {
    return type->kind == TYPE_POINTER;
}

static inline bool is_scalar(const Type* type) {
    return is_arithmetic(type) || is_pointer(type);
}

static inline bool is_record(const Type* type) {
    return type->kind == TYPE_STRUCT || type->kind == TYPE_UNION;
}

static inline bool is_signed(const Type* type) {
    return is_integer(type) && !type->is_unsigned;
}

bool is_complete(const Type* type);
bool is_variably_modified(const Type* type);
int64_t size_of(const Type* type); // As in GNU C, 1 for `void` and functions.
int alignment_of(const Type* type);
int qualifiers_of(const Type* type);
ValueType value_type_of(const Type* type);

Type* promoted(Type* type);
Type* promoted_as_argument(Type* type);
Type* common_type(Type* left, Type* right); // By the usual arithmetic conversions.

bool are_compatible(const Type* left, const Type* right);
bool are_compatible_but_for_qualifiers(const Type* left, const Type* right);
Type* composite_type(Type* earlier, Type* later);

// As it would be written in a cast.
const char* spell_type(const Type* type);

#endif
