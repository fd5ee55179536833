// A load is not needed if the same place was loaded or stored before, and nothing since can have
// written it. Each block starts with what all its predecessors knew of memory at their ends.

#include "../ir/aliases.h"
#include "../ir/graph.h"
#include "passes.h"

enum { MOST_REMEMBERED = 16 };

typedef struct {
    Extent place;
    Value* value; // If the place is narrow, only its low bytes count.
} Content;

// The latest come last.
typedef struct {
    Content** items;
    int count;
} Contents;

static void remember(Contents* known, Extent place, Value* value) {
    if (known->count == MOST_REMEMBERED) {
        known->count--;
        for (int index = 0; index < known->count; index++) {
            known->items[index] = known->items[index + 1];
        }
    }
    Content* content = SCRATCH(Content);
    *content = (Content){place, value};
    known->items[known->count++] = content;
}

static void forget_overlapping(Contents* known, const Extent* written) {
    int kept = 0;
    for (int index = 0; index < known->count; index++) {
        if (!may_overlap(&known->items[index]->place, written)) {
            known->items[kept++] = known->items[index];
        }
    }
    known->count = kept;
}

static Value* known_value_at(const Contents* known, const Extent* place, ValueType type) {
    for (int index = known->count - 1; index >= 0; index--) {
        const Content* content = known->items[index];
        if (content->place.offset == place->offset && content->place.size == place->size &&
            content->value->type == type && have_same_base(&content->place, place)) {
            return content->value;
        }
    }
    return NULL;
}

static void visit_load(Function* function, Contents* known, Value* load) {
    Extent place = extent_of(load);
    Value* value = known_value_at(known, &place, load->type);
    if (!value) {
        remember(known, place, load);
        return;
    }
    Builder builder = builder_before(function, load);
    replace_value(load, as_loaded_by(&builder, load, value));
}

static void visit(Function* function, Contents* known, Value* value) {
    update_operands(value);
    if (!has_extent(value)) {
        known->count = has_effects(value) && !is_terminator(value) ? 0 : known->count;
    } else if (value->op == OP_LOAD) {
        visit_load(function, known, value);
    } else {
        Extent place = extent_of(value);
        forget_overlapping(known, &place);
        if (value->op == OP_STORE) {
            remember(known, place, value->operands[1]);
        }
    }
}

static bool contains(const Contents* contents, const Content* content) {
    for (int index = 0; index < contents->count; index++) {
        if (contents->items[index] == content) {
            return true;
        }
    }
    return false;
}

// A block that has not been visited knows nothing, so neither does the header of a loop.
static void inherit(Contents* known, const Block* block, const Contents* at_ends) {
    const Blocks* predecessors = &block->predecessors;
    const Contents* first = &at_ends[predecessors->items[0]->id];
    known->count = 0;
    for (int index = 0; index < first->count; index++) {
        int agreeing = 1;
        while (agreeing < predecessors->count &&
               contains(&at_ends[predecessors->items[agreeing]->id], first->items[index])) {
            agreeing++;
        }
        if (agreeing == predecessors->count) {
            known->items[known->count++] = first->items[index];
        }
    }
}

void remove_redundant_loads(Function* function) {
    Blocks order = order_blocks(function);
    Contents* at_ends = SCRATCH_ARRAY(Contents, function->block_count);
    Content* items[MOST_REMEMBERED];
    Contents known = {items, 0};
    for (int rank = 0; rank < order.count; rank++) {
        Block* block = order.items[rank];
        if (rank > 0) {
            inherit(&known, block, at_ends);
        }
        FOR_EACH_VALUE(value, block) {
            visit(function, &known, value);
        }
        Contents* at_end = &at_ends[block->id];
        at_end->items = SCRATCH_ARRAY(Content*, known.count);
        for (; at_end->count < known.count; at_end->count++) {
            at_end->items[at_end->count] = items[at_end->count];
        }
    }
    update_phi_operands(function);
}
