#include "image.h"

#include "../base/diagnostics.h"
#include "../base/limits.h"

#include <string.h>

// macOS loads a program anywhere, and corrects addresses only where the program could write.
static bool is_written_by_loader(const Image* image, const Symbol* symbol) {
    for (int index = 0; index < symbol->relocations.count; index++) {
        if (symbol->relocations.items[index].target->kind == SYMBOL_IMPORT) {
            return true;
        }
    }
    return symbol->relocations.count > 0 && image->target->system->kind == MACOS;
}

static bool is_all_zeros(const Symbol* symbol) {
    for (size_t index = 0; index < symbol->bytes.size; index++) {
        if (symbol->bytes.data[index] != 0) {
            return false;
        }
    }
    return symbol->relocations.count == 0;
}

AreaId area_of(const Image* image, const Symbol* symbol) {
    switch (symbol->kind) {
    case SYMBOL_CODE:
        return AREA_CODE;
    case SYMBOL_IMPORT:
        return AREA_CELLS;
    case SYMBOL_DATA:
        if (symbol->is_read_only && !is_written_by_loader(image, symbol)) {
            return AREA_CONSTANTS;
        }
        return is_all_zeros(symbol) ? AREA_ZEROS : AREA_DATA;
    default:
        return NO_AREA; // Weak and undefined: its address is 0.
    }
}

// Until `place_area`, an address counts from the start of its area.
static void gather_areas(Image* image) {
    int64_t total_size = 0;
    for (AreaId id = AREA_CONSTANTS; id < NO_AREA; id++) {
        image->areas[id] = (Area){.alignment = 8};
    }
    for (int index = 0; index < image->symbols.count; index++) {
        Symbol* symbol = image->symbols.items[index];
        AreaId id = area_of(image, symbol);
        if (id == NO_AREA) {
            continue;
        }
        Area* area = &image->areas[id];
        int64_t start = align_up(area->size, symbol->alignment);
        total_size += start + symbol->size - area->size;
        if (total_size > MOST_STORAGE) {
            error_at(symbol->location,
                     "with '%s', the program is larger than the limit of %d bytes",
                     symbol->name->text, MOST_STORAGE);
        }
        symbol->address = (uint64_t)start;
        area->size = start + symbol->size;
        area->alignment = (int)larger(area->alignment, symbol->alignment);
        PUSH(area->symbols, symbol);
    }
}

void place_area(Area* area, uint64_t address) {
    ASSERT(address % (uint64_t)area->alignment == 0);
    for (int index = 0; index < area->symbols.count; index++) {
        area->symbols.items[index]->address += address - area->address;
    }
    area->address = address;
}

bool has_listed_name(const Symbol* symbol) {
    return symbol->name->text[0] != '.' &&
           (symbol->kind == SYMBOL_CODE || symbol->kind == SYMBOL_DATA);
}

void put_area(Output* output, const Area* area) {
    int64_t start = size_of_output(output);
    for (int index = 0; index < area->symbols.count; index++) {
        const Symbol* symbol = area->symbols.items[index];
        int64_t offset = start + (int64_t)(symbol->address - area->address);
        pad_output_to(output, offset);
        open_part(output, symbol->name->text);
        append_bytes(&output->bytes, symbol->bytes.data, symbol->bytes.size);
        pad_output_to(output, offset + symbol->size);
        close_part(output);
    }
}

const char* label_of_area(AreaId id, const char* name) {
    static const char* const meanings[] = {
        [AREA_CONSTANTS] = "Strings and other constants. They cannot be written.",
        [AREA_CODE] = "The functions' machine code. It can be run, but not written.",
        [AREA_CELLS] = "A cell for each import, where the loader puts its address.",
        [AREA_DATA] = "Variables that do not start as zero.",
        [AREA_ZEROS] = "Variables that start as zero. They take memory, but no room in the file."};
    return format("%s: %s", name, meanings[id]);
}

int index_of_library(const Image* image, const Symbol* import) {
    int index = 0;
    while (strcmp(image->libraries.items[index], import->import.library) != 0) {
        index++;
    }
    return index;
}

Output write_image(Image* image) {
    gather_areas(image);
    switch (image->target->system->kind) {
    case WINDOWS:
        return write_pe(image);
    case MACOS:
        return write_mach_o(image);
    default:
        return write_elf(image);
    }
}
