// A program for macOS, which dyld loads at any address. An address is the base plus an offset in
// the file, up to the zeros.

#include "../base/sha256.h"
#include "../ir/arithmetic.h"
#include "mach_o.h"

#include <string.h>

#define BASE_ADDRESS 0x100000000U
#define LC_DYLD_INFO_ONLY 0x80000022U
#define LC_MAIN 0x80000028U

enum {
    LC_DYSYMTAB = 0xB,
    LC_LOAD_DYLINKER = 0xE,
    LC_UUID = 0x1B,
    LC_CODE_SIGNATURE = 0x1D,
    LC_BUILD_VERSION = 0x32
};

enum { UUID_SIZE = 16, ROOM_FOR_MORE_COMMANDS = 64, MACOS_11 = 11 << 16 };

static const struct {
    const char* name;
    const char* meaning;
    int rights;
} segment_kinds[SEGMENT_COUNT] = {
    {"__PAGEZERO", "The lowest 4 GiB, kept empty so that null pointers fail.", 0},
    {"__TEXT", "The headers, the code and the constants.", 5},
    {"__DATA", "All that can be written.", 3},
    {"__LINKEDIT", "The tables for dyld, the symbols and the signature.", 1}};

static const struct {
    const char* name;
    int segment;
    AreaId area;
    uint32_t flags;
} section_kinds[NO_AREA] = {{"__text", SEGMENT_TEXT, AREA_CODE, 0x80000400},
                            {"__const", SEGMENT_TEXT, AREA_CONSTANTS, 0},
                            {"__got", SEGMENT_DATA, AREA_CELLS, 6},
                            {"__data", SEGMENT_DATA, AREA_DATA, 0},
                            {"__bss", SEGMENT_DATA, AREA_ZEROS, 1}};

typedef struct {
    uint64_t address;
    int64_t memory_size;
    int64_t offset;
    int64_t file_size;
} MachSegment;

typedef struct {
    Image* image;
    MachSegment segments[SEGMENT_COUNT];
    LinkEdit edit;
    int64_t table_offsets[TABLE_COUNT];
    int64_t signature_offset;

    Output commands;
    int command_count;
    size_t command_start;
    size_t uuid_offset; // Among the commands.
} MachWriter;

static int64_t offset_of_area(const Area* area) {
    return (int64_t)(area->address - BASE_ADDRESS);
}

static void lay_out(MachWriter* writer, int64_t headers_size) {
    int64_t page_size = writer->image->target->processor->kind == ARM64 ? 0x4000 : 0x1000;
    MachSegment* segments = writer->segments;
    int section_numbers[NO_AREA];
    int64_t end = headers_size;
    segments[SEGMENT_PAGEZERO].memory_size = BASE_ADDRESS;
    for (int index = 0; index < NO_AREA; index++) {
        Area* area = &writer->image->areas[section_kinds[index].area];
        MachSegment* segment = &segments[section_kinds[index].segment];
        if (section_kinds[index].area == AREA_CELLS) {
            segment->offset = end = segments[SEGMENT_TEXT].file_size;
        }
        place_area(area, BASE_ADDRESS + (uint64_t)align_up(end, area->alignment));
        end = offset_of_area(area) + area->size;
        segment->address = BASE_ADDRESS + (uint64_t)segment->offset;
        segment->memory_size = align_up(end, page_size) - segment->offset;
        if (section_kinds[index].area != AREA_ZEROS) {
            segment->file_size = segment->memory_size;
        }
        section_numbers[section_kinds[index].area] = index + 1;
    }
    const MachSegment* data = &segments[SEGMENT_DATA];
    MachSegment* last = &segments[SEGMENT_LINKEDIT];
    writer->edit = write_link_edit(writer->image, data->address, section_numbers);
    last->address = data->address + (uint64_t)data->memory_size;
    last->offset = end = data->offset + data->file_size;
    for (TableId id = TABLE_REBASES; id < TABLE_COUNT; id++) {
        end = align_up(end, 8); // Newer dyld insists, even for the strings.
        writer->table_offsets[id] = end;
        end += size_of_output(&writer->edit.tables[id]);
    }
    writer->signature_offset = align_up(end, 16);
    pad_output_to(&writer->edit.tables[TABLE_STRINGS],
                  writer->signature_offset - writer->table_offsets[TABLE_STRINGS]);
    last->file_size =
        writer->signature_offset + size_of_signature(writer->signature_offset) - last->offset;
    last->memory_size = align_up(last->file_size, page_size);
}

static Output* open_command(MachWriter* writer, uint32_t kind, const char* label) {
    writer->command_count++;
    writer->command_start = writer->commands.bytes.size;
    open_part(&writer->commands, label);
    put_field(&writer->commands, 4, kind, "Kind");
    put_field(&writer->commands, 4, 0, "Size of this command");
    return &writer->commands;
}

static void close_command(MachWriter* writer) {
    Bytes* bytes = &writer->commands.bytes;
    pad_bytes(bytes, 8);
    write_integer(bytes->data + writer->command_start + 4, bytes->size - writer->command_start, 4);
    close_part(&writer->commands);
}

static void put_section_header(Output* command, const Image* image, int index) {
    AreaId id = section_kinds[index].area;
    const Area* area = &image->areas[id];
    open_part(command, label_of_area(id, section_kinds[index].name));
    put_text(command, 16, section_kinds[index].name, "Name");
    put_text(command, 16, segment_kinds[section_kinds[index].segment].name, "Segment");
    put_field(command, 8, area->address, "Address");
    put_field(command, 8, (uint64_t)area->size, "Size");
    put_field(command, 4, id == AREA_ZEROS ? 0 : (uint32_t)offset_of_area(area),
              "Offset in the file");
    put_field(command, 4, (uint64_t)exact_log2((uint64_t)area->alignment),
              "Alignment: As a power of two.");
    put_field(command, 8, 0, "Relocations: Only object files have them.");
    put_field(command, 4, section_kinds[index].flags, "Flags");
    extend_bytes(&command->bytes, 12);
    close_part(command);
}

static void put_segment(MachWriter* writer, int id) {
    const MachSegment* segment = &writer->segments[id];
    Output* command = open_command(
        writer, LC_SEGMENT_64, format("%s: %s", segment_kinds[id].name, segment_kinds[id].meaning));
    uint64_t section_count = 0;
    for (int index = 0; index < NO_AREA; index++) {
        section_count += section_kinds[index].segment == id;
    }
    put_text(command, 16, segment_kinds[id].name, "Name");
    put_field(command, 8, segment->address, "Address");
    put_field(command, 8, (uint64_t)segment->memory_size,
              "Size in memory: What the file lacks is zeros.");
    put_field(command, 8, (uint64_t)segment->offset, "Offset in the file");
    put_field(command, 8, (uint64_t)segment->file_size, "Size in the file");
    put_field(command, 4, (uint64_t)segment_kinds[id].rights,
              "Most rights: 1 to read, 2 to write, 4 to run.");
    put_field(command, 4, (uint64_t)segment_kinds[id].rights, "First rights");
    put_field(command, 4, section_count, "Number of sections");
    put_field(command, 4, 0, "Flags");
    for (int index = 0; index < NO_AREA; index++) {
        if (section_kinds[index].segment == id) {
            put_section_header(command, writer->image, index);
        }
    }
    close_command(writer);
}

static void put_extent(MachWriter* writer, TableId id, int entry_size, const char* what) {
    put_field(&writer->commands, 4, (uint64_t)writer->table_offsets[id],
              format("Offset of the %s", what));
    put_field(&writer->commands, 4,
              (uint64_t)(size_of_output(&writer->edit.tables[id]) / entry_size),
              format("%s of the %s", entry_size == 1 ? "Size" : "Number", what));
}

static void put_table_commands(MachWriter* writer) {
    Output* command =
        open_command(writer, LC_DYLD_INFO_ONLY, "LC_DYLD_INFO_ONLY: Where dyld's tables are.");
    put_extent(writer, TABLE_REBASES, 1, "rebases");
    put_extent(writer, TABLE_BINDINGS, 1, "bindings");
    extend_bytes(&command->bytes, 24); // No weak or lazy bindings, and no exports.
    close_command(writer);

    open_command(writer, LC_SYMTAB, "LC_SYMTAB: Where the symbols are.");
    put_extent(writer, TABLE_SYMBOLS, NLIST_SIZE, "symbols");
    put_extent(writer, TABLE_STRINGS, 1, "strings");
    close_command(writer);

    uint64_t locals = (uint64_t)writer->edit.local_count;
    uint64_t globals = (uint64_t)writer->edit.global_count;
    open_command(writer, LC_DYSYMTAB, "LC_DYSYMTAB: Which symbols are of which kind.");
    put_field(command, 4, 0, "First local");
    put_field(command, 4, locals, "Number of locals");
    put_field(command, 4, locals, "First global");
    put_field(command, 4, globals, "Number of globals");
    put_field(command, 4, locals + globals, "First import");
    put_field(command, 4, (uint64_t)writer->image->areas[AREA_CELLS].symbols.count,
              "Number of imports");
    extend_bytes(&command->bytes, 24); // Tables that only old libraries have.
    put_extent(writer, TABLE_CELLS, 4, "indirect symbols");
    extend_bytes(&command->bytes, 16);
    close_command(writer);
}

static void put_library(MachWriter* writer, int index) {
    enum { OFFSET_OF_PATH = 24, VERSION_1 = 1 << 16 };

    const char* path = writer->image->libraries.items[index];
    Output* command = open_command(
        writer, LC_LOAD_DYLIB, format("LC_LOAD_DYLIB: Library number %d, %s.", index + 1, path));
    put_field(command, 4, OFFSET_OF_PATH, "Offset of the path");
    put_field(command, 4, 2, "Time of its build: Unused.");
    put_field(command, 4, VERSION_1, "Its version");
    put_field(command, 4, 0, "Oldest version that will do");
    put_text(command, strlen(path) + 1, path, "Path");
    close_command(writer);
}

// Their sizes do not depend on addresses, so they are written before the layout and after it.
static void write_commands(MachWriter* writer) {
    writer->commands = (Output){0};
    writer->command_count = 0;
    for (int id = 0; id < SEGMENT_COUNT; id++) {
        put_segment(writer, id);
    }
    put_table_commands(writer);

    Output* command = open_command(writer, LC_LOAD_DYLINKER,
                                   "LC_LOAD_DYLINKER: The loader, which macOS starts first.");
    put_field(command, 4, 12, "Offset of the path");
    put_text(command, sizeof "/usr/lib/dyld", "/usr/lib/dyld", "Path");
    close_command(writer);

    open_command(writer, LC_UUID, "LC_UUID: Tells this program from any other.");
    writer->uuid_offset = command->bytes.size;
    put_bytes(command, (Bytes){(char[UUID_SIZE]){0}, UUID_SIZE}, "UUID: From a hash of the file.");
    close_command(writer);

    open_command(writer, LC_BUILD_VERSION, "LC_BUILD_VERSION: The system that it is for.");
    put_field(command, 4, 1, "Platform: 1 is macOS.");
    put_field(command, 4, MACOS_11, "Oldest version: 11.0.");
    put_field(command, 4, MACOS_11, "Version of the SDK: It selects how strict dyld is.");
    put_field(command, 4, 0, "Number of tools");
    close_command(writer);

    open_command(writer, LC_MAIN, "LC_MAIN: The function that dyld calls.");
    put_field(command, 8, writer->image->entry->address - BASE_ADDRESS,
              "Entry point: Its offset in the file.");
    put_field(command, 8, 0, "Size of the stack: 0 is the usual 8 MiB.");
    close_command(writer);

    for (int index = 0; index < writer->image->libraries.count; index++) {
        put_library(writer, index);
    }
    open_command(writer, LC_CODE_SIGNATURE, "LC_CODE_SIGNATURE: Where the signature is.");
    put_field(command, 4, (uint64_t)writer->signature_offset, "Offset in the file");
    put_field(command, 4, (uint64_t)size_of_signature(writer->signature_offset), "Size");
    close_command(writer);
}

static void put_header(Output* file, const MachWriter* writer) {
    const Target* target = writer->image->target;
    open_part(file, "Mach-O header: What the file is.");
    put_field(file, 4, MH_MAGIC_64, "Magic");
    put_field(file, 4, mach_o_processor_of(target),
              "Processor: 0x1000007 is x86-64, and 0x100000C arm64.");
    put_field(file, 4, target->processor->kind == ARM64 ? 0 : 3, "Model: Any of that processor.");
    put_field(file, 4, MH_EXECUTE, "Type: 2 is an executable.");
    put_field(file, 4, (uint64_t)writer->command_count, "Number of load commands");
    put_field(file, 4, writer->commands.bytes.size, "Size of the load commands");
    put_field(file, 4, 0x200085, "Flags: It may be moved, and each import names its library.");
    put_field(file, 4, 0, "Unused");
    close_part(file);
}

// Six of its bits say that it was made from a hash (RFC 4122).
static void fill_in_uuid(Output* file, size_t offset) {
    char digest[SHA256_SIZE];
    sha256(file->bytes.data, file->bytes.size, digest);
    digest[6] = (char)((digest[6] & 0x0F) | 0x50);
    digest[8] = (char)((digest[8] & 0x3F) | 0x80);
    memcpy(file->bytes.data + offset, digest, UUID_SIZE);
}

Output write_mach_o(Image* image) {
    static const char* const table_labels[TABLE_COUNT] = {
        "Rebases: Addresses that dyld corrects, since it moves the program.",
        "Bindings: The imports, each with its library and where its address goes.",
        "Symbols: Addresses of functions and variables, for debuggers.",
        "Indirect symbols: Which import each cell is for.", "Strings: The symbols' names."};
    MachWriter writer = {image};
    write_commands(&writer);
    lay_out(&writer, MACH_HEADER_SIZE + size_of_output(&writer.commands) + ROOM_FOR_MORE_COMMANDS);
    write_commands(&writer);
    relocate_image(image);

    Output file = {0};
    put_header(&file, &writer);
    put_output(&file, &writer.commands,
               "Load commands: What to load where, and with which libraries.");
    for (int index = 0; section_kinds[index].area != AREA_ZEROS; index++) {
        AreaId id = section_kinds[index].area;
        pad_output_to(&file, offset_of_area(&image->areas[id]));
        open_part(&file, label_of_area(id, section_kinds[index].name));
        put_area(&file, &image->areas[id]);
        close_part(&file);
    }
    for (TableId id = TABLE_REBASES; id < TABLE_COUNT; id++) {
        pad_output_to(&file, writer.table_offsets[id]);
        put_output(&file, &writer.edit.tables[id], table_labels[id]);
    }
    fill_in_uuid(&file, MACH_HEADER_SIZE + writer.uuid_offset);
    put_signature(&file, writer.segments[SEGMENT_TEXT].file_size);
    return file;
}
