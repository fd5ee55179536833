// Where the members of a struct or union go, as GCC has it on each system.

#include "parser.h"

static const int64_t LARGEST_RECORD_SIZE = (int64_t)1 << 56;

typedef struct {
    bool is_packed;
    int pack; // From `#pragma pack`: the most alignment that a member gets; or 0.
} Packing;

static int alignment_of_member(const Member* member, Packing packing) {
    int natural = packing.is_packed || member->is_packed ? 1 : alignment_of(member->type);
    int alignment = (int)larger(natural, member->alignment);
    return packing.pack != 0 ? (int)smaller(alignment, packing.pack) : alignment;
}

// In bits. A bit-field follows the last one at once, unless it would straddle a unit of its type.
static int64_t place_of_bit_field(const Member* member, int64_t end, Packing packing) {
    int64_t unit = 8 * (int64_t)alignment_of(member->type);
    int width = member->type->precision;
    if (member->alignment != 0) {
        end = align_up(end, 8 * (int64_t)alignment_of_member(member, packing));
    }
    bool may_straddle = packing.is_packed || member->is_packed || packing.pack != 0;
    bool straddles = end % unit + width > 8 * size_of(member->type);
    return width == 0 || (straddles && !may_straddle) ? align_up(end, unit) : end;
}

// On Windows a bit-field takes a whole unit of its type. Those that follow share it, if their types
// are as large and they fit.
typedef struct {
    int64_t size; // 0 after any other member.
    int64_t used;
} Unit;

// Returns where the bit-field starts, and moves `end` past its unit.
static int64_t place_in_unit(const Member* member, Unit* unit, int64_t* end, Packing packing) {
    int64_t size = 8 * size_of(member->type);
    int width = member->type->precision;
    if (width == 0 && unit->size == 0) {
        return *end;
    }
    if (width == 0 || unit->size != size || unit->used + width > size) {
        *unit = (Unit){width == 0 ? 0 : size, 0};
        *end = align_up(*end, 8 * (int64_t)alignment_of_member(member, packing)) + unit->size;
    }
    unit->used += width;
    return *end - unit->size + unit->used - width;
}

static bool aligns_its_record(const Member* member, BitFieldRule rule, const Unit* unit) {
    if (member->name || !member->is_bit_field || rule == UNNAMED_BIT_FIELDS_ALIGN) {
        return true;
    }
    return rule == BIT_FIELDS_FILL_UNITS && (member->type->precision > 0 || unit->size > 0);
}

void lay_out_record(const Parser* parser, Type* type, const Attributes* attributes, int pack,
                    Location location) {
    BitFieldRule rule = parser->options->target->bit_fields;
    Record* record = type->record;
    Packing packing = {attributes->is_packed, pack};
    Unit unit = {0};
    record->alignment = (int)larger(1, attributes->alignment);
    int64_t end = 0; // In bits.
    for (int index = 0; index < record->members.count; index++) {
        Member* member = &record->members.items[index];
        if (size_of(member->type) > LARGEST_RECORD_SIZE - end / 8) {
            refuse(location, "structs and unions of more than 2^56 bytes");
        }
        int alignment = alignment_of_member(member, packing);
        if (aligns_its_record(member, rule, &unit)) {
            record->alignment = (int)larger(record->alignment, alignment);
        }
        int64_t start = type->kind == TYPE_UNION ? 0 : end;
        if (!member->is_bit_field) {
            start = align_up(start, 8 * (int64_t)alignment);
            unit = (Unit){0};
        } else if (rule == BIT_FIELDS_FILL_UNITS && type->kind == TYPE_STRUCT) {
            start = place_in_unit(member, &unit, &end, packing);
        } else {
            start = place_of_bit_field(member, start, packing);
        }
        member->alignment = alignment;
        member->offset = start / 8;
        member->bit_offset = (int)(start % 8);
        end = larger(end, start + (member->is_bit_field ? member->type->precision
                                                        : 8 * size_of(member->type)));
    }
    record->size = align_up(align_up(end, 8) / 8, record->alignment);
    record->is_transparent = attributes->is_transparent && record->members.count > 0;
    record->is_complete = true;
}
