// Sorting by small ints, floats without a NaN, strs, or tuples with one of those in each column.
// Every stable sort gives the same result for them, and the program cannot see the comparisons. So
// each key is given a rank, an integer that orders as the key begins, and the ranks are sorted.

#include "sorting.h"

#include <math.h>

enum {
    WHOLE_KEY = -1, // As a column: the keys are no tuples.
    MOST_RANKED_COLUMNS = 8,
    MOST_RANKED_CHARACTERS = 70,
    LONGEST_UNRANKED_SORT = 4,
    FEWEST_TURNS_FOR_RANKING = 8,

    // A str's rank has a byte for each of some characters, and then their count or one of these.
    CHARACTERS_IN_RANK = 7,
    TEXT_GOES_ON = 8,
    TEXT_IS_TOO_WIDE = 9
};

static inline Value part_of_key(const SortRecord* record, int64_t column) {
    return column == WHOLE_KEY ? record->key : AS(Tuple, record->key)->items[column];
}

// Null if it has no rank.
static inline const Type* rankable_type_of(Value part) {
    if (py_is_small(part)) {
        return &py_int_type;
    }
    if (py_is_float(part)) {
        return isnan(py_double(part)) ? NULL : &py_float_type;
    }
    return py_is_str(part) ? &py_str_type : NULL;
}

static bool is_column_rankable(const SortRecord* records, int64_t count, int64_t column) {
    const Type* type = rankable_type_of(part_of_key(records, column));
    for (int64_t index = 1; index < count && type != NULL; index++) {
        if (rankable_type_of(part_of_key(&records[index], column)) != type) {
            return false;
        }
    }
    return type != NULL;
}

// The first key is a tuple.
static bool are_tuples_rankable(const SortRecord* records, int64_t count) {
    int64_t width = AS(Tuple, records->key)->count;
    bool are_rankable = width > 0 && width <= MOST_RANKED_COLUMNS;
    for (int64_t index = 1; index < count && are_rankable; index++) {
        Value key = records[index].key;
        are_rankable = py_is_a(key, &py_tuple_type) && AS(Tuple, key)->count == width;
    }
    for (int64_t column = 0; column < width && are_rankable; column++) {
        are_rankable = is_column_rankable(records, count, column);
    }
    return are_rankable;
}

// It has only a few rising or falling runs, which are quicker to merge.
static bool is_nearly_sorted(const SortRecord* records, int64_t count) {
    int turns = 0;
    bool was_falling = false;
    for (int64_t index = 1; index < count && turns < FEWEST_TURNS_FOR_RANKING; index++) {
        bool is_falling = py_item_is_less(records[index].key, records[index - 1].key);
        turns += is_falling != was_falling;
        was_falling = is_falling;
    }
    return turns < FEWEST_TURNS_FOR_RANKING;
}

// Both zeros have the same.
static inline int64_t rank_of_float(double number) {
    uint64_t bits = (FloatBits){.number = number}.bits;
    int64_t magnitude = (int64_t)(bits & INT64_MAX);
    return bits >> 63 ? -magnitude : magnitude;
}

static int64_t rank_of_text(const Str* text, int64_t offset) {
    int64_t rest = text->length - offset;
    uint64_t ending = rest > CHARACTERS_IN_RANK ? TEXT_GOES_ON : (uint64_t)rest;
    uint64_t rank = 0;
    for (int index = 0; index < rest && index < CHARACTERS_IN_RANK; index++) {
        uint64_t character = py_character_at(text, offset + index);
        rank |= (character < UINT8_MAX ? character : UINT8_MAX) << 8 * (CHARACTERS_IN_RANK - index);
        if (character >= UINT8_MAX) {
            ending = TEXT_IS_TOO_WIDE;
            break;
        }
    }
    return (int64_t)((rank | ending) ^ (uint64_t)1 << 63);
}

static inline int64_t rank_of_part(Value part, int64_t offset) {
    if (py_is_small(part)) {
        return part;
    }
    return py_is_str(part) ? rank_of_text(AS(Str, part), offset) : rank_of_float(py_double(part));
}

static void sort_by_comparing(SortRecord* records, int64_t count) {
    MergeSort sort = {.all = {records, count}};
    py_merge_sort(&sort);
}

// The keys are equal before that column, and in its first `offset` characters.
static void sort_from_column(SortRecord* records, int64_t count, int64_t column, int64_t offset) {
    SortRecord* ranked = py_allocate_plain((size_t)count * sizeof(SortRecord));
    SortRecord* unsorted = py_allocate_plain((size_t)count * sizeof(SortRecord));
    for (int64_t index = 0; index < count; index++) {
        unsorted[index] = records[index];
        ranked[index].key = rank_of_part(part_of_key(&records[index], column), offset);
        ranked[index].item = index;
    }
    py_radix_sort(ranked, count);
    for (int64_t index = 0; index < count; index++) {
        records[index] = unsorted[ranked[index].item];
    }
    bool is_text = py_is_str(part_of_key(records, column));
    bool is_last = column == WHOLE_KEY || column + 1 == AS(Tuple, records->key)->count;
    for (int64_t first = 0, ties; first < count; first += ties) {
        ties = 1;
        while (first + ties < count && ranked[first + ties].key == ranked[first].key) {
            ties++;
        }
        int64_t ending = is_text ? ranked[first].key & UINT8_MAX : 0;
        if (ties == 1 || (is_last && ending < TEXT_GOES_ON)) {
            continue;
        }
        if (ties <= LONGEST_UNRANKED_SORT || ending == TEXT_IS_TOO_WIDE ||
            offset >= MOST_RANKED_CHARACTERS) {
            sort_by_comparing(records + first, ties);
        } else if (ending == TEXT_GOES_ON) {
            sort_from_column(records + first, ties, column, offset + CHARACTERS_IN_RANK);
        } else {
            sort_from_column(records + first, ties, column + 1, 0);
        }
    }
}

bool py_sort_by_rank(SortRecord* records, int64_t count) {
    if (count <= LONGEST_UNRANKED_SORT) {
        return false;
    }
    bool are_tuples = py_is_a(records->key, &py_tuple_type);
    bool are_rankable = are_tuples ? are_tuples_rankable(records, count)
                                   : is_column_rankable(records, count, WHOLE_KEY);
    if (!are_rankable || (count > LONGEST_INSERTION_SORT && is_nearly_sorted(records, count))) {
        return false;
    }
    if (are_tuples || py_is_str(records->key)) {
        sort_from_column(records, count, are_tuples ? 0 : WHOLE_KEY, 0);
        return true;
    }
    for (int64_t index = 0; index < count; index++) {
        records[index].key = rank_of_part(records[index].key, 0);
    }
    py_radix_sort(records, count);
    return true;
}
