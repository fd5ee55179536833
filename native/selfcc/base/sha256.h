#ifndef SELFCC_SHA256_H
#define SELFCC_SHA256_H

#include <stddef.h>

enum { SHA256_SIZE = 32 };

// As FIPS 180-4 defines it. macOS wants it of every page of a program.
void sha256(const char* bytes, size_t size, char* digest);

#endif
