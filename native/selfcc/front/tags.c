// `struct`, `union` and `enum`.

#include "parser.h"

#include "../ir/arithmetic.h"

static bool is_same_kind_of_tag(const Type* type, TypeKind kind) {
    return type->kind == kind || (is_integer(type) && kind == TYPE_INT);
}

static Type* new_tag(Parser* parser, TypeKind kind, Name* name) {
    Type* type = new_tagged_type(kind, name);
    if (kind == TYPE_INT) {
        type->size = size_of(&type_int);
        type->is_unsigned = true;
    }
    if (name) {
        bind(parser, name, BOUND_TAG)->type = type;
    }
    return type;
}

// tag = keyword attributes identifier?
// An enum's kind is TYPE_INT here.
static Type* parse_tag(Parser* parser, TypeKind kind, Attributes* attributes) {
    advance(parser);
    parse_attributes(parser, attributes);
    if (is_next(parser, '{')) {
        return new_tag(parser, kind, NULL);
    }
    const Token* name = expect(parser, TOKEN_IDENTIFIER, "'{'");
    const Binding* known = name->name->tag;
    bool declares = is_next(parser, '{') || is_next(parser, ';');
    if (!known || (declares && known->depth != parser->scope_depth)) {
        return new_tag(parser, kind, name->name);
    }
    if (!is_same_kind_of_tag(known->type, kind)) {
        error_at(name->location, "'%s' defined as wrong kind of tag", name->name->text);
    }
    if (is_next(parser, '{') &&
        (known->type->record->is_complete || known->type->record->is_being_defined)) {
        error_at(name->location, "redefinition of '%s'", spell_type(known->type));
    }
    return known->type;
}

static void parse_bit_width(Parser* parser, Member* member) {
    const char* name = member->name ? member->name->text : "<anonymous>";
    int64_t width = parse_integer_constant(parser, "bit-field width");
    if (!is_integer(member->type)) {
        error_at(member->location, "bit-field '%s' has invalid type", name);
    }
    int64_t widest = member->type->kind == TYPE_BOOL ? 1 : 8 * size_of(member->type);
    if (width < 0 || width > widest || (width == 0 && member->name)) {
        error_at(member->location, "the width of bit-field '%s' does not suit its type", name);
    }
    member->is_bit_field = true;
    member->type = copy_of_type(member->type);
    member->type->precision = (int)width;
}

static void require_new_names(const Record* record, const Member* member) {
    if (member->name && find_member(record, member->name) >= 0) {
        error_at(member->location, "duplicate member '%s'", member->name->text);
    }
    for (int index = 0;
         !member->name && is_record(member->type) && index < member->type->record->members.count;
         index++) {
        require_new_names(record, &member->type->record->members.items[index]);
    }
}

static void add_member(Record* record, Member member) {
    const Type* type = member.type;
    if (is_variably_modified(type)) {
        refuse(member.location, "variable-length arrays inside a struct or union");
    }
    if (type->kind == TYPE_FUNCTION || (!is_complete(type) && type->kind != TYPE_ARRAY)) {
        error_at(member.location, "a field has the incomplete or function type '%s'",
                 spell_type(type));
    }
    if (record->members.count > 0 && !is_complete(LAST(record->members).type)) {
        error_at(LAST(record->members).location, "flexible array member not at end of struct");
    }
    require_new_names(record, &member);
    while (type->kind == TYPE_ARRAY) {
        type = type->base;
    }
    record->has_const_member |=
        (type->qualifiers & QUALIFIER_CONST) || (is_record(type) && type->record->has_const_member);
    record->depth = (int)larger(record->depth, member.type->depth +
                                                   (is_record(type) ? type->record->depth : 0) + 1);
    if (record->depth > MOST_NESTING) {
        error_at(member.location, "this type nests deeper than the limit of %d", MOST_NESTING);
    }
    PUSH_SCRATCH(record->members, member);
}

// member = declarator (":" constant)? | ":" constant
static Member parse_member(Parser* parser, const Specifiers* specifiers) {
    Declarator declarator =
        parse_declarator(parser, specifiers, is_next(parser, ':') ? NAME_ABSENT : NAME_REQUIRED);
    Member member = {
        .name = declarator.name, .type = declarator.type, .location = declarator.location};
    if (accept(parser, ':')) {
        parse_bit_width(parser, &member);
        parse_attributes(parser, &declarator.attributes);
    }
    member.is_packed = declarator.attributes.is_packed;
    member.alignment = declarator.attributes.alignment;
    return member;
}

// members = specifiers (member ("," member)*)? ";"
static void parse_members(Parser* parser, Record* record) {
    Location location = parser->token->location;
    if (!starts_specifiers(parser->token) && !is_next(parser, TOKEN_IDENTIFIER)) {
        expected(parser, "a member's type");
    }
    Specifiers specifiers = parse_specifiers(parser);
    if (specifiers.storage || specifiers.is_thread_local || !specifiers.type) {
        error_at(location, "a member cannot have a storage class");
    }
    if (!is_next(parser, ';')) {
        do {
            add_member(record, parse_member(parser, &specifiers));
        } while (accept(parser, ','));
    } else if (is_record(specifiers.type) && !specifiers.type->record->tag &&
               !is_typedef_name(parser->token - 1)) {
        add_member(record, (Member){.type = specifiers.type,
                                    .location = location,
                                    .alignment = specifiers.attributes.alignment});
    }
    if (!is_next(parser, '}')) {
        expect_sign(parser, ';');
    }
}

static void check_flexible_array(const Type* type) {
    const Record* record = type->record;
    if (record->members.count > 0 && !is_complete(LAST(record->members).type) &&
        (type->kind == TYPE_UNION || record->members.count == 1)) {
        error_at(LAST(record->members).location,
                 "a flexible array member must follow other members of a struct");
    }
}

// record = tag ("{" (members | static-assertion)* "}" attributes)?
Type* parse_record(Parser* parser) {
    Attributes attributes = {0};
    Type* type =
        parse_tag(parser, is_next(parser, KEYWORD_STRUCT) ? TYPE_STRUCT : TYPE_UNION, &attributes);
    if (!accept(parser, '{')) {
        return type;
    }
    type->record->is_being_defined = true;
    while (!accept(parser, '}')) {
        if (is_next(parser, KEYWORD_STATIC_ASSERT)) {
            parse_static_assertion(parser);
        } else if (!accept(parser, ';') && !accept(parser, KEYWORD_EXTENSION)) {
            parse_members(parser, type->record);
        }
    }
    const Token* brace = parser->token - 1;
    parse_attributes(parser, &attributes);
    check_flexible_array(type);
    lay_out_record(parser, type, &attributes, brace->pack, brace->location);
    return type;
}

static bool fits_type(int64_t value, const Type* type) {
    return wrapped_to_type(value, type) == value;
}

// As in GCC, an enum is unsigned unless it has a negative value, and grows past `int` if it must.
static void choose_underlying_type(Type* type, int64_t lowest, int64_t highest, bool is_packed) {
    int64_t size = is_packed ? 1 : size_of(&type_int);
    const Type* underlying = integer_type_of_size(size, lowest >= 0);
    while (!fits_type(lowest, underlying) || !fits_type(highest, underlying)) {
        size *= 2;
        underlying = integer_type_of_size(size, lowest >= 0);
    }
    type->kind = underlying->kind;
    type->size = underlying->size;
    type->is_unsigned = underlying->is_unsigned;
    type->record->is_complete = true;
}

// Only an unsigned 64-bit value can be too large to be held as what it is.
static bool is_huge(const Binding* enumerator) {
    return enumerator->value < 0 && !is_signed(enumerator->type);
}

// enumerator = identifier attributes ("=" constant)?
static Binding* parse_enumerator(Parser* parser, const Binding* previous) {
    const Token* name = expect(parser, TOKEN_IDENTIFIER, "identifier");
    parse_attributes(parser, &(Attributes){0});
    const Expr* value = make_integer(previous ? (int64_t)((uint64_t)previous->value + 1) : 0,
                                     previous ? previous->type : &type_int, name->location);
    if (accept(parser, '=')) {
        value = promote(parse_typed_integer_constant(parser, "enumerator value"));
    } else if (previous &&
               compare_integers(LESS, 8, is_signed(value->type), value->integer, previous->value)) {
        error_at(name->location, "overflow in enumeration values");
    }
    Binding* enumerator = bind_new(parser, name->name, BOUND_ENUMERATOR, name->location);
    enumerator->value = value->integer;
    enumerator->type = value->type;
    if (!is_huge(enumerator) && fits_type(value->integer, &type_int)) {
        enumerator->type = &type_int;
    }
    return enumerator;
}

// enum = tag ("{" enumerator ("," enumerator)* ","? "}" attributes)?
Type* parse_enum(Parser* parser) {
    Attributes attributes = {0};
    Type* type = parse_tag(parser, TYPE_INT, &attributes);
    if (!accept(parser, '{')) {
        return type;
    }
    type->record->is_being_defined = true;
    LIST(Binding*) enumerators = {0};
    int64_t lowest = 0;
    int64_t highest = 0;
    do {
        Binding* enumerator =
            parse_enumerator(parser, enumerators.count > 0 ? LAST(enumerators) : NULL);
        int64_t value = is_huge(enumerator) ? INT64_MAX : enumerator->value;
        lowest = smaller(lowest, value);
        highest = larger(highest, value);
        PUSH_SCRATCH(enumerators, enumerator);
    } while (accept(parser, ',') && !is_next(parser, '}'));
    expect_sign(parser, '}');
    parse_attributes(parser, &attributes);
    choose_underlying_type(type, lowest, highest, attributes.is_packed);
    for (int index = 0; index < enumerators.count; index++) {
        if (enumerators.items[index]->type != &type_int) {
            enumerators.items[index]->type = type;
        }
    }
    return type;
}
