#include "frames.h"

#include "../base/limits.h"
#include "faults.h"

Frame* running_frame;

static uint64_t size_of_frame(const Function* function) {
    int words = function->value_count + function->signature->arguments.count;
    return sizeof(Frame) + sizeof(Word) * words + sizeof(Address) * function->slot_count;
}

static void* borrow_for_a_call(uint64_t size) {
    void* memory = borrow_memory(size);
    if (!memory) {
        fault("there is no memory left for a call");
    }
    return memory;
}

Frame* new_frame(const Function* function) {
    static uint64_t calls_so_far;
    int depth = running_frame ? running_frame->depth + 1 : 0;
    if (depth > MOST_CALL_DEPTH) {
        fault("calls are nested more than %d deep", MOST_CALL_DEPTH);
    }
    Frame* frame = borrow_for_a_call(size_of_frame(function));
    frame->caller = running_frame;
    frame->function = function;
    frame->position = function->blocks.items[0]->first;
    frame->serial = ++calls_so_far;
    frame->depth = depth;
    frame->results = (Word*)(frame + 1);
    frame->parameters = frame->results + function->value_count;
    frame->slots = (Address*)(frame->parameters + function->signature->arguments.count);
    return frame;
}

void end_running_frame(void) {
    Frame* frame = running_frame;
    keep_owned_objects(frame, 0);
    for (int id = 0; id < frame->function->slot_count; id++) {
        if (frame->slots[id] != 0) {
            end_object(frame->slots[id]);
        }
    }
    running_frame = frame->caller;
    return_memory(frame, size_of_frame(frame->function));
}

Address new_owned_object(Frame* frame, ObjectKind kind, uint64_t size) {
    Owned* owned = borrow_for_a_call(sizeof(Owned));
    *owned = (Owned){new_object(kind, size), frame->owned};
    frame->owned = owned;
    frame->owned_count++;
    return owned->start;
}

void keep_owned_objects(Frame* frame, uint64_t count) {
    for (; (uint64_t)frame->owned_count > count; frame->owned_count--) {
        Owned* latest = frame->owned;
        frame->owned = latest->earlier;
        end_object(latest->start);
        return_memory(latest, sizeof(Owned));
    }
}

static Address address_of_slot(const Slot* slot) {
    Address* start = &running_frame->slots[slot->id];
    if (*start == 0) {
        *start = new_object(OBJECT_LOCAL, (uint64_t)slot->size);
    }
    return *start;
}

Word evaluate(const Value* value) {
    switch (value->op) {
    case OP_UNDEFINED:
        return (Word){0, 0};
    case OP_CONSTANT:
        return (Word){(uint64_t)value->integer, 0};
    case OP_SYMBOL:
        return (Word){behind_aliases(value->symbol)->address + (uint64_t)value->integer, 0};
    case OP_SLOT:
        return (Word){address_of_slot(value->slot) + (uint64_t)value->integer, 0};
    default:
        return running_frame->results[value->id];
    }
}

Word operand_of(const Value* value, int index) {
    return index < value->operand_count ? evaluate(value->operands[index]) : (Word){0, 0};
}
