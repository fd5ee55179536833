#include "plugin/ir_record.h"

#include "plugin/policy/matching.h"
#include "plugin/record.h"
#include "plugin/schema/telemetry.h"

namespace gccai::plugin {

// The front end's own printer may instantiate templates to spell a signature. The demangler has
// no effect on GCC, works in lto1 too, and agrees with nm and GDB.
std::string signatureOf(function* fun) {
    const std::string signature = policy::demangled(symbolOf(fun));
    return signature.empty() ? lang_hooks.decl_printable_name(fun->decl, 2) : signature;
}

void writeIrRecord(JsonWriter& json, function* fun, const FlowFacts& flow,
                   const FeatureValues& counts) {
    beginRecord(json, telemetry::irEvent, fun);
    json.key("signature").string(signatureOf(fun));
    json.key("stage").string(in_lto_p ? "lto" : "ssa");

    const expanded_location start = expand_location(DECL_SOURCE_LOCATION(fun->decl));
    json.key("file").string(absolutePath(start.file));
    json.key("line").number(start.line);
    json.key("column").number(start.column);
    json.key("end_line").number(std::max(start.line, lineWithin(fun, fun->function_end_locus)));
    json.key("system_header").boolean(start.sysp);

    for (std::size_t index = 0; index < featureCount; ++index) {
        json.key(featureTable[index].key).number(counts[index]);
    }
    writeLoopTree(json.key("loop_tree"), flow);
    endRecord(json);
}

} // namespace gccai::plugin
