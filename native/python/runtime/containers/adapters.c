// The iterators that are made from others: enumerate, zip, map, filter and reversed.

#include "sequences.h"

typedef struct {
    Type* type;
    Value iterator;
    Value number;
} Enumeration;

typedef struct {
    Type* type;
    const Tuple* iterators;
    bool is_strict;
} Zip;

// A map has a tuple of iterators, and a filter has one.
typedef struct {
    Type* type;
    Value function;
    Value source;
} MapOrFilter;

static Value enumerate_next(Value self) {
    Enumeration* enumeration = AS(Enumeration, self);
    Value item = py_next(enumeration->iterator);
    if (item == ABSENT) {
        return ABSENT;
    }
    Value number = enumeration->number;
    enumeration->number = LIKELY(py_is_small(number)) ? py_int(py_untag(number) + 1)
                                                      : py_number_binary(ADD, number, SMALL(1));
    return py_pair(number, item);
}

//: class enumerate
Type py_enumerate_type = {.type = &py_type_type, .name = "enumerate", .next = enumerate_next};

//: enumerate(iterable, start=) -> iterator(row(int, items(iterable)))
Value py_enumerate(Value iterable, Value start) {
    Enumeration* enumeration = py_new(&py_enumerate_type, sizeof(Enumeration));
    enumeration->number = start == ABSENT ? SMALL(0) : py_required_int(start);
    enumeration->iterator = py_iterate(iterable);
    return VALUE_OF(enumeration);
}

static Tuple* iterate_each(Value iterables) {
    Tuple* iterators = py_new_tuple(AS(Tuple, iterables)->count);
    for (int64_t index = 0; index < iterators->count; index++) {
        iterators->items[index] = py_iterate(AS(Tuple, iterables)->items[index]);
    }
    return iterators;
}

static _Noreturn void fail_uneven_zip(int64_t index, const char* relation) {
    py_fail(&py_value_error, "zip() argument %D is %s than argument%s%D", index + 1, relation,
            index == 1 ? " " : "s 1-", index);
}

static void check_zip_ends_evenly(const Tuple* iterators, int64_t ended) {
    if (ended > 0) {
        fail_uneven_zip(ended, "shorter");
    }
    for (int64_t index = 1; index < iterators->count; index++) {
        if (py_next(iterators->items[index]) != ABSENT) {
            fail_uneven_zip(index, "longer");
        }
    }
}

// A tuple with the next item of each, or ABSENT.
static inline Value next_of_each(const Tuple* iterators, bool is_strict) {
    Tuple* row = py_new_tuple(iterators->count);
    for (int64_t index = 0; index < iterators->count; index++) {
        row->items[index] = py_next(iterators->items[index]);
        if (UNLIKELY(row->items[index] == ABSENT)) {
            if (is_strict) {
                check_zip_ends_evenly(iterators, index);
            }
            return ABSENT;
        }
    }
    return VALUE_OF(row);
}

static Value zip_next(Value self) {
    const Zip* zip = AS(Zip, self);
    return zip->iterators->count == 0 ? ABSENT : next_of_each(zip->iterators, zip->is_strict);
}

//: class zip
Type py_zip_type = {.type = &py_type_type, .name = "zip", .next = zip_next};

//: zip(*iterables, strict=) -> iterator(across(iterables))
Value py_zip(Value iterables, Value strict) {
    Zip* zip = py_new(&py_zip_type, sizeof(Zip));
    zip->is_strict = strict != ABSENT && py_truth(strict);
    zip->iterators = iterate_each(iterables);
    return VALUE_OF(zip);
}

static Value new_map_or_filter(Type* type, Value function, Value source) {
    MapOrFilter* iterator = py_new(type, sizeof(MapOrFilter));
    iterator->function = function;
    iterator->source = source;
    return VALUE_OF(iterator);
}

static Value call_with_item(Value function, Value item) {
    return py_call(function, 1, &item);
}

static Value call_with_row(Value function, Value row) {
    return py_call(function, (int)AS(Tuple, row)->count, AS(Tuple, row)->items);
}

// Here and in a filter, a StopIteration from the function ends the iteration.
static Value map_next(Value self) {
    const MapOrFilter* map = AS(MapOrFilter, self);
    const Tuple* iterators = AS(Tuple, map->source);
    bool is_single = iterators->count == 1;
    Value taken = is_single ? py_next(iterators->items[0]) : next_of_each(iterators, false);
    if (taken == ABSENT) {
        return ABSENT;
    }
    return py_attempt(is_single ? call_with_item : call_with_row, map->function, taken,
                      &py_stop_iteration);
}

//: class map
Type py_map_type = {.type = &py_type_type, .name = "map", .next = map_next};

//: map(function, /, *iterables) -> iterator(apply(function, across(iterables)))
Value py_map(Value function, Value iterables) {
    if (AS(Tuple, iterables)->count == 0) {
        py_fail(&py_type_error, "map() must have at least two arguments.");
    }
    return new_map_or_filter(&py_map_type, function, VALUE_OF(iterate_each(iterables)));
}

static Value next_accepted(Value function, Value iterator) {
    for (Value item = py_next(iterator); item != ABSENT; item = py_next(iterator)) {
        if (py_truth(function == PY_NONE ? item : call_with_item(function, item))) {
            return item;
        }
    }
    return ABSENT;
}

static Value filter_next(Value self) {
    const MapOrFilter* filter = AS(MapOrFilter, self);
    return py_attempt(next_accepted, filter->function, filter->source, &py_stop_iteration);
}

//: class filter
Type py_filter_type = {.type = &py_type_type, .name = "filter", .next = filter_next};

//: filter(function, iterable, /) -> iterator(items(iterable))
//: | drop(call(function, items(iterable)))
Value py_filter(Value function, Value iterable) {
    return new_map_or_filter(&py_filter_type, function, py_iterate(iterable));
}

static Value item_unless_index_error(Value sequence, Value index) {
    return py_attempt(py_get_item_slowly, sequence, index, &py_index_error);
}

static Value reversed_next(Value self) {
    SequenceIterator* iterator = AS(SequenceIterator, self);
    int64_t index = iterator->index;
    if (index < 0) {
        return ABSENT;
    }
    Value sequence = iterator->sequence;
    const Type* type = AS(Object, sequence)->type;
    iterator->index = -1; // Any exception ends it.
    Value item = type->info == NULL ? type->get_item(sequence, SMALL(index))
                                    : py_attempt(item_unless_index_error, sequence, py_int(index),
                                                 &py_stop_iteration);
    if (item != ABSENT) {
        iterator->index = index - 1;
    }
    return item;
}

//: class reversed
Type py_reversed_type = {.type = &py_type_type, .name = "reversed", .next = reversed_next};

Value py_reverse_by_index(Value sequence) {
    return py_new_sequence_iterator(&py_reversed_type, sequence, py_length(sequence) - 1);
}

//: reversed(sequence, /) -> iterator(items(sequence)) | ifnumber(sequence, int, int)
Value py_reversed(Value sequence) {
    return py_iterate_backwards(sequence);
}
