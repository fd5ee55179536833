// Finds the slots that need not be in memory, and cuts each into pieces that fit a register.

#ifndef SELFCC_SLOT_PIECES_H
#define SELFCC_SLOT_PIECES_H

#include "../ir/builder.h"

// There is one for each byte of a slot, and one for its end.
typedef struct {
    bool is_boundary; // A piece starts or ends here.
    ValueType type;   // Of a load or a store that starts here, if there is one.
    int variable;     // For the caller's use.
} SlotByte;

typedef struct {
    bool stays_in_memory;
    int size;
    SlotByte* bytes; // Null if it is never used.
} Pieces;

// By slot id; null if every slot stays in memory. The others are left with only loads, stores and
// zeroings: each copy to or from one is taken apart.
Pieces* cut_slots(Function* function);

// Null unless the value is the address of a slot that has been cut.
Pieces* pieces_behind(Pieces* slots, const Value* address);

int width_of_piece(const Pieces* pieces, int start);
ValueType type_of_piece(const Pieces* pieces, int start);

#endif
