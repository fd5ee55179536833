// A name points to its innermost meaning, and that to the one it hides. So looking a name up costs
// nothing, and leaving a scope undoes its bindings one by one.

#include "parser.h"

static Binding** place_of(const Binding* binding) {
    if (binding->kind == BOUND_TAG) {
        return &binding->name->tag;
    }
    return binding->kind == BOUND_LABEL ? &binding->name->label : &binding->name->meaning;
}

void enter_scope(Parser* parser) {
    parser->scope_depth++;
}

void leave_scope(Parser* parser) {
    while (parser->bindings.count > 0 && LAST(parser->bindings)->depth == parser->scope_depth) {
        const Binding* binding = POP(parser->bindings);
        *place_of(binding) = binding->shadowed;
        if (binding->kind == BOUND_VARIABLE && binding->labels_before != parser->labels_passed) {
            binding->variable->has_label_in_scope = true;
        }
    }
    parser->scope_depth--;
}

void bind_again(Parser* parser, const Binding* binding) {
    Binding* copy = SCRATCH(Binding);
    *copy = *binding;
    copy->depth = parser->scope_depth;
    copy->labels_before = parser->labels_passed;
    copy->shadowed = *place_of(copy);
    *place_of(copy) = copy;
    note_meaning(copy->name);
    PUSH_SCRATCH(parser->bindings, copy);
}

Binding* bind(Parser* parser, Name* name, int kind) {
    bind_again(parser, &(Binding){.name = name, .kind = kind});
    return LAST(parser->bindings);
}

Binding* meaning_in_this_scope(const Parser* parser, const Name* name) {
    return name->meaning && name->meaning->depth == parser->scope_depth ? name->meaning : NULL;
}

Binding* bind_new(Parser* parser, Name* name, int kind, Location location) {
    if (meaning_in_this_scope(parser, name)) {
        error_at(location, "redeclaration of '%s'", name->text);
    }
    return bind(parser, name, kind);
}

bool is_typedef_name(const Token* token) {
    return token->kind == TOKEN_IDENTIFIER && token->name->meaning &&
           token->name->meaning->kind == BOUND_TYPEDEF;
}
