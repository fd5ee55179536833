// Initializers (C11 6.7.9), flattened to a list of values at offsets.
//
// Inside a pair of braces, a path leads from their object down to the part that the next value is
// for. A designator sets the path; a value without braces extends it until it fits; and then the
// path moves on to the next part, climbing out of whatever is full.

#include "parser.h"

typedef struct {
    Type* type;
    int64_t offset;
    const Member* bit_field;
    bool is_nested;
} Part;

typedef struct {
    Part whole;
    int64_t index; // Of the element or member.
} Step;

typedef LIST(Step) Path;

// GNU C's `[first ... last]`.
typedef struct {
    int64_t copies;
    int64_t stride;
} Range;

typedef LIST(Range) Ranges;

static int64_t parse_braces(Parser* parser, Initializer* initializer, Part whole);

static bool is_aggregate(const Type* type) {
    return type->kind == TYPE_ARRAY || is_record(type);
}

static void add_value(Initializer* initializer, InitialValue value, Location location) {
    if (value.size > MOST_STORAGE - value.offset) {
        error_at(location, "this object is larger than the limit of %d bytes", MOST_STORAGE);
    }
    if (initializer->values.count == MOST_INITIALIZERS) {
        error_at(location, "this object has more than the limit of %d initializers",
                 MOST_INITIALIZERS);
    }
    PUSH_SCRATCH(initializer->values, value);
    initializer->extent = larger(initializer->extent, value.offset + value.size);
}

static bool is_past_end(Step* step) {
    const Type* type = step->whole.type;
    if (type->kind == TYPE_ARRAY) {
        return type->length != UNKNOWN_LENGTH && step->index >= type->length;
    }
    if (!is_record(type)) {
        return step->index > 0;
    }
    const Record* record = type->record;
    while (step->index < record->members.count && record->members.items[step->index].is_bit_field &&
           !record->members.items[step->index].name) {
        step->index++;
    }
    return step->index >= record->members.count;
}

static Part part_at(const Step* step, Location location) {
    Type* type = step->whole.type;
    if (type->kind == TYPE_ARRAY) {
        if (step->index > MOST_STORAGE / larger(size_of(type->base), 1)) {
            error_at(location, "this object is larger than the limit of %d bytes", MOST_STORAGE);
        }
        return (Part){type->base, step->whole.offset + step->index * size_of(type->base), NULL,
                      true};
    }
    if (!is_record(type)) {
        return step->whole;
    }
    const Member* member = &type->record->members.items[step->index];
    if (!is_complete(member->type) && step->whole.is_nested) {
        refuse(location, "initializing a flexible array member in a nested context");
    }
    return (Part){member->type, step->whole.offset + member->offset,
                  member->is_bit_field ? member : NULL, true};
}

static void descend(Path* path, Location location) {
    Step inner = {part_at(&LAST(*path), location), 0};
    PUSH_SCRATCH(*path, inner);
}

static void move_on(Path* path) {
    for (;;) {
        Step* step = &LAST(*path);
        step->index = step->whole.type->kind == TYPE_UNION ? step->whole.type->record->members.count
                                                           : step->index + 1;
        if (path->count == 1 || !is_past_end(step)) {
            return;
        }
        path->count--;
    }
}

static void designate_member(Path* path, const Token* name) {
    for (;;) {
        const Type* type = LAST(*path).whole.type;
        int index = is_record(type) ? find_member(type->record, name->name) : -1;
        if (index < 0) {
            error_at(name->location, "'%s' has no member named '%s'", spell_type(type),
                     name->name->text);
        }
        LAST(*path).index = index;
        if (type->record->members.items[index].name) {
            return;
        }
        descend(path, name->location);
    }
}

// element-designator = "[" constant ("..." constant)? "]"
static void designate_element(Parser* parser, Path* path, Ranges* ranges) {
    Location location = advance(parser)->location;
    int64_t first = parse_integer_constant(parser, "array index in initializer");
    int64_t last = accept(parser, TOKEN_ELLIPSIS)
                       ? parse_integer_constant(parser, "array index in initializer")
                       : first;
    expect_sign(parser, ']');
    Step* step = &LAST(*path);
    step->index = last;
    if (step->whole.type->kind != TYPE_ARRAY || first < 0 || first > last || is_past_end(step)) {
        error_at(location, "array index in initializer is outside '%s'",
                 spell_type(step->whole.type));
    }
    if (last > first) {
        PUSH_SCRATCH(*ranges, ((Range){last - first, size_of(step->whole.type->base)}));
    }
}

// designation = (("." identifier | element-designator)+ "="? | identifier ":")?
static Ranges parse_designation(Parser* parser, Path* path) {
    Ranges ranges = {0};
    if (is_next(parser, TOKEN_IDENTIFIER) && parser->token[1].kind == ':') {
        path->count = 1;
        designate_member(path, advance(parser));
        advance(parser);
        return ranges;
    }
    int count = 0;
    for (; is_next(parser, '.') || is_next(parser, '['); count++) {
        if (count == 0) {
            path->count = 1;
        } else {
            descend(path, parser->token->location);
        }
        if (accept(parser, '.')) {
            designate_member(path, expect(parser, TOKEN_IDENTIFIER, "identifier"));
        } else {
            designate_element(parser, path, &ranges);
        }
    }
    // Old GNU C leaves it out after a single index.
    if (count > 0 && (count > 1 || parser->token[-1].kind != ']' || is_next(parser, '='))) {
        expect_sign(parser, '=');
    }
    return ranges;
}

// The values from `first` on were for the last element of each range.
static void fill_ranges(Initializer* initializer, int first, const Ranges* ranges,
                        Location location) {
    for (int index = 0; index < ranges->count; index++) {
        const Range* range = &ranges->items[index];
        int end = initializer->values.count;
        for (int64_t copy = 1; copy <= range->copies && first < end; copy++) {
            for (int place = first; place < end; place++) {
                InitialValue value = initializer->values.items[place];
                if (value.value && value.value->has_effects) {
                    refuse(location, "side effects in the initializer of a range");
                }
                value.offset -= copy * range->stride;
                add_value(initializer, value, location);
            }
        }
    }
}

static bool is_string_for(const Expr* value, const Type* type) {
    return value->kind == EXPR_VARIABLE && value->variable->is_string_literal &&
           type->kind == TYPE_ARRAY && is_integer(type->base) && type->base->kind != TYPE_BOOL &&
           size_of(type->base) == size_of(value->type->base);
}

static bool initializes_whole(const Expr* value, const Type* type) {
    bool is_literal_array =
        value->kind == EXPR_VARIABLE && !value->variable->name && value->type->kind == TYPE_ARRAY;
    bool is_same_aggregate = (is_record(type) || is_literal_array) &&
                             are_compatible_but_for_qualifiers(type, value->type);
    return !is_aggregate(type) || is_string_for(value, type) || is_same_aggregate;
}

// What was given for this part before is forgotten.
static void clear_part(Initializer* initializer, Part part, Location location) {
    if (part.offset < initializer->extent && is_aggregate(part.type) && size_of(part.type) > 0) {
        add_value(initializer, (InitialValue){.offset = part.offset, .size = size_of(part.type)},
                  location);
    }
}

// Returns the length that it gives to an array.
static int64_t initialize_part(Initializer* initializer, Part part, Expr* value) {
    InitialValue initial = {part.offset, size_of(part.type), part.bit_field, value};
    int64_t length = 1;
    if (part.type->kind != TYPE_ARRAY) {
        initial.value = convert_as_if_assigned(value, part.type, "initialization");
        initial.size = part.bit_field ? (part.bit_field->bit_offset + part.type->precision + 7) / 8
                                      : initial.size;
    } else if (initializes_whole(value, part.type)) {
        clear_part(initializer, part, value->location);
        length = value->type->length;
        if (is_complete(part.type) && length - 1 > part.type->length) {
            warn_at(value->location, "initializer-string for array is too long");
        }
        initial.size = is_complete(part.type) ? smaller(initial.size, size_of(value->type))
                                              : size_of(value->type);
    } else {
        error_at(value->location, "invalid initializer");
    }
    add_value(initializer, initial, value->location);
    return length;
}

// A value for one member of a union discards those for another.
static void note_union_choices(Initializer* initializer, const Path* path, Location location) {
    for (const Step* step = path->items; step < path->items + path->count; step++) {
        if (step->whole.type->kind != TYPE_UNION) {
            continue;
        }
        UnionChoice choice = {step->whole.offset, step->whole.type->record, step->index};
        const UnionChoice* earlier = NULL;
        for (int index = initializer->choices.count - 1;
             index >= 0 && !earlier && choice.offset < initializer->extent; index--) {
            const UnionChoice* each = &initializer->choices.items[index];
            earlier = each->offset == choice.offset && each->record == choice.record ? each : NULL;
        }
        if (earlier && earlier->member != choice.member) {
            clear_part(initializer, step->whole, location);
        }
        PUSH_SCRATCH(initializer->choices, choice);
    }
}

static void parse_value_at(Parser* parser, Initializer* initializer, Path* path) {
    Location location = parser->token->location;
    if (is_past_end(&LAST(*path))) {
        warn_at(location, "excess elements in initializer");
        if (is_next(parser, '{')) {
            parse_braces(parser, &(Initializer){0}, (Part){&type_int, 0, NULL});
        } else {
            parse_assignment(parser);
        }
        return;
    }
    if (is_next(parser, '{')) {
        note_union_choices(initializer, path, location);
        parse_braces(parser, initializer, part_at(&LAST(*path), location));
        return;
    }
    Expr* value = parse_assignment(parser);
    while (!initializes_whole(value, part_at(&LAST(*path), location).type)) {
        descend(path, location);
        if (is_past_end(&LAST(*path))) {
            warn_at(location, "excess elements in initializer");
            return;
        }
    }
    note_union_choices(initializer, path, location);
    initialize_part(initializer, part_at(&LAST(*path), location), value);
}

static bool has_only_a_string(const Token* token) {
    const Token* after = token;
    while (after->kind == TOKEN_STRING) {
        after++;
    }
    return after != token && (after->kind == '}' || (after->kind == ',' && after[1].kind == '}'));
}

// braces = "{" (designation (braces | assignment) ","?)* "}"
// Returns the length that it gives to an array.
static int64_t parse_braces(Parser* parser, Initializer* initializer, Part whole) {
    nest(parser);
    clear_part(initializer, whole, advance(parser)->location);
    int64_t length = 0;
    if (whole.type->kind == TYPE_ARRAY && is_integer(whole.type->base) &&
        whole.type->base->kind != TYPE_BOOL && has_only_a_string(parser->token)) {
        length = initialize_part(initializer, whole, parse_string(parser));
        accept(parser, ',');
    }
    Path path = {0};
    PUSH_SCRATCH(path, ((Step){whole, 0}));
    for (bool has_more = !is_next(parser, '}'); has_more;
         has_more = accept(parser, ',') && !is_next(parser, '}')) {
        Location location = parser->token->location;
        Ranges ranges = parse_designation(parser, &path);
        int first = initializer->values.count;
        parse_value_at(parser, initializer, &path);
        fill_ranges(initializer, first, &ranges, location);
        length = larger(length, path.items[0].index + 1);
        move_on(&path);
    }
    expect_sign(parser, '}');
    unnest(parser);
    return length;
}

// initializer = braces | assignment
void parse_initializer(Parser* parser, Variable* variable) {
    Type* type = variable->type;
    Location location = parser->token->location;
    if (type->size_variable || type->kind == TYPE_FUNCTION ||
        (!is_complete(type) && type->kind != TYPE_ARRAY)) {
        error_at(location, "an object of type '%s' cannot be initialized", spell_type(type));
    }
    bool was_static = parser->is_in_static_initializer;
    parser->is_in_static_initializer = variable->symbol != NULL;
    Initializer* initializer = SCRATCH(Initializer);
    Part whole = {type, 0, NULL};
    int64_t length = is_next(parser, '{')
                         ? parse_braces(parser, initializer, whole)
                         : initialize_part(initializer, whole, parse_assignment(parser));
    parser->is_in_static_initializer = was_static;
    variable->initializer = initializer;
    if (!is_complete(type)) {
        variable->type = array_of(type->base, length);
    }
    if (!variable->symbol && initializer->extent > size_of(variable->type)) {
        error_at(location, "non-static initialization of a flexible array member");
    }
    if (is_scalar(type) && type->qualifiers == QUALIFIER_CONST && initializer->values.count == 1 &&
        (variable->symbol || is_number(initializer->values.items[0].value))) {
        variable->constant = initializer->values.items[0].value;
    }
}
