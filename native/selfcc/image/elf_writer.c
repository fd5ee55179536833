// An executable at a fixed address, in three segments: constants, code, and variables.

#include "dwarf.h"
#include "elf.h"

#include <string.h>

enum { USUAL_ADDRESS = 0x400000, FILE_PAGE_SIZE = 0x1000, MOST_SEGMENTS = 7 };

enum { PT_LOAD = 1, PT_DYNAMIC, PT_INTERP, PT_PHDR = 6, PT_GNU_STACK = 0x6474E551 };

enum { PF_X = 1, PF_W = 2, PF_R = 4 };

static const struct {
    const char* name;
    const char* meaning; // Null if it holds an area.
    int type;
    int flags;
    SectionId link;
    int entry_size;
} section_kinds[SECTION_COUNT] = {
    [NO_SECTION] = {"", ""},
    [SECTION_INTERP] = {".interp", "The dynamic loader, which Linux starts first.", SHT_PROGBITS,
                        SHF_ALLOC},
    [SECTION_HASH] = {".hash", "Finds exports by name. There are none.", SHT_HASH, SHF_ALLOC,
                      SECTION_DYNSYM, 4},
    [SECTION_DYNSYM] = {".dynsym", "The imports.", SHT_DYNSYM, SHF_ALLOC, SECTION_DYNSTR,
                        ELF_SYMBOL_SIZE},
    [SECTION_DYNSTR] = {".dynstr", "The names of imports and libraries.", SHT_STRTAB, SHF_ALLOC},
    [SECTION_VERSYM] = {".gnu.version", "Which version of each import is wanted.", SHT_GNU_VERSYM,
                        SHF_ALLOC, SECTION_DYNSYM, 2},
    [SECTION_VERNEED] = {".gnu.version_r", "Which library has each version.", SHT_GNU_VERNEED,
                         SHF_ALLOC, SECTION_DYNSTR},
    [SECTION_RELA] = {".rela.dyn", "Where the loader writes the imports' addresses.", SHT_RELA,
                      SHF_ALLOC, SECTION_DYNSYM, ELF_RELOCATION_SIZE},
    [SECTION_RODATA] = {".rodata", NULL, SHT_PROGBITS, SHF_ALLOC},
    [SECTION_TEXT] = {".text", NULL, SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR},
    [SECTION_DYNAMIC] = {".dynamic", "The libraries to load, and where the loader's tables are.",
                         SHT_DYNAMIC, SHF_ALLOC | SHF_WRITE, SECTION_DYNSTR, DYNAMIC_ENTRY_SIZE},
    [SECTION_GOT] = {".got", NULL, SHT_PROGBITS, SHF_ALLOC | SHF_WRITE, NO_SECTION, 8},
    [SECTION_DATA] = {".data", NULL, SHT_PROGBITS, SHF_ALLOC | SHF_WRITE},
    [SECTION_BSS] = {".bss", NULL, SHT_NOBITS, SHF_ALLOC | SHF_WRITE},
    [SECTION_COMMENT] = {".comment", "The compiler, the target and the way.", SHT_PROGBITS},
    [SECTION_DEBUG_ABBREV] = {".debug_abbrev", "DWARF: the forms of the entries that follow.",
                              SHT_PROGBITS},
    [SECTION_DEBUG_INFO] = {".debug_info", "DWARF: where each function is.", SHT_PROGBITS},
    [SECTION_DEBUG_LINE] = {".debug_line", "DWARF: the source line of each instruction.",
                            SHT_PROGBITS},
    [SECTION_SYMTAB] = {".symtab", "Addresses of functions and variables, for debuggers.",
                        SHT_SYMTAB, 0, SECTION_STRTAB, ELF_SYMBOL_SIZE},
    [SECTION_STRTAB] = {".strtab", "The symbols' names.", SHT_STRTAB},
    [SECTION_SHSTRTAB] = {".shstrtab", "The sections' names.", SHT_STRTAB}};

static const SectionId section_of_area[NO_AREA] = {SECTION_RODATA, SECTION_TEXT, SECTION_GOT,
                                                   SECTION_DATA, SECTION_BSS};

// Linux on arm64 may have pages of 64 KiB.
static int64_t memory_page_size(const Image* image) {
    return image->target->processor->kind == ARM64 && !image->is_bare ? 0x10000 : FILE_PAGE_SIZE;
}

static uint64_t base_address(const Image* image) {
    return image->is_bare ? image->bare_address : USUAL_ADDRESS;
}

static void choose_sections(const Image* image, Section* sections) {
    int count = 0;
    for (SectionId id = NO_SECTION; id < SECTION_COUNT; id++) {
        bool is_for_loader = (id >= SECTION_INTERP && id <= SECTION_RELA) ||
                             id == SECTION_DYNAMIC || id == SECTION_GOT;
        bool is_for_debugger = id >= SECTION_DEBUG_ABBREV && id <= SECTION_DEBUG_LINE;
        sections[id].is_present = (!is_for_loader || image->libraries.count > 0) &&
                                  (!is_for_debugger || image->lines != NO_LINES);
        sections[id].index = sections[id].is_present ? count++ : 0;
        sections[id].alignment = is_for_debugger || id == SECTION_COMMENT ? 1 : 8;
        sections[id].label = format("%s: %s", section_kinds[id].name,
                                    section_kinds[id].meaning ? section_kinds[id].meaning : "");
    }
    for (AreaId id = AREA_CONSTANTS; id < NO_AREA; id++) {
        Section* section = &sections[section_of_area[id]];
        section->size = image->areas[id].size;
        section->alignment = image->areas[id].alignment;
        section->label = label_of_area(id, section_kinds[section_of_area[id]].name);
    }
}

// A file is mapped by whole pages, so an address and its offset must lie alike in theirs. Where
// pages are large, each segment skips one in memory instead of wasting one in the file.
static void lay_out(Image* image, Section* sections) {
    int64_t offset = ELF_HEADER_SIZE + MOST_SEGMENTS * SEGMENT_HEADER_SIZE;
    uint64_t base = base_address(image);
    for (SectionId id = SECTION_INTERP; id <= SECTION_BSS; id++) {
        Section* section = &sections[id];
        bool starts_segment = id == SECTION_TEXT || id == SECTION_DYNAMIC;
        if (starts_segment && memory_page_size(image) > FILE_PAGE_SIZE) {
            base += (uint64_t)memory_page_size(image);
        }
        section->size = larger(section->size, size_of_output(&section->contents));
        section->offset = align_up(offset, starts_segment ? FILE_PAGE_SIZE : section->alignment);
        section->address = base + (uint64_t)section->offset;
        offset = section->offset + section->size;
    }
    for (AreaId id = AREA_CONSTANTS; id < NO_AREA; id++) {
        place_area(&image->areas[id], sections[section_of_area[id]].address);
    }
}

int add_elf_string(Section* strings, const char* text) {
    return append_string(&strings->contents.bytes, text);
}

void add_elf_symbol(Section* table, int name, int binding, int type, int section_index,
                    uint64_t address, int64_t size) {
    Bytes* bytes = &table->contents.bytes;
    append_integer(bytes, (uint64_t)name, 4);
    append_integer(bytes, (uint64_t)(binding << 4 | type), 2);
    append_integer(bytes, (uint64_t)section_index, 2);
    append_integer(bytes, address, 8);
    append_integer(bytes, (uint64_t)size, 8);
}

// For debuggers, and for explaining how two programs differ. The local symbols must come first.
static void write_symbol_table(const Image* image, Section* sections) {
    Section* table = &sections[SECTION_SYMTAB];
    add_elf_symbol(table, add_elf_string(&sections[SECTION_STRTAB], ""), 0, 0, 0, 0, 0);
    for (int binding = STB_LOCAL; binding <= STB_GLOBAL; binding++) {
        table->info = (int)(size_of_output(&table->contents) / ELF_SYMBOL_SIZE);
        for (int index = 0; index < image->symbols.count; index++) {
            const Symbol* symbol = image->symbols.items[index];
            if (has_listed_name(symbol) && symbol->is_global == (binding == STB_GLOBAL)) {
                add_elf_symbol(table, add_elf_string(&sections[SECTION_STRTAB], symbol->name->text),
                               binding, symbol->kind == SYMBOL_CODE ? STT_FUNC : STT_OBJECT,
                               sections[section_of_area[area_of(image, symbol)]].index,
                               symbol->address, symbol->size - symbol->constants_size);
            }
        }
    }
}

static void fill_sections(const Image* image, Section* sections) {
    for (AreaId id = AREA_CONSTANTS; id < AREA_ZEROS; id++) {
        put_area(&sections[section_of_area[id]].contents, &image->areas[id]);
    }
    put_text(&sections[SECTION_COMMENT].contents, strlen(image->identity) + 1, image->identity,
             "Identity");
    if (image->lines != NO_LINES) {
        Dwarf dwarf = write_dwarf(image);
        sections[SECTION_DEBUG_ABBREV].contents.bytes = dwarf.abbreviations;
        sections[SECTION_DEBUG_INFO].contents.bytes = dwarf.information;
        sections[SECTION_DEBUG_LINE].contents.bytes = dwarf.lines;
    }
    write_symbol_table(image, sections);
    for (SectionId id = NO_SECTION; id < SECTION_COUNT; id++) {
        if (sections[id].is_present) {
            sections[id].name = add_elf_string(&sections[SECTION_SHSTRTAB], section_kinds[id].name);
        }
    }
    int64_t offset = sections[SECTION_DATA].offset + sections[SECTION_DATA].size;
    for (SectionId id = SECTION_COMMENT; id < SECTION_COUNT; id++) {
        sections[id].offset = align_up(offset, sections[id].alignment);
        sections[id].size = size_of_output(&sections[id].contents);
        offset = sections[id].offset + sections[id].size;
    }
}

static int64_t end_of(const Section* section) {
    return section->offset + section->size;
}

// It reaches from the start of one section to the end of another.
typedef struct {
    const char* label;
    int type;
    int flags;
    const Section* first;
    const Section* last;
} Segment;

static void put_segment(Output* table, const Image* image, const Section* sections,
                        Segment segment) {
    const Section* last_in_file =
        segment.last == &sections[SECTION_BSS] ? &sections[SECTION_DATA] : segment.last;
    open_part(table, segment.label);
    put_field(table, 4, (uint64_t)segment.type, "Type: 1 is one that is loaded into memory.");
    put_field(table, 4, (uint64_t)segment.flags, "Rights: 4 to read, 2 to write, 1 to run.");
    put_field(table, 8, (uint64_t)segment.first->offset, "Offset in the file");
    put_field(table, 8, segment.first->address, "Address");
    put_field(table, 8, segment.first->address, "Physical address: Only bare programs use it.");
    put_field(table, 8, (uint64_t)(end_of(last_in_file) - segment.first->offset),
              "Size in the file");
    put_field(table, 8, (uint64_t)(end_of(segment.last) - segment.first->offset),
              "Size in memory: What the file lacks is zeros.");
    put_field(table, 8, segment.type == PT_LOAD ? (uint64_t)memory_page_size(image) : 8,
              "Alignment");
    close_part(table);
}

static Output segment_table(const Image* image, const Section* sections) {
    const Section start = {.address = base_address(image)};
    const Section own = {.offset = ELF_HEADER_SIZE,
                         .size = MOST_SEGMENTS * SEGMENT_HEADER_SIZE,
                         .address = start.address + ELF_HEADER_SIZE};
    const Segment segments[MOST_SEGMENTS] = {
        {"This table: The loader looks for the rest here.", PT_PHDR, PF_R, &own, &own},
        {"Interpreter", PT_INTERP, PF_R, &sections[SECTION_INTERP], &sections[SECTION_INTERP]},
        {"Dynamic", PT_DYNAMIC, PF_R | PF_W, &sections[SECTION_DYNAMIC],
         &sections[SECTION_DYNAMIC]},
        {"Constants: With the headers.", PT_LOAD, PF_R, &start, &sections[SECTION_RODATA]},
        {"Code", PT_LOAD, PF_R | PF_X, &sections[SECTION_TEXT], &sections[SECTION_TEXT]},
        {"Variables", PT_LOAD, PF_R | PF_W, &sections[SECTION_DYNAMIC], &sections[SECTION_BSS]},
        {"Stack: Says only that it cannot be run.", PT_GNU_STACK, PF_R | PF_W, sections, sections}};
    Output table = {0};
    for (int index = image->libraries.count > 0 ? 0 : 3; index < MOST_SEGMENTS; index++) {
        put_segment(&table, image, sections, segments[index]);
    }
    return table;
}

static void put_section_header(Output* file, const Section* sections, SectionId id) {
    const Section* section = &sections[id];
    open_part(file, id == NO_SECTION ? "No section" : section_kinds[id].name);
    put_field(file, 4, (uint64_t)section->name, "Name: Where it is in .shstrtab.");
    put_field(file, 4, (uint64_t)section_kinds[id].type, "Type");
    put_field(file, 8, (uint64_t)section_kinds[id].flags, "Flags: 1 written, 2 loaded, 4 run.");
    put_field(file, 8, section->address, "Address");
    put_field(file, 8, (uint64_t)section->offset, "Offset in the file");
    put_field(file, 8, (uint64_t)section->size, "Size");
    put_field(file, 4, (uint64_t)sections[section_kinds[id].link].index,
              "Link: The section that it refers to.");
    put_field(file, 4, (uint64_t)section->info, "Information");
    put_field(file, 8, id == NO_SECTION ? 0 : (uint64_t)section->alignment, "Alignment");
    put_field(file, 8, (uint64_t)section_kinds[id].entry_size, "Size of an entry");
    close_part(file);
}

static int64_t offset_of_section_table(const Section* sections) {
    return align_up(end_of(&sections[SECTION_SHSTRTAB]), 8);
}

static void put_header(Output* file, const Image* image, const Section* sections,
                       int64_t segments) {
    uint64_t last_section = (uint64_t)sections[SECTION_SHSTRTAB].index;
    open_part(file, "ELF header: What the file is, where it starts, and where its tables are.");
    put_text(file, 4, "\177ELF", "Magic");
    put_field(file, 1, 2, "Class: 2 is 64 bits.");
    put_field(file, 1, 1, "Byte order: 1 is little-endian.");
    put_field(file, 1, 1, "Version");
    put_field(file, 1, image->is_bare ? 255 : 3, "System: 3 is Linux, and 255 is none.");
    put_field(file, 8, 0, "Unused");
    put_field(file, 2, 2, "Type: 2 is an executable at a fixed address.");
    put_field(file, 2, (uint64_t)elf_machine_of(image->target),
              "Processor: 0x3E is x86-64, and 0xB7 arm64.");
    put_field(file, 4, 1, "Version");
    put_field(file, 8, image->entry->address, "Entry point: The first instruction to run.");
    put_field(file, 8, ELF_HEADER_SIZE, "Offset of the segments' table");
    put_field(file, 8, (uint64_t)offset_of_section_table(sections),
              "Offset of the sections' table");
    put_field(file, 4, 0, "Flags");
    put_field(file, 2, ELF_HEADER_SIZE, "Size of this header");
    put_field(file, 2, SEGMENT_HEADER_SIZE, "Size of a segment's header");
    put_field(file, 2, (uint64_t)segments, "Number of segments");
    put_field(file, 2, SECTION_HEADER_SIZE, "Size of a section's header");
    put_field(file, 2, last_section + 1, "Number of sections");
    put_field(file, 2, last_section, "Section with the sections' names");
    close_part(file);
}

Output write_elf(Image* image) {
    Section sections[SECTION_COUNT] = {0};
    choose_sections(image, sections);
    write_dynamic_sections(image, sections);
    lay_out(image, sections);
    write_dynamic_sections(image, sections);
    relocate_image(image);
    fill_sections(image, sections);

    Output file = {0};
    Output segments = segment_table(image, sections);
    put_header(&file, image, sections, size_of_output(&segments) / SEGMENT_HEADER_SIZE);
    put_output(&file, &segments, "Segments: What to load where. This is all that Linux reads.");
    for (SectionId id = SECTION_INTERP; id < SECTION_COUNT; id++) {
        if (id != SECTION_BSS && sections[id].is_present) {
            pad_output_to(&file, sections[id].offset);
            put_output(&file, &sections[id].contents, sections[id].label);
        }
    }
    pad_output_to(&file, offset_of_section_table(sections));
    open_part(&file, "Sections: The same bytes by their purpose, for debuggers and other tools.");
    for (SectionId id = NO_SECTION; id < SECTION_COUNT; id++) {
        if (sections[id].is_present) {
            put_section_header(&file, sections, id);
        }
    }
    close_part(&file);
    return file;
}
