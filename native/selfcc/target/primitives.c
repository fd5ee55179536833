#include "primitives.h"

bool write_primitive(const Primitive* primitives, const Target* target, Symbol* symbol) {
    for (const Primitive* primitive = primitives; primitive->name; primitive++) {
        bool fits = !primitive->is_for_linux || target->system->kind == LINUX;
        if (fits && name_is(symbol->name, primitive->name)) {
            Encoder encoder = {symbol};
            primitive->write(&encoder, target->abi);
            close_symbol(&encoder);
            return true;
        }
    }
    return false;
}

int register_of_argument(const Abi* abi, int index) {
    const Signature signature = {0};
    Usage usage = {&signature};
    Route route = {0};
    for (int taken = 0; taken <= index; taken++) {
        route = abi->route_argument((Passing){VALUE_I64}, &usage, true);
    }
    return route.parts[0].reg;
}
