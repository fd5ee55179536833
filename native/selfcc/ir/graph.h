// Analyses of the control-flow graph. Each is out of date as soon as an edge changes, and until
// then costs nothing to ask for again.

#ifndef SELFCC_GRAPH_H
#define SELFCC_GRAPH_H

#include "ir.h"

// The reachable blocks in reverse postorder: apart from the edges that close loops, each comes
// after its predecessors. Sets `rank` to a block's place in it, and to -1 if it is unreachable.
Blocks order_blocks(Function* function);

// Also returns that order. All blocks must be reachable.
Blocks find_dominators(Function* function);

// Whether every path from the entry to `block` passes through `dominator`.
bool dominates(const Block* dominator, const Block* block);

// By `rank`: whether a cycle starts here.
bool is_jumped_back_to(const Block* block);

bool has_cycle(Function* function);

#endif
