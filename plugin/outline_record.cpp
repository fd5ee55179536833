#include "plugin/outline_record.h"

#include "plugin/actions/actions.h"
#include "plugin/body_digest.h"
#include "plugin/feature_counter.h"
#include "plugin/ir_record.h"
#include "plugin/record.h"
#include "plugin/schema/telemetry.h"

namespace gccai::plugin {
namespace {

void writeCallees(JsonWriter& json, const cgraph_node* caller) {
    json.beginArray();
    for (const cgraph_edge* call = caller->callees; call != nullptr; call = call->next_callee) {
        json.string(symbolOf(call->callee->ultimate_alias_target()->decl));
    }
    json.endArray();
}

} // namespace

void writeOutlineRecord(JsonWriter& json, function* fun, OutlineStage stage) {
    const cgraph_node* node = cgraph_node::get(fun->decl);
    beginRecord(json, telemetry::outlineEvent, fun);
    json.key("stage").string(stage == OutlineStage::AsWritten ? "ssa" : "ipa");
    writeCallees(json.key("callees"), node);
    if (stage == OutlineStage::AsWritten) {
        const FlowFacts flow = gatherFlowFacts(fun);
        json.key("signature").string(signatureOf(fun));
        json.key("file").string(absolutePath(DECL_SOURCE_FILE(fun->decl)));
        json.key("line").number(DECL_SOURCE_LINE(fun->decl));
        json.key("body").string(policy::bodyText(digestOfBody(fun)));
        json.key("gimple_statements")
            .number(countFeatures(fun, flow)[feature("gimple_statements")]);
        json.key("optimised").boolean(isOptimised(node));
        json.key("inlinable").boolean(isGccsToDecide(node));
        writeLoopTree(json.key("loop_tree"), flow);
    }
    endRecord(json);
}

} // namespace gccai::plugin
