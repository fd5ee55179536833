// The target's arithmetic, for the front end's constant expressions and for folding.

#ifndef SELFCC_ARITHMETIC_H
#define SELFCC_ARITHMETIC_H

#include "ir.h"

// The low `width` bytes of `value`, extended to 64 bits.
int64_t extend_integer(int64_t value, int width, bool is_signed);

// Computes in integers of `width` bytes, wrapping. False for a division that would trap.
bool compute_integers(Opcode op, int width, bool is_signed, int64_t left, int64_t right,
                      int64_t* result);
bool compare_integers(Condition condition, int width, bool is_signed, int64_t left, int64_t right);

// Any float is held as a long double, rounded to its type.
long double round_to_type(ValueType type, long double value);
long double compute_floats(Opcode op, ValueType type, long double left, long double right);
long double negate_float(long double value);
bool compare_floats(Condition condition, long double left, long double right);

// Writes `width_of(type)` bytes.
void encode_float(ValueType type, long double value, char* bytes);
int64_t bits_of_float(ValueType type, long double value);
long double float_of_bits(ValueType type, int64_t bits);

// -1 unless it is a power of two.
int exact_log2(uint64_t value);

#endif
