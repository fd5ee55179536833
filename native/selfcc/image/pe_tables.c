// What Windows reads as it loads a program, and as it walks the stack.

#include "pe.h"

#include <string.h>

// Each library's cells lie together, and end with an empty one.
int64_t size_of_pe_cells(const Image* image) {
    return 8 * (int64_t)(image->areas[AREA_CELLS].symbols.count + image->libraries.count);
}

static void put_descriptor(Output* table, const char* library, uint64_t cells, uint64_t lookup,
                           uint64_t name) {
    open_part(table, library);
    put_field(table, 4, lookup, "Address of its lookup list");
    put_field(table, 8, 0, "Unused");
    put_field(table, 4, name, "Address of its name");
    put_field(table, 4, cells, "Address of its cells");
    close_part(table);
}

// Until the loader fills it, a cell says where the import's name is.
Output write_pe_imports(const Image* image, uint64_t address) {
    const Symbols* imports = &image->areas[AREA_CELLS].symbols;
    uint64_t first_cell = relative_address(address);
    uint64_t to_lookup = (uint64_t)align_up(
        size_of_pe_cells(image) + IMPORT_DESCRIPTOR_SIZE * (image->libraries.count + 1), 8);
    uint64_t first_name = first_cell + to_lookup + (uint64_t)size_of_pe_cells(image);
    Output cells = {0};
    Output descriptors = {0};
    Output names = {0};
    for (int library = 0; library < image->libraries.count; library++) {
        const char* file = image->libraries.items[library];
        uint64_t own_cells = first_cell + cells.bytes.size;
        put_descriptor(&descriptors, file, own_cells, own_cells + to_lookup,
                       first_name + names.bytes.size);
        put_text(&names, (strlen(file) + 2) & ~(size_t)1, file, "Library");
        for (int index = 0; index < imports->count; index++) {
            Symbol* import = imports->items[index];
            const char* name = import->import.name;
            if (index_of_library(image, import) == library) {
                import->address = address + cells.bytes.size;
                put_field(&cells, 8, first_name + names.bytes.size,
                          format("%s: From %s.", name, file));
                extend_bytes(&names.bytes, 2); // A guess at its number in the library.
                put_text(&names, (strlen(name) + 2) & ~(size_t)1, name, "Import");
            }
        }
        put_field(&cells, 8, 0, "End of the library");
    }
    put_descriptor(&descriptors, "End of the list", 0, 0, 0);

    Output section = {0};
    put_output(&section, &cells, label_of_area(AREA_CELLS, "Import addresses"));
    put_output(&section, &descriptors, "Libraries: The DLLs to load.");
    pad_output_to(&section, (int64_t)to_lookup);
    put_bytes(&section, cells.bytes, "Lookup lists: A copy of the cells that is not overwritten.");
    put_output(&section, &names, "Names");
    return section;
}

// The target's own routines call nothing and have no frame, so they need no entry.
Output write_unwind_codes(const Image* image) {
    const Symbols* code = &image->areas[AREA_CODE].symbols;
    Output codes = {0};
    for (int index = 0; index < code->count; index++) {
        if (code->items[index]->unwinding.size > 0) {
            put_bytes(&codes, code->items[index]->unwinding, code->items[index]->name->text);
        }
    }
    return codes;
}

Output write_function_table(const Image* image, uint64_t address_of_codes) {
    const Symbols* code = &image->areas[AREA_CODE].symbols;
    Output table = {0};
    for (int index = 0; index < code->count; index++) {
        const Symbol* symbol = code->items[index];
        uint64_t start = relative_address(symbol->address);
        if (symbol->unwinding.size == 0) {
            continue;
        }
        open_part(&table, symbol->name->text);
        put_field(&table, 4, start, "Start");
        if (image->target->processor->kind == X86_64) {
            put_field(&table, 4, start + (uint64_t)(symbol->size - symbol->constants_size), "End");
        }
        put_field(&table, 4, relative_address(address_of_codes), "Address of its unwind codes");
        close_part(&table);
        address_of_codes += symbol->unwinding.size;
    }
    return table;
}

// An entry of zero does nothing, and makes the block's size a multiple of 4.
static void put_block(Output* table, uint64_t page, Bytes entries) {
    extend_bytes(&entries, entries.size == 0 ? 4 : entries.size % 4);
    open_part(table, "A page");
    put_field(table, 4, page, "Its address");
    put_field(table, 4, 8 + entries.size, "Size of this block");
    put_bytes(table, entries, "Places: Two bytes for each address in the page.");
    close_part(table);
}

// There is a block even if it is empty, since Windows on arm64 loads only what it can move.
Output write_base_relocations(const Image* image) {
    enum { WHOLE_ADDRESS = 0xA000, WITHIN_PAGE = 0xFFF };

    LoaderFixups fixups = fixups_for_loader(image);
    Output table = {0};
    uint64_t page = relative_address(image->areas[AREA_CONSTANTS].address);
    Bytes entries = {0};
    for (int index = 0; index < fixups.count; index++) {
        uint64_t place = relative_address(fixups.items[index].place);
        if (fixups.items[index].import) {
            continue;
        }
        if (place - page > WITHIN_PAGE && entries.size > 0) {
            put_block(&table, page, entries);
            entries = (Bytes){0};
        }
        page = place & ~(uint64_t)WITHIN_PAGE;
        append_integer(&entries, WHOLE_ADDRESS | (place - page), 2);
    }
    put_block(&table, page, entries);
    return table;
}
