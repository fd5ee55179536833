// Each pass has a file of its own, and leaves the function valid and with every block reachable.

#ifndef SELFCC_PASSES_H
#define SELFCC_PASSES_H

#include "../ir/builder.h"

void remove_unreachable_blocks(Function* function);
void remove_trivial_phis(Function* function);
void inline_calls(Function* function);
void loop_tail_recursion(Function* function);
void inline_recursion(Function* function);
void expand_library_calls(Function* function);
void fold(Function* function);
void separate_member_arrays(Function* function);
void promote_slots(Function* function);
void simplify_control_flow(Function* function);
void remove_redundant_loads(Function* function);
void remove_dead_stores(Function* function);
void combine_byte_loads(Function* function);
void number_values(Function* function);
void thread_jumps(Function* function);
void remove_dead_code(Function* function);
void rotate_loops(Function* function);
void replace_divisions(Function* function);
void form_selects(Function* function);
void gather_offsets(Function* function);
void move_invariants(Function* function);
void reduce_strength(Function* function);
void widen_counters(Function* function);
void delay_increments(Function* function);
void lay_out_blocks(Function* function);

// Inlining it would hide it from `expand_library_calls`.
bool is_memory_function(const Symbol* callee);

// Whether the body can take the place of the call. An old-style call need not match the definition.
bool signatures_agree(const Signature* used, const Signature* defined);

// What `loop_tail_recursion` goes by, and so do other tail calls.
bool uses_its_frame(const Function* function);
bool is_in_tail_position(const Value* call);

// Sets `measures`, for `inline_calls` to go by.
void measure_function(Function* function);

// The steps of `fold`. Each gives a value to use instead, or null. A branch gives 1 or 0.
Value* compute_constant(const Value* value);
Value* apply_identities(Value* value); // It may also change the value.
Value* simplify_value(Value* value);   // Both.

// For a value that has just been emitted: itself, or what it has been replaced by.
Value* simplified(Value* value);
Value* widened(Builder* builder, Value* value);                         // To I64, with its sign.
Value* as_loaded_by(Builder* builder, const Value* load, Value* value); // Its low bytes, extended.

#endif
