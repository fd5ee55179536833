// What the parts of the parser share. It descends recursively, and each function stands under the
// rule of the grammar that it reads.

#ifndef SELFCC_PARSER_H
#define SELFCC_PARSER_H

#include "../base/limits.h"
#include "front.h"
#include "operators.h"

// What a name means in one scope.
typedef struct Binding {
    Name* name;

    enum { BOUND_VARIABLE, BOUND_TYPEDEF, BOUND_ENUMERATOR, BOUND_TAG, BOUND_LABEL } kind;

    int depth;         // 0 at file scope.
    int labels_before; // The parser's `labels_passed` when it was made.
    struct Binding* shadowed;
    Variable* variable;
    Type* type;
    int64_t value;
    Label* label;
} Binding;

typedef struct {
    const FrontOptions* options;
    Program* program;
    const Token* token;
    int nesting;
    Type* argument_list; // `va_list`

    LIST(Binding*) bindings; // Of all open scopes, the innermost last.
    int scope_depth;
    int labels_passed; // With `case` and `default`.
    LIST(Variable*) file_variables;
    bool is_in_static_initializer;
    int deepest_expression; // In the innermost statement expression, so far.

    // Inside a function.
    FunctionDefinition* function;
    Region* region;
    Statement* breakable;
    Statement* loop;
    Statement* innermost_switch;
    LIST(Label*) labels;
    LIST(Statement*) gotos;
    Variable* function_name; // `__func__`
} Parser;

typedef struct {
    int alignment;
    int mode_size; // `mode`: the size that an integer type is to have.
    int priority;
    bool is_packed;
    bool is_transparent;
    bool is_weak;
    bool is_constructor;
    bool is_destructor;
    bool is_gnu_inline;
    bool never_returns;
    bool returns_twice;
    bool must_not_be_inlined;
    Name* alias;
    Name* assembler_name;
    const Token* cleanup;
} Attributes;

typedef struct {
    Type* type;  // Null for `__auto_type`.
    int storage; // Its keyword, or 0.
    bool is_inline;
    bool is_thread_local;
    int alignment; // From `_Alignas`, which has stricter rules than the attribute.
    Attributes attributes;
    Expr* sizes; // Computes the sizes of variable-length arrays in it; or null.
} Specifiers;

typedef struct {
    Name* name; // Null if it is abstract.
    Location location;
    Type* type;
    bool has_unspecified_length; // `[*]`
    int array_qualifiers;        // From `a[const]`.
    Attributes attributes;       // With those of the specifiers.
    Expr* sizes;
} Declarator;

// parser.c
const Token* advance(Parser* parser);
bool is_next(const Parser* parser, int kind);
bool accept(Parser* parser, int kind);
const Token* expect(Parser* parser, int kind, const char* wanted);
void expect_sign(Parser* parser, char sign);
_Noreturn void expected(const Parser* parser, const char* wanted);
void skip_parentheses(Parser* parser);
void nest(Parser* parser);
void unnest(Parser* parser);

// scopes.c
void enter_scope(Parser* parser);
void leave_scope(Parser* parser);
Binding* bind(Parser* parser, Name* name, int kind);
void bind_again(Parser* parser, const Binding* binding);
Binding* bind_new(Parser* parser, Name* name, int kind,
                  Location location); // Fails if this scope has it.
Binding* meaning_in_this_scope(const Parser* parser, const Name* name);
bool is_typedef_name(const Token* token);

// specifiers.c
bool starts_specifiers(const Token* token);
Specifiers parse_specifiers(Parser* parser);
int qualifier_of(const Token* token); // 0 if it is none.

// attributes.c
void parse_attributes(Parser* parser, Attributes* attributes);
int checked_alignment(int64_t alignment, Location location);

// tags.c
Type* parse_record(Parser* parser);
Type* parse_enum(Parser* parser);

// layout.c
void lay_out_record(const Parser* parser, Type* type, const Attributes* attributes, int pack,
                    Location location);

// declarators.c
typedef enum { NAME_REQUIRED, NAME_OPTIONAL, NAME_ABSENT } Naming;

Declarator parse_declarator(Parser* parser, const Specifiers* specifiers, Naming naming);
Declarator parse_type_name(Parser* parser);
Type* adjusted_parameter_type(Type* type);

// declarations.c
void parse_declaration(Parser* parser, Statement* block); // `block` is null at file scope.
void parse_static_assertion(Parser* parser);

// linkage.c
Variable* declare_linked(Parser* parser, const Declarator* declarator,
                         const Specifiers* specifiers);
Symbol* symbol_to_define(Parser* parser, Variable* variable, Location location);
void finish_file_variables(Parser* parser);

// functions.c
void parse_function_definition(Parser* parser, const Declarator* declarator,
                               const Specifiers* specifiers);

// initializers.c
void parse_initializer(Parser* parser, Variable* variable);

// statements.c
Statement* new_statement(Parser* parser, StatementKind kind, Location location);
Statement* parse_block_in_open_scope(Parser* parser);
Statement* parse_statement(Parser* parser);
Statement* expression_statement(Parser* parser, Expr* value);
Region* enter_region(Parser* parser);

// labels.c
Label* new_label(Parser* parser, Location location);
Label* label_named(Parser* parser, const Token* name);
void parse_local_labels(Parser* parser);
bool starts_label(const Token* token);
Statement* parse_label(Parser* parser);
void sort_cases(Statement* selection);
void finish_labels(Parser* parser);

// assembly.c
Statement* parse_assembly(Parser* parser);

// expressions.c
Expr* parse_expression(Parser* parser);
Expr* parse_assignment(Parser* parser);
Expr* parse_conditional(Parser* parser);
Expr* parse_typed_integer_constant(Parser* parser, const char* purpose);
int64_t parse_integer_constant(Parser* parser, const char* purpose);

// primaries.c
Expr* parse_primary(Parser* parser);
Expr* parse_string(Parser* parser);
Name* parse_plain_string(Parser* parser);
Expr* parse_compound_literal(Parser* parser, Type* type, Location location);

// builtins.c
void declare_builtin_types(Parser* parser);
Expr* parse_builtin(Parser* parser); // Null unless the next name is one that is not a function.
Variable* declare_implicitly(Parser* parser, const Token* token);

#endif
