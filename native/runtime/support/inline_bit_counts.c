// GCC's built-ins for counting and swapping bits, where the IR has no instruction for them.

typedef unsigned long long Bits;

// Adds neighbouring bits, then pairs, then nibbles; the product sums all bytes into the top one.
static int count_ones(Bits bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return (int)(bits * 0x0101010101010101 >> 56);
}

int __selfcc_ffsll(long long bits) {
    return bits == 0 ? 0 : __builtin_ctzll((Bits)bits) + 1;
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
    return (unsigned short)(__builtin_bswap32(bits) >> 16);
}
