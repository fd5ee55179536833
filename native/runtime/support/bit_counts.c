// GCC's built-ins for counting and swapping bits.

typedef unsigned long long Bits;

// Adds neighbouring bits, then pairs, then nibbles; the product sums all bytes into the top one.
static int count_ones(Bits bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return (int)(bits * 0x0101010101010101 >> 56);
}

static int bit_length(Bits bits) {
    for (int shift = 1; shift < 64; shift *= 2) {
        bits |= bits >> shift;
    }
    return count_ones(bits);
}

static int trailing_zeros(Bits bits) {
    return count_ones(~bits & (bits - 1));
}

static Bits reversed_bytes(Bits bits) {
    bits = (bits & 0x00FF00FF00FF00FF) << 8 | (bits >> 8 & 0x00FF00FF00FF00FF);
    bits = (bits & 0x0000FFFF0000FFFF) << 16 | (bits >> 16 & 0x0000FFFF0000FFFF);
    return bits << 32 | bits >> 32;
}

int __selfcc_clz(unsigned bits) {
    return 32 - bit_length(bits);
}

int __selfcc_clzl(unsigned long bits) {
    return 8 * (int)sizeof bits - bit_length(bits);
}

int __selfcc_clzll(Bits bits) {
    return 64 - bit_length(bits);
}

int __selfcc_ctz(unsigned bits) {
    return trailing_zeros(bits);
}

int __selfcc_ctzl(unsigned long bits) {
    return trailing_zeros(bits);
}

int __selfcc_ctzll(Bits bits) {
    return trailing_zeros(bits);
}

int __selfcc_ffsll(long long bits) {
    return bits == 0 ? 0 : trailing_zeros((Bits)bits) + 1;
}

int __selfcc_ffsl(long bits) {
    return __selfcc_ffsll(bits);
}

int __selfcc_ffs(int bits) {
    return __selfcc_ffsll(bits);
}

int __selfcc_popcount(unsigned bits) {
    return count_ones(bits);
}

int __selfcc_popcountl(unsigned long bits) {
    return count_ones(bits);
}

int __selfcc_popcountll(Bits bits) {
    return count_ones(bits);
}

int __selfcc_parity(unsigned bits) {
    return count_ones(bits) & 1;
}

int __selfcc_parityl(unsigned long bits) {
    return count_ones(bits) & 1;
}

int __selfcc_parityll(Bits bits) {
    return count_ones(bits) & 1;
}

unsigned short __selfcc_bswap16(unsigned short bits) {
    return (unsigned short)(reversed_bytes(bits) >> 48);
}

unsigned __selfcc_bswap32(unsigned bits) {
    return (unsigned)(reversed_bytes(bits) >> 32);
}

Bits __selfcc_bswap64(Bits bits) {
    return reversed_bytes(bits);
}
