// `list.sort` and `sorted`. While the program's code runs for them, the list appears empty.

#include "sorting.h"
#include "sequences.h"

typedef struct {
    MergeSort sort;
    Value key_function;
    bool is_descending;
    bool is_turned; // A descending sort is an ascending one between two reversals: so it is stable.
} SortJob;

static bool is_sort_descending(Value reverse) {
    int64_t flag = reverse == ABSENT ? 0 : py_clamped(py_required_int(reverse));
    if (flag < INT32_MIN || flag > INT32_MAX) {
        py_fail(&py_overflow_error, "Python int too large to convert to C int");
    }
    return flag != 0;
}

// Small ints that are in order but for the last few are sorted where they are. False for others.
static bool sort_tail_of_small_ints(List* list) {
    Value* items = list->items;
    int64_t count = list->count;
    int64_t sorted = 0;
    for (Value previous = INT64_MIN; sorted < count; previous = items[sorted++]) {
        if (!py_is_small(items[sorted]) || items[sorted] < previous) {
            break;
        }
    }
    bool is_quick =
        count - sorted <= (sorted < LONGEST_INSERTION_SORT ? LONGEST_INSERTION_SORT : 2);
    for (int64_t index = sorted; index < count && is_quick; index++) {
        is_quick = py_is_small(items[index]);
    }
    for (; sorted < count && is_quick; sorted++) {
        Value item = items[sorted];
        Value* place = &items[sorted];
        for (; place != items && item < place[-1]; place--) {
            place[0] = place[-1];
        }
        *place = item;
    }
    return is_quick;
}

// It has the form that `py_attempt` needs.
static Value run_sort_job(Value address, Value unused) {
    (void)unused;
    SortJob* job = AS(SortJob, address);
    SortRecord* records = job->sort.all.first;
    int64_t count = job->sort.all.count;
    for (int64_t index = 0; py_is_given(job->key_function) && index < count; index++) {
        Value item = records[index].item;
        records[index].key = py_call(job->key_function, 1, &item);
    }
    if (job->is_descending) {
        py_reverse_records(records, count);
        job->is_turned = true;
    }
    if (!py_sort_by_rank(records, count)) {
        py_merge_sort(&job->sort);
    }
    return PY_NONE;
}

static void start_sort_job(SortJob* job, const List* list, Value key, Value reverse) {
    *job = (SortJob){.key_function = key, .is_descending = is_sort_descending(reverse)};
    SortRecord* records = py_allocate((size_t)(list->count + 1) * sizeof(SortRecord));
    for (int64_t index = 0; index < list->count; index++) {
        records[index].key = list->items[index];
        records[index].item = list->items[index];
    }
    job->sort.all = (SortStretch){records, list->count};
}

static void finish_sort_job(const SortJob* job, Value* items) {
    const SortRecord* records = job->sort.all.first;
    int64_t count = job->sort.all.count;
    for (int64_t index = 0; index < count; index++) {
        items[index] = records[job->is_turned ? count - 1 - index : index].item;
    }
}

//: list.sort(self, /, *, key=, reverse=) -> None | drop(call(key, items(self)))
void py_list_sort(Value self, Value key, Value reverse) {
    List* list = AS(List, self);
    if (key == ABSENT && reverse == ABSENT && sort_tail_of_small_ints(list)) {
        return;
    }
    SortJob job;
    start_sort_job(&job, list, key, reverse);
    List saved = *list;
    list->count = 0;
    list->capacity = 0; // So adding anything moves the items elsewhere.
    Value outcome = py_attempt(run_sort_job, VALUE_OF(&job), ABSENT, &py_base_exception);
    bool was_changed = list->items != saved.items;
    py_abandon_merge_sort(&job.sort);
    *list = saved;
    finish_sort_job(&job, list->items);
    if (outcome == ABSENT) {
        py_throw_again(py_raised);
    }
    if (was_changed) {
        py_fail(&py_value_error, "list modified during sort");
    }
}

//: sorted(iterable, /, *, key=, reverse=) -> list(items(iterable))
//: | drop(call(key, items(iterable)))
Value py_sorted(Value iterable, Value key, Value reverse) {
    Value list = py_list_of(iterable);
    py_list_sort(list, key, reverse);
    return list;
}
