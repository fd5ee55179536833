// An "ad hoc" signature names no signer. It is a hash of each page of the file, and on arm64 macOS
// runs nothing without one. Its numbers are big-endian.

#include "../base/sha256.h"
#include "mach_o.h"

// It is not the output's name, which must not reach the output.
static const char IDENTIFIER[] = "selfcc-program";

enum { SIGNED_PAGE_BITS = 12, SIGNED_PAGE_SIZE = 1 << SIGNED_PAGE_BITS };

enum { INDEX_SIZE = 24, DIRECTORY_HEADER_SIZE = 88, IDENTIFIER_ROOM = 16 };

static int64_t count_pages(int64_t size) {
    return align_up(size, SIGNED_PAGE_SIZE) / SIGNED_PAGE_SIZE;
}

int64_t size_of_signature(int64_t signed_size) {
    return INDEX_SIZE + DIRECTORY_HEADER_SIZE + IDENTIFIER_ROOM +
           SHA256_SIZE * count_pages(signed_size);
}

static void put_directory(Output* file, int64_t signed_size, int64_t text_size) {
    open_part(file, "Code directory: What is signed, and how.");
    put_big_endian(file, 4, 0xFADE0C02, "Magic");
    put_big_endian(file, 4, (uint64_t)(size_of_signature(signed_size) - INDEX_SIZE), "Size");
    put_big_endian(file, 4, 0x20400, "Version");
    put_big_endian(file, 4, 0x20002, "Flags: Ad hoc, and made by a linker.");
    put_big_endian(file, 4, DIRECTORY_HEADER_SIZE + IDENTIFIER_ROOM, "Offset of the hashes");
    put_big_endian(file, 4, DIRECTORY_HEADER_SIZE, "Offset of the identifier");
    put_big_endian(file, 4, 0, "Number of hashes of other files");
    put_big_endian(file, 4, (uint64_t)count_pages(signed_size), "Number of hashes of pages");
    put_big_endian(file, 4, (uint64_t)signed_size,
                   "Signed size: All that comes before the signature.");
    put_big_endian(file, 1, SHA256_SIZE, "Size of a hash");
    put_big_endian(file, 1, 2, "Kind of hash: 2 is SHA-256.");
    put_big_endian(file, 1, 0, "Platform");
    put_big_endian(file, 1, SIGNED_PAGE_BITS, "Size of a page: As a power of two.");
    extend_bytes(&file->bytes, 24); // Fields for a team, and for files of over 4 GiB.
    put_big_endian(file, 8, 0, "Offset of the runnable segment");
    put_big_endian(file, 8, (uint64_t)text_size, "Size of the runnable segment");
    put_big_endian(file, 8, 1, "Its flags: 1 is a main program.");
    put_text(file, IDENTIFIER_ROOM, IDENTIFIER, "Identifier");
    for (int64_t start = 0; start < signed_size; start += SIGNED_PAGE_SIZE) {
        char digest[SHA256_SIZE];
        sha256(file->bytes.data + start, (size_t)smaller(SIGNED_PAGE_SIZE, signed_size - start),
               digest);
        put_bytes(file, (Bytes){digest, sizeof digest},
                  format("Hash: Of the page at 0x%llX.", (unsigned long long)start));
    }
    close_part(file);
}

void put_signature(Output* file, int64_t text_size) {
    int64_t signed_size = size_of_output(file);
    open_part(file, "Signature: A hash of every page before it. macOS checks each as it is used.");
    put_big_endian(file, 4, 0xFADE0CC0, "Magic");
    put_big_endian(file, 4, (uint64_t)size_of_signature(signed_size), "Size");
    put_big_endian(file, 4, 1, "Number of parts");
    put_big_endian(file, 4, 0, "Kind of the first: 0 is a code directory.");
    put_big_endian(file, 4, INDEX_SIZE, "Its offset");
    extend_bytes(&file->bytes, 4);
    put_directory(file, signed_size, text_size);
    close_part(file);
}
