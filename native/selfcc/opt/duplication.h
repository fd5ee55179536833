// Gives one edge a copy of the block that it leads to. The block's values then have two
// definitions, which SSA form forbids. So each becomes a variable again, and gets new phis.

#ifndef SELFCC_DUPLICATION_H
#define SELFCC_DUPLICATION_H

#include "../ir/variables.h"

typedef struct {
    Function* function;
    int original_count; // Of values.
    Variables* variables;
    int* variable_of; // By value id; 0 unless it has been copied.
    Value** latest_copies;
} Duplication;

Duplication start_duplicating(Function* function);

// Without its phis and its terminator. Counting stops past `most`.
int size_of_block(const Block* block, int most);

// `block` must not be a copy itself. The copy is laid out after `from`.
Block* copy_block_for(Duplication* duplication, Block* block, Block* from);

// Until then, an operand from another block stands for whichever of its copies ran last.
void finish_duplicating(Duplication* duplication);

#endif
