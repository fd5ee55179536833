// Guesses how often each block runs, with no profile to go by.

#ifndef SELFCC_FREQUENCIES_H
#define SELFCC_FREQUENCIES_H

#include "loops.h"

enum { ENTRY_FREQUENCY = 1 << 12, TURNS_OF_A_LOOP = 8 };

// Sets `is_rare` where a block leads only to a trap, or only rare blocks lead to it.
void mark_rare_blocks(Function* function);

// Sets `frequency`, which is never 0. Returns what `find_loops` gave.
Loops estimate_frequencies(Function* function);

#endif
