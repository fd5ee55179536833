// list. Past its count, its memory holds only zeros, so that nothing is kept alive from there.

#include "sequences.h"

enum { LONGEST_DOUBLED_LIST = 4096 };

static Value* allocate_list_items(int64_t count) {
    return py_allocate((size_t)(count < TOO_MANY_ITEMS ? count : TOO_MANY_ITEMS) * sizeof(Value));
}

List* py_new_long_list(int64_t count) {
    List* list = py_new(&py_list_type, sizeof(List));
    list->items = allocate_list_items(count);
    list->count = count;
    list->capacity = count;
    return list;
}

Value py_list(int64_t count, const Value* items) {
    List* list = py_new_list(count);
    py_copy_items(list->items, items, count);
    return VALUE_OF(list);
}

static void move_list_items(List* list, int64_t capacity) {
    Value* old_items = list->items;
    Value* items = allocate_list_items(capacity);
    py_copy_items(items, old_items, list->count);
    if (list->count <= MOST_EMBEDDED_ITEMS) {
        // They may be in the list's own block, which lives on.
        for (int64_t index = 0; index < list->count; index++) {
            old_items[index] = ABSENT;
        }
    }
    list->items = items;
    list->capacity = capacity;
}

void py_grow_list(List* list, int64_t least_capacity) {
    int64_t count = list->count;
    int64_t roomy = count + 4 + (count <= LONGEST_DOUBLED_LIST ? count : count / 2);
    move_list_items(list, least_capacity > roomy ? least_capacity : roomy);
}

void py_shorten_list(List* list, int64_t count) {
    memset(list->items + count, 0, (size_t)(list->count - count) * sizeof(Value));
    list->count = count;
    if (list->capacity > LONGEST_DOUBLED_LIST && count < list->capacity / 4) {
        move_list_items(list, count * 2 + 4);
    }
}

static Value length_as_value(Value sized, Value unused) {
    (void)unused;
    return py_int(py_length(sized));
}

// CPython asks for the length too, which a program's `__len__` can notice, or refuse.
static int64_t expected_item_count(Value iterable) {
    const Type* type = py_type_of(iterable);
    if (type->length == NULL) {
        return 0;
    }
    if (type->info == NULL) {
        return py_length(iterable);
    }
    Value length = py_attempt(length_as_value, iterable, ABSENT, &py_type_error);
    return length == ABSENT ? 0 : py_clamped(length);
}

static void reserve_in_list(List* list, int64_t more) {
    if (more > list->capacity - list->count) {
        py_grow_list(list, more < TOO_MANY_ITEMS ? list->count + more : TOO_MANY_ITEMS);
    }
}

//: list.extend(self, iterable, /) -> None | store(self, items(iterable))
void py_list_extend(Value self, Value iterable) {
    List* list = AS(List, self);
    if (py_is_list_or_tuple(iterable)) {
        int64_t count = py_count_of(iterable);
        reserve_in_list(list, count);
        py_copy_items(list->items + list->count, py_items_of(iterable), count);
        list->count += count;
        return;
    }
    Value iterator = py_iterate(iterable);
    reserve_in_list(list, expected_item_count(iterable));
    for (Value item = py_next(iterator); item != ABSENT; item = py_next(iterator)) {
        py_list_append(self, item);
    }
}

//: list(iterable=, /) -> list(items(iterable))
Value py_list_of(Value iterable) {
    if (iterable != ABSENT && py_is_list_or_tuple(iterable)) {
        return py_list(py_count_of(iterable), py_items_of(iterable));
    }
    Value list = py_list(0, NULL);
    if (iterable != ABSENT) {
        py_list_extend(list, iterable);
    }
    return list;
}

//: list.copy(self, /) -> list(items(self))
Value py_list_copy(Value self) {
    return py_list(AS(List, self)->count, AS(List, self)->items);
}

//: list.clear(self, /) -> None
void py_list_clear(Value self) {
    py_shorten_list(AS(List, self), 0);
}

//: list.insert(self, index, item, /) -> None | store(self, item)
void py_list_insert(Value self, int64_t index, Value item) {
    List* list = AS(List, self);
    int64_t count = list->count;
    if (UNLIKELY(index < 0)) {
        index = index < -count ? 0 : index + count;
    } else if (UNLIKELY(index > count)) {
        index = count;
    }
    if (UNLIKELY(count == list->capacity)) {
        py_grow_list(list, count + 1);
    }
    Value* items = list->items;
    if (count - index > MOST_ITEMS_MOVED_SINGLY) {
        memmove(items + index + 1, items + index, (size_t)(count - index) * sizeof(Value));
    } else {
        for (int64_t place = count; place > index; place--) {
            items[place] = items[place - 1];
        }
    }
    items[index] = item;
    list->count = count + 1;
}

static inline void remove_list_item(List* list, int64_t index) {
    Value* items = list->items;
    int64_t last = --list->count;
    if (index == 0 && last > MOST_EMBEDDED_ITEMS) {
        // A queue: the list starts one item later, and nothing moves.
        items[0] = ABSENT;
        list->items++;
        list->capacity--;
        return;
    }
    py_copy_items(items + index, items + index + 1, last - index);
    items[last] = ABSENT;
}

//: list.pop(self, index=, /) -> items(self)
Value py_list_pop(Value self, Value index) {
    List* list = AS(List, self);
    int64_t position = index == ABSENT ? -1 : py_index(index);
    position += position < 0 ? list->count : 0;
    if (UNLIKELY((uint64_t)position >= (uint64_t)list->count)) {
        py_fail(&py_index_error,
                list->count == 0 ? "pop from empty list" : "pop index out of range");
    }
    Value item = list->items[position];
    remove_list_item(list, position);
    return item;
}

//: list.remove(self, item, /) -> None
void py_list_remove(Value self, Value item) {
    int64_t index = py_sequence_find(self, item, 0, INT64_MAX);
    if (index < 0) {
        py_fail(&py_value_error, "list.remove(x): x not in list");
    }
    if (index < AS(List, self)->count) { // The comparison may have shortened it.
        remove_list_item(AS(List, self), index);
    }
}

//: list.index(self, item, start=, stop=, /) -> int
int64_t py_list_index(Value self, Value item, Value start, Value stop) {
    int64_t index = py_sequence_index(self, item, start, stop);
    if (index < 0) {
        py_fail(&py_value_error, "%R is not in list", item);
    }
    return index;
}

//: list.reverse(self, /) -> None
void py_list_reverse(Value self) {
    py_reverse_items(AS(List, self)->items, 0, AS(List, self)->count - 1);
}

static void list_repr(Builder* out, Value self) {
    if (!py_begin_repr(self)) {
        py_append_utf8(out, "[...]");
        return;
    }
    py_append_character(out, '[');
    py_append_items(out, self);
    py_append_character(out, ']');
    py_end_repr();
}

static Value list_get_item(Value self, Value key) {
    if (py_is_a(key, &py_slice_type)) {
        const Slice* slice = AS(Slice, key);
        return py_list_get_slice(self, slice->start, slice->stop, slice->step);
    }
    int64_t index = py_sequence_position(self, key);
    if (index < 0 || index >= AS(List, self)->count) {
        py_fail(&py_index_error, "list index out of range");
    }
    return AS(List, self)->items[index];
}

static void list_set_item(Value self, Value key, Value item) {
    if (py_is_a(key, &py_slice_type)) {
        const Slice* slice = AS(Slice, key);
        py_list_set_slice(self, slice->start, slice->stop, slice->step, item);
        return;
    }
    int64_t index = py_sequence_position(self, key);
    if (index < 0 || index >= AS(List, self)->count) {
        py_fail(&py_index_error, "list assignment index out of range");
    }
    if (item == ABSENT) {
        remove_list_item(AS(List, self), index);
    } else {
        AS(List, self)->items[index] = item;
    }
}

static inline Value step_through_list(SequenceIterator* iterator, int64_t step) {
    const List* list = AS(List, iterator->sequence);
    int64_t index = iterator->index;
    if (UNLIKELY((uint64_t)index >= (uint64_t)list->count)) {
        iterator->index = -1; // It stays ended, even if the list grows.
        return ABSENT;
    }
    iterator->index = index + step;
    return list->items[index];
}

static Value list_iterator_next(Value self) {
    return step_through_list(AS(SequenceIterator, self), 1);
}

static Value list_reverse_iterator_next(Value self) {
    return step_through_list(AS(SequenceIterator, self), -1);
}

//: class list_iterator hidden
Type py_list_iterator_type = {
    .type = &py_type_type,
    .name = "list_iterator",
    .next = list_iterator_next,
};

//: class list_reverseiterator hidden
Type py_list_reverse_iterator_type = {
    .type = &py_type_type,
    .name = "list_reverseiterator",
    .next = list_reverse_iterator_next,
};

static Value list_iterate(Value self) {
    return py_new_sequence_iterator(&py_list_iterator_type, self, 0);
}

static Value list_reversed(Value self) {
    return py_new_sequence_iterator(&py_list_reverse_iterator_type, self, py_count_of(self) - 1);
}

//: class list
Type py_list_type = {
    .type = &py_type_type,
    .name = "list",
    .repr = list_repr,
    .hash = py_refuse_hash,
    .compare = py_sequence_compare,
    .length = py_sequence_length,
    .contains = py_sequence_contains,
    .get_item = list_get_item,
    .set_item = list_set_item,
    .iterate = list_iterate,
    .reversed = list_reversed,
};
