// A floating constant is read exactly, as a large integer, and rounded once.

#include "literals.h"

#include "../base/diagnostics.h"

#include <ctype.h>
#include <string.h>

// Of digits past these, it matters only whether any is not 0. Past that range, in powers of two,
// every format has only zero and infinity.
enum { MOST_DIGITS = 12000, FARTHEST_EXPONENT = 17000 };

// limbs * base^exponent, where the base is 10, or 2 for a hexadecimal constant.
typedef struct {
    LIST(uint32_t) limbs; // The lowest comes first.
    int digit_count;
    int64_t exponent;
    bool is_inexact;
} Number;

static void multiply_add(Number* number, uint32_t factor, uint32_t addend) {
    uint64_t carry = addend;
    for (int index = 0; index < number->limbs.count; index++) {
        carry += (uint64_t)number->limbs.items[index] * factor;
        number->limbs.items[index] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry != 0) {
        PUSH_SCRATCH(number->limbs, (uint32_t)carry);
    }
}

static void divide(Number* number, uint32_t divisor) {
    uint64_t rest = 0;
    for (int index = number->limbs.count - 1; index >= 0; index--) {
        rest = rest << 32 | number->limbs.items[index];
        number->limbs.items[index] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    number->limbs.count -= LAST(number->limbs) == 0;
    number->is_inexact |= rest != 0;
}

static const char* read_digits(const char* text, int base, Number* number) {
    int exponent_per_digit = base == 16 ? 4 : 1;
    bool is_after_point = false;
    for (; digit_value(*text) < base || (*text == '.' && !is_after_point); text++) {
        if (*text == '.') {
            is_after_point = true;
            continue;
        }
        if (number->digit_count < MOST_DIGITS) {
            multiply_add(number, (uint32_t)base, (uint32_t)digit_value(*text));
            number->digit_count += number->limbs.count > 0;
        } else {
            number->is_inexact |= *text != '0';
            number->exponent += exponent_per_digit;
        }
        number->exponent -= is_after_point ? exponent_per_digit : 0;
    }
    return text;
}

static const char* read_exponent(const char* text, char letter, Number* number) {
    if (tolower((unsigned char)*text) != letter) {
        return text;
    }
    const char* first_digit = text + 1 + (text[1] == '+' || text[1] == '-');
    const char* end = first_digit;
    int64_t exponent = 0;
    for (; digit_value(*end) < 10; end++) {
        exponent = smaller(exponent * 10 + digit_value(*end), INT32_MAX);
    }
    number->exponent += text[1] == '-' ? -exponent : exponent;
    return end == first_digit ? text : end;
}

// 10^n is 5^n * 2^n. Before dividing, the number grows so that 128 bits of the quotient remain.
static void change_base_to_two(Number* number) {
    enum { FIVES_IN_A_LIMB = 13 };

    int64_t fives = number->exponent < 0 ? -number->exponent : number->exponent;
    bool divides = number->exponent < 0;
    for (int64_t room = 0; divides && room < 128 + 3 * fives; room += 31) {
        multiply_add(number, 1U << 31, 0);
        number->exponent -= 31;
    }
    while (fives > 0) {
        uint32_t power = 1;
        for (int count = 0; count < FIVES_IN_A_LIMB && fives > 0; count++, fives--) {
            power *= 5;
        }
        if (divides) {
            divide(number, power);
        } else {
            multiply_add(number, power, 0);
        }
    }
}

static Real leading_bits_of(Number* number) {
    while (LAST(number->limbs) >> 31 == 0) {
        multiply_add(number, 2, 0);
        number->exponent--;
    }
    int exponent = (int)number->exponent + 32 * number->limbs.count - 128;
    Bits128 bits = {0, 0};
    for (int taken = 0; taken < 4; taken++) {
        bits = bits_left(bits, 32);
        bits.low |= number->limbs.count > 0 ? POP(number->limbs) : 0;
    }
    while (number->limbs.count > 0) {
        number->is_inexact |= POP(number->limbs) != 0;
    }
    bits.low |= number->is_inexact;
    return scaled_real(false, bits, exponent);
}

static Real value_of_number(Number* number, int base) {
    int64_t magnitude = base == 16 ? number->exponent + 4 * number->digit_count
                                   : 3 * (number->exponent + number->digit_count);
    if (number->limbs.count == 0 || magnitude < -FARTHEST_EXPONENT) {
        return special_real(REAL_ZERO, false);
    }
    if (magnitude > FARTHEST_EXPONENT) {
        return special_real(REAL_INFINITE, false);
    }
    if (base == 10) {
        change_base_to_two(number);
    }
    return leading_bits_of(number);
}

static Type* type_of_suffix(const Token* token, const char* suffix) {
    if (*suffix == '\0') {
        return &type_double;
    }
    if (suffix[1] != '\0' || !strchr("fFlL", *suffix)) {
        reject_suffix(token, suffix, "floating");
    }
    return strchr("fF", *suffix) ? &type_float : &type_long_double;
}

Real read_float_literal(const Token* token, Type** type) {
    const char* text = token->name->text;
    int base = has_prefix(text, "xX") && digit_value(text[2 + (text[2] == '.')]) < 16 ? 16 : 10;
    if (has_prefix(text, "xX") && !strpbrk(text, "pP")) {
        error_at(token->location, "hexadecimal floating constants require an exponent");
    }
    ArenaMark mark = mark_scratch();
    Number number = {0};
    text = read_digits(base == 16 ? text + 2 : text, base, &number);
    *type = type_of_suffix(token, read_exponent(text, base == 16 ? 'p' : 'e', &number));
    Real real = value_of_number(&number, base);
    rewind_scratch(mark);
    return real;
}
