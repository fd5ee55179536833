// What the dynamic loader reads: the libraries to load, and where to write each import's address.
// All are bound as the program starts, so there is no PLT.

#include "elf.h"

#include <string.h>

enum { NO_VERSION = 1, VERSION_ENTRY_SIZE = 16 };

static uint32_t elf_hash(const char* text) {
    uint32_t hash = 0;
    for (; *text; text++) {
        hash = (hash << 4) + (unsigned char)*text;
        hash = (hash ^ (hash & 0xF0000000U) >> 24) & 0x0FFFFFFFU;
    }
    return hash;
}

typedef LIST(Import) Versions; // Number 2 is the first.

static int version_number(Versions* versions, Import import) {
    if (!import.version) {
        return NO_VERSION;
    }
    int index = 0;
    while (index < versions->count &&
           (versions->items[index].library != import.library ||
            strcmp(versions->items[index].version, import.version) != 0)) {
        index++;
    }
    if (index == versions->count) {
        PUSH(*versions, import);
    }
    return NO_VERSION + 1 + index;
}

// Each version gets a "need" of its own, with one "auxiliary" entry.
static void write_version_needs(Section* sections, const Versions* versions) {
    Bytes* needs = &sections[SECTION_VERNEED].contents.bytes;
    for (int index = 0; index < versions->count; index++) {
        const Import* import = &versions->items[index];
        append_integer(needs, 1, 2); // The format's version.
        append_integer(needs, 1, 2);
        append_integer(needs, (uint64_t)add_elf_string(&sections[SECTION_DYNSTR], import->library),
                       4);
        append_integer(needs, VERSION_ENTRY_SIZE, 4);
        append_integer(needs, index + 1 < versions->count ? 2 * VERSION_ENTRY_SIZE : 0, 4);

        append_integer(needs, elf_hash(import->version), 4);
        append_integer(needs, 0, 2);
        append_integer(needs, NO_VERSION + 1 + (uint64_t)index, 2);
        append_integer(needs, (uint64_t)add_elf_string(&sections[SECTION_DYNSTR], import->version),
                       4);
        append_integer(needs, 0, 4);
    }
    sections[SECTION_VERNEED].info = versions->count;
}

// Imports are numbered from 1, in the order of their cells.
static void put_relocation(Output* table, const Image* image, LoaderFixup fixup) {
    enum { R_X86_64_64 = 1, R_AARCH64_ABS64 = 257 };

    const Import* import = &fixup.import->import;
    open_part(table, format("%s: From %s.", import->name, import->library));
    put_field(table, 8, fixup.place, "Place");
    put_field(table, 4, image->target->processor->kind == ARM64 ? R_AARCH64_ABS64 : R_X86_64_64,
              "Type: A whole address.");
    put_field(table, 4, 1 + (fixup.import->address - image->areas[AREA_CELLS].address) / 8,
              "Number of the import");
    put_field(table, 8, (uint64_t)fixup.addend, "Addend");
    close_part(table);
}

static void write_imports(const Image* image, Section* sections) {
    Versions versions = {0};
    add_elf_symbol(&sections[SECTION_DYNSYM], add_elf_string(&sections[SECTION_DYNSTR], ""), 0, 0,
                   0, 0, 0);
    sections[SECTION_DYNSYM].info = 1;
    append_integer(&sections[SECTION_VERSYM].contents.bytes, 0, 2);
    const Symbols* imports = &image->areas[AREA_CELLS].symbols;
    for (int index = 0; index < imports->count; index++) {
        Import import = imports->items[index]->import;
        add_elf_symbol(&sections[SECTION_DYNSYM],
                       add_elf_string(&sections[SECTION_DYNSTR], import.name), STB_GLOBAL,
                       STT_NOTYPE, 0, 0, 0);
        append_integer(&sections[SECTION_VERSYM].contents.bytes,
                       (uint64_t)version_number(&versions, import), 2);
    }
    LoaderFixups fixups = fixups_for_loader(image);
    for (int index = 0; index < fixups.count; index++) {
        if (fixups.items[index].import) {
            put_relocation(&sections[SECTION_RELA].contents, image, fixups.items[index]);
        }
    }
    write_version_needs(sections, &versions);
}

// The program exports nothing, so its hash table has one empty bucket.
static void write_hash_table(Section* sections) {
    size_t symbol_count = sections[SECTION_DYNSYM].contents.bytes.size / ELF_SYMBOL_SIZE;
    append_integer(&sections[SECTION_HASH].contents.bytes, 1, 4);
    append_integer(&sections[SECTION_HASH].contents.bytes, symbol_count, 4);
    extend_bytes(&sections[SECTION_HASH].contents.bytes, 4 * (1 + symbol_count));
}

static void add_entry(Section* sections, int tag, uint64_t value) {
    append_integer(&sections[SECTION_DYNAMIC].contents.bytes, (uint64_t)tag, 8);
    append_integer(&sections[SECTION_DYNAMIC].contents.bytes, value, 8);
}

void write_dynamic_sections(const Image* image, Section* sections) {
    if (image->libraries.count == 0) {
        return;
    }
    for (SectionId id = SECTION_INTERP; id <= SECTION_RELA; id++) {
        sections[id].contents = (Output){0};
    }
    sections[SECTION_DYNAMIC].contents = (Output){0};
    add_elf_string(&sections[SECTION_INTERP], image->target->processor->kind == ARM64
                                                  ? "/lib/ld-linux-aarch64.so.1"
                                                  : "/lib64/ld-linux-x86-64.so.2");
    write_imports(image, sections);
    write_hash_table(sections);
    for (int index = 0; index < image->libraries.count; index++) {
        add_entry(
            sections, DT_NEEDED,
            (uint64_t)add_elf_string(&sections[SECTION_DYNSTR], image->libraries.items[index]));
    }
    add_entry(sections, DT_HASH, sections[SECTION_HASH].address);
    add_entry(sections, DT_STRTAB, sections[SECTION_DYNSTR].address);
    add_entry(sections, DT_STRSZ, sections[SECTION_DYNSTR].contents.bytes.size);
    add_entry(sections, DT_SYMTAB, sections[SECTION_DYNSYM].address);
    add_entry(sections, DT_SYMENT, ELF_SYMBOL_SIZE);
    add_entry(sections, DT_RELA, sections[SECTION_RELA].address);
    add_entry(sections, DT_RELASZ, sections[SECTION_RELA].contents.bytes.size);
    add_entry(sections, DT_RELAENT, ELF_RELOCATION_SIZE);
    if (sections[SECTION_VERNEED].info > 0) {
        add_entry(sections, DT_VERSYM, sections[SECTION_VERSYM].address);
        add_entry(sections, DT_VERNEED, sections[SECTION_VERNEED].address);
        add_entry(sections, DT_VERNEEDNUM, (uint64_t)sections[SECTION_VERNEED].info);
    }
    add_entry(sections, DT_DEBUG, 0);
    add_entry(sections, DT_NULL, 0);
}
