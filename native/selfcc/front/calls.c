// Checks a call against its prototype, and converts its arguments.

#include "operators.h"

Variable* function_called_by(const Expr* call) {
    const Expr* callee = call->left;
    return callee->kind == EXPR_ADDRESS && callee->left->kind == EXPR_VARIABLE
               ? callee->left->variable
               : NULL;
}

static Expr* convert_argument(Expr* argument, Type* parameter) {
    argument = value_of(argument);
    if (!parameter) {
        Type* type = promoted_as_argument(argument->type);
        return convert_as_if_assigned(argument, type, "an argument");
    }
    if (!is_complete(parameter)) {
        error_at(argument->location, "the parameter's type '%s' is incomplete",
                 spell_type(parameter));
    }
    // GNU C passes a transparent union as its first member.
    if (parameter->kind == TYPE_UNION && parameter->record->is_transparent &&
        is_scalar(argument->type)) {
        return make_cast(argument, parameter->record->members.items[0].type, argument->location);
    }
    return convert_as_if_assigned(argument, parameter, "an argument");
}

// As in GCC, these are the library's whatever the program defines, since C reserves their names.
static bool is_absolute_value(const Expr* call) {
    const Variable* function = function_called_by(call);
    if (!function || !function->symbol->is_global || call->arguments.count != 1) {
        return false;
    }
    const Name* name = function->symbol->name;
    return (name_is(name, "abs") || name_is(name, "labs") || name_is(name, "llabs")) &&
           is_signed(call->type) && are_compatible(call->type, call->arguments.items[0]->type);
}

static Expr* make_absolute_value(Expr* number, Location location) {
    Variable* temporary = new_automatic_variable(NULL, number->type, location);
    Expr* kept = make_assignment(make_variable(temporary, location), number, location);
    Expr* is_negative = make_binary('<', kept, make_integer(0, &type_int, location), location);
    Expr* negated = make_unary('-', make_variable(temporary, location), location);
    return convert(
        make_conditional(is_negative, negated, make_variable(temporary, location), location),
        temporary->type);
}

Expr* make_call(Expr* callee, Exprs arguments, Location location) {
    callee = value_of(callee);
    if (!is_pointer(callee->type) || callee->type->base->kind != TYPE_FUNCTION) {
        error_at(location, "called object is not a function or function pointer");
    }
    const Type* function = callee->type->base;
    if (function->base->kind != TYPE_VOID && !is_complete(function->base)) {
        error_at(location, "invalid use of undefined type '%s'", spell_type(function->base));
    }
    Expr* call = new_expr(EXPR_CALL, unqualified(function->base), location, callee, NULL);
    const Prototype* prototype = function->prototype;
    int declared = prototype->is_old_style ? 0 : prototype->parameters.count;
    bool takes_more = prototype->is_old_style || prototype->is_variadic;
    if (arguments.count < declared || (arguments.count > declared && !takes_more)) {
        const Variable* named = function_called_by(call);
        error_at(location, "too %s arguments to function%s",
                 arguments.count < declared ? "few" : "many",
                 named ? format(" '%s'", named->name->text) : "");
    }
    for (int index = 0; index < arguments.count; index++) {
        Type* parameter = index < declared ? prototype->parameters.items[index]->type : NULL;
        arguments.items[index] = convert_argument(arguments.items[index], parameter);
        adopt_operand(call, arguments.items[index]);
    }
    call->arguments = arguments;
    return is_absolute_value(call) ? make_absolute_value(arguments.items[0], location) : call;
}
