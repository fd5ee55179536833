#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/json_writer.h"

namespace gccai::plugin {

/// Opens a record with the fields that every event starts with, in this order: schema, event,
/// function, symbol, unit. Readers find a record by that prefix without parsing the rest.
/// `fun` is null in a record about the whole unit.
void beginRecord(JsonWriter& json, std::string_view event, function* fun);

/// For a function whose body may not be loaded.
void beginRecordAbout(JsonWriter& json, std::string_view event, tree declaration);
void endRecord(JsonWriter& json);

std::string_view symbolOf(tree declaration);
inline std::string_view symbolOf(function* fun) {
    return symbolOf(fun->decl);
}

/// A file name from one of GCC's locations, made absolute. Names such as `<stdin>` stay.
const std::string& absolutePath(const char* file);

/// The line of `location` if it lies in the file that defines `fun`, otherwise 0.
int lineWithin(function* fun, location_t location);

/// Prints statements and expressions as GCC's dumps do. A result lasts until the next call.
class GimplePrinter {
public:
    std::string_view statement(gimple* statement);
    std::string_view expression(tree expression);

private:
    pretty_printer printer_;
};

} // namespace gccai::plugin
