// The routines of the runtime that cannot be written in C.

#include "../target/primitives.h"
#include "x86.h"

enum { SAVED_RSP = 0, SAVED_RETURN_ADDRESS = 8, SAVED_REGISTERS = 16 };

static void move_register(Encoder* encoder, int to, int from) {
    encode_move(encoder, 8, in_register(to), in_register(from));
}

static void put_return(Encoder* encoder) {
    put_byte(encoder, 0xC3);
}

static void put_system_call(Encoder* encoder) {
    put_byte(encoder, 0x0F);
    put_byte(encoder, 0x05);
}

static Operand at_global(const char* name) {
    return (Operand){.kind = AT_SYMBOL, .symbol = global_symbol(name_of(name))};
}

static void call_start(Encoder* encoder) {
    encode_move(encoder, 4, in_register(RBP), immediate(0));
    encode_alu(encoder, ALU_AND, 8, in_register(RSP), immediate(-16));
    encode_address(encoder, RAX, at_global("__selfcc_start"));
    encode(encoder, 0xFF, 4, 2, in_register(RAX)); // call
}

// Linux leaves argc, argv and the environment on the stack. A dynamic loader leaves in RDX a
// function to call at exit.
static void write_start(Encoder* encoder, const Abi* abi) {
    (void)abi;
    move_register(encoder, RDI, RSP);
    move_register(encoder, RSI, RDX);
    call_start(encoder);
}

// With no system, there is no stack yet.
static void write_reset(Encoder* encoder, const Abi* abi) {
    (void)abi;
    encode_move(encoder, 8, in_register(RSP), at_global("__bare_stack_top"));
    call_start(encoder);
}

// long __kernel(long number, six more at most)
static void write_kernel_call(Encoder* encoder, const Abi* abi) {
    static const int kernel_registers[] = {RAX, RDI, RSI, RDX, R10, R8};
    for (int index = 0; index < COUNT_OF(kernel_registers); index++) {
        move_register(encoder, kernel_registers[index], register_of_argument(abi, index));
    }
    encode_move(encoder, 8, in_register(R9), memory_at(RSP, 8));
    put_system_call(encoder);
    put_return(encoder);
}

// A signal handler returns to this.
static void write_signal_return(Encoder* encoder, const Abi* abi) {
    enum { RT_SIGRETURN = 15 };

    (void)abi;
    encode_move(encoder, 4, in_register(RAX), immediate(RT_SIGRETURN));
    put_system_call(encoder);
}

static void transfer_kept_registers(Encoder* encoder, const Abi* abi, bool saves) {
    Operand place = memory_at(register_of_argument(abi, 0), SAVED_REGISTERS);
    for (int reg = 0; reg <= XMM15; reg++) {
        if (reg != RBP && !(abi->registers->kept_by_calls >> reg & 1)) {
            continue;
        }
        if (reg >= XMM0) {
            encode(encoder, 0x0F10 + saves, 4, reg, place); // movups
        } else {
            encode(encoder, saves ? 0x89 : 0x8B, 8, reg, place); // mov
        }
        place.number += reg >= XMM0 ? 16 : 8;
    }
}

static void write_setjmp(Encoder* encoder, const Abi* abi) {
    int state = register_of_argument(abi, 0);
    transfer_kept_registers(encoder, abi, true);
    encode_address(encoder, RAX, memory_at(RSP, 8));
    encode_move(encoder, 8, memory_at(state, SAVED_RSP), in_register(RAX));
    encode_move(encoder, 8, in_register(RAX), memory_at(RSP, 0));
    encode_move(encoder, 8, memory_at(state, SAVED_RETURN_ADDRESS), in_register(RAX));
    encode_move(encoder, 4, in_register(RAX), immediate(0));
    put_return(encoder);
}

// As `longjmp`, but the value is never 0.
static void write_resume(Encoder* encoder, const Abi* abi) {
    int state = register_of_argument(abi, 0);
    transfer_kept_registers(encoder, abi, false);
    move_register(encoder, RAX, register_of_argument(abi, 1));
    encode_move(encoder, 8, in_register(RDX), memory_at(state, SAVED_RETURN_ADDRESS));
    encode_move(encoder, 8, in_register(RSP), memory_at(state, SAVED_RSP));
    encode(encoder, 0xFF, 4, 4, in_register(RDX)); // jmp
}

// void __take_long_square_root(long double* x)
static void write_long_square_root(Encoder* encoder, const Abi* abi) {
    Operand number = memory_at(register_of_argument(abi, 0), 0);
    encode(encoder, 0xDB, 4, 5, number); // fld
    put_byte(encoder, 0xD9);             // fsqrt
    put_byte(encoder, 0xFA);
    encode(encoder, 0xDB, 4, 7, number); // fstp
    put_return(encoder);
}

static void write_x87_reset(Encoder* encoder, const Abi* abi) {
    (void)abi;
    put_byte(encoder, 0xDB); // fninit
    put_byte(encoder, 0xE3);
    put_return(encoder);
}

bool define_x86_primitive(const Target* target, Symbol* symbol) {
    static const Primitive primitives[] = {
        {"_start", write_start, .is_for_linux = true},
        {"__kernel", write_kernel_call, .is_for_linux = true},
        {"__signal_return", write_signal_return, .is_for_linux = true},
        {"__reset", write_reset},
        {"setjmp", write_setjmp},
        {"_setjmp", write_setjmp},
        {"__resume", write_resume},
        {"__take_long_square_root", write_long_square_root},
        {"__reset_x87", write_x87_reset},
        {NULL}};
    return write_primitive(primitives, target, symbol);
}
