#include "slot_pieces.h"

#include "../ir/aliases.h"

// Copying a large struct piece by piece is slower than copying it whole.
enum { LARGEST_SLOT = 32768, LARGEST_COPY = 64, WIDEST_PIECE = 8, ROUNDS_OF_SHARING = 2 };

Pieces* pieces_behind(Pieces* slots, const Value* address) {
    Pieces* pieces = address->op == OP_SLOT ? &slots[address->slot->id] : NULL;
    return pieces && !pieces->stays_in_memory ? pieces : NULL;
}

int width_of_piece(const Pieces* pieces, int start) {
    int width = 1;
    while (width < WIDEST_PIECE && !pieces->bytes[start + width].is_boundary) {
        width++;
    }
    return width;
}

ValueType type_of_piece(const Pieces* pieces, int start) {
    ValueType type = pieces->bytes[start].type;
    int width = width_of_piece(pieces, start);
    if (is_float(type) && width_of(type) == width) {
        return type;
    }
    return width > 4 ? VALUE_I64 : VALUE_I32;
}

static ValueType type_accessed_by(const Value* access) {
    return access->op == OP_LOAD ? access->type : access->operands[1]->type;
}

// Of the bytes that the user reaches through this operand. It is empty if the address escapes.
static Extent extent_through(const Value* user, int operand) {
    if (!has_extent(user) || (user->op == OP_STORE && operand == 1) ||
        (is_load_or_store(user) && is_wide_float(type_accessed_by(user))) ||
        (user->op == OP_COPY_MEMORY && user->integer > LARGEST_COPY)) {
        return (Extent){0};
    }
    const Value* address = user->operands[operand];
    return operand == 0 ? extent_of(user)
                        : (Extent){address, address->integer, user->integer, address};
}

static void cut_at(Pieces* pieces, int64_t offset, ValueType type) {
    pieces->bytes[offset].is_boundary = true;
    if (!is_float(pieces->bytes[offset].type) && type != VALUE_NONE) {
        pieces->bytes[offset].type = type;
    }
}

static void note_access(Pieces* slots, const Value* user, int operand) {
    Pieces* pieces = pieces_behind(slots, user->operands[operand]);
    if (!pieces) {
        return;
    }
    if (!pieces->bytes) {
        pieces->size = (int)user->operands[operand]->slot->size;
        pieces->bytes = SCRATCH_ARRAY(SlotByte, pieces->size + 1);
    }
    Extent extent = extent_through(user, operand);
    cut_at(pieces, extent.offset, is_load_or_store(user) ? type_accessed_by(user) : VALUE_NONE);
    cut_at(pieces, extent.offset + extent.size, VALUE_NONE);
}

// Returns the values that use any slot.
static Values find_escapes(const Function* function, Pieces* slots) {
    Values users = {0};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                if (value->operands[index]->op != OP_SLOT) {
                    continue;
                }
                const Slot* slot = value->operands[index]->slot;
                Extent extent = extent_through(value, index);
                slots[slot->id].stays_in_memory |=
                    slot->kind != SLOT_LOCAL || slot->is_written_by_call ||
                    slot->size > LARGEST_SLOT || extent.size == 0 || !is_inside_its_object(&extent);
                if (users.count == 0 || LAST(users) != value) {
                    PUSH_SCRATCH(users, value);
                }
            }
        }
    }
    return users;
}

// Both ends of a copy are best cut alike.
static void share_boundaries(Pieces* slots, const Value* copy) {
    Pieces* ends[] = {pieces_behind(slots, copy->operands[0]),
                      pieces_behind(slots, copy->operands[1])};
    for (int offset = 0; ends[0] && ends[1] && offset < copy->integer; offset++) {
        for (int side = 0; side < 2; side++) {
            SlotByte byte = ends[side]->bytes[copy->operands[side]->integer + offset];
            if (byte.is_boundary) {
                cut_at(ends[!side], copy->operands[!side]->integer + offset, byte.type);
            }
        }
    }
}

static void take_apart(Function* function, Pieces* slots, Value* copy) {
    const Value* guide = copy->operands[pieces_behind(slots, copy->operands[0]) ? 0 : 1];
    Pieces* pieces = pieces_behind(slots, guide);
    if (!pieces) {
        return;
    }
    Builder builder = builder_before(function, copy);
    for (int offset = 0, width; offset < copy->integer; offset += width) {
        int start = (int)guide->integer + offset;
        width = WIDEST_PIECE;
        while (width > width_of_piece(pieces, start)) {
            width /= 2;
        }
        cut_at(pieces, start + width, VALUE_NONE);
        Value* load =
            emit_load(&builder, type_of_piece(pieces, start), width, copy->operands[1], offset);
        note_access(slots, load, 0);
        note_access(slots, emit_store(&builder, width, copy->operands[0], offset, load), 0);
    }
    remove_value(copy);
}

Pieces* cut_slots(Function* function) {
    Pieces* slots = SCRATCH_ARRAY(Pieces, function->slot_count);
    Values users = find_escapes(function, slots);
    Values copies = {0};
    for (int index = 0; index < users.count; index++) {
        Value* user = users.items[index];
        note_access(slots, user, 0);
        if (user->op == OP_COPY_MEMORY) {
            note_access(slots, user, 1);
            PUSH_SCRATCH(copies, user);
        }
    }
    // Along a chain of copies, forwards and then backwards.
    for (int round = 0; round < ROUNDS_OF_SHARING; round++) {
        for (int index = 0; index < copies.count; index++) {
            share_boundaries(slots, copies.items[index]);
        }
        for (int index = copies.count - 1; index >= 0; index--) {
            share_boundaries(slots, copies.items[index]);
        }
    }
    for (int index = 0; index < copies.count; index++) {
        take_apart(function, slots, copies.items[index]);
    }
    for (int id = 0; id < function->slot_count; id++) {
        if (slots[id].bytes) {
            return slots;
        }
    }
    return NULL;
}
