// C's rules for operands. Each function checks its operands, converts them, and folds constants.
// An expression that is handed in becomes part of the result, and must not be used again.

#ifndef SELFCC_OPERATORS_H
#define SELFCC_OPERATORS_H

#include "../base/diagnostics.h"
#include "ast.h"

// nodes.c
Expr* new_expr(ExprKind kind, Type* type, Location location, Expr* left, Expr* right);
void adopt_operand(Expr* parent, const Expr* operand); // For one that is not `left` or `right`.
Expr* make_integer(int64_t value, Type* type, Location location);
Expr* make_float(Real value, Type* type, Location location);
Expr* make_variable(Variable* variable, Location location);
Expr* make_string(const Bytes* bytes, Type* element,
                  Location location); // `bytes` has the final zero.
Expr* make_size_of(const Type* type, Location location);
Expr* make_comma(Expr* left, Expr* right); // Either may be null.
Variable* new_automatic_variable(Name* name, Type* type, Location location);

// conversions.c
Expr* value_of(Expr* expr); // Arrays and functions become pointers, and qualifiers go.
Expr* convert(Expr* expr, Type* type);
Expr* promote(Expr* expr);
Expr* make_cast(Expr* expr, Type* type, Location location);
Expr* convert_as_if_assigned(Expr* expr, Type* type, const char* context);
Expr* make_condition(Expr* expr);
bool is_null_pointer(const Expr* expr);

// operators.c
bool is_comparison(int token_kind);
Condition condition_of(int token_kind);
Opcode opcode_of(int token_kind);
Expr* make_unary(int token_kind, Expr* operand, Location location);
Expr* make_binary(int token_kind, Expr* left, Expr* right, Location location);
Expr* make_conditional(Expr* condition, Expr* left, Expr* right, Location location);

// places.c
Expr* make_address(Expr* place, Location location);
Expr* make_dereference(Expr* pointer, Location location);
Expr* make_member(Expr* record, Name* name, Location location);
Expr* make_assignment(Expr* place, Expr* value, Location location);
Expr* make_update(ExprKind kind, int token_kind, Expr* place, Expr* operand, Location location);

// The member that has this name or, being anonymous, holds it. -1 if there is none.
int find_member(const Record* record, const Name* name);

// calls.c
Expr* make_call(Expr* callee, Exprs arguments, Location location);
Variable* function_called_by(const Expr* call); // Null if the call is indirect.

// constants.c
typedef struct {
    Symbol* symbol; // Null for a plain number.
    int64_t offset;
} Address;

Expr* fold_expr(Expr* expr); // Its operands are folded already.
int64_t wrapped_to_type(int64_t value, const Type* type);
bool is_constant_address(const Expr* expr, Address* address);
bool is_constant_place(const Expr* place, Address* address);
bool is_number(const Expr* expr);
bool is_true(const Expr* number);

#endif
