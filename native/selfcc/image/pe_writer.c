// A console program for Windows, which may be loaded at any address.

#include "pe.h"

enum { MEMORY_ALIGNMENT = 0x1000, FILE_ALIGNMENT = 0x200, HEADERS_SIZE = 0x400 };

enum { COFF_SYMBOL_SIZE = 18, DIRECTORY_COUNT = 16, STACK_SIZE = 8 << 20 };

typedef enum { TEXT, RDATA, DATA, IDATA, XDATA, PDATA, RELOC, PE_SECTION_COUNT } PeSectionId;

typedef struct {
    const char* name;
    const char* label;
    uint32_t flags;
    Output contents;
    int64_t memory_size;
    uint64_t address;
    int64_t offset;
} PeSection;

#define RUNNABLE 0x60000020U
#define READ_ONLY 0x40000040U
#define WRITABLE 0xC0000040U
#define DISCARDED 0x02000000U

static int64_t file_size_of(const PeSection* section) {
    return align_up(size_of_output(&section->contents), FILE_ALIGNMENT);
}

// Each starts after the one before it. An empty one would not be valid.
static PeSection* place_section(PeSection* sections, PeSectionId id) {
    sections[id].address = PE_BASE_ADDRESS + MEMORY_ALIGNMENT;
    if (id != TEXT) {
        PeSection* earlier = &sections[id - 1];
        earlier->memory_size =
            larger(larger(earlier->memory_size, size_of_output(&earlier->contents)), 1);
        sections[id].address =
            earlier->address + (uint64_t)align_up(earlier->memory_size, MEMORY_ALIGNMENT);
    }
    return &sections[id];
}

static void place_areas(Image* image, PeSection* sections) {
    static const AreaId areas[] = {
        [TEXT] = AREA_CODE, [RDATA] = AREA_CONSTANTS, [DATA] = AREA_DATA};
    for (PeSectionId id = TEXT; id <= DATA; id++) {
        place_area(&image->areas[areas[id]], place_section(sections, id)->address);
        sections[id].memory_size = image->areas[areas[id]].size;
        sections[id].label = label_of_area(areas[id], sections[id].name);
    }
    Area* zeros = &image->areas[AREA_ZEROS];
    int64_t start = align_up(sections[DATA].memory_size, zeros->alignment);
    place_area(zeros, sections[DATA].address + (uint64_t)start);
    sections[DATA].memory_size = start + zeros->size;
}

// Returns where the last one ends in the file.
static int64_t fill_sections(Image* image, PeSection* sections) {
    place_areas(image, sections);
    sections[IDATA].contents = write_pe_imports(image, place_section(sections, IDATA)->address);
    place_section(sections, XDATA)->contents = write_unwind_codes(image);
    place_section(sections, PDATA)->contents = write_function_table(image, sections[XDATA].address);
    place_section(sections, RELOC)->contents = write_base_relocations(image);
    sections[RELOC].memory_size = size_of_output(&sections[RELOC].contents);
    relocate_image(image);
    put_area(&sections[TEXT].contents, &image->areas[AREA_CODE]);
    put_area(&sections[RDATA].contents, &image->areas[AREA_CONSTANTS]);
    put_area(&sections[DATA].contents, &image->areas[AREA_DATA]);
    int64_t offset = HEADERS_SIZE;
    for (PeSectionId id = TEXT; id < PE_SECTION_COUNT; id++) {
        sections[id].offset = file_size_of(&sections[id]) > 0 ? offset : 0;
        offset += file_size_of(&sections[id]);
    }
    return offset;
}

// Every name is kept in the strings, which start with their size.
static void write_symbols(const Image* image, const PeSection* sections, Bytes* table,
                          Bytes* strings) {
    enum { FUNCTION = 0x20, EXTERNAL = 2, STATIC = 3 };

    static const PeSectionId section_of_area[] = {RDATA, TEXT, IDATA, DATA, DATA};
    extend_bytes(strings, 4);
    for (int index = 0; index < image->symbols.count; index++) {
        const Symbol* symbol = image->symbols.items[index];
        if (has_listed_name(symbol)) {
            PeSectionId id = section_of_area[area_of(image, symbol)];
            extend_bytes(table, 4);
            append_integer(table, (uint64_t)append_string(strings, symbol->name->text), 4);
            append_integer(table, symbol->address - sections[id].address, 4);
            append_integer(table, id + 1, 2);
            append_integer(table, id == TEXT ? FUNCTION : 0, 2);
            append_integer(table, symbol->is_global ? EXTERNAL : STATIC, 2);
        }
    }
    write_integer(strings->data, strings->size, 4);
}

static void put_first_headers(Output* file, const Image* image, int64_t symbols_offset,
                              size_t symbol_count) {
    open_part(file, "DOS header: All that is left of it is where the real one is.");
    put_text(file, 2, "MZ", "Magic");
    pad_output_to(file, OFFSET_OF_PE_OFFSET);
    put_field(file, 4, OFFSET_OF_PE_OFFSET + 4, "Offset of the PE header");
    close_part(file);

    open_part(file, "PE header: What the file is.");
    put_text(file, 4, "PE", "Magic");
    put_field(file, 2, (uint64_t)pe_machine_of(image->target),
              "Processor: 0x8664 is x86-64, and 0xAA64 arm64.");
    put_field(file, 2, PE_SECTION_COUNT, "Number of sections");
    put_field(file, 4, 0, "Time of the build: Left out, so that every build is the same.");
    put_field(file, 4, (uint64_t)symbols_offset, "Offset of the symbols");
    put_field(file, 4, symbol_count, "Number of symbols");
    put_field(file, 2, 112 + 8 * DIRECTORY_COUNT, "Size of the optional header");
    put_field(file, 2, 0x22, "Flags: An executable, that can use addresses above 2 GiB.");
    close_part(file);
}

static void put_directories(Output* file, const Image* image, const PeSection* sections) {
    int64_t cells_size = size_of_pe_cells(image);

    const struct {
        const char* label;
        uint64_t address;
        int64_t size;
    } directories[DIRECTORY_COUNT] = {
        [1] = {"Imports", sections[IDATA].address + (uint64_t)cells_size,
               IMPORT_DESCRIPTOR_SIZE * (image->libraries.count + 1)},
        [3] = {"Functions, for exceptions", sections[PDATA].address, sections[PDATA].memory_size},
        [5] = {"Base relocations", sections[RELOC].address, sections[RELOC].memory_size},
        [12] = {"Import addresses", sections[IDATA].address, cells_size}};

    open_part(file, "Directories: Where the loader's tables are. Most of the 16 are unused.");
    for (int index = 0; index < DIRECTORY_COUNT; index++) {
        if (directories[index].label) {
            open_part(file, directories[index].label);
            put_field(file, 4, relative_address(directories[index].address), "Address");
            put_field(file, 4, (uint64_t)directories[index].size, "Size");
            close_part(file);
        } else {
            extend_bytes(&file->bytes, 8);
        }
    }
    close_part(file);
}

static void put_optional_header(Output* file, const Image* image, const PeSection* sections) {
    enum { WINDOWS_8 = 6 | 2 << 16 };

    int64_t data_size = 0;
    for (PeSectionId id = RDATA; id < PE_SECTION_COUNT; id++) {
        data_size += file_size_of(&sections[id]);
    }
    uint64_t end =
        sections[RELOC].address + (uint64_t)align_up(sections[RELOC].memory_size, MEMORY_ALIGNMENT);
    open_part(file, "Optional header: How to load it. A program must have one.");
    put_field(file, 2, 0x20B, "Magic: 0x20B is PE32+, with 64-bit addresses.");
    put_field(file, 2, 0, "Version of the linker");
    put_field(file, 4, (uint64_t)file_size_of(&sections[TEXT]), "Size of the code");
    put_field(file, 4, (uint64_t)data_size, "Size of the data");
    put_field(file, 4, 0, "Size of sections of zeros");
    put_field(file, 4, relative_address(image->entry->address),
              "Entry point: The first instruction to run.");
    put_field(file, 4, relative_address(sections[TEXT].address), "Address of the code");
    put_field(file, 8, PE_BASE_ADDRESS,
              "Base: Where it would like to be. Other addresses count from here.");
    put_field(file, 4, MEMORY_ALIGNMENT, "Alignment of sections in memory");
    put_field(file, 4, FILE_ALIGNMENT, "Alignment of sections in the file");
    put_field(file, 4, WINDOWS_8, "Oldest system: 6.2 is Windows 8.");
    put_field(file, 4, 0, "Version of the program");
    put_field(file, 4, WINDOWS_8, "Oldest subsystem");
    put_field(file, 4, 0, "Unused");
    put_field(file, 4, relative_address(end), "Size in memory");
    put_field(file, 4, HEADERS_SIZE, "Size of the headers");
    put_field(file, 4, 0, "Checksum: Only drivers need one.");
    put_field(file, 2, 3, "Subsystem: 3 is a Windows console.");
    put_field(file, 2, 0x8160, "Flags: It may be moved anywhere, and its data cannot be run.");
    put_field(file, 8, STACK_SIZE, "Stack to reserve");
    put_field(file, 8, MEMORY_ALIGNMENT,
              "Stack to commit: The rest comes as each page is touched.");
    put_field(file, 8, 1 << 20, "Heap to reserve");
    put_field(file, 8, MEMORY_ALIGNMENT, "Heap to commit");
    put_field(file, 4, 0, "Unused");
    put_field(file, 4, DIRECTORY_COUNT, "Number of directories");
    put_directories(file, image, sections);
    close_part(file);
}

static void put_section_header(Output* file, const PeSection* section) {
    open_part(file, section->name);
    put_text(file, 8, section->name, "Name");
    put_field(file, 4, (uint64_t)section->memory_size,
              "Size in memory: What the file lacks is zeros.");
    put_field(file, 4, relative_address(section->address), "Address");
    put_field(file, 4, (uint64_t)file_size_of(section), "Size in the file");
    put_field(file, 4, (uint64_t)section->offset, "Offset in the file");
    extend_bytes(&file->bytes, 12);
    put_field(file, 4, section->flags,
              "Flags: The top three bits allow writing, reading and running.");
    close_part(file);
}

Output write_pe(Image* image) {
    PeSection sections[PE_SECTION_COUNT] = {
        {".text", NULL, RUNNABLE},
        {".rdata", NULL, READ_ONLY},
        {".data", NULL, WRITABLE},
        {".idata", ".idata: The imports, by library and name.", WRITABLE},
        {".xdata", ".xdata: Unwind codes, which say how to undo each prologue.", READ_ONLY},
        {".pdata", ".pdata: Where each function is, so that the stack can be walked.", READ_ONLY},
        {".reloc", ".reloc: Addresses to correct if the program is moved.", READ_ONLY | DISCARDED}};
    int64_t end = fill_sections(image, sections);
    Bytes symbols = {0};
    Bytes strings = {0};
    write_symbols(image, sections, &symbols, &strings);

    Output file = {0};
    put_first_headers(&file, image, end, symbols.size / COFF_SYMBOL_SIZE);
    put_optional_header(&file, image, sections);
    open_part(&file, "Sections: What to load where.");
    for (PeSectionId id = TEXT; id < PE_SECTION_COUNT; id++) {
        put_section_header(&file, &sections[id]);
    }
    close_part(&file);
    for (PeSectionId id = TEXT; id < PE_SECTION_COUNT; id++) {
        if (sections[id].offset != 0) {
            pad_output_to(&file, sections[id].offset);
            put_output(&file, &sections[id].contents, sections[id].label);
        }
    }
    pad_output_to(&file, end);
    put_bytes(&file, symbols, "Symbols: Addresses of functions and variables, for debuggers.");
    put_bytes(&file, strings, "Strings: The symbols' names.");
    return file;
}
