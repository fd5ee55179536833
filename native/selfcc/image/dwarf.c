#include "dwarf.h"

#include "../base/runtime_pack.h"

#include <string.h>

enum { DWARF_VERSION = 4, ADDRESS_SIZE = 8 };

// The line table is a program for a small machine, whose registers are an address, a file and a
// line.
enum { EXTENDED = 0, ADVANCE_PC = 2, ADVANCE_LINE, SET_FILE, END_SEQUENCE = 1, SET_ADDRESS };

// Each opcode from FIRST_SPECIAL on advances both the address and the line, and adds a row.
enum { LEAST_LINE_STEP = -5, LINE_STEPS = 14, FIRST_SPECIAL = 13, LONGEST_SPECIAL_STEP = 16 };

typedef struct {
    const Image* image;
    LIST(const char*) files; // Numbered from 1.
    Bytes program;
    int offset;
    int file;
    int line;
} LineWriter;

static int number_of_file(LineWriter* writer, const char* path) {
    path = writer->image->lines == LINES_WITH_PATHS ? path : file_name_in(path);
    for (int index = writer->files.count - 1; index >= 0; index--) {
        if (strcmp(writer->files.items[index], path) == 0) {
            return index + 1;
        }
    }
    PUSH(writer->files, path);
    return writer->files.count;
}

static void add_row(LineWriter* writer, int offset, int file, int line) {
    Bytes* program = &writer->program;
    int64_t line_step = (int64_t)line - writer->line;
    int step = offset - writer->offset;
    if (file != writer->file) {
        append_byte(program, SET_FILE);
        append_varint(program, file, false);
    }
    if (line_step < LEAST_LINE_STEP || line_step >= LEAST_LINE_STEP + LINE_STEPS) {
        append_byte(program, ADVANCE_LINE);
        append_varint(program, line_step, true);
        line_step = 0;
    }
    if (step > LONGEST_SPECIAL_STEP) {
        append_byte(program, ADVANCE_PC);
        append_varint(program, step, false);
        step = 0;
    }
    append_byte(program, FIRST_SPECIAL + (int)line_step - LEAST_LINE_STEP + LINE_STEPS * step);
    writer->offset = offset;
    writer->file = file;
    writer->line = line;
}

static void add_extended(Bytes* program, int opcode, int operand_size) {
    append_byte(program, EXTENDED);
    append_byte(program, 1 + operand_size);
    append_byte(program, opcode);
}

// A debugger takes the second row for the end of the prologue, so that one is always there.
static void add_sequence(LineWriter* writer, const Symbol* function) {
    add_extended(&writer->program, SET_ADDRESS, ADDRESS_SIZE);
    append_integer(&writer->program, function->address, ADDRESS_SIZE);
    writer->offset = 0;
    writer->file = 1;
    writer->line = 1;
    const char* path = NULL;
    for (int index = 0, file = 0; index < function->origins.count; index++) {
        CodeOrigin origin = function->origins.items[index];
        Position position = position_of(origin.location);
        if (is_runtime_path(position.path)) {
            continue;
        }
        file = position.path == path ? file : number_of_file(writer, position.path);
        path = position.path;
        if (index < 2 || file != writer->file || position.line != writer->line) {
            add_row(writer, origin.offset, file, position.line);
        }
    }
    append_byte(&writer->program, ADVANCE_PC);
    append_varint(&writer->program, function->size - function->constants_size - writer->offset,
                  false);
    add_extended(&writer->program, END_SEQUENCE, 0);
}

static Bytes with_length(Bytes contents) {
    Bytes unit = {0};
    append_integer(&unit, contents.size, 4);
    append_bytes(&unit, contents.data, contents.size);
    return unit;
}

static Bytes line_table(const LineWriter* writer) {
    static const char operand_counts[FIRST_SPECIAL - 1] = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};
    Bytes header = {0};
    append_text(&header, "\1\1\1"); // Addresses count bytes, and every row starts a statement.
    append_byte(&header, LEAST_LINE_STEP);
    append_byte(&header, LINE_STEPS);
    append_byte(&header, FIRST_SPECIAL);
    append_bytes(&header, operand_counts, sizeof operand_counts);
    append_byte(&header, 0); // No folders.
    for (int index = 0; index < writer->files.count; index++) {
        append_string(&header, *writer->files.items[index] ? writer->files.items[index] : "?");
        extend_bytes(&header, 3); // Its folder, time and size are unknown.
    }
    append_byte(&header, 0);

    Bytes table = {0};
    append_integer(&table, DWARF_VERSION, 2);
    append_integer(&table, header.size, 4);
    append_bytes(&table, header.data, header.size);
    append_bytes(&table, writer->program.data, writer->program.size);
    return with_length(table);
}

// Entries have no tags or field names of their own. They name one of these forms.
enum { UNIT_FORM = 1, FUNCTION_FORM };

static Bytes abbreviations(void) {
    enum { COMPILE_UNIT = 0x11, SUBPROGRAM = 0x2E };

    enum { NAME = 3, STMT_LIST = 0x10, LOW_PC, HIGH_PC, LANGUAGE, PRODUCER = 0x25 };

    enum { ADDR = 1, DATA4 = 6, STRING = 8, DATA1 = 0x0B, SEC_OFFSET = 0x17 };

    // clang-format off
    static const char forms[] = {
        UNIT_FORM, COMPILE_UNIT, true, // It has children.
        NAME, STRING, LOW_PC, ADDR, HIGH_PC, DATA4,
        PRODUCER, STRING, LANGUAGE, DATA1, STMT_LIST, SEC_OFFSET, 0, 0,
        FUNCTION_FORM, SUBPROGRAM, false,
        NAME, STRING, LOW_PC, ADDR, HIGH_PC, DATA4, 0, 0,
        0};
    // clang-format on
    Bytes bytes = {0};
    append_bytes(&bytes, forms, sizeof forms);
    return bytes;
}

static void add_entry(Bytes* entries, int form, const char* name, uint64_t address, int64_t size) {
    append_byte(entries, form);
    append_string(entries, name);
    append_integer(entries, address, ADDRESS_SIZE);
    append_integer(entries, (uint64_t)size, 4);
}

// One unit stands for the whole program.
Dwarf write_dwarf(const Image* image) {
    enum { LANGUAGE_C99 = 0x0C };

    const Area* code = &image->areas[AREA_CODE];
    LineWriter writer = {image};
    Bytes functions = {0};
    for (int index = 0; index < code->symbols.count; index++) {
        const Symbol* symbol = code->symbols.items[index];
        if (symbol->function && !symbol->function->is_of_runtime) {
            add_sequence(&writer, symbol);
            add_entry(&functions, FUNCTION_FORM, symbol->name->text, symbol->address,
                      symbol->size - symbol->constants_size);
        }
    }
    Bytes unit = {0};
    append_integer(&unit, DWARF_VERSION, 2);
    append_integer(&unit, 0, 4); // Where its abbreviations start.
    append_byte(&unit, ADDRESS_SIZE);
    add_entry(&unit, UNIT_FORM, writer.files.count > 0 ? writer.files.items[0] : "?", code->address,
              code->size);
    append_string(&unit, "selfcc");
    append_byte(&unit, LANGUAGE_C99);
    append_integer(&unit, 0, 4); // Where its line table starts.
    append_bytes(&unit, functions.data, functions.size);
    append_byte(&unit, 0);
    return (Dwarf){abbreviations(), with_length(unit), line_table(&writer)};
}
