// The compiler knows what a few functions of the C library do. Where a size is constant, copying
// becomes plain loads and stores, which the other passes can see through.

#include "../ir/arithmetic.h"
#include "passes.h"

enum { LARGEST_EXPANDED_SIZE = 128 };

// Not if the program has a function of its own by that name.
static bool is_standard(const Symbol* callee, const char* name) {
    return (!callee->function || callee->function->is_of_runtime) && name_is(callee->name, name);
}

bool is_memory_function(const Symbol* callee) {
    return is_standard(callee, "memcpy") || is_standard(callee, "memmove") ||
           is_standard(callee, "memset");
}

static bool calls(const Value* call, const char* name, int argument_count) {
    return call->operand_count == 1 + argument_count &&
           is_standard(call->operands[0]->symbol, name);
}

static bool has_small_size(const Value* call) {
    if (call->operand_count != 4 || call->type != VALUE_I64 ||
        call->operands[1]->type != VALUE_I64) {
        return false;
    }
    // Zeroing a whole local, however large, is how programs initialise it.
    const Value* destination = call->operands[1];
    bool fills_local = destination->op == OP_SLOT && calls(call, "memset", 3);
    const Value* size = call->operands[3];
    return size->op == OP_CONSTANT && size->type == VALUE_I64 && size->integer > 0 &&
           size->integer <= (fills_local ? destination->slot->size : LARGEST_EXPANDED_SIZE);
}

static Value* expand_memory_function(Builder* builder, const Value* call) {
    Value* destination = call->operands[1];
    Value* source = call->operands[2];
    int size = (int)call->operands[3]->integer;
    if (calls(call, "memset", 3) && is_constant(source, 0)) {
        emit_zeroing(builder, destination, size);
        return destination;
    }
    bool is_scalar = size <= 8 && exact_log2((uint64_t)size) >= 0;
    bool copies = calls(call, "memcpy", 3) || (is_scalar && calls(call, "memmove", 3));
    if (!copies || source->type != VALUE_I64) {
        return NULL;
    }
    if (is_scalar) {
        Value* load = emit_load(builder, size == 8 ? VALUE_I64 : VALUE_I32, size, source, 0);
        emit_store(builder, size, destination, 0, load);
    } else {
        emit_copy(builder, destination, source, size);
    }
    return destination;
}

static Value* expand(Builder* builder, const Value* call) {
    if (has_small_size(call)) {
        return expand_memory_function(builder, call);
    }
    bool is_absolute = (call->type == VALUE_F64 && calls(call, "fabs", 1)) ||
                       (call->type == VALUE_F32 && calls(call, "fabsf", 1));
    return is_absolute && call->operands[1]->type == call->type
               ? emit_unary(builder, OP_ABSOLUTE, call->type, call->operands[1])
               : NULL;
}

void expand_library_calls(Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(call, block) {
            if (call->op != OP_CALL || !is_direct_call(call)) {
                continue;
            }
            Builder builder = builder_before(function, call);
            Value* result = expand(&builder, call);
            if (result) {
                replace_value(call, result);
            }
        }
    }
    update_all_operands(function);
}
