// Coalescing. Values that a phi joins, and that are never alive together, form one web and share a
// home, so that the phi needs no move.

#ifndef SELFCC_WEBS_H
#define SELFCC_WEBS_H

#include "allocator.h"
#include "liveness.h"

typedef struct Web {
    Home home; // It comes first, so that a home can stand for its web.
    struct Web* merged_into;
    LiveRange* ranges;
    LiveRange* last_range;
    LiveRange* last_found;
    const Value* definition; // Null if it has several, or a phi.

    int64_t use_weight; // How often it is read or written.
    int preferred;      // A register that would save a move, or NO_REGISTER.
    struct Relative* relatives;
    bool is_listed;
    int piece_count; // For splitting.c.
} Web;

// Sharing a register with it would save a move too.
typedef struct Relative {
    const Web* web;
    struct Relative* next;
} Relative;

// By value id; null for a value that needs no home.
Web** form_webs(const Function* function, const Liveness* liveness);

void relate_webs(Web* web, Web* other);

#endif
