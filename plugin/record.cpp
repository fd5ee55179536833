#include "plugin/record.h"

#include "plugin/schema/telemetry.h"

namespace gccai::plugin {
namespace {

std::string resolvePath(const char* file) {
    if (file[0] == '<') {
        return file;
    }
    std::array<char, PATH_MAX> resolved{};
    if (realpath(file, resolved.data()) != nullptr) {
        return resolved.data();
    }
    // A #line directive may name a file that does not exist here.
    return IS_ABSOLUTE_PATH(file) ? file : std::string(getpwd()) + '/' + file;
}

} // namespace

void beginRecord(JsonWriter& json, std::string_view event, function* fun) {
    beginRecordAbout(json, event, fun != nullptr ? fun->decl : NULL_TREE);
}

void beginRecordAbout(JsonWriter& json, std::string_view event, tree declaration) {
    json.beginObject();
    json.key("schema").string(telemetry::schema);
    json.key("event").string(event);
    if (declaration != NULL_TREE) {
        json.key("function").string(fndecl_name(declaration));
        json.key("symbol").string(symbolOf(declaration));
    } else {
        json.key("function").null();
        json.key("symbol").null();
    }
    // In lto1 the main input is a temporary partition, which would tell the reader nothing.
    tree unit = in_lto_p && declaration != NULL_TREE
                    ? const_cast<tree>(get_ultimate_context(declaration))
                    : NULL_TREE;
    const bool namesItsUnit = unit != NULL_TREE && DECL_NAME(unit) != NULL_TREE;
    json.key("unit").string(
        absolutePath(namesItsUnit ? IDENTIFIER_POINTER(DECL_NAME(unit)) : main_input_filename));
}

void endRecord(JsonWriter& json) {
    json.endObject();
    json.endLine();
}

std::string_view symbolOf(tree declaration) {
    // Asking for a name that is not set yet would take a number from GCC's own counter.
    if (!DECL_ASSEMBLER_NAME_SET_P(declaration)) {
        return fndecl_name(declaration);
    }
    const std::string_view name = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(declaration));
    return name.starts_with('*') ? name.substr(1) : name; // GCC's mark of an asm("label").
}

const std::string& absolutePath(const char* file) {
    // Never destroyed: a capture still writes records while the compiler exits.
    static auto& paths = *new std::map<std::string, std::string, std::less<>>;
    const char* name = file != nullptr ? file : "<unknown>";
    auto found = paths.find(std::string_view(name));
    if (found == paths.end()) {
        found = paths.emplace(name, resolvePath(name)).first;
    }
    return found->second;
}

int lineWithin(function* fun, location_t location) {
    const expanded_location place = expand_location(location);
    const char* home = DECL_SOURCE_FILE(fun->decl);
    const bool sameFile = place.file != nullptr && home != nullptr &&
                          (place.file == home || strcmp(place.file, home) == 0);
    return sameFile ? place.line : 0;
}

std::string_view GimplePrinter::statement(gimple* statement) {
    pp_clear_output_area(&printer_);
    pp_gimple_stmt_1(&printer_, statement, 0, TDF_SLIM);
    return pp_formatted_text(&printer_);
}

std::string_view GimplePrinter::expression(tree expression) {
    pp_clear_output_area(&printer_);
    dump_generic_node(&printer_, expression, 0, TDF_SLIM, false);
    return pp_formatted_text(&printer_);
}

} // namespace gccai::plugin
