#include "timeline.h"

// The bits of word number `word` that lie in the range.
static uint64_t bits_in(const LiveRange* range, int word) {
    uint64_t bits = UINT64_MAX;
    if (word == range->start >> 6) {
        bits <<= range->start & 63;
    }
    if (word == (range->end - 1) >> 6) {
        bits &= UINT64_MAX >> (63 - ((range->end - 1) & 63));
    }
    return bits;
}

bool is_free(const Timeline* timeline, int reg, const LiveRange* ranges) {
    const uint64_t* occupied = timeline->occupied[reg];
    for (const LiveRange* range = ranges; occupied && range; range = range->next) {
        for (int word = range->start >> 6; word <= (range->end - 1) >> 6; word++) {
            if (occupied[word] & bits_in(range, word)) {
                return false;
            }
        }
    }
    return true;
}

void occupy(Timeline* timeline, int reg, const LiveRange* ranges) {
    timeline->used |= (RegisterSet)1 << reg;
    if (!timeline->occupied[reg]) {
        timeline->occupied[reg] = SCRATCH_ARRAY(uint64_t, timeline->position_count / 64 + 1);
    }
    for (const LiveRange* range = ranges; range; range = range->next) {
        for (int word = range->start >> 6; word <= (range->end - 1) >> 6; word++) {
            timeline->occupied[reg][word] |= bits_in(range, word);
        }
    }
}

static void note_instruction(Timeline* timeline, const RegisterFile* file, Value* value,
                             int position) {
    RegisterSet clobbered = file->clobbers ? file->clobbers(value) : 0;
    for (int reg = 0; clobbered != 0; reg++, clobbered >>= 1) {
        if (clobbered & 1) {
            occupy(timeline, reg, &(LiveRange){position, position + 2, NULL});
        }
    }
    timeline->time_before[position + 1] = value->block->frequency;
    if (is_call(value)) {
        timeline->calls_before[position + 1] = 1;
        PUSH_SCRATCH(timeline->calls, value);
    }
}

Timeline* new_timeline(const Function* function, const Liveness* liveness,
                       const RegisterFile* file) {
    Timeline* timeline = SCRATCH(Timeline);
    timeline->position_count = liveness->position_count;
    timeline->calls_before = SCRATCH_ARRAY(int, timeline->position_count + 1);
    timeline->time_before = SCRATCH_ARRAY(int64_t, timeline->position_count + 1);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            note_instruction(timeline, file, value, liveness->positions[value->id]);
        }
    }
    for (int position = 0; position < timeline->position_count; position++) {
        timeline->calls_before[position + 1] += timeline->calls_before[position];
        timeline->time_before[position + 1] += timeline->time_before[position];
    }
    timeline->call_weights_before = SCRATCH_ARRAY(int64_t, timeline->calls.count + 1);
    for (int index = 0; index < timeline->calls.count; index++) {
        timeline->call_weights_before[index + 1] =
            timeline->call_weights_before[index] + timeline->calls.items[index]->block->frequency;
    }
    return timeline;
}

int64_t duration_of(const Timeline* timeline, const LiveRange* ranges) {
    int64_t duration = 0;
    for (const LiveRange* range = ranges; range; range = range->next) {
        duration += timeline->time_before[range->end] - timeline->time_before[range->start];
    }
    return duration;
}

int64_t weight_of_calls_outlived(const Timeline* timeline, const LiveRange* ranges) {
    int64_t weight = 0;
    for (const LiveRange* range = ranges; range; range = range->next) {
        weight += timeline->call_weights_before[end_of_calls_outlived(timeline, range)] -
                  timeline->call_weights_before[first_call_outlived(timeline, range)];
    }
    return weight;
}
