// What dyld reads as it loads a program, and the symbols. dyld's two tables are programs: opcodes
// set its registers, and one then acts on them. An opcode's low four bits may hold a small operand.

#include "mach_o.h"

enum { POINTER_TYPE = 1 };

static void add_rebase(Bytes* program, uint64_t offset) {
    enum { SET_TYPE = 0x10, SET_SEGMENT_AND_OFFSET = 0x20, REBASE_TIMES = 0x50 };

    if (program->size == 0) {
        append_byte(program, SET_TYPE | POINTER_TYPE);
    }
    append_byte(program, SET_SEGMENT_AND_OFFSET | SEGMENT_DATA);
    append_varint(program, (int64_t)offset, false);
    append_byte(program, REBASE_TIMES | 1);
}

// Libraries are numbered from 1, and an import is looked for in its own alone.
static void put_binding(Output* table, const Image* image, LoaderFixup fixup, uint64_t offset) {
    enum {
        SET_LIBRARY = 0x20,
        SET_NAME = 0x40,
        SET_TYPE = 0x50,
        SET_ADDEND = 0x60,
        SET_SEGMENT_AND_OFFSET = 0x70,
        BIND = 0x90
    };

    const Import* import = &fixup.import->import;
    Bytes program = {0};
    append_byte(&program, SET_LIBRARY);
    append_varint(&program, 1 + index_of_library(image, fixup.import), false);
    append_byte(&program, SET_NAME);
    append_string(&program, format("_%s", import->name));
    append_byte(&program, SET_TYPE | POINTER_TYPE);
    append_byte(&program, SET_ADDEND);
    append_varint(&program, fixup.addend, true);
    append_byte(&program, SET_SEGMENT_AND_OFFSET | SEGMENT_DATA);
    append_varint(&program, (int64_t)offset, false);
    append_byte(&program, BIND);
    put_bytes(table, program, format("_%s: From %s.", import->name, import->library));
}

static void write_fixups(LinkEdit* edit, const Image* image, uint64_t data_address) {
    LoaderFixups fixups = fixups_for_loader(image);
    for (int index = 0; index < fixups.count; index++) {
        LoaderFixup fixup = fixups.items[index];
        if (fixup.import) {
            put_binding(&edit->tables[TABLE_BINDINGS], image, fixup, fixup.place - data_address);
        } else {
            add_rebase(&edit->tables[TABLE_REBASES].bytes, fixup.place - data_address);
        }
    }
    // A zero ends each.
    append_byte(&edit->tables[TABLE_REBASES].bytes, 0);
    append_byte(&edit->tables[TABLE_BINDINGS].bytes, 0);
}

// C's names get an underscore.
static void add_symbol(LinkEdit* edit, const char* name, int type, int section, int library,
                       uint64_t address) {
    Bytes* table = &edit->tables[TABLE_SYMBOLS].bytes;
    int name_offset = append_string(&edit->tables[TABLE_STRINGS].bytes, format("_%s", name));
    append_integer(table, (uint64_t)name_offset, 4);
    append_byte(table, type);
    append_byte(table, section);
    append_integer(table, (uint64_t)library << 8, 2);
    append_integer(table, address, 8);
}

// Returns how many there are.
static int add_own_symbols(LinkEdit* edit, const Image* image, const int* section_numbers,
                           bool are_global) {
    int count = 0;
    for (int index = 0; index < image->symbols.count; index++) {
        const Symbol* symbol = image->symbols.items[index];
        if (has_listed_name(symbol) && symbol->is_global == are_global) {
            add_symbol(edit, symbol->name->text, N_SECT | (are_global ? N_EXT : 0),
                       section_numbers[area_of(image, symbol)], 0, symbol->address);
            count++;
        }
    }
    return count;
}

LinkEdit write_link_edit(const Image* image, uint64_t data_address, const int* section_numbers) {
    LinkEdit edit = {0};
    write_fixups(&edit, image, data_address);
    append_string(&edit.tables[TABLE_STRINGS].bytes, " ");
    edit.local_count = add_own_symbols(&edit, image, section_numbers, false);
    edit.global_count = add_own_symbols(&edit, image, section_numbers, true);
    const Symbols* imports = &image->areas[AREA_CELLS].symbols;
    for (int index = 0; index < imports->count; index++) {
        const Symbol* import = imports->items[index];
        add_symbol(&edit, import->import.name, N_EXT, 0, 1 + index_of_library(image, import), 0);
        append_integer(&edit.tables[TABLE_CELLS].bytes,
                       (uint64_t)edit.local_count + (uint64_t)(edit.global_count + index), 4);
    }
    for (TableId id = TABLE_REBASES; id < TABLE_COUNT; id++) {
        pad_bytes(&edit.tables[id].bytes, id == TABLE_CELLS ? 4 : 8);
    }
    return edit;
}
