#ifndef SELFCC_PIPELINE_H
#define SELFCC_PIPELINE_H

#include "../ir/ir.h"

typedef struct {
    bool optimizes;
    bool verifies; // After every pass.
    LIST(const char*) disabled_passes;
    void (*observer)(const Function* function, const char* pass); // After each. May be null.
} PipelineOptions;

// In the order in which they run, so a name may come again. Null after the last.
const char* name_of_pass(int index);

bool is_optional_pass(const char* name);
bool is_enabled(const PipelineOptions* options, const char* pass);
void show_step(const PipelineOptions* options, const Function* function, const char* pass);

// The front end's IR needs this before anything else can read it.
void tidy_new_function(Function* function, const PipelineOptions* options);

// Callees that are optimised already may be inlined.
void optimize_function(Function* function, const PipelineOptions* options);

// After this it can be run or generated, but no longer inlined or specialised.
void finish_function(Function* function, const PipelineOptions* options);

#endif
