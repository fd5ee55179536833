// FIPS 180-4, section 6.2.

#include "plugin/policy/sha256.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace gccai::policy {
namespace {

using HashWord = std::uint32_t;
using HashState = std::array<HashWord, 8>;

constexpr std::size_t hashBlockBytes = 64;
constexpr std::size_t hashRounds = 64;

/// The first 32 bits after the point of each prime's root.
template <std::size_t count>
std::array<HashWord, count> rootsOfPrimes(double (*root)(double)) {
    std::array<HashWord, count> fractions{};
    std::size_t found = 0;
    for (int number = 2; found < count; ++number) {
        int divisor = 2;
        while (number % divisor != 0) {
            ++divisor;
        }
        if (divisor == number) {
            fractions[found++] = static_cast<HashWord>(std::ldexp(std::fmod(root(number), 1), 32));
        }
    }
    return fractions;
}

std::array<HashWord, hashRounds> scheduleOf(std::string_view block) {
    std::array<HashWord, hashRounds> words{};
    for (std::size_t word = 0; word < hashBlockBytes / 4; ++word) {
        const auto byte = [&](std::size_t place) -> HashWord {
            return static_cast<unsigned char>(block[4 * word + place]);
        };
        words[word] = byte(0) << 24U | byte(1) << 16U | byte(2) << 8U | byte(3);
    }
    for (std::size_t round = 16; round < hashRounds; ++round) {
        const HashWord far = words[round - 15];
        const HashWord near = words[round - 2];
        words[round] = words[round - 16] + words[round - 7] +
                       (std::rotr(far, 7) ^ std::rotr(far, 18) ^ far >> 3U) +
                       (std::rotr(near, 17) ^ std::rotr(near, 19) ^ near >> 10U);
    }
    return words;
}

void absorb(std::string_view block, HashState& state) {
    static const auto constants = rootsOfPrimes<hashRounds>(std::cbrt);
    const std::array<HashWord, hashRounds> words = scheduleOf(block);
    HashState working = state;
#pragma GCC unroll 8 // Then the eight words stay where they are. Every compile hashes its model.
    for (std::size_t round = 0; round < hashRounds; ++round) {
        const auto [a, b, c, d, e, f, g, h] = working;
        const HashWord first = h + (std::rotr(e, 6) ^ std::rotr(e, 11) ^ std::rotr(e, 25)) +
                               ((e & f) ^ (~e & g)) + constants[round] + words[round];
        const HashWord second =
            (std::rotr(a, 2) ^ std::rotr(a, 13) ^ std::rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        working = {first + second, a, b, c, d + first, e, f, g};
    }
    std::ranges::transform(state, working, state.begin(), std::plus());
}

} // namespace

std::string sha256Of(std::string_view bytes) {
    std::string padded = std::string(bytes) + '\x80';
    padded.append((2 * hashBlockBytes - 8 - padded.size() % hashBlockBytes) % hashBlockBytes, '\0');
    for (unsigned shift = 64; shift > 0; shift -= 8) {
        padded += static_cast<char>(std::uint64_t{bytes.size()} * 8 >> (shift - 8));
    }
    HashState state = rootsOfPrimes<8>(std::sqrt);
    for (std::size_t start = 0; start < padded.size(); start += hashBlockBytes) {
        absorb(std::string_view(padded).substr(start), state);
    }
    std::string digits;
    for (const HashWord word : state) {
        for (unsigned shift = 32; shift > 0; shift -= 4) {
            digits += "0123456789abcdef"[word >> (shift - 4) & 15U];
        }
    }
    return digits;
}

} // namespace gccai::policy
