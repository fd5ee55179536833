#include "webs.h"

static Web* current_web(Web* web) {
    Web* root = web;
    while (root->merged_into) {
        root = root->merged_into;
    }
    if (web != root) {
        web->merged_into = root;
    }
    return root;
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

static LiveRange* interleaved(LiveRange* left, LiveRange* right) {
    LiveRange* first = NULL;
    LiveRange** link = &first;
    while (left && right) {
        LiveRange** earlier = left->start < right->start ? &left : &right;
        *link = *earlier;
        link = &(*earlier)->next;
        *earlier = *link;
    }
    *link = left ? left : right;
    return first;
}

static LiveRange* last_of(LiveRange* range) {
    while (range && range->next) {
        range = range->next;
    }
    return range;
}

// Mostly one ends before the other starts, and then neither list need be walked.
static void join_unless_overlapping(Web* web, Web* other) {
    Web* earlier = web->ranges->start < other->ranges->start ? web : other;
    const Web* later = earlier == web ? other : web;
    if (earlier->last_range->end <= later->ranges->start) {
        earlier->last_range->next = later->ranges;
        web->ranges = earlier->ranges;
    } else if (!overlap(web->ranges, other->ranges)) {
        web->ranges = interleaved(web->ranges, other->ranges);
    } else {
        return;
    }
    web->last_range =
        web->last_range->end > other->last_range->end ? web->last_range : other->last_range;
    web->definition = NULL;
    other->merged_into = web;
}

static void join_through_phis(Web** webs, const Block* block) {
    for (const Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
        for (int index = phi->operand_count - 1; index >= 0; index--) {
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
