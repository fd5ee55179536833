// `str.format`, whose fields are {argument.attribute[key]!conversion:specification}.

#include "../containers/containers.h"
#include "../numbers/numbers.h"
#include "formatting.h"
#include "pieces.h"

typedef struct {
    const Tuple* positional; // Null for `format_map`.
    Value named;             // ABSENT if there are none.
    int64_t next_automatic;
    bool has_manual;
} FieldArguments;

// The part of a template that is still to be read.
typedef struct {
    const Str* text;
    int64_t place;
    int64_t end;
} TemplatePart;

typedef struct {
    TemplatePart name;
    uint32_t conversion;
    TemplatePart specification;
    bool has_inner_fields;
} TemplateField;

static inline uint32_t take_template_character(TemplatePart* part) {
    return py_character_at(part->text, part->place++);
}

static inline bool template_goes_on_with(const TemplatePart* part, uint32_t character) {
    return part->place < part->end && py_character_at(part->text, part->place) == character;
}

// Up to the first of the two characters, or the end.
static TemplatePart take_template_until(TemplatePart* part, uint32_t stop, uint32_t other_stop) {
    TemplatePart taken = *part;
    for (; part->place < part->end; part->place++) {
        uint32_t character = py_character_at(part->text, part->place);
        if (character == stop || character == other_stop) {
            break;
        }
    }
    taken.end = part->place;
    return taken;
}

static Value text_of_template(TemplatePart part) {
    return py_substring(part.text, part.place, part.end);
}

// -1 unless it is all digits.
static int64_t number_of_template(TemplatePart part) {
    int64_t number = py_read_format_number(part.text, &part.place, part.end);
    return part.place == part.end ? number : -1;
}

// Gives the '}', '!' or ':' that ends the name.
static uint32_t take_field_name(TemplatePart* rest, TemplateField* field) {
    field->name = *rest;
    while (rest->place < rest->end) {
        uint32_t character = take_template_character(rest);
        if (character == '{') {
            py_fail(&py_value_error, "unexpected '{' in field name");
        } else if (character == '[') {
            take_template_until(rest, ']', ']');
        } else if (character == '}' || character == '!' || character == ':') {
            field->name.end = rest->place - 1;
            return character;
        }
    }
    py_fail(&py_value_error, "expected '}' before end of string");
}

// After its opening brace.
static TemplateField take_template_field(TemplatePart* rest) {
    TemplateField field = {.specification.text = &py_empty_str};
    uint32_t stop = take_field_name(rest, &field);
    if (stop == '!') {
        if (rest->place == rest->end) {
            py_fail(&py_value_error, "end of string while looking for conversion specifier");
        }
        field.conversion = take_template_character(rest);
        stop = rest->place < rest->end ? take_template_character(rest) : ':';
        if (stop != '}' && stop != ':') {
            py_fail(&py_value_error, "expected ':' after conversion specifier");
        }
    }
    if (stop == '}') {
        return field;
    }
    field.specification = *rest;
    for (int64_t depth = 1; depth > 0;) {
        if (rest->place == rest->end) {
            py_fail(&py_value_error, "unmatched '{' in format spec");
        }
        uint32_t character = take_template_character(rest);
        depth += (character == '{') - (character == '}');
        field.has_inner_fields |= character == '{';
    }
    field.specification.end = rest->place - 1;
    return field;
}

static Value find_field_argument(TemplatePart name, FieldArguments* arguments) {
    int64_t index = number_of_template(name);
    if (name.place == name.end) {
        if (arguments->has_manual) {
            py_fail(&py_value_error,
                    "cannot switch from manual field specification to automatic field numbering");
        }
        index = arguments->next_automatic++;
    } else if (index >= 0) {
        if (arguments->next_automatic > 0) {
            py_fail(&py_value_error,
                    "cannot switch from automatic field numbering to manual field specification");
        }
        arguments->has_manual = true;
    } else if (arguments->named == ABSENT) {
        py_fail_with(&py_key_error, text_of_template(name));
    } else {
        return py_get_item_slowly(arguments->named, text_of_template(name));
    }
    if (!arguments->positional) {
        py_fail(&py_value_error, "Format string contains positional fields");
    }
    if (index >= arguments->positional->count) {
        py_fail(&py_index_error, "Replacement index %D out of range for positional args tuple",
                index);
    }
    return arguments->positional->items[index];
}

static Value find_field_value(TemplatePart name, FieldArguments* arguments) {
    Value value = find_field_argument(take_template_until(&name, '.', '['), arguments);
    while (name.place < name.end) {
        uint32_t opening = take_template_character(&name);
        if (opening != '.' && opening != '[') {
            py_fail(&py_value_error, "Only '.' or '[' may follow ']' in format field specifier");
        }
        TemplatePart step = opening == '.' ? take_template_until(&name, '.', '[')
                                           : take_template_until(&name, ']', ']');
        if (opening == '[' && name.place++ == name.end) {
            py_fail(&py_value_error, "Missing ']' in format string");
        }
        if (step.place == step.end) {
            py_fail(&py_value_error, "Empty attribute in format string");
        }
        if (opening == '.') {
            value = py_get_attribute_named(value, text_of_template(step));
        } else {
            int64_t index = number_of_template(step);
            value = py_get_item_slowly(value, index >= 0 ? py_int(index) : text_of_template(step));
        }
    }
    return value;
}

static Value convert_field_value(Value value, uint32_t conversion) {
    switch (conversion) {
    case 0:
        return value;
    case 's':
        return py_str(value);
    case 'r':
        return py_repr(value);
    case 'a':
        return py_ascii(value);
    default:
        py_fail(&py_value_error,
                conversion > ' ' && conversion < 127 ? "Unknown conversion specifier %c"
                                                     : "Unknown conversion specifier \\x%x",
                conversion);
    }
}

// A specification may hold fields, but theirs may not.
static Value fill_template(TemplatePart rest, FieldArguments* arguments, int depth) {
    if (depth > 1) {
        py_fail(&py_value_error, "Max string recursion exceeded");
    }
    Builder out = {0};
    for (;;) {
        TemplatePart literal = take_template_until(&rest, '{', '}');
        py_append_part(&out, literal.text, literal.place, literal.end);
        if (rest.place == rest.end) {
            return py_finish_text(&out);
        }
        uint32_t brace = take_template_character(&rest);
        if (template_goes_on_with(&rest, brace)) {
            py_append_character(&out, take_template_character(&rest));
            continue;
        }
        if (brace == '}' || rest.place == rest.end) {
            py_fail(&py_value_error, "Single '%c' encountered in format string", brace);
        }
        TemplateField field = take_template_field(&rest);
        Value value =
            convert_field_value(find_field_value(field.name, arguments), field.conversion);
        Value specification = field.has_inner_fields
                                  ? fill_template(field.specification, arguments, depth + 1)
                                  : text_of_template(field.specification);
        py_append_formatted(&out, value, specification);
    }
}

//: str.format(self, /, *values, **named) -> str
Value py_str_format(Value self, Value values, Value named) {
    FieldArguments arguments = {.positional = AS(Tuple, values), .named = named};
    return fill_template((TemplatePart){AS(Str, self), 0, AS(Str, self)->length}, &arguments, 0);
}

//: str.format_map(self, mapping, /) -> str
Value py_str_format_map(Value self, Value mapping) {
    FieldArguments arguments = {.named = mapping};
    return fill_template((TemplatePart){AS(Str, self), 0, AS(Str, self)->length}, &arguments, 0);
}
