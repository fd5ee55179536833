// `__builtin_add_overflow` and its kin: the exact result, as a sign and a magnitude.

#include <stdbool.h>

typedef unsigned long long Bits;

typedef struct {
    bool is_negative;
    bool is_huge; // The magnitude has wrapped.
    Bits magnitude;
} Exact;

static Exact exact(Bits bits, bool is_signed) {
    bool is_negative = is_signed && (long long)bits < 0;
    return (Exact){is_negative, false, is_negative ? -bits : bits};
}

static Exact sum(Exact left, Exact right) {
    if (left.is_negative == right.is_negative) {
        Bits magnitude = left.magnitude + right.magnitude;
        return (Exact){left.is_negative, magnitude < left.magnitude, magnitude};
    }
    if (left.magnitude < right.magnitude) {
        return (Exact){right.is_negative, false, right.magnitude - left.magnitude};
    }
    return (Exact){left.is_negative, false, left.magnitude - right.magnitude};
}

static Exact product(Exact left, Exact right) {
    bool is_huge = left.magnitude != 0 && right.magnitude > -1ULL / left.magnitude;
    return (Exact){left.is_negative != right.is_negative, is_huge,
                   left.magnitude * right.magnitude};
}

bool __selfcc_overflowed(int sign, Bits left, int left_is_signed, Bits right, int right_is_signed,
                         void* result, int size, int is_signed) {
    Exact second = exact(right, right_is_signed);
    second.is_negative ^= sign == '-';
    Exact answer = (sign == '*' ? product : sum)(exact(left, left_is_signed), second);
    Bits bits = answer.is_negative ? -answer.magnitude : answer.magnitude;
    for (int index = 0; index < size; index++) {
        ((unsigned char*)result)[index] = (unsigned char)(bits >> 8 * index);
    }
    Bits largest = -1ULL >> (64 - 8 * size + is_signed);
    Bits most_negative = is_signed ? largest + 1 : 0;
    return answer.is_huge || answer.magnitude > (answer.is_negative ? most_negative : largest);
}
