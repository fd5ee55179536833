// A store is not needed if a later one in its block overwrites it before anything can read it.

#include "../ir/aliases.h"
#include "passes.h"

enum { MOST_REMEMBERED = 16 };

// What will be overwritten, unread, further down the block.
typedef struct {
    Extent items[MOST_REMEMBERED];
    int count;
} Doomed;

static bool covers(const Doomed* doomed, const Extent* place) {
    for (const Extent* later = doomed->items; later < doomed->items + doomed->count; later++) {
        if (later->offset <= place->offset &&
            place->offset + place->size <= later->offset + later->size &&
            have_same_base(later, place)) {
            return true;
        }
    }
    return false;
}

static void note_read(Doomed* doomed, const Value* load) {
    Extent place = extent_of(load);
    for (int index = doomed->count - 1; index >= 0; index--) {
        if (may_overlap(&doomed->items[index], &place)) {
            doomed->items[index] = POP(*doomed);
        }
    }
}

static void visit(Doomed* doomed, Value* value) {
    if (!is_load_or_store(value) || value->is_volatile) {
        doomed->count = has_effects(value) ? 0 : doomed->count;
    } else if (value->op == OP_LOAD && doomed->count > 0) {
        note_read(doomed, value);
    } else if (value->op == OP_STORE) {
        Extent place = extent_of(value);
        if (covers(doomed, &place)) {
            remove_value(value);
        } else if (doomed->count < MOST_REMEMBERED && value->operands[1]->type != VALUE_F80) {
            doomed->items[doomed->count++] = place; // An F80 leaves its padding as it was.
        }
    }
}

void remove_dead_stores(Function* function) {
    Doomed doomed = {0};
    FOR_EACH_BLOCK(block, function) {
        for (Value* value = block->last; value; value = value->previous) {
            visit(&doomed, value);
        }
    }
}
