// What happens at each position of liveness.h: which registers are taken, where the calls are, and
// how much of the running time is spent.

#ifndef SELFCC_TIMELINE_H
#define SELFCC_TIMELINE_H

#include "allocator.h"
#include "liveness.h"

typedef struct {
    int position_count;
    uint64_t* occupied[MOST_REGISTERS]; // A bit for each position.
    RegisterSet used;
    Values calls;
    int* calls_before;            // By position: how many.
    int64_t* call_weights_before; // By that count: how often they run.
    int64_t* time_before;         // By position.
} Timeline;

// The registers that instructions use for themselves are taken already.
Timeline* new_timeline(const Function* function, const Liveness* liveness,
                       const RegisterFile* file);

bool is_free(const Timeline* timeline, int reg, const LiveRange* ranges);
void occupy(Timeline* timeline, int reg, const LiveRange* ranges);

int64_t duration_of(const Timeline* timeline, const LiveRange* ranges);
int64_t weight_of_calls_outlived(const Timeline* timeline, const LiveRange* ranges);

// A range outlives a call if it holds both of the call's positions.
static inline int first_call_outlived(const Timeline* timeline, const LiveRange* range) {
    return timeline->calls_before[range->start];
}

static inline int end_of_calls_outlived(const Timeline* timeline, const LiveRange* range) {
    return timeline->calls_before[range->end - 1];
}

#endif
