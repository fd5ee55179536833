// Reading, replacing and deleting slices of lists and tuples.

#include "sequences.h"

static NOT_INLINED Value convert_slice_bound(Value bound) {
    return SMALL(py_clamped(py_slice_bound_as_int(bound)));
}

// A small int or None. Getting it may run the program's code, so a list is measured afterwards.
static inline Value plain_bound(Value bound) {
    return LIKELY(py_is_small(bound) || bound == PY_NONE) ? bound : convert_slice_bound(bound);
}

static inline int64_t stride_of(Value step) {
    step = plain_bound(step);
    if (UNLIKELY(step == SMALL(0))) {
        py_fail(&py_value_error, "slice step cannot be zero");
    }
    return step == PY_NONE ? 1 : py_untag(step);
}

// `least` is 0 going forwards, and -1 going backwards.
static inline int64_t place_of_bound(Value bound, int64_t length, int64_t least) {
    int64_t place = py_untag(bound);
    if (place < 0) {
        return place + length < 0 ? least : place + length;
    }
    return place < length ? place : length + least;
}

// Of plain bounds: stores the first index, and gives the number of items.
static inline int64_t measure_slice(Value start, Value stop, int64_t step, int64_t length,
                                    int64_t* first) {
    int64_t distance;
    if (step > 0) {
        *first = start == PY_NONE ? 0 : place_of_bound(start, length, 0);
        distance = (stop == PY_NONE ? length : place_of_bound(stop, length, 0)) - *first;
    } else {
        *first = start == PY_NONE ? length - 1 : place_of_bound(start, length, -1);
        distance = *first - (stop == PY_NONE ? -1 : place_of_bound(stop, length, -1));
        step = -step;
    }
    if (distance <= 0) {
        return 0;
    }
    return LIKELY(step == 1) ? distance : (distance - 1) / step + 1;
}

Span py_span(Value start, Value stop, Value step, int64_t length) {
    int64_t stride = stride_of(step);
    start = plain_bound(start);
    stop = plain_bound(stop);
    int64_t first;
    int64_t count = measure_slice(start, stop, stride, length, &first);
    return (Span){.start = first, .step = stride, .count = count};
}

Span py_span_of_slice(Value slice, int64_t length) {
    const Slice* bounds = AS(Slice, slice);
    return py_span(bounds->start, bounds->stop, bounds->step, length);
}

static inline void gather_items(Value* target, const Value* source, int64_t first, int64_t step,
                                int64_t count) {
    if (count > MOST_ITEMS_MOVED_SINGLY && step == 1) {
        py_copy_items(target, source + first, count);
        return;
    }
    for (int64_t index = 0; index < count; index++, first += step) {
        target[index] = source[first];
    }
}

Value py_list_get_slice(Value self, Value start, Value stop, Value step) {
    int64_t stride = stride_of(step);
    start = plain_bound(start);
    stop = plain_bound(stop);
    int64_t first;
    int64_t count = measure_slice(start, stop, stride, AS(List, self)->count, &first);
    List* part = py_new_list(count);
    gather_items(part->items, AS(List, self)->items, first, stride, count);
    return VALUE_OF(part);
}

Value py_tuple_get_slice(Value self, Value start, Value stop, Value step) {
    const Tuple* tuple = AS(Tuple, self);
    Span span = py_span(start, stop, step, tuple->count);
    if (span.count == 0) {
        return py_tuple(0, NULL);
    }
    if (span.count == tuple->count && span.step == 1) {
        return self;
    }
    Tuple* part = py_new_tuple(span.count);
    gather_items(part->items, tuple->items, span.start, span.step, span.count);
    return VALUE_OF(part);
}

// Makes room for `new_count` items in the place of `old_count`.
static void resize_part_of_list(List* list, int64_t first, int64_t old_count, int64_t new_count) {
    int64_t total = list->count - old_count + new_count;
    if (total > list->capacity) {
        py_grow_list(list, total);
    }
    memmove(list->items + first + new_count, list->items + first + old_count,
            (size_t)(list->count - first - old_count) * sizeof(Value));
    if (total < list->count) {
        py_shorten_list(list, total);
    } else {
        list->count = total;
    }
}

static void delete_from_list(List* list, int64_t first, int64_t step, int64_t count) {
    if (count == 0) {
        return;
    }
    if (step < 0) {
        first += (count - 1) * step;
        step = -step;
    }
    if (step == 1) {
        resize_part_of_list(list, first, count, 0);
        return;
    }
    for (int64_t removed = 1; removed <= count; removed++, first += step) {
        int64_t kept = removed < count ? step - 1 : list->count - first - 1;
        py_copy_items(list->items + first + 1 - removed, list->items + first + 1, kept);
    }
    py_shorten_list(list, list->count - count);
}

static NOT_INLINED Value copy_to_assign(Value iterable, int64_t step) {
    if (!py_is_iterable(iterable)) {
        py_fail(&py_type_error, step == 1 ? "can only assign an iterable"
                                          : "must assign iterable to extended slice");
    }
    return py_list_of(iterable);
}

void py_list_set_slice(Value self, Value start, Value stop, Value step, Value items) {
    List* list = AS(List, self);
    int64_t stride = stride_of(step);
    start = plain_bound(start);
    stop = plain_bound(stop);
    if (UNLIKELY(items != ABSENT && (items == self || !py_is_a(items, &py_list_type)))) {
        items = copy_to_assign(items, stride);
    }
    int64_t first;
    int64_t count = measure_slice(start, stop, stride, list->count, &first);
    if (UNLIKELY(items == ABSENT)) {
        delete_from_list(list, first, stride, count);
        return;
    }
    const List* source = AS(List, items);
    if (UNLIKELY(source->count != count)) {
        if (stride != 1) {
            py_fail(&py_value_error,
                    "attempt to assign sequence of size %D to extended slice of size %D",
                    source->count, count);
        }
        resize_part_of_list(list, first, count, source->count);
    }
    if (stride == 1) {
        py_copy_items(list->items + first, source->items, source->count);
        return;
    }
    for (int64_t index = 0; index < count; index++, first += stride) {
        list->items[first] = source->items[index];
    }
}

Value py_get_slice(Value container, Value start, Value stop, Value step) {
    if (py_is_a(container, &py_list_type)) {
        return py_list_get_slice(container, start, stop, step);
    }
    if (py_is_str(container)) {
        return py_str_span(container, py_span(start, stop, step, AS(Str, container)->length));
    }
    if (py_is_a(container, &py_tuple_type)) {
        return py_tuple_get_slice(container, start, stop, step);
    }
    return py_get_item_slowly(container, py_slice(start, stop, step));
}

void py_set_slice(Value container, Value start, Value stop, Value step, Value items) {
    if (py_is_a(container, &py_list_type)) {
        py_list_set_slice(container, start, stop, step, items);
    } else {
        py_set_item_slowly(container, py_slice(start, stop, step), items);
    }
}
