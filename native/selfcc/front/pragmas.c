// A pragma that could change what the program means is obeyed or refused. Any other is ignored.

#include "preprocessing.h"

#include "../ir/arithmetic.h"
#include "literals.h"

// pack = "pack" "(" ("push" ","?)? (number | "pop")? ")"
static void run_pack(Preprocessor* preprocessor, Tokens line) {
    if (line.count == 3) {
        preprocessor->pack = 0;
    }
    for (int index = 2; index < line.count; index++) {
        const Token* token = &line.items[index];
        if (name_is(token->name, "push")) {
            PUSH_SCRATCH(preprocessor->saved_packs, preprocessor->pack);
        } else if (name_is(token->name, "pop")) {
            preprocessor->pack =
                preprocessor->saved_packs.count > 0 ? POP(preprocessor->saved_packs) : 0;
        } else if (token->kind == TOKEN_NUMBER) {
            uint64_t alignment = read_integer_literal(token).value;
            if (alignment > 16 || (alignment != 0 && exact_log2(alignment) < 0)) {
                error_at(token->location, "alignment must be a small power of two, not %s",
                         token->name->text);
            }
            preprocessor->pack = (uint8_t)alignment;
        } else if (token->kind != ',' && token->kind != ')') {
            refuse(token->location, "names in '#pragma pack'");
        }
    }
}

static Name* quoted_macro_name(Tokens line, Location directive) {
    Token quoted = token_in_line(&line, 2, directive);
    if (quoted.kind != TOKEN_STRING || quoted.name->text[0] != '"') {
        error_at(quoted.location, "invalid #pragma %s directive", line.items[0].name->text);
    }
    Tokens inside =
        lex_text(intern(quoted.name->text + 1, quoted.name->length - 2)->text, directive);
    return macro_name_in(&inside, directive);
}

static void pop_macro(Preprocessor* preprocessor, Name* name) {
    for (int index = preprocessor->saved_macros.count - 1; index >= 0; index--) {
        SavedMacro* saved = &preprocessor->saved_macros.items[index];
        if (saved->name == name) {
            name->macro = saved->macro;
            saved->name = NULL;
            return;
        }
    }
}

void run_pragma(Preprocessor* preprocessor, Tokens line, Location directive) {
    const Name* name = token_in_line(&line, 0, directive).name;
    if (name_is(name, "once")) {
        PUSH_SCRATCH(preprocessor->files_read_once, LAST(preprocessor->inclusions).file);
    } else if (name_is(name, "pack")) {
        run_pack(preprocessor, line);
    } else if (name_is(name, "push_macro")) {
        Name* macro_name = quoted_macro_name(line, directive);
        PUSH_SCRATCH(preprocessor->saved_macros, ((SavedMacro){macro_name, macro_name->macro}));
    } else if (name_is(name, "pop_macro")) {
        pop_macro(preprocessor, quoted_macro_name(line, directive));
    } else if (name_is(name, "GCC") && name_is(token_in_line(&line, 1, directive).name, "error")) {
        error_at(directive, "%s", token_in_line(&line, 2, directive).name->text);
    } else if (name_is(name, "weak") || name_is(name, "redefine_extname") ||
               name_is(name, "scalar_storage_order")) {
        refuse(directive, format("'#pragma %s'", name->text));
    }
}
