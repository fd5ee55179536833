// Statements become blocks and edges. There is always a current block: after a jump it is a new one
// that nothing leads to, and the first pass removes it.

#include "lowering.h"

static void lower_statement(Lowering* lowering, const Statement* statement);

static Block* fresh_block(Lowering* lowering) {
    return new_block(lowering->builder.function);
}

void start_block(Lowering* lowering, Block* block) {
    PUSH(lowering->builder.function->blocks, block);
    lowering->builder.block = block;
}

static void start_unreachable_block(Lowering* lowering) {
    lowering->unreachable = fresh_block(lowering);
    start_block(lowering, lowering->unreachable);
}

// An edge that is never taken would still give its target phis.
static void go_on_to(Lowering* lowering, Block* block) {
    if (lowering->builder.block == lowering->unreachable) {
        emit(&lowering->builder, OP_TRAP, VALUE_NONE, 0);
    } else {
        emit_jump(&lowering->builder, block);
    }
}

static void fall_into(Lowering* lowering, Block* block) {
    go_on_to(lowering, block);
    start_block(lowering, block);
}

void end_with_trap(Lowering* lowering) {
    emit(&lowering->builder, OP_TRAP, VALUE_NONE, 0);
    start_unreachable_block(lowering);
}

Block* block_of_label(Lowering* lowering, Label* label) {
    if (!label->block) {
        label->block = fresh_block(lowering);
        if (label->name) {
            keep_block_open(lowering->variables, label->block);
        }
    }
    return label->block;
}

static void leave_regions(Lowering* lowering, const Region* from, const Region* to) {
    int saved_stack = 0; // The outermost array's frees them all.
    for (; from != to; from = from->outer) {
        if (from->cleanup) {
            lower_expr(lowering, from->cleanup);
        }
        saved_stack = from->array && !from->has_alloca ? from->saved_stack : saved_stack;
    }
    if (saved_stack) {
        Value* saved = read_variable(lowering->variables, saved_stack, lowering->builder.block);
        emit_unary(&lowering->builder, OP_STACK_RESTORE, VALUE_NONE, saved);
    }
}

Value* lower_and_leave(Lowering* lowering, const Expr* result, const Region* from,
                       const Region* to) {
    Value* value = result ? lower_expr(lowering, result) : NULL;
    if (value && from != to && is_record(result->type)) {
        Value* copy = new_temporary(lowering, result->type, result->location);
        emit_copy(&lowering->builder, copy, value, size_of(result->type));
        value = copy;
    }
    leave_regions(lowering, from, to);
    return value;
}

static void allocate_variable_array(Lowering* lowering, Variable* array, Region* region) {
    Builder* builder = &lowering->builder;
    region->saved_stack = new_variable(lowering->variables, VALUE_I64);
    write_variable(lowering->variables, region->saved_stack, builder->block,
                   emit(builder, OP_STACK_SAVE, VALUE_I64, 0));
    int64_t alignment = larger(alignment_of(array->type), array->alignment);
    Value* size = load_place(lowering, place_of_variable(lowering, array->type->size_variable));
    Value* start = emit_unary(builder, OP_STACK_ALLOCATE, VALUE_I64,
                              emit_with_constant(builder, OP_ADD, size, alignment - 1));
    array->slot = emit_with_constant(
        builder, OP_AND, emit_with_constant(builder, OP_ADD, start, alignment - 1), -alignment);
}

static void lower_declaration(Lowering* lowering, const Statement* declaration) {
    Variable* variable = declaration->variable;
    if (variable->type->size_variable) {
        allocate_variable_array(lowering, variable, declaration->last_region);
        return;
    }
    // This ends the life of the value from an earlier turn of a loop.
    Place place = place_of_variable(lowering, variable);
    if (place.ssa_variable && !variable->initializer) {
        store_place(lowering, place, undefined(value_type_of(variable->type)));
    }
    if (variable->initializer) {
        initialize_variable(lowering, variable);
    }
}

static void lower_if(Lowering* lowering, const Statement* statement) {
    Block* end = fresh_block(lowering);
    for (; statement && statement->kind == STATEMENT_IF; statement = statement->otherwise) {
        Block* then = fresh_block(lowering);
        Block* otherwise = statement->otherwise ? fresh_block(lowering) : end;
        lowering->builder.location = statement->location;
        lower_condition(lowering, statement->value, then, otherwise);
        start_block(lowering, then);
        lower_statement(lowering, statement->body);
        go_on_to(lowering, end);
        start_block(lowering, otherwise);
    }
    if (statement) {
        lower_statement(lowering, statement);
        fall_into(lowering, end);
    }
}

// The test goes at the bottom, so that each turn takes one jump and not two.
static void lower_loop(Lowering* lowering, const Statement* loop) {
    Block* body = fresh_block(lowering);
    Block* test = fresh_block(lowering);
    Block* end = block_of_label(lowering, loop->break_label);
    keep_block_open(lowering->variables, body);
    bool is_endless = is_number(loop->value) && is_true(loop->value);
    emit_jump(&lowering->builder, loop->kind == STATEMENT_DO || is_endless ? body : test);
    start_block(lowering, body);
    lower_statement(lowering, loop->body);
    fall_into(lowering, block_of_label(lowering, loop->continue_label));
    if (loop->step) {
        lowering->builder.location = loop->step->location;
        lower_expr(lowering, loop->step);
    }
    fall_into(lowering, test);
    lowering->builder.location = loop->value->location;
    lower_condition(lowering, loop->value, body, end);
    start_block(lowering, end);
}

static void lower_switch(Lowering* lowering, const Statement* selection) {
    Block* end = block_of_label(lowering, selection->break_label);
    Value* value = lower_expr(lowering, selection->value);
    lower_dispatch(lowering, value, is_signed(selection->value->type), selection->cases.items,
                   selection->cases.count,
                   selection->label ? block_of_label(lowering, selection->label) : end);
    start_unreachable_block(lowering);
    lower_statement(lowering, selection->body);
    fall_into(lowering, end);
}

static void lower_computed_goto(Lowering* lowering, const Statement* jump) {
    if (!lowering->dispatcher) {
        lowering->dispatcher = fresh_block(lowering);
        lowering->dispatched = new_variable(lowering->variables, VALUE_I64);
    }
    Value* number = lower_and_leave(lowering, jump->value, jump->region, jump->label->region);
    write_variable(lowering->variables, lowering->dispatched, lowering->builder.block, number);
    emit_jump(&lowering->builder, lowering->dispatcher);
}

static void lower_dispatcher(Lowering* lowering) {
    int count = lowering->definition->numbered_labels.count;
    Case* cases = SCRATCH_ARRAY(Case, count);
    for (int index = 0; index < count; index++) {
        cases[index] =
            (Case){index + 1, index + 1, lowering->definition->numbered_labels.items[index]};
    }
    Block* no_label = fresh_block(lowering);
    start_block(lowering, lowering->dispatcher);
    Value* number = read_variable(lowering->variables, lowering->dispatched, lowering->dispatcher);
    lower_dispatch(lowering, number, false, cases, count, no_label);
    start_block(lowering, no_label);
    emit(&lowering->builder, OP_TRAP, VALUE_NONE, 0);
}

static void lower_return(Lowering* lowering, const Expr* result, const Region* region) {
    Value* value = lower_and_leave(lowering, result, region, NULL);
    if (value) {
        emit_unary(&lowering->builder, OP_RETURN, VALUE_NONE, value);
    } else {
        emit(&lowering->builder, OP_RETURN, VALUE_NONE, 0);
    }
}

void lower_statements_of(Lowering* lowering, const Statement* block) {
    for (int index = 0; index < block->statements.count; index++) {
        lower_statement(lowering, block->statements.items[index]);
    }
}

static void lower_jump(Lowering* lowering, const Statement* jump) {
    if (jump->kind == STATEMENT_RETURN) {
        lower_return(lowering, jump->value, jump->region);
    } else if (jump->kind == STATEMENT_COMPUTED_GOTO) {
        lower_computed_goto(lowering, jump);
    } else {
        leave_regions(lowering, jump->region, jump->label->region);
        emit_jump(&lowering->builder, block_of_label(lowering, jump->label));
    }
    start_unreachable_block(lowering);
}

static void lower_statement(Lowering* lowering, const Statement* statement) {
    if (statement->kind != STATEMENT_BLOCK && statement->kind != STATEMENT_LABEL) {
        lowering->builder.location = statement->location;
    }
    switch (statement->kind) {
    case STATEMENT_EXPRESSION:
        lower_expr(lowering, statement->value);
        break;
    case STATEMENT_BLOCK:
        lower_statements_of(lowering, statement);
        leave_regions(lowering, statement->last_region, statement->region);
        break;
    case STATEMENT_DECLARATION:
        lower_declaration(lowering, statement);
        break;
    case STATEMENT_IF:
        lower_if(lowering, statement);
        break;
    case STATEMENT_WHILE:
    case STATEMENT_DO:
        lower_loop(lowering, statement);
        break;
    case STATEMENT_SWITCH:
        lower_switch(lowering, statement);
        break;
    case STATEMENT_LABEL:
        fall_into(lowering, block_of_label(lowering, statement->label));
        break;
    default:
        lower_jump(lowering, statement);
    }
}

void lower_function(Symbol* symbol, const FunctionDefinition* definition) {
    Function* function = NEW(Function);
    function->symbol = symbol;
    function->must_not_be_inlined = definition->variable->must_not_be_inlined;
    function->is_declared_inline = definition->is_inline;
    function->is_of_runtime = definition->is_of_runtime;
    function->calls_setjmp = definition->calls_setjmp;
    symbol->function = function;

    ArenaMark mark = mark_scratch();
    Lowering lowering = {.builder = {.function = function, .location = symbol->location},
                         .definition = definition,
                         .variables = new_variables(function)};
    start_block(&lowering, fresh_block(&lowering));
    receive_parameters(&lowering);
    lower_statement(&lowering, definition->body);
    lowering.builder.location = definition->end;
    const Variable* variable = definition->variable;
    bool returns_zero = name_is(variable->name, "main") && variable->type->base->kind == TYPE_INT;
    lower_return(&lowering, returns_zero ? make_integer(0, &type_int, variable->location) : NULL,
                 NULL);
    if (lowering.dispatcher) {
        lower_dispatcher(&lowering);
    }
    finish_variables(lowering.variables);
    rewind_scratch(mark);
}
