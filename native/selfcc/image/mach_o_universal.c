// A "universal" file is a short list, and then whole programs, each with its own signature. macOS
// runs the one for its processor.

#include "../base/diagnostics.h"
#include "mach_o.h"

enum { PROGRAM_COUNT = 2, ALIGNMENT_BITS = 14 };

static uint64_t processor_in(Bytes program) {
    return number_at(program, 4, 4);
}

static bool holds(Bytes program, uint64_t offset, uint64_t size) {
    return bytes_at(program, offset, size).size == size;
}

static bool is_whole(Bytes program) {
    uint64_t size_of_commands = number_at(program, 20, 4);
    Bytes commands = bytes_at(program, MACH_HEADER_SIZE, size_of_commands);
    for (uint64_t start = 0, size; (size = number_at(commands, start + 4, 4)) > 0; start += size) {
        Bytes command = bytes_at(commands, start, size);
        if (number_at(command, 0, 4) == LC_SEGMENT_64 &&
            !holds(program, number_at(command, 40, 8), number_at(command, 48, 8))) {
            return false;
        }
    }
    return size_of_commands > 0 && commands.size == size_of_commands;
}

Output join_mach_o(const Bytes programs[2], const char* const paths[2]) {
    for (int index = 0; index < PROGRAM_COUNT; index++) {
        if (number_at(programs[index], 0, 4) != MH_MAGIC_64 ||
            number_at(programs[index], 12, 4) != MH_EXECUTE) {
            fail("%s is not a macOS program for one processor", paths[index]);
        }
        if (!is_whole(programs[index])) {
            fail("%s is cut short", paths[index]);
        }
    }
    if (processor_in(programs[0]) == processor_in(programs[1])) {
        fail("%s and %s are for the same processor", paths[0], paths[1]);
    }
    // In the order of their processors' numbers, however they were named.
    bool are_swapped = processor_in(programs[0]) > processor_in(programs[1]);
    Output file = {0};
    put_big_endian(&file, 4, FAT_MAGIC, "Magic");
    put_big_endian(&file, 4, PROGRAM_COUNT, "Number of programs");
    int64_t offset = 1 << ALIGNMENT_BITS;
    for (int index = 0; index < PROGRAM_COUNT; index++) {
        Bytes program = programs[index ^ are_swapped];
        put_big_endian(&file, 4, processor_in(program), "Processor");
        put_big_endian(&file, 4, number_at(program, 8, 4), "Model");
        put_big_endian(&file, 4, (uint64_t)offset, "Offset in the file");
        put_big_endian(&file, 4, program.size, "Size");
        put_big_endian(&file, 4, ALIGNMENT_BITS, "Alignment: As a power of two.");
        offset = align_up(offset + (int64_t)program.size, 1 << ALIGNMENT_BITS);
    }
    for (int index = 0; index < PROGRAM_COUNT; index++) {
        pad_bytes(&file.bytes, 1 << ALIGNMENT_BITS);
        put_bytes(&file, programs[index ^ are_swapped], "A program");
    }
    return file;
}
