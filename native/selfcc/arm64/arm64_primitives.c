// The routines of the runtime that cannot be written in C.

#include "../target/primitives.h"
#include "arm64.h"

#define SYSTEM_CALL 0xD4000001U // svc 0

// A frame pointer of zero ends a backtrace.
static void call_start(Encoder* encoder) {
    arm_move_number(encoder, VALUE_I64, FP, 0);
    arm_move_number(encoder, VALUE_I64, LR, 0);
    arm_branch_to_symbol(encoder, ARM_BRANCH, global_symbol(name_of("__selfcc_start")));
}

// Linux leaves argc, argv and the environment on the stack. A dynamic loader leaves in X0 a
// function to call at exit.
static void write_start(Encoder* encoder, const Abi* abi) {
    (void)abi;
    arm_move(encoder, X0 + 1, X0);
    arm_move(encoder, X0, SP);
    call_start(encoder);
}

// After a reset there is no stack, and the floating-point unit is switched off.
static void write_reset(Encoder* encoder, const Abi* abi) {
    enum { FLOATS_ALLOWED = 3 << 20 };

    (void)abi;
    arm_address_of(encoder, X0, global_symbol(name_of("__bare_stack_top")), 0);
    arm_transfer(encoder, LOAD, 8, X0, (ArmAddress){X0});
    arm_move(encoder, SP, X0);
    arm_move_number(encoder, VALUE_I64, X0, FLOATS_ALLOWED);
    arm_encode(encoder, 0xD5181040, X0, 0, 0); // msr cpacr_el1
    put_word(encoder, 0xD5033FDF);             // isb
    call_start(encoder);
}

// long __kernel(long number, six more at most)
static void write_kernel_call(Encoder* encoder, const Abi* abi) {
    (void)abi;
    arm_move(encoder, X8, X0);
    for (int index = 0; index < 6; index++) {
        arm_move(encoder, X0 + index, X0 + index + 1);
    }
    put_word(encoder, SYSTEM_CALL);
    put_word(encoder, ARM_RETURN);
}

// A signal handler returns to this.
static void write_signal_return(Encoder* encoder, const Abi* abi) {
    enum { RT_SIGRETURN = 139 };

    (void)abi;
    arm_move_number(encoder, VALUE_I64, X8, RT_SIGRETURN);
    put_word(encoder, SYSTEM_CALL);
}

// X16 stands for SP.
static void transfer_state(Encoder* encoder, const Abi* abi, Transfer transfer) {
    RegisterSet state = abi->registers->kept_by_calls | 1 << X16 | 1 << FP | 1 << LR;
    ArmAddress place = {X0};
    for (int reg = 0; reg < V30; reg++) {
        if (state >> reg & 1) {
            arm_transfer(encoder, transfer, 8, reg, place);
            place.offset += 8;
        }
    }
}

static void write_setjmp(Encoder* encoder, const Abi* abi) {
    arm_move(encoder, X16, SP);
    transfer_state(encoder, abi, STORE);
    arm_move_number(encoder, VALUE_I32, X0, 0);
    put_word(encoder, ARM_RETURN);
}

// As `longjmp`, but the value is never 0.
static void write_resume(Encoder* encoder, const Abi* abi) {
    transfer_state(encoder, abi, LOAD);
    arm_move(encoder, SP, X16);
    arm_move(encoder, X0, X0 + 1);
    put_word(encoder, ARM_RETURN);
}

bool define_arm64_primitive(const Target* target, Symbol* symbol) {
    static const Primitive primitives[] = {
        {"_start", write_start, .is_for_linux = true},
        {"__kernel", write_kernel_call, .is_for_linux = true},
        {"__signal_return", write_signal_return, .is_for_linux = true},
        {"__reset", write_reset},
        {"setjmp", write_setjmp},
        {"_setjmp", write_setjmp},
        {"__resume", write_resume},
        {NULL}};
    return write_primitive(primitives, target, symbol);
}
