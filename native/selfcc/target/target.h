// All that the rest of selfcc knows of a processor and its system.

#ifndef SELFCC_TARGET_H
#define SELFCC_TARGET_H

#include "../opt/pipeline.h"

typedef struct Abi Abi;         // abi.h
typedef struct Emitter Emitter; // emitter.h
typedef struct Site Site;

typedef struct {
    enum { X86_64, ARM64 } kind;

    const char* name;
    const char* macros; // Each is defined as 1.
    ValueType wide_float;

    // Replaces what it has no instructions for. May be null.
    void (*prepare)(Function* function);
    // Whether the load or store can add an index that is multiplied by `scale`.
    bool (*can_index)(const Value* access, int scale);
    // Whether one instruction can do the work of the user and of that operand.
    bool (*can_absorb)(const Value* user, int operand);
    // Whether that constant or symbol takes an instruction of its own.
    bool (*needs_making)(const Value* user, int operand);
    // Lays out the frame and writes all the code, with the help of emitter.h. That calls the rest.
    void (*emit_function)(Emitter* emitter);
    void (*emit_instruction)(Emitter* emitter, const Value* value);
    void (*emit_move)(Emitter* emitter, ValueType type, Site to, Site from);
    void (*emit_blockless)(Emitter* emitter, Site to, const Value* value);
    void (*emit_jump)(Emitter* emitter, int label);
    void (*emit_call_instruction)(Emitter* emitter, const Value* call);
    void (*align_loop)(Emitter* emitter); // May be null.
} Processor;

typedef struct {
    enum { LINUX, WINDOWS, MACOS } kind;

    const char* name; // Also its folder of the runtime.
    const char* macros;
    int long_size;
    int wchar_size;
} System;

typedef enum {
    UNNAMED_BIT_FIELDS_ONLY_PAD,
    UNNAMED_BIT_FIELDS_ALIGN,
    BIT_FIELDS_FILL_UNITS
} BitFieldRule;

typedef struct Target {
    const char* triple;
    const Processor* processor;
    const System* system;
    const Abi* abi;

    bool char_is_signed;
    bool wchar_is_signed;
    ValueType long_double;
    BitFieldRule bit_fields;

    // For the few routines that C cannot express, such as `setjmp`. False if it is none of them.
    bool (*define_primitive)(const struct Target* target, Symbol* symbol);
} Target;

enum { TARGET_COUNT = 6 };

extern const Target targets[TARGET_COUNT];

// By any usual spelling. Fails with a list of the known ones.
const Target* find_target(const char* triple);
const Target* host_target(void);

// As directives.
const char* macros_of_target(const Target* target);

// Fills in the bytes and relocations of the function's symbol. The IR is not valid afterwards.
void generate_code(const Target* target, Function* function, const PipelineOptions* options);

#endif
