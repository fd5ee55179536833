// A calling convention: which way each argument and result travels. convention.c then makes the IR
// that sends it that way, alike for every target.

#ifndef SELFCC_ABI_H
#define SELFCC_ABI_H

#include "../ir/builder.h"
#include "allocator.h"

// The first `part_count` pieces of a value are in registers, and any rest is on the stack.
typedef struct {
    bool is_indirect; // What travels is the address of a copy.
    int part_count;
    Part parts[MOST_PARTS];
    int64_t stack_size;
    int64_t stack_offset;
} Route;

// What the arguments so far have taken.
typedef struct {
    const Signature* signature;
    int integers;
    int floats;
    int64_t stack_size;
} Usage;

// What the frame needs because of the convention.
typedef struct {
    int64_t outgoing_size;
    int room_below_incoming; // For registers that are to adjoin the arguments on the stack.
    bool grows;              // By `alloca`, or a variable-length array.
} Frame;

// A function as it starts.
typedef struct {
    Builder builder;
    Usage usage; // Of its named parameters.
    Frame frame;
    Value* saved_registers;
} Entry;

struct Abi {
    const RegisterFile* registers;
    int shadow_size;             // What any call reserves on the stack, for the callee to use.
    int result_address_register; // Where a function returns the address of an indirect result.

    enum { LIST_IS_POINTER, LIST_IS_ARRAY, LIST_IS_STRUCT } list_form; // Of a `va_list`.

    int list_size;

    Route (*route_result)(Passing passing, Usage* usage);
    Route (*route_argument)(Passing passing, Usage* usage, bool is_named);

    void (*save_unnamed)(Entry* entry); // Stores the registers that may hold them. May be null.
    void (*start_list)(Builder* builder, Value* list, const Entry* entry);
    Value* (*next_in_list)(Builder* builder, Value* list, Passing passing); // Returns its address.
};

// convention.c: afterwards, calls, returns and parameters have only values in registers.
Frame lower_calling_convention(Function* function, const Abi* abi);
Value* receive_register(Function* function, int reg, ValueType type);

// abi.c: what conventions have in common.
int64_t size_of_passing(Passing passing);
int alignment_of_passing(Passing passing);
void add_part(Route* route, ValueType type, int offset, int reg);
void take_stack(Route* route, Usage* usage, int64_t size, int alignment);
Value* stack_argument(Function* function, int kind, int64_t offset);
void save_register(Entry* entry, int reg, ValueType type, Value* area, int64_t offset);

// For a list that is a pointer into a row of arguments, each taking a multiple of 8 bytes.
void start_row(Builder* builder, Value* list, const Entry* entry);
Value* next_in_row(Builder* builder, Value* list, Passing passing, bool is_indirect, int alignment);

#endif
