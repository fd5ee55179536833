// The target's arithmetic, for the front end's constant expressions and for folding.

#ifndef SELFCC_ARITHMETIC_H
#define SELFCC_ARITHMETIC_H

#include "../../runtime/support/soft_floats.h"
#include "ir.h"

// The low `width` bytes of `value`, extended to 64 bits.
int64_t extend_integer(int64_t value, int width, bool is_signed);

// Computes in integers of `width` bytes, wrapping. False for a division that would trap.
bool compute_integers(Opcode op, int width, bool is_signed, int64_t left, int64_t right,
                      int64_t* result);
int64_t compute_on_bits(Opcode op, int width, int64_t operand); // Swaps bytes, or counts zeros.
bool compare_integers(Condition condition, int width, bool is_signed, int64_t left, int64_t right);

RealFormat format_of_float(ValueType type);

// Any float is held as a Real, rounded to its type.
Real round_to_type(ValueType type, Real value);
Real compute_floats(Opcode op, ValueType type, Real left, Real right);
bool compare_floats(Condition condition, Real left, Real right);

// Writes `width_of(type)` bytes.
void encode_float(ValueType type, Real value, char* bytes);
int64_t bits_of_float(ValueType type, Real value);
Real float_of_bits(ValueType type, int64_t bits);

// -1 unless it is a power of two.
int exact_log2(uint64_t value);

#endif
