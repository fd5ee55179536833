#include "report.h"

#include "../ir/print.h"

#include <string.h>

static struct {
    const Program* program;
    const char* residual; // Its name, if one is wanted.
    Symbol* chosen;
    Bytes steps;
    Bytes latest_blocks;
} report;

static void append_quoted(Bytes* json, const char* text, size_t length) {
    append_byte(json, '"');
    for (size_t index = 0; index < length; index++) {
        unsigned char byte = (unsigned char)text[index];
        append_format(json, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
    }
    append_byte(json, '"');
}

static const char* quoted(const char* text) {
    Bytes json = {0};
    append_quoted(&json, text, strlen(text));
    return json.data;
}

// A comma, unless this is the first of its list.
static Bytes* next_item(Bytes* json) {
    append_text(json, json->size > 0 && json->data[json->size - 1] != '[' ? "," : "");
    return json;
}

// In the chosen function's own file; 0 for what was inlined from another.
static int line_of(Location location) {
    if (location == 0) {
        return 0;
    }
    Position position = position_of(location);
    return position.file == position_of(report.chosen->location).file ? position.physical_line : 0;
}

static void append_block(Bytes* json, const Block* block) {
    append_format(next_item(json), "{\"id\":%d,\"successors\":[", block->id);
    for (int index = 0; index < block->successors.count; index++) {
        append_format(next_item(json), "%d", block->successors.items[index]->id);
    }
    append_text(json, "],\"values\":[");
    FOR_EACH_VALUE(value, block) {
        Bytes text = {0};
        print_value(&text, value);
        append_format(next_item(json), "{\"line\":%d,\"text\":%s}", line_of(value->location),
                      quoted(text.data));
    }
    append_text(json, "]}");
}

// A pass that changed nothing has no blocks.
static void record_step(const Function* function, const char* pass) {
    if (report.residual && name_is(function->symbol->name, report.residual)) {
        report.chosen = function->symbol;
        report.residual = NULL;
        report.steps = report.latest_blocks = (Bytes){0};
    }
    if (function->symbol != report.chosen) {
        return;
    }
    Bytes blocks = {0};
    FOR_EACH_BLOCK(block, function) {
        append_block(&blocks, block);
    }
    bool has_changed =
        !report.latest_blocks.data || strcmp(blocks.data, report.latest_blocks.data) != 0;
    append_format(next_item(&report.steps), "\n{\"pass\":\"%s\",\"blocks\":[%s]}", pass,
                  has_changed ? blocks.data : "");
    report.latest_blocks = blocks;
}

void start_report(Options* options, const Program* program) {
    const char* wanted = options->reported_function;
    report.program = program;
    // It does not exist yet. Its original stands in, and stays if it never does.
    if (wanted && options->specialised.count > 0 && strchr(wanted, '.')) {
        report.residual = wanted;
        wanted = format("%.*s", (int)strcspn(wanted, "."), wanted);
    }
    Symbol* last = NULL;
    for (int index = program->defined.count - 1; index >= 0; index--) {
        Symbol* symbol = program->defined.items[index];
        if (symbol->function && name_is(symbol->name, wanted ? wanted : "main")) {
            report.chosen = symbol;
        }
        last = !last && symbol->function ? symbol : last;
    }
    if (!report.chosen && wanted) {
        fail("the sources define no function '%s'", wanted);
    }
    report.chosen = report.chosen ? report.chosen : last;
    // With no debugger to lead into a callee, the line of its call is what a reader wants.
    if (report.chosen && options->lines == NO_LINES) {
        report.chosen->function->owns_inlined_lines = true;
    }
    options->pipeline.observer = record_step;
}

Symbol* reported_function(void) {
    return report.chosen;
}

static void append_functions(Bytes* json) {
    append_text(json, ",\n\"functions\":[");
    for (int index = 0; index < report.program->defined.count; index++) {
        const Symbol* symbol = report.program->defined.items[index];
        if (!symbol->function || symbol->function->is_of_runtime) {
            continue;
        }
        Position position = position_of(symbol->location);
        append_format(next_item(json), "\n{\"name\":%s,\"file\":%s,\"line\":%d,\"bytes\":%d}",
                      quoted(symbol->name->text), quoted(position.file->path),
                      position.physical_line, symbol->is_reached ? (int)symbol->size : 0);
    }
    append_text(json, "]");
}

static void append_chosen(Bytes* json, const Symbol* symbol) {
    append_format(
        json, ",\n\"function\":{\"name\":%s,\"address\":%llu,\"steps\":[%s],\n\"code\":\"",
        quoted(symbol->name->text), (unsigned long long)symbol->address, report.steps.data);
    for (int64_t offset = 0; offset < symbol->size - symbol->constants_size; offset++) {
        append_format(json, "%02x", (unsigned char)symbol->bytes.data[offset]);
    }
    append_text(json, "\",\n\"parameters\":[");
    for (int index = 0; index < symbol->function->parameter_names.count; index++) {
        const Name* name = symbol->function->parameter_names.items[index];
        append_text(next_item(json), quoted(name ? name->text : ""));
    }
    append_text(json, "],\n\"lines\":[");
    for (int index = 0; index < symbol->origins.count; index++) {
        CodeOrigin origin = symbol->origins.items[index];
        append_format(next_item(json), "{\"offset\":%d,\"line\":%d}", origin.offset,
                      line_of(origin.location));
    }
    append_text(json, "],\n\"references\":[");
    for (int index = 0; index < symbol->relocations.count; index++) {
        const Relocation* use = &symbol->relocations.items[index];
        append_format(next_item(json), "{\"offset\":%d,\"name\":%s}", (int)use->offset,
                      quoted(use->target->name->text));
    }
    append_text(json, "]}");
}

static void append_map(Bytes* json, const Output* file) {
    static const char* const forms[] = {"bytes", "number", "big-endian", "text"};
    append_text(json, ",\n\"map\":[");
    for (int index = 0; index < file->map.count; index++) {
        const MapEntry* entry = &file->map.items[index];
        const char* colon = strstr(entry->label, ": ");
        append_text(next_item(json), "\n{\"name\":");
        append_quoted(json, entry->label,
                      colon ? (size_t)(colon - entry->label) : strlen(entry->label));
        append_format(json,
                      ",\"meaning\":%s,\"offset\":%zu,\"size\":%zu,\"depth\":%d,\"form\":\"%s\"}",
                      quoted(colon ? colon + 2 : ""), entry->start, entry->size, entry->depth,
                      forms[entry->form]);
    }
    append_text(json, "]");
}

Bytes finish_report(const Options* options, const Output* file) {
    Bytes json = {0};
    append_format(&json, "{\"schema\":\"gcc-ai.selfcc-report.v1\",\"target\":\"%s\",\"way\":\"%s\"",
                  options->target->triple, name_of_ways(options->ways));
    append_functions(&json);
    if (report.chosen) {
        append_chosen(&json, report.chosen);
    }
    append_map(&json, file);
    append_text(&json, "}\n");
    return json;
}
