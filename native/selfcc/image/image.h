// A linked program, and what writing it has in common in every format. A writer gathers the symbols
// into areas, gives each area its address, has the references filled in, and puts the areas among
// its own headers and tables.

#ifndef SELFCC_IMAGE_H
#define SELFCC_IMAGE_H

#include "../target/target.h"
#include "output.h"

typedef enum { AREA_CONSTANTS, AREA_CODE, AREA_CELLS, AREA_DATA, AREA_ZEROS, NO_AREA } AreaId;

typedef struct {
    Symbols symbols;
    int64_t size;
    int alignment;
    uint64_t address;
} Area;

typedef enum { LINES_WITH_FILE_NAMES, LINES_WITH_PATHS, NO_LINES } LineInformation;

typedef struct {
    const Target* target;
    Symbol* entry;
    Symbols symbols; // All that can be reached from the entry, in the order in which they were.
    LIST(const char*) libraries; // Empty in a static program.
    const char* identity;        // The compiler, the target and the way.
    LineInformation lines;
    bool is_bare;
    uint64_t bare_address;
    Area areas[NO_AREA];
} Image;

// An address that only the loader can write: an import's, or one of the program's own if that
// moves.
typedef struct {
    uint64_t place;
    const Symbol* import; // Or null.
    int64_t addend;
} LoaderFixup;

typedef LIST(LoaderFixup) LoaderFixups;

// image.c
Output write_image(Image* image);
AreaId area_of(const Image* image, const Symbol* symbol);
void place_area(Area* area, uint64_t address);
void put_area(Output* output, const Area* area);
const char* label_of_area(AreaId id, const char* name);
bool has_listed_name(const Symbol* symbol); // Whether a symbol table should have it.
int index_of_library(const Image* image, const Symbol* import);

// relocations.c
void relocate_image(const Image* image);
LoaderFixups fixups_for_loader(const Image* image);

Output write_elf(Image* image);
Output write_pe(Image* image);
Output write_mach_o(Image* image);

// One file for macOS that holds both programs. The paths are for messages.
Output join_mach_o(const Bytes programs[2], const char* const paths[2]);

#endif
