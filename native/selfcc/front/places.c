// Expressions that name an object, take its address or change it.

#include "operators.h"

// A variable whose address is taken has to live in memory.
static void mark_address_taken(const Expr* place, Location location) {
    while (place->kind == EXPR_MEMBER && place->type->kind != TYPE_ARRAY) {
        place = place->left;
    }
    if (place->kind != EXPR_VARIABLE && place->kind != EXPR_COMPOUND_LITERAL) {
        return;
    }
    if (place->variable->is_register && place->variable->name) {
        error_at(location, "address of register variable '%s' requested",
                 place->variable->name->text);
    }
    place->variable->is_address_taken = true;
}

Expr* make_address(Expr* place, Location location) {
    if (!place->is_lvalue) {
        error_at(location, "lvalue required as unary '&' operand");
    }
    if (place->kind == EXPR_MEMBER && place->member->is_bit_field) {
        error_at(location, "cannot take address of bit-field '%s'", place->member->name->text);
    }
    if (place->kind == EXPR_DEREFERENCE) {
        return convert(place->left, pointer_to(place->type));
    }
    mark_address_taken(place, location);
    return fold_expr(new_expr(EXPR_ADDRESS, pointer_to(place->type), location, place, NULL));
}

Expr* make_dereference(Expr* pointer, Location location) {
    pointer = value_of(pointer);
    if (!is_pointer(pointer->type)) {
        error_at(location, "invalid type argument of unary '*', '->' or '[]' (have '%s')",
                 spell_type(pointer->type));
    }
    Expr* place = new_expr(EXPR_DEREFERENCE, pointer->type->base, location, pointer, NULL);
    place->is_lvalue = true;
    return place;
}

int find_member(const Record* record, const Name* name) {
    for (int index = 0; index < record->members.count; index++) {
        const Member* member = &record->members.items[index];
        if (member->name == name || (!member->name && is_record(member->type) &&
                                     find_member(member->type->record, name) >= 0)) {
            return index;
        }
    }
    return -1;
}

Expr* make_member(Expr* record, Name* name, Location location) {
    const Type* type = record->type;
    if (!is_record(type)) {
        error_at(location,
                 "request for member '%s' in something not a structure or union (have '%s')",
                 name->text, spell_type(type));
    }
    if (!is_complete(type)) {
        error_at(location, "invalid use of undefined type '%s'", spell_type(type));
    }
    int index = find_member(type->record, name);
    if (index < 0) {
        error_at(location, "'%s' has no member named '%s'", spell_type(type), name->text);
    }
    const Member* member = &type->record->members.items[index];
    Expr* place =
        new_expr(EXPR_MEMBER, qualified(member->type, type->qualifiers), location, record, NULL);
    place->member = member;
    place->is_lvalue = record->is_lvalue;
    return member->name ? place : make_member(place, name, location);
}

static void prepare_to_modify(const Expr* place, Location location) {
    const Type* type = place->type;
    if (!place->is_lvalue || type->kind == TYPE_FUNCTION) {
        error_at(location, "lvalue required as the operand that is assigned to");
    }
    if (type->kind == TYPE_ARRAY) {
        error_at(location, "assignment to expression with array type");
    }
    if (!is_complete(type)) {
        error_at(location, "assignment to the incomplete type '%s'", spell_type(type));
    }
    if ((type->qualifiers & QUALIFIER_CONST) ||
        (is_record(type) && type->record->has_const_member)) {
        error_at(location, "assignment of read-only location");
    }
    if (place->kind == EXPR_VARIABLE) {
        place->variable->is_assigned = true;
    }
}

Expr* make_assignment(Expr* place, Expr* value, Location location) {
    prepare_to_modify(place, location);
    value = convert_as_if_assigned(value, place->type, "assignment");
    return new_expr(EXPR_ASSIGN, unqualified(place->type), location, place, value);
}

Expr* make_update(ExprKind kind, int token_kind, Expr* place, Expr* operand, Location location) {
    prepare_to_modify(place, location);
    operand = value_of(operand);
    // In `x += f()`, the call comes before `x` is read, since it may change `x`.
    Expr* first = NULL;
    if (operand->has_effects && is_scalar(operand->type)) {
        Variable* temporary = new_automatic_variable(NULL, operand->type, location);
        first = make_assignment(make_variable(temporary, location), operand, location);
        operand = make_variable(temporary, location);
    }
    Type* type = unqualified(place->type);
    Expr* old_value = new_expr(EXPR_OLD_VALUE, type, location, NULL, NULL);
    Expr* new_value = convert_as_if_assigned(make_binary(token_kind, old_value, operand, location),
                                             type, "assignment");
    return make_comma(first, new_expr(kind, type, location, place, new_value));
}
