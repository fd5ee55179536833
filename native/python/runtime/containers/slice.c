// slice, the object.

#include "sequences.h"

Value py_slice(Value start, Value stop, Value step) {
    Slice* slice = py_new(&py_slice_type, sizeof(Slice));
    slice->start = start;
    slice->stop = stop;
    slice->step = step;
    return VALUE_OF(slice);
}

//: slice(first, stop=, step=, /) -> slice
Value py_slice_of(Value first, Value stop, Value step) {
    if (stop == ABSENT) {
        return py_slice(PY_NONE, first, PY_NONE);
    }
    return py_slice(first, stop, step == ABSENT ? PY_NONE : step);
}

//: slice.start -> any
Value py_start_of_slice(Value self) {
    return AS(Slice, self)->start;
}

//: slice.stop -> any
Value py_stop_of_slice(Value self) {
    return AS(Slice, self)->stop;
}

//: slice.step -> any
Value py_step_of_slice(Value self) {
    return AS(Slice, self)->step;
}

Value py_slice_bound_as_int(Value bound) {
    Value integer = py_as_int(bound);
    if (integer == ABSENT) {
        py_fail(&py_type_error,
                "slice indices must be integers or None or have an __index__ method");
    }
    return integer;
}

static Value bound_between(Value bound, Value length, Value least, Value greatest) {
    Value place = py_slice_bound_as_int(bound);
    if (py_is_negative(place)) {
        place = py_number_binary(ADD, place, length);
        return py_item_is_less(place, least) ? least : place;
    }
    return py_item_is_greater(place, greatest) ? greatest : place;
}

//: slice.indices(self, length, /) -> row(int, int, int)
Value py_slice_indices(Value self, Value length) {
    const Slice* slice = AS(Slice, self);
    length = py_required_int(length);
    if (py_is_negative(length)) {
        py_fail(&py_value_error, "length should not be negative");
    }
    Value step = slice->step == PY_NONE ? SMALL(1) : py_slice_bound_as_int(slice->step);
    if (step == SMALL(0)) {
        py_fail(&py_value_error, "slice step cannot be zero");
    }
    bool is_backwards = py_is_negative(step);
    Value least = is_backwards ? SMALL(-1) : SMALL(0);
    Value greatest = py_number_binary(ADD, length, least);
    Value indices[] = {is_backwards ? greatest : least, is_backwards ? least : greatest, step};
    if (slice->start != PY_NONE) {
        indices[0] = bound_between(slice->start, length, least, greatest);
    }
    if (slice->stop != PY_NONE) {
        indices[1] = bound_between(slice->stop, length, least, greatest);
    }
    return py_tuple(3, indices);
}

static Value slice_as_tuple(Value self) {
    const Slice* slice = AS(Slice, self);
    Value bounds[] = {slice->start, slice->stop, slice->step};
    return py_tuple(3, bounds);
}

static void slice_repr(Builder* out, Value self) {
    py_append_format(out, "slice%R", slice_as_tuple(self));
}

static Value slice_compare(Value self, Value other, Comparison how) {
    if (!py_is_a(other, &py_slice_type)) {
        return PY_NOT_IMPLEMENTED;
    }
    return py_compare(slice_as_tuple(self), slice_as_tuple(other), how);
}

//: class slice
Type py_slice_type = {
    .type = &py_type_type,
    .name = "slice",
    .repr = slice_repr,
    .hash = py_refuse_hash,
    .compare = slice_compare,
};
