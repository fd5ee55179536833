// The properties of characters. Each table stands alone, so a program holds only those it uses.

#pragma once

#include "text.h"

enum { LARGEST_CODE_POINT = 0x10FFFF, LONGEST_CASE_MAPPING = 3 };

// Ascending code points, at which the set starts and stops in turn.
typedef struct {
    const uint32_t* bounds;
    int count;
} CodeSet;

// From `first` to `first + extent`, each `step`th code point maps to the one `offset` away.
typedef struct {
    uint32_t first;
    uint16_t extent;
    uint16_t step;
    int32_t offset;
} CaseRun;

typedef struct {
    uint16_t code;
    uint16_t result[LONGEST_CASE_MAPPING];
} CaseExpansion;

typedef struct CaseMap {
    const CaseRun* runs;
    int run_count;
    const CaseExpansion* expansions;
    int expansion_count;
    const struct CaseMap* fallback; // For the code points that it leaves out. Null: they stay.
} CaseMap;

extern const CodeSet py_printable_codes;
extern const CodeSet py_alphabetic_codes;
extern const CodeSet py_decimal_codes;
extern const CodeSet py_digit_codes;
extern const CodeSet py_numeric_codes;
extern const CodeSet py_lower_case_codes;
extern const CodeSet py_upper_case_codes;
extern const CodeSet py_title_case_codes;
extern const CodeSet py_case_ignorable_codes;
extern const CodeSet py_identifier_start_codes;
extern const CodeSet py_identifier_rest_codes;

extern const CaseMap py_to_lower;
extern const CaseMap py_to_upper;
extern const CaseMap py_to_title;
extern const CaseMap py_to_folded;

bool py_is_among(uint32_t character, const CodeSet* set);
void py_append_mapped(Builder* out, uint32_t character, const CaseMap* map);

// A text uses few letters, so their mappings are remembered.
typedef struct {
    const CaseMap* map;
    uint32_t character;
    uint32_t result;
} RecentCase;

enum { RECENT_CASE_COUNT = 2048, SEVERAL_CHARACTERS = LARGEST_CODE_POINT + 1 };

extern RecentCase py_recent_cases[RECENT_CASE_COUNT];
uint32_t py_map_slowly(uint32_t character, const CaseMap* map);

// May give SEVERAL_CHARACTERS.
static inline uint32_t py_map_character(uint32_t character, const CaseMap* map) {
    const RecentCase* recent = &py_recent_cases[character % RECENT_CASE_COUNT];
    bool is_known = recent->character == character && recent->map == map;
    return LIKELY(is_known) ? recent->result : py_map_slowly(character, map);
}

static inline bool py_is_ascii_digit(uint32_t character) {
    return character - '0' < 10;
}

static inline bool py_is_ascii_letter(uint32_t character) {
    return (character | 0x20) - 'a' < 26;
}

static inline bool py_is_surrogate(uint32_t character) {
    return character - 0xD800 < 0x800;
}

static inline bool py_is_lower_case(uint32_t character) {
    return character < 128 ? character - 'a' < 26 : py_is_among(character, &py_lower_case_codes);
}

static inline bool py_is_upper_case(uint32_t character) {
    return character < 128 ? character - 'A' < 26 : py_is_among(character, &py_upper_case_codes);
}

static inline bool py_is_title_case(uint32_t character) {
    return character >= 128 && py_is_among(character, &py_title_case_codes);
}
