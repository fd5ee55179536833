#include "plugin/cfg_record.h"

#include "plugin/record.h"
#include "plugin/schema/telemetry.h"

namespace gccai::plugin {
namespace {

static_assert(telemetry::entryBlock == ENTRY_BLOCK && telemetry::exitBlock == EXIT_BLOCK);
static_assert(telemetry::fallThroughEdge == EDGE_FALLTHRU);
static_assert(telemetry::abnormalEdge == EDGE_ABNORMAL && telemetry::exceptionEdge == EDGE_EH);
static_assert(telemetry::trueEdge == EDGE_TRUE_VALUE && telemetry::falseEdge == EDGE_FALSE_VALUE);

class CfgWriter {
public:
    CfgWriter(JsonWriter& json, function* fun) : json_(json), fun_(fun) {}

    void writeSuccessors(basic_block block) {
        for (edge successor : block->succs) {
            json_.beginArray();
            json_.number(block->index);
            json_.number(successor->dest->index);
            json_.number(successor->flags);
            json_.endArray();
        }
    }

    void writeCases(basic_block block) {
        const auto* choice = safe_dyn_cast<gswitch*>(gsi_stmt(gsi_last_nondebug_bb(block)));
        const unsigned cases = choice != nullptr ? gimple_switch_num_labels(choice) : 0;
        for (unsigned index = 0; index < cases; ++index) {
            tree label = gimple_switch_label(choice, index);
            json_.beginArray();
            json_.number(block->index);
            json_.number(label_to_block(fun_, CASE_LABEL(label))->index);
            json_.string(caseText(label));
            json_.endArray();
        }
    }

    void writeBlock(basic_block block, int immediateDominator) {
        json_.beginObject();
        json_.key("index").number(block->index);
        if (immediateDominator >= 0) {
            json_.key("idom").number(immediateDominator);
        } else {
            json_.key("idom").null();
        }
        json_.key("loop").number(block->loop_father != nullptr ? block->loop_father->num : 0);
        lines_.clear();
        writeStatements(block);
        writeLines(block);
        json_.endObject();
    }

private:
    std::string caseText(tree label) {
        if (CASE_LOW(label) == NULL_TREE) {
            return "default";
        }
        std::string text(printer_.expression(CASE_LOW(label)));
        if (CASE_HIGH(label) != NULL_TREE) {
            text += " ... ";
            text += printer_.expression(CASE_HIGH(label));
        }
        return text;
    }

    void writeStatements(basic_block block) {
        json_.key("phis").beginArray();
        for (auto position = gsi_start_phis(block); !gsi_end_p(position); gsi_next(&position)) {
            if (!virtual_operand_p(gimple_phi_result(position.phi()))) {
                json_.string(printer_.statement(position.phi()));
            }
        }
        json_.endArray();

        json_.key("statements").beginArray();
        for (auto position = gsi_start_nondebug_bb(block); !gsi_end_p(position);
             gsi_next_nondebug(&position)) {
            lines_.push_back(lineWithin(fun_, gimple_location(gsi_stmt(position))));
            json_.beginObject();
            json_.key("text").string(printer_.statement(gsi_stmt(position)));
            json_.key("line").number(lines_.back());
            json_.endObject();
        }
        json_.endArray();
    }

    void writeLines(basic_block block) {
        // A break, continue or goto is no statement in GIMPLE: its line is on the edge.
        for (edge successor : block->succs) {
            lines_.push_back(lineWithin(fun_, successor->goto_locus));
        }
        std::erase(lines_, 0);
        std::sort(lines_.begin(), lines_.end());
        lines_.erase(std::unique(lines_.begin(), lines_.end()), lines_.end());
        json_.key("lines").beginArray();
        for (const int line : lines_) {
            json_.number(line);
        }
        json_.endArray();
    }

    JsonWriter& json_;
    function* fun_;
    GimplePrinter printer_;
    std::vector<int> lines_;
};

} // namespace

void writeCfgRecord(JsonWriter& json, function* fun, const FlowFacts& flow) {
    CfgWriter writer(json, fun);
    basic_block block = nullptr;
    beginRecord(json, telemetry::cfgEvent, fun);

    json.key("successors").beginArray();
    FOR_ALL_BB_FN(block, fun) {
        writer.writeSuccessors(block);
    }
    json.endArray();
    writeEdgePairs(json.key("back_edges"), flow.backEdges);

    json.key("cases").beginArray();
    FOR_EACH_BB_FN(block, fun) {
        writer.writeCases(block);
    }
    json.endArray();

    json.key("blocks").beginArray();
    FOR_ALL_BB_FN(block, fun) {
        writer.writeBlock(block, flow.immediateDominators[block->index]);
    }
    json.endArray();

    writeLoopTree(json.key("loop_tree"), flow);
    endRecord(json);
}

} // namespace gccai::plugin
