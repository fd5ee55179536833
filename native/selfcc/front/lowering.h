// From the syntax tree to the IR.

#ifndef SELFCC_LOWERING_H
#define SELFCC_LOWERING_H

#include "../ir/variables.h"
#include "operators.h"

// lower_statements.c
void lower_function(Symbol* symbol, const FunctionDefinition* definition);

// static_data.c
void define_data(Symbol* symbol, const Variable* variable);

// The rest is shared among the lower_*.c files.

typedef struct {
    Builder builder;
    const FunctionDefinition* definition;
    Variables* variables;
    Value* old_value;   // What EXPR_OLD_VALUE stands for.
    Block* unreachable; // The latest that follows a jump.
    Block* dispatcher;  // Where every `goto *` goes first,
    int dispatched;     // with its operand in this variable.
    int64_t frame_size;
} Lowering;

// Something that can be read and assigned.
typedef struct {
    Type* type;
    int ssa_variable; // If 0, it is in memory.
    Value* address;
    int offset; // From that address. A load or a store adds it for nothing.
    const Member* bit_field;
    bool is_volatile;
} Place;

// lower_statements.c
void start_block(Lowering* lowering, Block* block);
void end_with_trap(Lowering* lowering);
Block* block_of_label(Lowering* lowering, Label* label);
void lower_statements_of(Lowering* lowering, const Statement* block);
// The result, which may be null, is safe from the cleanups and the freeing of those regions.
Value* lower_and_leave(Lowering* lowering, const Expr* result, const Region* from,
                       const Region* to);

// lower_switch.c
void lower_dispatch(Lowering* lowering, Value* value, bool is_signed, const Case* cases, int count,
                    Block* otherwise);

// lower_expressions.c
Value* lower_expr(Lowering* lowering,
                  const Expr* expr); // An aggregate gives its address, and `void` null.
void lower_condition(Lowering* lowering, const Expr* expr, Block* if_true, Block* if_false);

// lower_conversions.c
Value* lower_conversion(Lowering* lowering, Value* value, const Type* from, const Type* to);
Value* wrap_to_type(Lowering* lowering, Value* value, const Type* type);
Value* float_value(Lowering* lowering, ValueType type, Real real);
Value* zero_of(Lowering* lowering, ValueType type);

// lower_places.c
Value* new_temporary(Lowering* lowering, const Type* type, Location location);
Place place_of_variable(Lowering* lowering, Variable* variable);
Place lower_place(Lowering* lowering, const Expr* expr);
Value* address_of_place(Lowering* lowering, Place place);
Value* load_place(Lowering* lowering, Place place);
void store_place(Lowering* lowering, Place place, Value* value);
void initialize_variable(Lowering* lowering, Variable* variable);

// lower_bit_fields.c
Value* load_bit_field(Lowering* lowering, Place place);
void store_bit_field(Lowering* lowering, Place place, Value* value);

// lower_calls.c
Passing passing_of(const Type* type);
void receive_parameters(Lowering* lowering);
Value* lower_call(Lowering* lowering, const Expr* expr);
Value* lower_va_arg(Lowering* lowering, const Expr* expr);

#endif
