#include "profile.h"

#include "../ir/builder.h"

// As the runtime's call_counts.c has them: a name and a count. A null name ends the table.
enum { OFFSET_OF_COUNT = 8, ENTRY_SIZE = 16 };

static void add_counting(Function* function, Symbol* table, int64_t offset) {
    Value* first = function->blocks.items[0]->first;
    Builder builder = {function, first->block, first, function->symbol->location};
    while (builder.before->op == OP_PARAMETER) {
        builder.before = builder.before->next;
    }
    Value* count = emit_load(&builder, VALUE_I64, 8, symbol_address(table), offset);
    Value* more = emit_with_constant(&builder, OP_ADD, count, 1);
    emit_store(&builder, 8, symbol_address(table), offset, more);
}

void count_calls(Program* program) {
    Symbol* table = define_table("__selfcc_call_counts");
    table->is_read_only = false;
    for (int index = 0; index < program->defined.count; index++) {
        const Symbol* symbol = program->defined.items[index];
        if (symbol->function) {
            const Name* name = symbol->name;
            add_counting(symbol->function, table, table->size + OFFSET_OF_COUNT);
            add_address(table, RELOCATE_ADDRESS,
                        new_read_only_data(".name", name->text, name->length + 1, 1));
            table->size += ENTRY_SIZE - OFFSET_OF_COUNT;
        }
    }
    table->size += ENTRY_SIZE;
    // Of destructors, that with the lowest priority runs last.
    PUSH(program->destructors, ((Keyed){-1, global_symbol(name_of("__selfcc_report_calls"))}));
}
