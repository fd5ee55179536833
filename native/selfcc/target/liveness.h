// When each value is alive, on a line that runs through the function's blocks in their final order.
//
// Each instruction has two positions: it reads its operands at an even one, and writes its result
// at the next. So a result may take the register of an operand that is not needed again. A phi is
// written at the start of its block, and its operands are read at the ends of the predecessors.

#ifndef SELFCC_LIVENESS_H
#define SELFCC_LIVENESS_H

#include "../ir/ir.h"

// From `start` up to, but without, `end`. A value's ranges are in order, and do not touch.
typedef struct LiveRange {
    int start;
    int end;
    struct LiveRange* next;
} LiveRange;

typedef struct {
    int position_count;
    int* positions;     // By value id: where it reads.
    LiveRange** ranges; // By value id.
} Liveness;

Liveness find_liveness(const Function* function);

static inline int start_of_block(const Liveness* liveness, const Block* block) {
    return liveness->positions[block->first->id] - 2;
}

static inline int end_of_block(const Liveness* liveness, const Block* block) {
    return liveness->positions[block->last->id] + 2;
}

#endif
