// dict: its methods and operators.

#include "dict.h"
#include "sequences.h"

static Value keys_method_of(Value object, Value unused) {
    (void)unused;
    return py_get_attribute(object, NAME_KEYS);
}

// False if it is no mapping, that is, has no `keys`.
static bool add_mapping_to_dict(Value dict, Value mapping) {
    if (py_is_a(mapping, &py_dict_type)) {
        py_dict_add_dict(AS(Dict, dict), AS(Dict, mapping));
        return true;
    }
    if (py_type_of(mapping)->info == NULL) {
        return false;
    }
    Value method = py_attempt(keys_method_of, mapping, ABSENT, &py_attribute_error);
    if (method == ABSENT) {
        return false;
    }
    Value keys = py_call(method, 0, NULL);
    if (!py_is_iterable(keys)) {
        py_fail(&py_type_error, "%T.keys() returned a non-iterable (type %T)", mapping, keys);
    }
    Value iterator = py_iterate(py_as_sequence(keys));
    for (Value key = py_next(iterator); key != ABSENT; key = py_next(iterator)) {
        py_dict_set_item(dict, key, py_get_item_slowly(mapping, key));
    }
    return true;
}

void py_dict_merge(Value dict, Value mapping) {
    if (!add_mapping_to_dict(dict, mapping)) {
        py_fail(&py_type_error, "'%T' object is not a mapping", mapping);
    }
}

static void add_pairs_to_dict(Value dict, Value pairs) {
    Value iterator = py_iterate(pairs);
    int64_t index = 0;
    for (Value item = py_next(iterator); item != ABSENT; item = py_next(iterator), index++) {
        if (!py_is_list_or_tuple(item) && !py_is_iterable(item)) {
            py_fail(&py_type_error,
                    "cannot convert dictionary update sequence element #%D to a sequence", index);
        }
        Value pair = py_as_sequence(item);
        if (py_count_of(pair) != 2) {
            py_fail(&py_value_error,
                    "dictionary update sequence element #%D has length %D; 2 is required", index,
                    py_count_of(pair));
        }
        py_dict_set_item(dict, py_items_of(pair)[0], py_items_of(pair)[1]);
    }
}

// Here and in the next, `ifnumber` allows for any keys from a mapping of the program's.

//: dict.update(self, source=, /, **keywords) -> None
//: | store(self, items(source) | items(items(source)) | ifnumber(source, int, int))
//: | storevalue(self, values(source) | items(items(source)))
//: | store(self, items(keywords)) | storevalue(self, values(keywords))
void py_dict_update(Value self, Value source, Value keywords) {
    if (source != ABSENT && !add_mapping_to_dict(self, source)) {
        add_pairs_to_dict(self, source);
    }
    if (keywords != ABSENT) {
        py_dict_add_dict(AS(Dict, self), AS(Dict, keywords));
    }
}

//: dict(source=, /, **keywords) -> dict(
//: items(source) | items(items(source)) | ifnumber(source, int, int) | items(keywords),
//: values(source) | items(items(source)) | values(keywords))
Value py_dict_of(Value source, Value keywords) {
    Value dict = py_new_dict();
    py_dict_update(dict, source, keywords);
    return dict;
}

//: dict.fromkeys(keys, value=, /) -> dict(items(keys), value | unless(value, None))
Value py_dict_fromkeys(Value keys, Value value) {
    Value dict = py_new_dict();
    Value iterator = py_iterate(keys);
    for (Value key = py_next(iterator); key != ABSENT; key = py_next(iterator)) {
        py_dict_set_item(dict, key, value == ABSENT ? PY_NONE : value);
    }
    return dict;
}

//: dict.copy(self, /) -> dict(items(self), values(self))
Value py_dict_copy(Value self) {
    Value copy = py_new_dict();
    py_dict_add_dict(AS(Dict, copy), AS(Dict, self));
    return copy;
}

//: dict.get(self, key, default=, /) -> values(self) | default | unless(default, None)
Value py_dict_get(Value self, Value key, Value fallback) {
    Value value = py_dict_find(self, key);
    if (value != ABSENT) {
        return value;
    }
    return fallback == ABSENT ? PY_NONE : fallback;
}

//: dict.pop(self, key, default=, /) -> values(self) | default
Value py_dict_pop(Value self, Value key, Value fallback) {
    Dict* dict = AS(Dict, self);
    DictEntry* entry = dict->count == 0 ? NULL : py_dict_lookup(dict, key, py_hash_item(key));
    if (entry == NULL) {
        if (fallback == ABSENT) {
            py_fail_with(&py_key_error, key);
        }
        return fallback;
    }
    Value value = entry->value;
    py_dict_remove_entry(dict, entry);
    return value;
}

//: dict.popitem(self, /) -> row(items(self), values(self))
Value py_dict_popitem(Value self) {
    Dict* dict = AS(Dict, self);
    if (dict->count == 0) {
        py_fail(&py_key_error, "popitem(): dictionary is empty");
    }
    int64_t last = dict->entry_count - 1;
    while (dict->entries[last].key == ABSENT) {
        last--;
    }
    Value pair = py_pair(dict->entries[last].key, dict->entries[last].value);
    py_dict_remove_entry(dict, &dict->entries[last]);
    dict->entry_count = last;
    return pair;
}

Value py_dict_binary(Operator op, Value left, Value right, bool is_in_place) {
    if (op != BIT_OR || !py_is_a(left, &py_dict_type) ||
        !(is_in_place || py_is_a(right, &py_dict_type))) {
        return PY_NOT_IMPLEMENTED;
    }
    Value result = is_in_place ? left : py_dict_copy(left);
    py_dict_update(result, right, ABSENT);
    return result;
}

static void dict_repr(Builder* out, Value self) {
    if (!py_begin_repr(self)) {
        py_append_utf8(out, "{...}");
        return;
    }
    py_append_character(out, '{');
    const char* separator = "";
    Value key;
    Value value;
    for (int64_t position = 0; py_dict_next_entry(self, &position, &key, &value);) {
        py_append_utf8(out, separator);
        py_append_repr(out, key);
        py_append_utf8(out, ": ");
        py_append_repr(out, value);
        separator = ", ";
    }
    py_append_character(out, '}');
    py_end_repr();
}

static bool are_dicts_equal(const Dict* left, Dict* right) {
    if (left->count != right->count) {
        return false;
    }
    int64_t position = 0;
    for (const DictEntry* entry; (entry = py_dict_advance(left, &position)) != NULL;) {
        Value value = entry->value;
        const DictEntry* match = py_dict_lookup(right, entry->key, entry->hash);
        if (match == NULL || !py_items_equal(value, match->value)) {
            return false;
        }
    }
    return true;
}

static Value dict_compare(Value self, Value other, Comparison how) {
    if (!py_is_a(other, &py_dict_type) || (how != EQUAL && how != NOT_EQUAL)) {
        return PY_NOT_IMPLEMENTED;
    }
    return py_bool(are_dicts_equal(AS(Dict, self), AS(Dict, other)) == (how == EQUAL));
}

static int64_t dict_length(Value self) {
    return AS(Dict, self)->count;
}

static bool dict_contains(Value self, Value key) {
    return py_dict_find(self, key) != ABSENT;
}

//: class dict
Type py_dict_type = {
    .type = &py_type_type,
    .name = "dict",
    .repr = dict_repr,
    .hash = py_refuse_hash,
    .compare = dict_compare,
    .length = dict_length,
    .contains = dict_contains,
    .get_item = py_dict_get_item,
    .set_item = py_dict_set_item,
    .iterate = py_dict_iterate_keys,
    .reversed = py_dict_reverse_keys,
};
