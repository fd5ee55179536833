// Each pass has a file of its own, and leaves the function valid and with every block reachable.

#ifndef SELFCC_PASSES_H
#define SELFCC_PASSES_H

#include "../ir/builder.h"

void remove_unreachable_blocks(Function* function);
void remove_trivial_phis(Function* function);
void inline_small_calls(Function* function);
void fold(Function* function);
void simplify_control_flow(Function* function);
void replace_divisions(Function* function);
void number_values(Function* function);
void remove_dead_code(Function* function);
void delay_increments(Function* function);
void move_rare_blocks_last(Function* function);
void promote_slots(Function* function); // Only the specialiser runs it.

// One step of `fold`: a value to use instead, or null. It may also change this one.
Value* simplify_value(Value* value);

#endif
