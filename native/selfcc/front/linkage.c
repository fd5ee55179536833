// Names with linkage: all declarations of one in a file share a Variable, and all files that
// declare a global one share its Symbol.

#include "parser.h"

#include "lowering.h"

static Variable* new_linked_variable(Parser* parser, const Declarator* declarator, bool is_static) {
    Variable* variable =
        new_automatic_variable(declarator->name, declarator->type, declarator->location);
    Name* name = declarator->attributes.assembler_name ? declarator->attributes.assembler_name
                                                       : declarator->name;
    Symbol* (*const global)(Name*) = parser->options->is_runtime ? runtime_symbol : global_symbol;
    variable->symbol = is_static ? new_local_symbol(name) : global(name);
    declarator->name->linked = variable;
    note_meaning(declarator->name);
    PUSH_SCRATCH(parser->file_variables, variable);
    return variable;
}

static void merge_declaration(Variable* variable, const Declarator* declarator, int storage) {
    const char* name = variable->name->text;
    if (!are_compatible(variable->type, declarator->type) ||
        (variable->has_no_parameters && declarator->type->prototype->parameters.count > 0)) {
        error_at(declarator->location,
                 "conflicting types for '%s'; have '%s', and before it was '%s'", name,
                 spell_type(declarator->type), spell_type(variable->type));
    }
    if (storage == KEYWORD_STATIC && variable->symbol->is_global) {
        error_at(declarator->location, "static declaration of '%s' follows non-static declaration",
                 name);
    }
    if (!storage && variable->type->kind != TYPE_FUNCTION && !variable->symbol->is_global) {
        error_at(declarator->location, "non-static declaration of '%s' follows static declaration",
                 name);
    }
    variable->type = composite_type(variable->type, declarator->type);
    if (declarator->attributes.assembler_name && variable->symbol->is_global) {
        variable->symbol = global_symbol(declarator->attributes.assembler_name);
    }
}

static void add_startup_function(StartupFunctions* functions, Symbol* symbol, int priority) {
    for (int index = 0; index < functions->count; index++) {
        if (functions->items[index].item == symbol) {
            return;
        }
    }
    PUSH(*functions, ((Keyed){priority, symbol}));
}

static void apply_attributes(Parser* parser, Variable* variable, const Declarator* declarator) {
    const Attributes* attributes = &declarator->attributes;
    variable->alignment = (int)larger(variable->alignment, attributes->alignment);
    variable->is_weak |= attributes->is_weak;
    variable->never_returns |= attributes->never_returns;
    variable->returns_twice |= attributes->returns_twice;
    variable->must_not_be_inlined |= attributes->must_not_be_inlined;
    if (attributes->is_constructor) {
        add_startup_function(&parser->program->constructors, variable->symbol,
                             attributes->priority);
    }
    if (attributes->is_destructor) {
        add_startup_function(&parser->program->destructors, variable->symbol, attributes->priority);
    }
    if (attributes->alias) {
        variable->alias = attributes->alias;
    }
}

Variable* declare_linked(Parser* parser, const Declarator* declarator,
                         const Specifiers* specifiers) {
    int storage = specifiers->storage;
    Name* name = declarator->name;
    if (storage == KEYWORD_AUTO && parser->scope_depth > 0) {
        refuse(declarator->location, "nested functions");
    }
    if (storage == KEYWORD_REGISTER && declarator->attributes.assembler_name) {
        refuse(declarator->location, "global register variables");
    }
    if (storage == KEYWORD_AUTO || storage == KEYWORD_REGISTER ||
        (storage == KEYWORD_STATIC && parser->scope_depth > 0)) {
        error_at(declarator->location, "invalid storage class for '%s'", name->text);
    }
    if (is_variably_modified(declarator->type)) {
        error_at(declarator->location,
                 "'%s' has linkage, so its type cannot have a variable length", name->text);
    }
    const Binding* here = meaning_in_this_scope(parser, name);
    if (here && (here->kind != BOUND_VARIABLE || here->variable != name->linked)) {
        error_at(declarator->location, "'%s' redeclared as different kind of symbol", name->text);
    }
    Variable* variable = name->linked;
    if (variable && variable->is_implicit && !are_compatible(variable->type, declarator->type)) {
        warn_at(declarator->location, "conflicting types for '%s', which was declared implicitly",
                name->text);
        variable->type = declarator->type;
    }
    if (variable) {
        merge_declaration(variable, declarator, storage);
    } else {
        variable = new_linked_variable(parser, declarator, storage == KEYWORD_STATIC);
    }
    if (variable->is_from_prelude) {
        variable->is_from_prelude = false;
        PUSH_SCRATCH(parser->file_variables, variable);
    }
    variable->is_implicit = false;
    variable->has_external_definition |= !specifiers->is_inline || storage == KEYWORD_EXTERN;
    apply_attributes(parser, variable, declarator);
    bind(parser, name, BOUND_VARIABLE)->variable = variable;
    return variable;
}

// Of two definitions in different files, a weak one gives way. It goes to a symbol that nobody
// uses.
Symbol* symbol_to_define(Parser* parser, Variable* variable, Location location) {
    if (variable->is_defined) {
        error_at(location, "redefinition of '%s'", variable->name->text);
    }
    variable->is_defined = true;
    Symbol* symbol = variable->symbol;
    bool is_weak = variable->is_weak || parser->options->is_runtime;
    if (symbol->kind != SYMBOL_UNDEFINED && is_weak) {
        return new_local_symbol(symbol->name);
    }
    if (symbol->kind != SYMBOL_UNDEFINED && !symbol->is_weak) {
        Position first = position_of(symbol->location);
        error_at(location, "multiple definition of '%s'; the first is at %s:%d", symbol->name->text,
                 first.path, first.line);
    }
    if (symbol->kind == SYMBOL_UNDEFINED) {
        PUSH(parser->program->defined, symbol);
    }
    *symbol = (Symbol){.name = symbol->name,
                       .location = location,
                       .is_global = symbol->is_global,
                       .is_weak = is_weak,
                       .use_count = symbol->use_count,
                       .alignment = 1};
    return symbol;
}

static void define_tentative(Parser* parser, Variable* variable) {
    if (variable->type->kind == TYPE_ARRAY && !is_complete(variable->type)) {
        warn_at(variable->location, "array '%s' assumed to have one element", variable->name->text);
        variable->type = array_of(variable->type->base, 1);
    }
    if (!is_complete(variable->type)) {
        error_at(variable->location, "storage size of '%s' isn't known", variable->name->text);
    }
    define_data(symbol_to_define(parser, variable, variable->location), variable);
}

static void define_alias(Parser* parser, Variable* variable) {
    Symbol* symbol = symbol_to_define(parser, variable, variable->location);
    symbol->kind = SYMBOL_ALIAS;
    symbol->alias_of =
        variable->alias->linked ? variable->alias->linked->symbol : global_symbol(variable->alias);
}

void finish_file_variables(Parser* parser) {
    for (int index = 0; index < parser->file_variables.count; index++) {
        Variable* variable = parser->file_variables.items[index];
        if (variable->alias) {
            define_alias(parser, variable);
        } else if (variable->is_tentative && !variable->is_defined) {
            define_tentative(parser, variable);
        } else if (variable->is_weak && variable->symbol->kind == SYMBOL_UNDEFINED) {
            variable->symbol->is_weak = true;
        }
    }
}
