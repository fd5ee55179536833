// The Windows x64 calling convention. Every argument takes 8 bytes of the stack. The first four are
// in registers instead, and their places are left for the callee. What is not of 1, 2, 4 or 8 bytes
// travels as the address of a copy.

#include "x86.h"

enum { REGISTER_ARGUMENTS = 4 };

static const int argument_registers[REGISTER_ARGUMENTS] = {RCX, RDX, R8, R9};

static const int integer_registers[] = {R8,  R9,  R10, RDX, RCX, RBX,        RSI,
                                        RDI, R12, R13, R14, R15, NO_REGISTER};
static const int float_registers[] = {XMM0 + 3,  XMM0 + 2,  XMM0 + 1,  XMM0,      XMM0 + 6,
                                      XMM0 + 7,  XMM0 + 8,  XMM0 + 9,  XMM0 + 10, XMM0 + 11,
                                      XMM0 + 12, XMM0 + 13, XMM0 + 14, XMM0 + 15, NO_REGISTER};

#define XMM6_TO_15 ((RegisterSet)0xFFC0 << XMM0)

static const RegisterFile registers = {.integers = integer_registers,
                                       .floats = float_registers,
                                       .kept_by_calls = 1 << RBX | 1 << RSI | 1 << RDI | 1 << R12 |
                                                        1 << R13 | 1 << R14 | 1 << R15 | XMM6_TO_15,
                                       .clobbers = x86_clobbers,
                                       .spare_integer = R11,
                                       .spare_float = XMM0 + 4,
                                       .callee = R10};

static bool is_indirect(Passing passing) {
    int64_t size = size_of_passing(passing);
    return size != 1 && size != 2 && size != 4 && size != 8;
}

static Route route_argument(Passing passing, Usage* usage, bool is_named) {
    Route route = {.is_indirect = is_indirect(passing)};
    int position = (int)(usage->stack_size / 8);
    if (position >= REGISTER_ARGUMENTS) {
        take_stack(&route, usage, 8, 8);
        return route;
    }
    usage->stack_size += 8;
    if (route.is_indirect || !is_float(passing.type)) {
        add_part(&route, route.is_indirect ? VALUE_I64 : passing.type, 0,
                 argument_registers[position]);
        return route;
    }
    add_part(&route, passing.type, 0, XMM0 + position);
    // A variadic callee does not know the types, and saves only the integer registers.
    if (!is_named || usage->signature->is_unprototyped) {
        add_part(&route, VALUE_I64, 0, argument_registers[position]);
    }
    return route;
}

static Route route_result(Passing passing, Usage* usage) {
    Route route = {0};
    if (size_of_passing(passing) == 0) {
        return route;
    }
    if (is_indirect(passing)) {
        return route_argument(passing, usage, true);
    }
    add_part(&route, passing.type, 0, is_float(passing.type) ? XMM0 : RAX);
    return route;
}

static void save_unnamed(Entry* entry) {
    Value* arguments = stack_argument(entry->builder.function, SLOT_INCOMING, 0);
    for (int64_t index = entry->usage.stack_size / 8; index < REGISTER_ARGUMENTS; index++) {
        save_register(entry, argument_registers[index], VALUE_I64, arguments, 8 * index);
    }
}

static Value* next_in_list(Builder* builder, Value* list, Passing passing) {
    return next_in_row(builder, list, passing, is_indirect(passing), 8);
}

const Abi windows_x64_abi = {.registers = &registers,
                             .shadow_size = 8 * REGISTER_ARGUMENTS,
                             .result_address_register = RAX,
                             .route_result = route_result,
                             .route_argument = route_argument,
                             .save_unnamed = save_unnamed,
                             .start_list = start_row,
                             .next_in_list = next_in_list};
