#include "core/passes/passes_json.h"

#include "core/files/json.h"

namespace gccai {
namespace {

Json featuresAsJson(const SnapshotFeatures& features) {
    return {{"statements", features.statements},
            {"instructions", features.instructions},
            {"basic_blocks", features.basicBlocks},
            {"edges", features.edges},
            {"back_edges", features.backEdges},
            {"phi_nodes", features.phiNodes},
            {"calls", features.calls},
            {"branches", features.branches}};
}

Json stepAsJson(const Step& step) {
    Json remarks = Json::array();
    for (const Remark& remark : step.remarks) {
        remarks.push_back({{"kind", remark.missed ? "missed" : "optimized"},
                           {"line", remark.line},
                           {"text", remark.text}});
    }
    return {{"name", step.pass},
            {"changed", step.changed()},
            {"phase", capture::phaseNames[static_cast<std::size_t>(step.phase)]},
            {"form", capture::formNames[static_cast<std::size_t>(step.code().form)]},
            {"allowed", step.allowed},
            {"removed", step.diff->removedCount()},
            {"added", step.diff->addedCount()},
            {"features", featuresAsJson(step.code().features)},
            {"remarks", remarks}};
}

Json journeyAsJson(const Timeline& timeline, const Journey& journey) {
    Json json{
        {"function", journey.signature},
        {"symbol", journey.symbol},
        {"file", journey.file},
        {"line", journey.line},
        {"branch_of", journey.parent < 0 ? Json() : Json(timeline.journeys[journey.parent].symbol)},
        {"made_by", journey.parent < 0 ? Json() : Json(journey.madeBy())},
        {"fate", timeline.describeFate(journey)},
        {"inlined_into", Json::array()},
        {"passes", Json::array()}};
    for (const Inlining& inlining : journey.inlinings) {
        json["inlined_into"].push_back({{"symbol", inlining.symbol}, {"pass", inlining.pass}});
    }
    Json& passes = json["passes"];
    for (const Step& step : journey.steps) {
        passes.push_back(stepAsJson(step));
    }
    return json;
}

} // namespace

Json timelineAsJson(const Timeline& timeline) {
    Json json = journeyAsJson(timeline, timeline.journeys[timeline.chosen]);
    json["unit"] = timeline.unit;
    json["compiler"] = timeline.compiler;
    json["notes"] = timeline.notes;
    json["function_bytes"] = timeline.functionBytes;
    json["unit_bytes"] = timeline.unitBytes;
    json["interruption"] = nullptr;
    if (const std::optional<Interruption>& stop = timeline.interruption) {
        json["interruption"] = {{"pass", stop->pass},
                                {"symbol", stop->symbol},
                                {"crashed", stop->isCrash},
                                {"message", stop->message}};
    }
    json["branches"] = Json::array();
    for (const Journey& journey : timeline.journeys) {
        if (&journey != &timeline.journeys[timeline.chosen]) {
            json["branches"].push_back(journeyAsJson(timeline, journey));
        }
    }
    return json;
}

Json snapshotAsJson(const Snapshot& code) {
    Json lines = Json::array();
    for (const SharedRow& row : code.rows) {
        lines.push_back(row->shownLine());
    }
    Json successors = code.hasGraph ? Json::array() : Json();
    for (const SnapshotBlock& block : code.blocks) {
        for (const SnapshotEdge& edge : block.successors) {
            successors.push_back({block.index, edge.to, edge.flags});
        }
    }
    return {{"text", code.text().toStdString()},
            {"lines", lines},
            {"successors", successors},
            {"features", featuresAsJson(code.features)}};
}

Json alignmentAsJson(const AlignedJourneys& aligned) {
    const auto changedBy = [](const Step* step) {
        return step != nullptr ? Json(step->changed()) : Json();
    };
    Json passes = Json::array();
    for (const AlignedPass& pass : aligned.passes) {
        passes.push_back({{"name", pass.step().pass},
                          {"changed", changedBy(pass.left)},
                          {"changed_other", changedBy(pass.right)},
                          {"differs", pass.differs()}});
    }
    return {{"first_divergence",
             aligned.firstDivergence ? passes[*aligned.firstDivergence]["name"] : Json()},
            {"passes", passes}};
}

} // namespace gccai
