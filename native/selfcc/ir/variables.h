// Turns assignments to variables into SSA form while the IR is being built.
//
// Each block remembers the last value that it gave to each variable. A read that the block cannot
// answer asks the only predecessor, or else gets an empty phi. When the function is complete, each
// phi asks all predecessors in the same way, which may make more phis. Many turn out to have one
// operand; opt/phis.c removes those. After Braun et al., "Simple and Efficient Construction of
// Static Single Assignment Form" (2013), with a work list in place of recursion.

#ifndef SELFCC_VARIABLES_H
#define SELFCC_VARIABLES_H

#include "builder.h"

typedef struct Variables Variables;

Variables* new_variables(Function* function);
int new_variable(Variables* variables, ValueType type); // Never 0.
void write_variable(Variables* variables, int variable, Block* block, Value* value);
Value* read_variable(Variables* variables, int variable, Block* block);

// Says that edges to the block may still be added. Any other block has all of them when it is read.
void keep_block_open(Variables* variables, Block* block);

void finish_variables(Variables* variables);

#endif
