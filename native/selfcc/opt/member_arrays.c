// One array with a varying index would keep a whole local struct in memory. But an index stays
// inside its array, so the array can have a slot of its own, and leave the other members to
// `slots`.

#include "../ir/aliases.h"
#include "passes.h"

enum { MOST_ARRAYS = 8 };

typedef struct {
    int64_t start;
    int64_t end;
    Value* address; // Of its new slot.
} MemberArray;

typedef struct {
    LIST(MemberArray) arrays;
    bool stays_whole;
} Local;

static bool indexes_member(const Value* value) {
    return value->op == OP_ADD && value->integer > 0 && value->operands[0]->op == OP_SLOT;
}

static bool holds(const MemberArray* array, int64_t start, int64_t end) {
    return array->start <= start && end <= array->end;
}

// The first that shares a byte with that range, or null.
static MemberArray* array_touching(const Local* local, int64_t start, int64_t end) {
    for (int index = 0; index < local->arrays.count; index++) {
        MemberArray* array = &local->arrays.items[index];
        if (array->start < end && start < array->end) {
            return array;
        }
    }
    return NULL;
}

static void note_array(Local* local, const Value* sum) {
    const Value* start = sum->operands[0];
    MemberArray array = {start->integer, smaller(start->integer + sum->integer, start->slot->size)};
    local->stays_whole |= array.start < 0 || array.start >= array.end;
    const MemberArray* known = array_touching(local, array.start, array.end);
    if (known) {
        local->stays_whole |= !holds(known, array.start, array.end);
    } else if (local->arrays.count < MOST_ARRAYS) {
        PUSH_SCRATCH(local->arrays, array);
    } else {
        local->stays_whole = true;
    }
}

static void check_use(Local* locals, const Value* user, int index) {
    const Value* operand = user->operands[index];
    bool is_accessed = index == 0 && has_extent(user) && user->op != OP_COPY_MEMORY;
    if (indexes_member(operand)) {
        locals[operand->operands[0]->slot->id].stays_whole |= !is_accessed;
    } else if (operand->op == OP_SLOT && !(index == 0 && indexes_member(user))) {
        Local* local = &locals[operand->slot->id];
        local->stays_whole |= !is_accessed;
        if (is_accessed && user->op != OP_ZERO_MEMORY) {
            Extent place = extent_of(user);
            const MemberArray* array =
                array_touching(local, place.offset, place.offset + place.size);
            local->stays_whole |= array && !holds(array, place.offset, place.offset + place.size);
        }
    }
}

static Value* place_in(Function* function, MemberArray* array, int64_t offset) {
    enum { LARGEST_ALIGNMENT = 16 };

    if (!array->address) {
        array->address = new_slot(function, array->end - array->start, LARGEST_ALIGNMENT);
    }
    Value* address = copy_of_blockless(array->address);
    address->integer = offset - array->start;
    return address;
}

// The old zeroing stays, for the other members.
static void zero_arrays_too(Function* function, const Local* local, Value* zeroing) {
    Extent place = extent_of(zeroing);
    Builder builder = builder_before(function, zeroing);
    for (int index = 0; index < local->arrays.count; index++) {
        MemberArray* array = &local->arrays.items[index];
        int64_t start = larger(array->start, place.offset);
        int64_t end = smaller(array->end, place.offset + place.size);
        if (start < end) {
            emit_zeroing(&builder, place_in(function, array, start), end - start);
        }
    }
}

static void redirect(Function* function, const Local* local, Value* user) {
    if (user->op == OP_ZERO_MEMORY) {
        zero_arrays_too(function, local, user);
        return;
    }
    int64_t offset = user->operands[0]->integer + (is_load_or_store(user) ? user->integer : 0);
    MemberArray* array = array_touching(local, offset, offset + 1);
    if (array) {
        user->operands[0] = place_in(function, array, offset);
        user->integer = 0;
    }
}

// Null if there are none.
static Local* find_arrays(const Function* function) {
    Local* locals = NULL;
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            if (indexes_member(value)) {
                locals = locals ? locals : SCRATCH_ARRAY(Local, function->slot_count);
                note_array(&locals[value->operands[0]->slot->id], value);
            }
        }
    }
    return locals;
}

void separate_member_arrays(Function* function) {
    Local* locals =
        function->slot_count > 0 && !function->calls_setjmp ? find_arrays(function) : NULL;
    if (!locals) {
        return;
    }
    Values users = {0};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                check_use(locals, value, index);
            }
            if (value->operand_count > 0 && value->operands[0]->op == OP_SLOT) {
                PUSH_SCRATCH(users, value);
            }
        }
    }
    for (int index = 0; index < users.count; index++) {
        const Local* local = &locals[users.items[index]->operands[0]->slot->id];
        if (!local->stays_whole) {
            redirect(function, local, users.items[index]);
        }
    }
}
