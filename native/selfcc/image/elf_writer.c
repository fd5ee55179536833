// An executable at a fixed address, in three segments: constants, code, and variables.

#include "elf.h"

#include "../base/diagnostics.h"
#include "../base/limits.h"

#include <string.h>

enum { BASE_ADDRESS = 0x400000, PAGE_SIZE = 0x1000, MOST_SEGMENTS = 7 };

enum { PT_LOAD = 1, PT_DYNAMIC, PT_INTERP, PT_PHDR = 6, PT_GNU_STACK = 0x6474E551 };

enum { PF_X = 1, PF_W = 2, PF_R = 4 };

static const struct {
    const char* name;
    int type;
    int flags;
    SectionId link;
    int entry_size;
} section_kinds[SECTION_COUNT] = {
    [NO_SECTION] = {""},
    [SECTION_INTERP] = {".interp", SHT_PROGBITS, SHF_ALLOC},
    [SECTION_HASH] = {".hash", SHT_HASH, SHF_ALLOC, SECTION_DYNSYM, 4},
    [SECTION_DYNSYM] = {".dynsym", SHT_DYNSYM, SHF_ALLOC, SECTION_DYNSTR, ELF_SYMBOL_SIZE},
    [SECTION_DYNSTR] = {".dynstr", SHT_STRTAB, SHF_ALLOC},
    [SECTION_VERSYM] = {".gnu.version", SHT_GNU_VERSYM, SHF_ALLOC, SECTION_DYNSYM, 2},
    [SECTION_VERNEED] = {".gnu.version_r", SHT_GNU_VERNEED, SHF_ALLOC, SECTION_DYNSTR},
    [SECTION_RELA] = {".rela.dyn", SHT_RELA, SHF_ALLOC, SECTION_DYNSYM, ELF_RELOCATION_SIZE},
    [SECTION_RODATA] = {".rodata", SHT_PROGBITS, SHF_ALLOC},
    [SECTION_TEXT] = {".text", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR},
    [SECTION_DYNAMIC] = {".dynamic", SHT_DYNAMIC, SHF_ALLOC | SHF_WRITE, SECTION_DYNSTR,
                         DYNAMIC_ENTRY_SIZE},
    [SECTION_GOT] = {".got", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE, NO_SECTION, 8},
    [SECTION_DATA] = {".data", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE},
    [SECTION_BSS] = {".bss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE},
    [SECTION_SYMTAB] = {".symtab", SHT_SYMTAB, 0, SECTION_STRTAB, ELF_SYMBOL_SIZE},
    [SECTION_STRTAB] = {".strtab", SHT_STRTAB},
    [SECTION_SHSTRTAB] = {".shstrtab", SHT_STRTAB}};

static bool is_written_by_loader(const Symbol* symbol) {
    for (int index = 0; index < symbol->relocations.count; index++) {
        if (symbol->relocations.items[index].target->kind == SYMBOL_IMPORT) {
            return true;
        }
    }
    return false;
}

static bool is_all_zeros(const Symbol* symbol) {
    for (size_t index = 0; index < symbol->bytes.size; index++) {
        if (symbol->bytes.data[index] != 0) {
            return false;
        }
    }
    return symbol->relocations.count == 0;
}

static SectionId section_of(const Symbol* symbol) {
    switch (symbol->kind) {
    case SYMBOL_CODE:
        return SECTION_TEXT;
    case SYMBOL_IMPORT:
        return SECTION_GOT;
    case SYMBOL_DATA:
        if (symbol->is_read_only && !is_written_by_loader(symbol)) {
            return SECTION_RODATA;
        }
        return is_all_zeros(symbol) ? SECTION_BSS : SECTION_DATA;
    default:
        return NO_SECTION; // Weak and undefined: its address is 0.
    }
}

// Until `lay_out`, an address counts from the start of its section.
static void gather_symbols(const Image* image, Section* sections) {
    int64_t total_size = 0;
    for (int index = 0; index < image->symbols.count; index++) {
        Symbol* symbol = image->symbols.items[index];
        SectionId id = section_of(symbol);
        if (id == NO_SECTION) {
            continue;
        }
        Section* section = &sections[id];
        int64_t start = align_up(section->size, symbol->alignment);
        total_size += start + symbol->size - section->size;
        if (total_size > MOST_STORAGE) {
            error_at(symbol->location,
                     "with '%s', the program is larger than the limit of %d bytes",
                     symbol->name->text, MOST_STORAGE);
        }
        symbol->address = (uint64_t)start;
        section->size = start + symbol->size;
        section->alignment = (int)larger(section->alignment, symbol->alignment);
        if (id != SECTION_BSS) {
            extend_bytes(&section->bytes, (size_t)start - section->bytes.size);
            append_bytes(&section->bytes, symbol->bytes.data, symbol->bytes.size);
            extend_bytes(&section->bytes, (size_t)section->size - section->bytes.size);
        }
    }
}

// Only .bss, which is last, takes memory and no room in the file. So an address is an offset plus
// the base.
static void lay_out(const Image* image, Section* sections) {
    int64_t offset = ELF_HEADER_SIZE + MOST_SEGMENTS * SEGMENT_HEADER_SIZE;
    for (SectionId id = SECTION_INTERP; id <= SECTION_BSS; id++) {
        Section* section = &sections[id];
        bool starts_segment = id == SECTION_TEXT || id == SECTION_DYNAMIC;
        section->size = larger(section->size, (int64_t)section->bytes.size);
        section->offset = align_up(offset, starts_segment ? PAGE_SIZE : section->alignment);
        section->address = BASE_ADDRESS + (uint64_t)section->offset;
        offset = section->offset + section->size;
    }
    for (int index = 0; index < image->symbols.count; index++) {
        Symbol* symbol = image->symbols.items[index];
        symbol->address += sections[section_of(symbol)].address;
    }
}

static void relocate(const Symbol* symbol, Section* section) {
    for (int index = 0; index < symbol->relocations.count; index++) {
        const Relocation* relocation = &symbol->relocations.items[index];
        uint64_t place = symbol->address + (uint64_t)relocation->offset;
        uint64_t target = relocation->target->address + (uint64_t)relocation->addend;
        char* bytes = section->bytes.data + (place - section->address);
        if (relocation->kind != RELOCATE_ADDRESS) {
            write_integer(bytes, target - place, 4);
        } else if (relocation->target->kind != SYMBOL_IMPORT) {
            write_integer(bytes, target, 8);
        }
    }
}

int add_elf_string(Section* strings, const char* text) {
    append_bytes(&strings->bytes, text, strlen(text) + 1);
    return (int)(strings->bytes.size - strlen(text) - 1);
}

void add_elf_symbol(Section* table, int name, int binding, int type, int section_index,
                    uint64_t address, int64_t size) {
    append_integer(&table->bytes, (uint64_t)name, 4);
    append_integer(&table->bytes, (uint64_t)(binding << 4 | type), 2);
    append_integer(&table->bytes, (uint64_t)section_index, 2);
    append_integer(&table->bytes, address, 8);
    append_integer(&table->bytes, (uint64_t)size, 8);
}

// For debuggers, and for explaining how two programs differ. The local symbols must come first.
static void write_symbol_table(const Image* image, Section* sections) {
    Section* table = &sections[SECTION_SYMTAB];
    add_elf_symbol(table, add_elf_string(&sections[SECTION_STRTAB], ""), 0, 0, 0, 0, 0);
    for (int binding = STB_LOCAL; binding <= STB_GLOBAL; binding++) {
        table->info = (int)(table->bytes.size / ELF_SYMBOL_SIZE);
        for (int index = 0; index < image->symbols.count; index++) {
            const Symbol* symbol = image->symbols.items[index];
            bool is_named = symbol->name->text[0] != '.' &&
                            (symbol->kind == SYMBOL_CODE || symbol->kind == SYMBOL_DATA);
            if (is_named && symbol->is_global == (binding == STB_GLOBAL)) {
                add_elf_symbol(table, add_elf_string(&sections[SECTION_STRTAB], symbol->name->text),
                               binding, symbol->kind == SYMBOL_CODE ? STT_FUNC : STT_OBJECT,
                               sections[section_of(symbol)].index, symbol->address,
                               symbol->size - symbol->constants_size);
            }
        }
    }
}

static void add_segment(Bytes* table, int type, int flags, int64_t start, int64_t file_end,
                        int64_t memory_end) {
    uint64_t address = type == PT_GNU_STACK ? 0 : BASE_ADDRESS + (uint64_t)start;
    append_integer(table, (uint64_t)type, 4);
    append_integer(table, (uint64_t)flags, 4);
    append_integer(table, (uint64_t)start, 8);
    append_integer(table, address, 8);
    append_integer(table, address, 8);
    append_integer(table, (uint64_t)(file_end - start), 8);
    append_integer(table, (uint64_t)(memory_end - start), 8);
    append_integer(table, type == PT_LOAD ? PAGE_SIZE : 8, 8);
}

static int64_t end_of(const Section* section) {
    return section->offset + section->size;
}

static void add_segment_for(Bytes* table, int type, int flags, const Section* section) {
    add_segment(table, type, flags, section->offset, end_of(section), end_of(section));
}

static Bytes segment_table(const Section* sections) {
    Bytes table = {0};
    if (sections[SECTION_DYNAMIC].is_present) {
        int64_t table_end = ELF_HEADER_SIZE + MOST_SEGMENTS * SEGMENT_HEADER_SIZE;
        add_segment(&table, PT_PHDR, PF_R, ELF_HEADER_SIZE, table_end, table_end);
        add_segment_for(&table, PT_INTERP, PF_R, &sections[SECTION_INTERP]);
        add_segment_for(&table, PT_DYNAMIC, PF_R | PF_W, &sections[SECTION_DYNAMIC]);
    }
    add_segment(&table, PT_LOAD, PF_R, 0, end_of(&sections[SECTION_RODATA]),
                end_of(&sections[SECTION_RODATA]));
    add_segment_for(&table, PT_LOAD, PF_R | PF_X, &sections[SECTION_TEXT]);
    add_segment(&table, PT_LOAD, PF_R | PF_W, sections[SECTION_DYNAMIC].offset,
                end_of(&sections[SECTION_DATA]), end_of(&sections[SECTION_BSS]));
    add_segment(&table, PT_GNU_STACK, PF_R | PF_W, 0, 0, 0);
    return table;
}

static void add_section_header(Bytes* file, const Section* sections, SectionId id, int name) {
    const Section* section = &sections[id];
    append_integer(file, (uint64_t)name, 4);
    append_integer(file, (uint64_t)section_kinds[id].type, 4);
    append_integer(file, (uint64_t)section_kinds[id].flags, 8);
    append_integer(file, section->address, 8);
    append_integer(file, (uint64_t)section->offset, 8);
    append_integer(file, (uint64_t)larger(section->size, (int64_t)section->bytes.size), 8);
    append_integer(file, (uint64_t)sections[section_kinds[id].link].index, 4);
    append_integer(file, (uint64_t)section->info, 4);
    append_integer(file, id == NO_SECTION ? 0 : (uint64_t)section->alignment, 8);
    append_integer(file, (uint64_t)section_kinds[id].entry_size, 8);
}

// Returns where their table starts.
static size_t append_sections(Bytes* file, Section* sections) {
    int names[SECTION_COUNT];
    for (SectionId id = NO_SECTION; id < SECTION_COUNT; id++) {
        names[id] = sections[id].is_present
                        ? add_elf_string(&sections[SECTION_SHSTRTAB], section_kinds[id].name)
                        : 0;
    }
    for (SectionId id = SECTION_INTERP; id < SECTION_COUNT; id++) {
        if (id >= SECTION_SYMTAB) {
            sections[id].offset = align_up((int64_t)file->size, 8);
        }
        if (id != SECTION_BSS) {
            extend_bytes(file, (size_t)sections[id].offset - file->size);
            append_bytes(file, sections[id].bytes.data, sections[id].bytes.size);
        }
    }
    pad_bytes(file, 8);
    size_t table_offset = file->size;
    for (SectionId id = NO_SECTION; id < SECTION_COUNT; id++) {
        if (sections[id].is_present) {
            add_section_header(file, sections, id, names[id]);
        }
    }
    return table_offset;
}

static Bytes file_header(const Image* image, const Section* sections, size_t segment_count,
                         size_t section_table_offset) {
    enum { ET_EXEC = 2, EV_CURRENT = 1 };

    int last_section = sections[SECTION_SHSTRTAB].index;
    Bytes header = {0};
    append_text(&header, "\177ELF\2\1\1"); // 64 bits, little-endian, version 1.
    pad_bytes(&header, 16);
    append_integer(&header, ET_EXEC, 2);
    append_integer(&header, (uint64_t)image->target->elf_machine, 2);
    append_integer(&header, EV_CURRENT, 4);
    append_integer(&header, image->entry->address, 8);
    append_integer(&header, ELF_HEADER_SIZE, 8);
    append_integer(&header, section_table_offset, 8);
    append_integer(&header, 0, 4);
    append_integer(&header, ELF_HEADER_SIZE, 2);
    append_integer(&header, SEGMENT_HEADER_SIZE, 2);
    append_integer(&header, segment_count, 2);
    append_integer(&header, SECTION_HEADER_SIZE, 2);
    append_integer(&header, (uint64_t)last_section + 1, 2);
    append_integer(&header, (uint64_t)last_section, 2);
    return header;
}

Bytes write_elf(const Image* image) {
    bool is_dynamic = image->libraries.count > 0;
    Section sections[SECTION_COUNT] = {0};
    int count = 0;
    for (SectionId id = NO_SECTION; id < SECTION_COUNT; id++) {
        bool is_for_loader = (id >= SECTION_INTERP && id <= SECTION_RELA) ||
                             id == SECTION_DYNAMIC || id == SECTION_GOT;
        sections[id].is_present = is_dynamic || !is_for_loader;
        sections[id].index = sections[id].is_present ? count++ : 0;
        sections[id].alignment = 8;
    }
    gather_symbols(image, sections);
    if (is_dynamic) {
        write_dynamic_sections(image, sections);
    }
    lay_out(image, sections);
    if (is_dynamic) {
        write_dynamic_sections(image, sections);
    }
    for (int index = 0; index < image->symbols.count; index++) {
        relocate(image->symbols.items[index], &sections[section_of(image->symbols.items[index])]);
    }
    write_symbol_table(image, sections);

    Bytes segments = segment_table(sections);
    Bytes file = {0};
    extend_bytes(&file, ELF_HEADER_SIZE);
    append_bytes(&file, segments.data, segments.size);
    size_t section_table_offset = append_sections(&file, sections);
    memcpy(file.data,
           file_header(image, sections, segments.size / SEGMENT_HEADER_SIZE, section_table_offset)
               .data,
           ELF_HEADER_SIZE);
    return file;
}
