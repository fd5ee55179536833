#include "sha256.h"

#include <stdint.h>
#include <string.h>

enum { BLOCK_SIZE = 64, ROUNDS = 64 };

// The fractions of the cube roots of the first primes, and of their square roots.
static const uint32_t round_constants[ROUNDS] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
    0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
    0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
    0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
    0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
    0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2};
static const uint32_t first_state[8] = {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
                                        0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19};

static uint32_t rotated(uint32_t word, int count) {
    return word >> count | word << (32 - count);
}

static void expand_block(const unsigned char* block, uint32_t* words) {
    for (int index = 0; index < 16; index++, block += 4) {
        words[index] =
            (uint32_t)block[0] << 24 | (uint32_t)(block[1] << 16 | block[2] << 8 | block[3]);
    }
    for (int index = 16; index < ROUNDS; index++) {
        uint32_t far = words[index - 15];
        uint32_t near = words[index - 2];
        words[index] = words[index - 16] + (rotated(far, 7) ^ rotated(far, 18) ^ far >> 3) +
                       words[index - 7] + (rotated(near, 17) ^ rotated(near, 19) ^ near >> 10);
    }
}

// The letters are the standard's.
static void add_block(uint32_t* state, const char* block) {
    uint32_t words[ROUNDS];
    expand_block((const unsigned char*)block, words);
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t choice = (e & f) ^ (~e & g);
        uint32_t majority = (a & b) ^ (a & c) ^ (b & c);
        uint32_t first = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + choice +
                         round_constants[round] + words[round];
        uint32_t second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + majority;
        h = g;
        g = f;
        f = e;
        e = d + first;
        d = c;
        c = b;
        b = a;
        a = first + second;
    }
    const uint32_t mixed[8] = {a, b, c, d, e, f, g, h};
    for (int index = 0; index < 8; index++) {
        state[index] += mixed[index];
    }
}

void sha256(const char* bytes, size_t size, char* digest) {
    uint32_t state[8];
    memcpy(state, first_state, sizeof state);
    size_t rest = size % BLOCK_SIZE;
    for (size_t done = 0; done < size - rest; done += BLOCK_SIZE) {
        add_block(state, bytes + done);
    }
    // What is left is followed by one bit, zeros, and the number of bits in all.
    char ending[2 * BLOCK_SIZE] = {0};
    size_t ending_size = rest + 9 <= BLOCK_SIZE ? BLOCK_SIZE : sizeof ending;
    memcpy(ending, bytes + size - rest, rest);
    ending[rest] = (char)0x80;
    for (size_t index = 0; index < 8; index++) {
        ending[ending_size - 1 - index] = (char)((uint64_t)size * 8 >> 8 * index);
    }
    for (size_t done = 0; done < ending_size; done += BLOCK_SIZE) {
        add_block(state, ending + done);
    }
    for (int index = 0; index < SHA256_SIZE; index++) {
        digest[index] = (char)(state[index / 4] >> (24 - 8 * (index % 4)));
    }
}
