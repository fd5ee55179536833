// Types as messages show them.

#include "ast.h"

#include <string.h>

enum { LONGEST_SPELLING = 300 };

static const char* spell_qualifiers(const Type* type) {
    return format("%s%s", type->qualifiers & QUALIFIER_CONST ? "const " : "",
                  type->qualifiers & QUALIFIER_VOLATILE ? "volatile " : "");
}

static const char* spell_specifier(const Type* type) {
    static const char* const names[] = {"void", "_Bool",     "char",  "short",  "int",
                                        "long", "long long", "float", "double", "long double"};
    if (type->record) {
        const char* keyword = type->kind == TYPE_STRUCT ? "struct" : "union";
        return format("%s %s", is_record(type) ? keyword : "enum",
                      type->record->tag ? type->record->tag->text : "<anonymous>");
    }
    if (type->is_plain_char || type->kind == TYPE_BOOL) {
        return names[type->kind];
    }
    if (type->kind == TYPE_CHAR && !type->is_unsigned) {
        return "signed char";
    }
    return format("%s%s", type->is_unsigned ? "unsigned " : "", names[type->kind]);
}

static const char* spell_parameters(const Prototype* prototype) {
    Bytes text = {0};
    append_text(&text, prototype->parameters.count == 0 && !prototype->is_old_style ? "void" : "");
    for (int index = 0; index < prototype->parameters.count && text.size < LONGEST_SPELLING;
         index++) {
        append_text(&text, index > 0 ? ", " : "");
        append_text(&text, spell_type(prototype->parameters.items[index]->type));
    }
    append_text(&text, prototype->is_variadic ? ", ..." : "");
    return text.data;
}

// A declarator is read from its name outwards, and so it is built.
const char* spell_type(const Type* type) {
    const char* declarator = "";
    for (; type->base; type = type->base) {
        if (strlen(declarator) > LONGEST_SPELLING) {
            return format("...%s", declarator);
        }
        if (is_pointer(type)) {
            bool needs_parentheses =
                type->base->kind == TYPE_ARRAY || type->base->kind == TYPE_FUNCTION;
            declarator =
                format(needs_parentheses ? "(*%s%s)" : "*%s%s", spell_qualifiers(type), declarator);
        } else if (type->kind == TYPE_FUNCTION) {
            declarator = format("%s(%s)", declarator, spell_parameters(type->prototype));
        } else if (type->length == UNKNOWN_LENGTH) {
            declarator = format("%s[]", declarator);
        } else {
            declarator = format("%s[%lld]", declarator, (long long)type->length);
        }
    }
    return format("%s%s%s%s", spell_qualifiers(type), spell_specifier(type), *declarator ? " " : "",
                  declarator);
}
