#include "core/passes/capture_reader.h"

#include "core/files/json.h"
#include "core/ir/telemetry_reader.h"

namespace gccai {
namespace {

template <typename Enum>
Enum named(std::span<const std::string_view> names, const Json& name) {
    const auto found = std::ranges::find(names, name.get_ref<const std::string&>());
    if (found == names.end()) {
        throw std::out_of_range(name.dump());
    }
    return static_cast<Enum>(found - names.begin());
}

QByteArray bytesOf(const Json& text) {
    return QByteArray::fromStdString(text.get_ref<const std::string&>());
}

class CaptureReader {
public:
    void read(std::string_view line) {
        if (isEvent(line, capture::stepEvent)) {
            readStep(Json::parse(line));
        } else if (isEvent(line, capture::snapshotEvent)) {
            readSnapshot(Json::parse(line));
        } else if (isEvent(line, capture::bodyEvent)) {
            readBody(Json::parse(line));
        } else if (isEvent(line, capture::interruptionEvent)) {
            const Json record = Json::parse(line);
            result.interruption = {.pass = record.at("pass"),
                                   .symbol = stringField(record, "symbol")};
        }
    }

    Capture result;

private:
    void readSnapshot(const Json& record) {
        auto code = std::make_shared<Snapshot>();
        code->form = named<Form>(capture::formNames, record.at("form"));
        code->hasGraph = record.at("has_graph");
        for (const Json& fields : record.at("new_rows")) {
            auto row = std::make_shared<Row>();
            *row = {.kind = named<RowKind>(capture::rowKindNames, fields.at(0)),
                    .text = bytesOf(fields.at(1)),
                    .memory = bytesOf(fields.at(4)),
                    .line = fields.at(2),
                    .callLine = fields.at(3),
                    .mergedLines = fields.at(6)};
            row->findNames(code->form, fields.at(5));
            rows_.push_back(std::move(row));
        }
        for (const Json& block : record.at("blocks")) {
            readBlock(block, *code);
        }
        if (code->blocks.empty()) {
            throw std::out_of_range("a snapshot without blocks");
        }
        code->finish();
        snapshots_.push_back(std::move(code));
    }

    void readBlock(const Json& json, Snapshot& code) const {
        SnapshotBlock block{.index = json.at("index"),
                            .isCold = json.at("cold"),
                            .firstRow = static_cast<int>(code.rows.size())};
        for (const Json& row : json.at("rows")) {
            code.rows.push_back(rows_.at(row));
            ++block.rowCount;
        }
        for (const Json& edge : json.at("successors")) {
            block.successors.push_back({.to = edge.at(0), .flags = edge.at(1)});
        }
        code.blocks.push_back(std::move(block));
    }

    void readStep(const Json& record) {
        Step step{.pass = record.at("pass"),
                  .phase = named<PassPhase>(capture::phaseNames, record.at("phase")),
                  .allowed = record.at("allowed"),
                  .perFunction = record.at("per_function")};
        for (const Json& json : record.at("remarks")) {
            const Remark remark{json.at("missed"), json.at("line"), json.at("text")};
            if (std::ranges::count(step.remarks, remark) == 0) {
                step.remarks.push_back(remark);
            }
        }
        result.bodies.at(record.at("body"))
            .passes.push_back(
                {std::move(step), snapshots_.at(record.at("snapshot")), record.at("applies_plan")});
    }

    /// A body is written when it starts and again at the end. The last record stands.
    void readBody(const Json& record) {
        constexpr std::size_t mostBodies = 100'000;
        const std::size_t number = std::min(record.at("body").get<std::size_t>(), mostBodies);
        result.bodies.resize(std::max(result.bodies.size(), number + 1));
        Journey& journey = result.bodies[number].journey;
        journey = {.symbol = record.at("body_symbol"),
                   .signature = record.at("signature"),
                   .file = record.at("file"),
                   .line = record.at("line"),
                   .endLine = record.at("end_line"),
                   .parent =
                       std::clamp(record.value("parent", -1), -1, static_cast<int>(number) - 1),
                   .endedBy = record.at("ended_by")};
        for (const Json& json : record.at("inlined_into")) {
            const Inlining inlining{json.at("symbol"), json.at("pass")};
            if (std::ranges::count(journey.inlinings, inlining) == 0) {
                journey.inlinings.push_back(inlining);
            }
        }
    }

    std::vector<SharedRow> rows_;
    std::vector<SharedSnapshot> snapshots_;
};

} // namespace

Outcome<Capture> readCapture(const QByteArray& telemetry) {
    std::vector<std::string_view> lines = linesOf(telemetry);
    if (!lines.empty() && !telemetry.endsWith('\n')) {
        lines.pop_back();
    }
    CaptureReader reader;
    try {
        for (const std::string_view line : lines) {
            reader.read(line);
        }
    } catch (const std::exception& error) {
        return failure(QString("A record of the capture cannot be read: %1.").arg(error.what()));
    }
    return std::move(reader.result);
}

} // namespace gccai
