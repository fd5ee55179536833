// Fills in the references between symbols, once all have addresses.

#include "image.h"

#include "../base/diagnostics.h"

static void add_to_instruction(char* place, uint64_t field) {
    write_integer(place, read_integer(place, 4) | field, 4);
}

static void relocate_branch(const Symbol* symbol, char* bytes, int64_t distance) {
    enum { REACH = 1 << 27 };

    if (distance < -REACH || distance >= REACH) {
        refuse(symbol->location, "more than 128 MiB of arm64 code");
    }
    add_to_instruction(bytes, (uint64_t)(distance / 4) & 0x3FFFFFF);
}

// `adrp` counts pages of 4 KiB from its own, in two fields.
static void relocate_page(char* bytes, uint64_t place, uint64_t target) {
    uint64_t pages = (target >> 12) - (place >> 12);
    add_to_instruction(bytes, (pages & 3) << 29 | (pages >> 2 & 0x7FFFF) << 5);
    add_to_instruction(bytes + 4, (target & 0xFFF) << 10);
}

static void relocate(Symbol* symbol, const Relocation* relocation) {
    uint64_t place = symbol->address + (uint64_t)relocation->offset;
    uint64_t target = relocation->target->address + (uint64_t)relocation->addend;
    char* bytes = symbol->bytes.data + relocation->offset;
    switch (relocation->kind) {
    case RELOCATE_ADDRESS:
        write_integer(
            bytes,
            relocation->target->kind == SYMBOL_IMPORT ? (uint64_t)relocation->addend : target, 8);
        break;
    case RELOCATE_CELL:
        write_integer(bytes, target, 8);
        break;
    case RELOCATE_DISTANCE:
        write_integer(bytes, target - place, 4);
        break;
    case RELOCATE_BRANCH:
        relocate_branch(symbol, bytes, (int64_t)(target - place));
        break;
    default:
        relocate_page(bytes, place, target);
    }
}

void relocate_image(const Image* image) {
    for (int index = 0; index < image->symbols.count; index++) {
        Symbol* symbol = image->symbols.items[index];
        if (symbol->relocations.count > 0) {
            extend_bytes(&symbol->bytes, (size_t)symbol->size - symbol->bytes.size);
        }
        for (int place = 0; place < symbol->relocations.count; place++) {
            relocate(symbol, &symbol->relocations.items[place]);
        }
    }
}

LoaderFixups fixups_for_loader(const Image* image) {
    LoaderFixups fixups = {0};
    for (AreaId id = AREA_CONSTANTS; id < NO_AREA; id++) {
        for (int index = 0; id != AREA_CODE && index < image->areas[id].symbols.count; index++) {
            const Symbol* symbol = image->areas[id].symbols.items[index];
            if (id == AREA_CELLS) {
                PUSH(fixups, ((LoaderFixup){symbol->address, symbol, 0}));
            }
            for (int place = 0; place < symbol->relocations.count; place++) {
                const Relocation* use = &symbol->relocations.items[place];
                bool is_imported =
                    use->kind == RELOCATE_ADDRESS && use->target->kind == SYMBOL_IMPORT;
                if (use->target->kind != SYMBOL_UNDEFINED) {
                    PUSH(fixups, ((LoaderFixup){symbol->address + (uint64_t)use->offset,
                                                is_imported ? use->target : NULL, use->addend}));
                }
            }
        }
    }
    return fixups;
}
