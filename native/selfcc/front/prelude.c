#include "prelude.h"

#include "ast.h"

typedef struct {
    Name* name;
    Name meanings;
    Variable linked; // A later declaration or a definition changes it.
} SavedName;

struct Prelude {
    LIST(SavedName) names;
};

Prelude* save_prelude(void) {
    Prelude* prelude = SCRATCH(Prelude);
    for (Name* name = next_meaningful_name(NULL); name; name = next_meaningful_name(name)) {
        SavedName saved = {name, *name, name->linked ? *name->linked : (Variable){0}};
        saved.linked.is_from_prelude = true;
        PUSH_SCRATCH(prelude->names, saved);
    }
    return prelude;
}

void restore_prelude(const Prelude* prelude) {
    for (int index = 0; index < prelude->names.count; index++) {
        const SavedName* saved = &prelude->names.items[index];
        Name* name = saved->name;
        note_meaning(name);
        name->macro = saved->meanings.macro;
        name->meaning = saved->meanings.meaning;
        name->tag = saved->meanings.tag;
        name->linked = saved->meanings.linked;
        if (name->linked) {
            *name->linked = saved->linked;
        }
    }
}
