// One function as the parser leaves it: typed, checked, and with every conversion written out.

#ifndef SELFCC_AST_H
#define SELFCC_AST_H

#include "types.h"

typedef struct Expr Expr;
typedef struct Statement Statement;
typedef struct Variable Variable;
typedef LIST(Expr*) Exprs;

typedef enum {
    EXPR_INTEGER, // `integer`; its type may be a pointer.
    EXPR_FLOAT,   // `real`

    // Places.
    EXPR_VARIABLE,         // `variable`, which may be a function or a string literal.
    EXPR_COMPOUND_LITERAL, // `variable`, initialised each time.
    EXPR_MEMBER,           // `member` of `left`
    EXPR_DEREFERENCE,

    EXPR_ADDRESS,
    EXPR_CONVERT,
    EXPR_NEGATE,
    EXPR_INSTRUCTION, // `op` of `left`: a built-in that the IR has.
    EXPR_ARITHMETIC,  // `left` `op` `right`. What is added to a pointer is in bytes already.
    EXPR_COMPARE,     // `left` `comparison` `right`
    EXPR_AND,
    EXPR_OR,
    EXPR_CONDITIONAL, // `condition` ? `left` : `right`
    EXPR_COMMA,
    EXPR_EXPECT, // `left`, which is probably `integer`.
    EXPR_ASSIGN,
    EXPR_UPDATE,      // An assignment whose `right` uses EXPR_OLD_VALUE.
    EXPR_POST_UPDATE, // The same, but it gives the old value.
    EXPR_OLD_VALUE,
    EXPR_CALL,      // `left` (`arguments`)
    EXPR_STATEMENT, // GNU C's ({ `statement` }), whose value is `left` if it has one.
    EXPR_VA_START,
    EXPR_VA_ARG,
    EXPR_ALLOCA,
    EXPR_TRAP
} ExprKind;

struct Expr {
    ExprKind kind;
    Location location;
    Type* type;
    bool is_lvalue;
    bool is_volatile; // Its type loses the qualifier when its value is taken; this stays.
    bool has_effects;
    bool is_in_static_initializer;
    int depth;
    Expr* left;
    Expr* right;

    union {
        int64_t integer;
        Real real;
        Variable* variable;
        const Member* member;
        Opcode op;
        Condition comparison;
        Expr* condition;
        Exprs arguments;
        Statement* statement;
    };
};

// One part of an initializer. Later ones override earlier ones.
typedef struct {
    int64_t offset;
    int64_t size;
    const Member* bit_field;
    Expr* value; // Null for zeros.
} InitialValue;

typedef struct {
    int64_t offset;
    const Record* record;
    int64_t member;
} UnionChoice;

typedef struct {
    LIST(InitialValue) values;
    LIST(UnionChoice) choices;
    int64_t extent; // Where the furthest one ends. A flexible array may end past its struct.
} Initializer;

struct Variable {
    Name* name;
    Type* type;
    Location location;
    Symbol* symbol; // Null for an automatic variable.
    Initializer* initializer;
    Expr* constant; // The value of a `const` scalar, which GCC lets static initializers use.
    int alignment;
    bool is_register;
    bool is_address_taken;
    bool is_assigned;
    bool has_label_in_scope; // So a jump may pass its initializer.
    bool is_string_literal;

    bool is_defined;
    bool is_tentative;            // `int x;` at file scope: zero, unless a definition follows.
    bool has_external_definition; // Some declaration of the function lacks `inline`, or has
                                  // `extern`.
    bool is_implicit;             // Only a call has declared it.
    bool has_no_parameters;       // By its definition.
    bool is_from_prelude;         // This file has not declared it yet.
    bool is_weak;
    Name* alias;
    bool never_returns;
    bool returns_twice;
    bool must_not_be_inlined;

    // Where lowering keeps an automatic variable.
    int ssa_variable;
    Value* slot;
    Value* only_value; // Of one that never changes, and so needs no phis.
};

// Code that must not be entered by a jump, and that may need work when it is left: the scope of a
// variable-length array or of a variable with a cleanup, or a statement expression.
typedef struct Region {
    struct Region* outer;
    Variable* array;
    Expr* cleanup;
    bool has_alloca; // What that gave must last until the function returns.
    int saved_stack; // Lowering's SSA variable.
} Region;

// Also the place of a `case`, and where `break` and `continue` go.
typedef struct {
    Name* name;
    Location location;
    bool is_defined;
    Region* region;
    int number; // From 1, if its address is taken. That number is the address.
    Block* block;
} Label;

typedef struct {
    int64_t low;
    int64_t high;
    Label* label;
} Case;

typedef enum {
    STATEMENT_EXPRESSION,  // `value`
    STATEMENT_BLOCK,       // `statements`
    STATEMENT_DECLARATION, // `variable`
    STATEMENT_IF,          // if (`value`) `body` else `otherwise`
    STATEMENT_WHILE,       // for (; `value`; `step`) `body`
    STATEMENT_DO,
    STATEMENT_SWITCH, // switch (`value`) `body`, with sorted `cases`; `label` is the default.
    STATEMENT_LABEL,
    STATEMENT_GOTO,
    STATEMENT_COMPUTED_GOTO, // `label` is one of those that it may reach; they share a region.
    STATEMENT_RETURN
} StatementKind;

struct Statement {
    StatementKind kind;
    Location location;
    Region* region;      // Where it starts.
    Region* last_region; // Where a block or a declaration ends.
    Expr* value;
    Expr* step;
    Statement* body;
    Statement* otherwise;
    Variable* variable;
    Label* label;
    Label* break_label;
    Label* continue_label;
    LIST(Statement*) statements;
    LIST(Case) cases;
};

typedef struct {
    Variable* variable;
    const Prototype* prototype; // As the definition has it.
    Statement* body;
    Location end; // Of its closing brace.
    LIST(Label*) numbered_labels;
    bool calls_setjmp;
    bool is_inline;
    bool is_of_runtime;
    bool lets_integers_wrap;
} FunctionDefinition;

#endif
