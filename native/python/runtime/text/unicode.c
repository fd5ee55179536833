// Looking a character up in the Unicode tables.

#include "unicode.h"

#include "pieces.h"

static int count_bounds_up_to(uint32_t character, const CodeSet* set) {
    int low = 0;
    int high = set->count;
    while (low < high) {
        int middle = (low + high) >> 1;
        if (set->bounds[middle] <= character) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool py_is_among(uint32_t character, const CodeSet* set) {
    return count_bounds_up_to(character, set) & 1;
}

// Every script has its ten digits in a row.
int py_decimal_value(uint32_t character) {
    if (character < 128) {
        return py_is_ascii_digit(character) ? (int)(character - '0') : -1;
    }
    int count = count_bounds_up_to(character, &py_decimal_codes);
    return count & 1 ? (int)((character - py_decimal_codes.bounds[count - 1]) % 10) : -1;
}

bool py_is_space(uint32_t character) {
    if (character < FIRST_WIDE_SPACE) {
        return (character >= '\t' && character <= '\r') ||
               (character >= 0x1C && character <= ' ') || character == 0x85 || character == 0xA0;
    }
    return character == FIRST_WIDE_SPACE || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x2028 || character == 0x2029 || character == 0x202F ||
           character == 0x205F || character == 0x3000;
}

static const CaseRun* find_case_run(uint32_t character, const CaseMap* map) {
    int low = 0;
    int high = map->run_count;
    while (high - low > 1) {
        int middle = (low + high) >> 1;
        if (map->runs[middle].first <= character) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const CaseRun* run = &map->runs[low];
    uint32_t distance = character - run->first;
    return distance <= run->extent && (run->step == 1 || distance % 2 == 0) ? run : NULL;
}

static const CaseExpansion* find_case_expansion(uint32_t character, const CaseMap* map) {
    int low = 0;
    int high = map->expansion_count;
    while (high - low > 1) {
        int middle = (low + high) >> 1;
        if (map->expansions[middle].code <= character) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return map->expansions[low].code == character ? &map->expansions[low] : NULL;
}

// Gives the expansion, or else null and the one character.
static const CaseExpansion* look_up_case(uint32_t* character, const CaseMap* map) {
    for (; map; map = map->fallback) {
        const CaseRun* run = find_case_run(*character, map);
        if (run) {
            *character += (uint32_t)run->offset;
            return NULL;
        }
        const CaseExpansion* expansion = find_case_expansion(*character, map);
        if (expansion) {
            return expansion;
        }
    }
    return NULL;
}

RecentCase py_recent_cases[RECENT_CASE_COUNT];

uint32_t py_map_slowly(uint32_t character, const CaseMap* map) {
    uint32_t result = character;
    result = look_up_case(&result, map) ? SEVERAL_CHARACTERS : result;
    py_recent_cases[character % RECENT_CASE_COUNT] = (RecentCase){map, character, result};
    return result;
}

void py_append_mapped(Builder* out, uint32_t character, const CaseMap* map) {
    uint32_t result = py_map_character(character, map);
    if (result != SEVERAL_CHARACTERS) {
        py_append_character(out, result);
        return;
    }
    const CaseExpansion* expansion = look_up_case(&character, map);
    for (int index = 0; index < LONGEST_CASE_MAPPING && expansion->result[index]; index++) {
        py_append_character(out, expansion->result[index]);
    }
}
