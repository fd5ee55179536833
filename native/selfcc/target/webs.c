#include "webs.h"

// It shortens the chain for those who come later.
static Web* current_web(Web* web) {
    for (; web->merged_into; web = web->merged_into) {
        if (web->merged_into->merged_into) {
            web->merged_into = web->merged_into->merged_into;
        }
    }
    return web;
}

static bool overlap(const LiveRange* left, const LiveRange* right) {
    while (left && right) {
        if (left->end <= right->start) {
            left = left->next;
        } else if (right->end <= left->start) {
            right = right->next;
        } else {
            return true;
        }
    }
    return false;
}

// `first` starts before the other list.
static void interleave(LiveRange* first, LiveRange* other) {
    for (LiveRange* range = first; other; range = range->next) {
        if (!range->next || other->start < range->next->start) {
            LiveRange* rest = range->next;
            range->next = other;
            other = rest;
        }
    }
}

static LiveRange* last_of(LiveRange* range) {
    while (range && range->next) {
        range = range->next;
    }
    return range;
}

// The last range that starts by that position. A long web is mostly joined from its start to its
// end, so the search goes on from the last.
static LiveRange* range_before(Web* web, int position) {
    LiveRange* range = web->last_range->start <= position ? web->last_range : web->last_found;
    if (range->start > position) {
        range = web->ranges;
    }
    while (range->next && range->next->start <= position) {
        range = range->next;
    }
    web->last_found = range;
    return range;
}

static void join_unless_overlapping(Web* one, Web* other) {
    Web* earlier = one->ranges->start <= other->ranges->start ? one : other;
    Web* later = earlier == one ? other : one;
    LiveRange* start = range_before(earlier, later->ranges->start);
    if (overlap(start, later->ranges)) {
        return;
    }
    interleave(start, later->ranges);
    if (later->last_range->end > earlier->last_range->end) {
        earlier->last_range = later->last_range;
    }
    earlier->definition = NULL;
    later->merged_into = earlier;
}

static void join_through_phis(Web** webs, const Block* block) {
    for (const Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
        for (int index = 0; index < phi->operand_count; index++) {
            const Value* operand = phi->operands[index];
            Web* web = current_web(webs[phi->id]);
            Web* other = is_blockless(operand) ? web : current_web(webs[operand->id]);
            if (other != web) {
                join_unless_overlapping(web, other);
            }
        }
    }
}

static Web* new_web(const Value* value, LiveRange* ranges) {
    Web* web = SCRATCH(Web);
    web->home.reg = NO_REGISTER;
    web->home.type = value->type;
    web->ranges = ranges;
    web->last_range = last_of(ranges);
    web->last_found = ranges;
    web->definition = value->op == OP_PHI ? NULL : value;
    web->preferred = NO_REGISTER;
    return web;
}

// The blocks that run most go first, since a move costs most there.
Web** form_webs(const Function* function, const Liveness* liveness) {
    Web** webs = SCRATCH_ARRAY(Web*, function->value_count);
    LIST(Keyed) joins = {0};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (value->type != VALUE_NONE && !value->is_absorbed) {
                webs[value->id] = new_web(value, liveness->ranges[value->id]);
            }
        }
        if (block->first->op == OP_PHI) {
            PUSH_SCRATCH(joins, ((Keyed){-block->frequency, block}));
        }
    }
    sort_by_key(joins.items, joins.count);
    for (int index = 0; index < joins.count; index++) {
        join_through_phis(webs, joins.items[index].item);
    }
    for (int id = 0; joins.count > 0 && id < function->value_count; id++) {
        webs[id] = webs[id] ? current_web(webs[id]) : NULL;
    }
    return webs;
}

static void add_relative(Web* web, const Web* other) {
    Relative* relative = SCRATCH(Relative);
    *relative = (Relative){other, web->relatives};
    web->relatives = relative;
}

void relate_webs(Web* web, Web* other) {
    add_relative(web, other);
    add_relative(other, web);
}
