#include "plugin/ranges_record.h"

#include "plugin/flow_facts.h"
#include "plugin/record.h"
#include "plugin/schema/telemetry.h"

namespace gccai::plugin {
namespace {

// Bounds are text, since 64-bit and 128-bit integers do not survive as JSON numbers.
void writeIntervals(JsonWriter& json, GimplePrinter& printer, const irange& range) {
    json.beginArray();
    for (unsigned pair = 0; pair < range.num_pairs(); ++pair) {
        json.beginArray();
        json.string(printer.expression(wide_int_to_tree(range.type(), range.lower_bound(pair))));
        json.string(printer.expression(wide_int_to_tree(range.type(), range.upper_bound(pair))));
        json.endArray();
    }
    json.endArray();
}

void writeValues(JsonWriter& json, GimplePrinter& printer, function* fun) {
    json.beginArray();
    for (tree name : SSANAMES(fun)) {
        if (name == NULL_TREE || !INTEGRAL_TYPE_P(TREE_TYPE(name)) ||
            SSA_NAME_RANGE_INFO(name) == nullptr || gimple_bb(SSA_NAME_DEF_STMT(name)) == nullptr) {
            continue;
        }
        int_range_max range;
        get_global_range_query()->range_of_expr(range, name);
        if (range.undefined_p() || range.varying_p()) {
            continue;
        }
        gimple* definition = SSA_NAME_DEF_STMT(name);
        json.beginObject();
        json.key("name").string(printer.expression(name));
        json.key("definition").string(printer.statement(definition));
        json.key("line").number(lineWithin(fun, gimple_location(definition)));
        writeIntervals(json.key("intervals"), printer, range);
        json.endObject();
    }
    json.endArray();
}

void writeTripCounts(JsonWriter& json, GimplePrinter& printer, function* fun) {
    loop_optimizer_init(LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
    scev_initialize();
    for (class loop* loop : loops_list(fun, 0)) {
        json.beginObject();
        json.key("id").number(loop->num);
        json.key("line").number(loopLine(fun, loop));
        if (tree trips = number_of_latch_executions(loop); trips != chrec_dont_know) {
            json.key("trip_count").string(printer.expression(trips));
        } else {
            json.key("trip_count").null();
        }
        if (const HOST_WIDE_INT most = max_loop_iterations_int(loop); most >= 0) {
            json.key("max_trip_count").number(most);
        } else {
            json.key("max_trip_count").null();
        }
        json.endObject();
    }
    scev_finalize();
    loop_optimizer_finalize();
}

} // namespace

void writeRangesRecord(JsonWriter& json, function* fun) {
    GimplePrinter printer;
    push_cfun(fun);
    beginRecord(json, telemetry::rangesEvent, fun);
    writeValues(json.key("values"), printer, fun);
    json.key("loops").beginArray();
    if (number_of_loops(fun) > 1) {
        writeTripCounts(json, printer, fun);
    }
    json.endArray();
    endRecord(json);
    pop_cfun();
}

} // namespace gccai::plugin
