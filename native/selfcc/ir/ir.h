// The intermediate representation: typed, in SSA form, and the same for every target.
//
// A function is a list of blocks, and a block a list of values: phis first, and one terminator
// last. An instruction and its result are the same object. Constants and addresses of symbols and
// slots belong to no block, and are made again wherever they are used.
//
// C's narrow integers live in I32, extended as their type says. Pointers are I64. A struct is never
// a value: its address is.

#ifndef SELFCC_IR_H
#define SELFCC_IR_H

#include "symbol.h"

typedef enum {
    VALUE_NONE,
    VALUE_I32,
    VALUE_I64,
    VALUE_F32,
    VALUE_F64,
    VALUE_F80,
    VALUE_F128
} ValueType;

typedef enum {
    // In no block.
    OP_UNDEFINED,
    OP_CONSTANT, // `integer`; a float's bits. An I32 is held sign-extended.
    OP_SYMBOL,   // The address of `symbol`, plus `integer`.
    OP_SLOT,     // The address of `slot`, plus `integer`.

    // Their result depends only on their operands.
    OP_ADD, // If it indexes an array in a struct, it stays within `integer` bytes.
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE, // This and the others for which it matters look at `is_signed`.
    OP_REMAINDER,
    OP_MULTIPLY_HIGH, // The upper half of the double-width product.
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_SHIFT_LEFT, // The count is an I32.
    OP_SHIFT_RIGHT,
    OP_ROTATE_RIGHT,
    OP_NEGATE,
    OP_SWAP_BYTES,
    OP_LEADING_ZEROS, // For 0, this and the next may give anything.
    OP_TRAILING_ZEROS,
    OP_ABSOLUTE, // This and the next take an F32 or an F64.
    OP_SQUARE_ROOT,
    OP_COMPARE, // 1 if `condition` holds, or else 0.
    OP_SELECT,  // left, right, and what it gives if `condition` holds, and if not.
    OP_EXTEND,  // The low `width` bytes of an I32.
    OP_TRUNCATE,
    OP_REINTERPRET,      // The same bits, of an integer as a float or of a float as an integer.
    OP_INTEGER_TO_FLOAT, // Both are signed.
    OP_FLOAT_TO_INTEGER,
    OP_CONVERT_FLOAT,

    OP_PHI,       // One operand for each predecessor, in their order.
    OP_PARAMETER, // Number `integer`.
    OP_LOAD,      // address: `width` bytes, `integer` bytes further on.
    OP_STACK_SAVE,
    OP_HOLD, // Its blockless operand, in a register. Only code generation makes it.

    // They have effects.
    OP_STORE,          // address, value: placed as for a load.
    OP_COPY_MEMORY,    // destination, source: `integer` bytes.
    OP_ZERO_MEMORY,    // destination: `integer` bytes.
    OP_CALL,           // callee, arguments, and last the place for an aggregate result.
    OP_VA_START,       // list
    OP_VA_ARG,         // list: the address of the next argument, which is `signature`'s result.
    OP_STACK_ALLOCATE, // size
    OP_STACK_RESTORE,  // what OP_STACK_SAVE gave

    // Terminators.
    OP_JUMP,
    OP_BRANCH, // left, right: to the first successor if `condition` holds, or else the second.
    OP_SWITCH, // index: an I64 that is known to be inside `table`.
    OP_RETURN, // nothing, a value, or the address of an aggregate
    OP_TRAP
} Opcode;

// With a NaN, only NOT_EQUAL holds.
typedef enum { EQUAL, NOT_EQUAL, LESS, GREATER_EQUAL, GREATER, LESS_EQUAL } Condition;

typedef struct {
    int offset;
    int alignment;
    ValueType type;
} Field;

// What calling conventions need to know of a struct or a union.
typedef struct {
    int64_t size;
    int alignment;
    int alignment_of_members;
    bool has_misaligned_field;
    LIST(Field) fields; // Its scalars; listed only up to LARGEST_LISTED_AGGREGATE.
} Aggregate;

enum { LARGEST_LISTED_AGGREGATE = 64 };

// An argument or a result.
typedef struct {
    ValueType type; // For an aggregate, that of its address.
    const Aggregate* aggregate;
    int narrow_width; // Of a `char` or a `short`; otherwise 0.
} Passing;

typedef struct {
    Passing result;
    LIST(Passing) arguments;
    int named_count; // Those before `...`.
    bool is_variadic;
    bool is_unprototyped; // The callee may be variadic, or not.
} Signature;

// Memory in a function's frame.
typedef struct Slot {
    enum { SLOT_LOCAL, SLOT_INCOMING, SLOT_OUTGOING } kind; // The last two: arguments on the stack.

    int id;
    int alignment;
    int64_t size;
    bool is_written_by_call; // With a result, though no operand names it.
    int64_t frame_offset;    // The target sets it; 0 until then.
} Slot;

typedef LIST(int) JumpTable; // Of indexes into the block's successors.

typedef struct Block Block;
typedef struct Value Value;

struct Value {
    // Bytes, since a program's values are most of the compiler's memory.
    uint8_t op;        // An Opcode.
    uint8_t type;      // A ValueType.
    uint8_t condition; // A Condition.
    uint8_t width;
    uint8_t scale; // If not 0, a load or a store has an index as its last operand.
    bool is_signed;
    bool is_volatile;
    bool cannot_wrap; // It is arithmetic on C's `int`, which a correct program never overflows.
    bool is_absorbed; // Its one user follows it, and one machine instruction does both.
    bool is_tail_call;

    int id;
    Location location; // Of the code that it was made from; may be 0.
    int operand_count;
    Value** operands;
    Block* block;
    Value* previous;
    Value* next;
    Value* replacement; // Set when a pass removes it. Its users catch up by `update_operands`.

    int64_t integer;

    union {
        Symbol* symbol;
        Slot* slot;
        const Signature* signature;
        const JumpTable* table;
    };
    struct Convention* convention; // The registers of a call, a return or a parameter.
};

typedef LIST(Block*) Blocks;
typedef LIST(Value*) Values;

// No two edges join the same pair of blocks in the same direction.
struct Block {
    int id;
    bool is_rare; // A guess.
    struct Function* function;
    Value* first;
    Value* last;
    Blocks predecessors;
    Blocks successors;
    int likely_place; // Among its latest successor's predecessors, which may be thousands.

    Block* follower; // A new block, until `settle_blocks` puts it after this one.

    // Set by the analyses of graph.h, loops.h and frequencies.h.
    Block* dominator;
    int rank;
    int first_dominated;
    int last_dominated;
    struct Loop* loop; // The innermost.
    int64_t frequency;
};

// What its callers want to know of an optimised function.
typedef struct {
    int size; // In values.
    int64_t frame_size;
    bool returns;
} Measures;

typedef struct Function {
    Symbol* symbol;
    const Signature* signature;
    LIST(const Name*) parameter_names;
    // In the order of the final code. The first is the entry, and has no predecessor.
    Blocks blocks;
    int value_count; // Each count is the next free id.
    int block_count;
    int slot_count;
    bool must_not_be_inlined;
    bool is_declared_inline;
    bool is_of_runtime;
    bool owns_inlined_lines; // What is inlined into it takes the line of the call.
    bool calls_setjmp;
    Measures measures;
    int inlining_depth; // Of the larger functions that have been inlined into it.

    // Most passes change little, and these spare the next one from finding that out.
    bool has_replaced_values;
    Blocks order; // For graph.h.

    enum { NOTHING_KNOWN, ORDER_KNOWN, DOMINATORS_KNOWN } known; // Until an edge changes.

    enum { AS_WRITTEN, BEING_OPTIMIZED, OPTIMIZED, FINISHED } progress;
} Function;

static inline bool is_float(ValueType type) {
    return type >= VALUE_F32;
}

// x86's and arm64's `long double`.
static inline bool is_wide_float(ValueType type) {
    return type >= VALUE_F80;
}

static inline bool is_blockless(const Value* value) {
    return value->op <= OP_SLOT;
}

static inline bool is_address(const Value* value) {
    return value->op == OP_SYMBOL || value->op == OP_SLOT;
}

static inline bool is_pure(const Value* value) {
    return value->op >= OP_ADD && value->op <= OP_CONVERT_FLOAT;
}

static inline bool has_effects(const Value* value) {
    return value->op >= OP_STORE || value->is_volatile;
}

static inline bool is_load_or_store(const Value* value) {
    return value->op == OP_LOAD || value->op == OP_STORE;
}

static inline bool is_sign_extension(const Value* value) {
    return value->op == OP_EXTEND && value->width == 4 && value->is_signed;
}

static inline bool has_condition(const Value* value) {
    return value->op == OP_COMPARE || value->op == OP_SELECT || value->op == OP_BRANCH;
}

static inline bool is_shift(const Value* value) {
    return value->op >= OP_SHIFT_LEFT && value->op <= OP_ROTATE_RIGHT;
}

static inline bool is_terminator(const Value* value) {
    return value->op >= OP_JUMP;
}

static inline bool is_call(const Value* value) {
    return value->op == OP_CALL;
}

static inline bool is_direct_call(const Value* call) {
    return call->operands[0]->op == OP_SYMBOL && call->operands[0]->integer == 0;
}

// The system binds the callee as the program starts.
static inline bool is_external_call(const Value* call) {
    return is_direct_call(call) && call->operands[0]->symbol->kind == SYMBOL_IMPORT;
}

static inline bool is_constant(const Value* value, int64_t integer) {
    return value->op == OP_CONSTANT && value->integer == integer;
}

// Small enough that adding it to any address in the image still fits an instruction.
static inline bool is_small_offset(int64_t offset) {
    return offset > -(1 << 24) && offset < 1 << 24;
}

int width_of(ValueType type);
bool is_commutative(Opcode op);
bool is_cheap(const Value* value); // It is pure, and takes about a cycle.
bool may_trap(const Value* value); // Of a pure value.
bool is_same_value(const Value* left, const Value* right);
bool is_same_operation(const Value* left, const Value* right); // Whatever their operands.
bool are_in_one_object(const Value* left, const Value* right); // Both are in a symbol or a slot.
Condition with_operands_swapped(Condition condition);
Condition opposite_of(Condition condition); // For integers only.
bool passes_aggregates(const Signature* signature);

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare.
#define FOR_EACH_BLOCK(block, function)                                                            \
    for (Block** block##_place = (function)->blocks.items, *block;                                 \
         block##_place < (function)->blocks.items + (function)->blocks.count &&                    \
         (block = *block##_place);                                                                 \
         block##_place++)

// The body may remove `value`.
#define FOR_EACH_VALUE(value, block)                                                               \
    for (Value* value = (block)->first, *value##_next;                                             \
         value && (value##_next = value->next, true); value = value##_next)
// NOLINTEND(bugprone-macro-parentheses)

#endif
