// Making blocks, and changing the edges between them.

#ifndef SELFCC_BLOCKS_H
#define SELFCC_BLOCKS_H

#include "ir.h"

// It is not yet among the function's blocks.
Block* new_block(Function* function);

// It joins them, after `earlier`, at the next `settle_blocks`.
Block* new_block_after(Function* function, Block* earlier);
void settle_blocks(Function* function);

void add_edge(Block* from, Block* to);
void remove_edge(Block* from, Block* to);                        // With its operand of each phi.
void remove_predecessor(Block* block, const Block* predecessor); // Only that end of the edge.
// Only that end, too. Each phi takes for it what it takes for `model`.
void add_predecessor_like(Block* block, Block* predecessor, const Block* model);
void split_edge(Function* function, Block* from, Block* to);  // The new block is to be settled.
int index_of_block(const Blocks* blocks, const Block* block); // -1 if it is not there.

// `heir` takes over the edges that leave `block`.
void hand_over_successors(Block* block, Block* heir);

// Leaves the block only its edge to `target`.
void replace_terminator_by_jump(Block* block, Block* target);

#endif
