// The routines of the runtime that cannot be written in C.

#include "x86.h"

static const int kept_registers[] = {RBX, RBP, R12, R13, R14, R15};

enum { SAVED_RSP = 8 * 6, SAVED_RETURN_ADDRESS = 8 * 7 };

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

// The kernel leaves argc, argv and the environment on the stack. A dynamic loader leaves in RDX a
// function to call at exit.
static void write_start(Encoder* encoder) {
    encode_move(encoder, 4, in_register(RBP), immediate(0));
    move_register(encoder, RDI, RSP);
    move_register(encoder, RSI, RDX);
    encode_alu(encoder, ALU_AND, 8, in_register(RSP), immediate(-16));
    encode_address(
        encoder, RAX,
        (Operand){.kind = AT_SYMBOL, .symbol = global_symbol(name_of("__selfcc_start"))});
    encode(encoder, 0xFF, 4, 2, in_register(RAX)); // call
}

// long __kernel(long number, six more at most)
static void write_kernel_call(Encoder* encoder) {
    static const int kernel_registers[] = {RAX, RDI, RSI, RDX, R10, R8};
    for (int index = 0; index < ARGUMENT_REGISTER_COUNT; index++) {
        move_register(encoder, kernel_registers[index], argument_registers[index]);
    }
    encode_move(encoder, 8, in_register(R9), memory_at(RSP, 8));
    put_system_call(encoder);
    put_return(encoder);
}

// A signal handler returns to this.
static void write_signal_return(Encoder* encoder) {
    enum { RT_SIGRETURN = 15 };

    encode_move(encoder, 4, in_register(RAX), immediate(RT_SIGRETURN));
    put_system_call(encoder);
}

static void write_setjmp(Encoder* encoder) {
    for (int index = 0; index < COUNT_OF(kept_registers); index++) {
        encode_move(encoder, 8, memory_at(RDI, 8 * (int64_t)index),
                    in_register(kept_registers[index]));
    }
    encode_address(encoder, RAX, memory_at(RSP, 8));
    encode_move(encoder, 8, memory_at(RDI, SAVED_RSP), in_register(RAX));
    encode_move(encoder, 8, in_register(RAX), memory_at(RSP, 0));
    encode_move(encoder, 8, memory_at(RDI, SAVED_RETURN_ADDRESS), in_register(RAX));
    encode_move(encoder, 4, in_register(RAX), immediate(0));
    put_return(encoder);
}

// As `longjmp`, but the value is never 0.
static void write_resume(Encoder* encoder) {
    for (int index = 0; index < COUNT_OF(kept_registers); index++) {
        encode_move(encoder, 8, in_register(kept_registers[index]),
                    memory_at(RDI, 8 * (int64_t)index));
    }
    move_register(encoder, RAX, RSI);
    encode_move(encoder, 8, in_register(RDX), memory_at(RDI, SAVED_RETURN_ADDRESS));
    encode_move(encoder, 8, in_register(RSP), memory_at(RDI, SAVED_RSP));
    encode(encoder, 0xFF, 4, 4, in_register(RDX)); // jmp
}

static void write_square_root(Encoder* encoder) {
    encode(encoder, 0xF20F51, 4, XMM0, in_register(XMM0)); // sqrtsd
    put_return(encoder);
}

static void write_long_square_root(Encoder* encoder) {
    encode(encoder, 0xDB, 4, 5, memory_at(RSP, 8)); // fld
    put_byte(encoder, 0xD9);                        // fsqrt
    put_byte(encoder, 0xFA);
    put_return(encoder);
}

bool define_x86_primitive(Symbol* symbol) {
    static const struct {
        const char* name;
        void (*write)(Encoder* encoder);
    } primitives[] = {{"_start", write_start},
                      {"__kernel", write_kernel_call},
                      {"__signal_return", write_signal_return},
                      {"setjmp", write_setjmp},
                      {"_setjmp", write_setjmp},
                      {"__resume", write_resume},
                      {"__square_root", write_square_root},
                      {"__long_square_root", write_long_square_root}};

    for (int index = 0; index < COUNT_OF(primitives); index++) {
        if (name_is(symbol->name, primitives[index].name)) {
            Encoder encoder = {.symbol = symbol};
            primitives[index].write(&encoder);
            finish_code(&encoder);
            return true;
        }
    }
    return false;
}
