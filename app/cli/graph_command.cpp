#include "app/cli/program_options.h"
#include "core/files/file_io.h"
#include "core/graph/dot_writer.h"
#include "core/graph/graph_layout.h"
#include "core/inspect/inspect_job.h"
#include "core/inspect/telemetry_store.h"
#include "core/ir/function_lookup.h"

#include <QFileInfo>

namespace gccai {
namespace {

class GraphCommand : public ProgramCommand {
public:
    explicit GraphCommand(CLI::App& parent)
        : ProgramCommand(parent, "graph", "Draw one function's control-flow graph") {
        addText(options(), "--function", function_, "Its name, signature or symbol, or UNIT:NAME")
            ->required();
        addText(options(), "-o,--output", output_, "A .dot, .svg, .png or .pdf file [print DOT]")
            ->type_name("FILE");
        options().add_flag("--dominators", dominators_, "Draw the dominator tree instead");
        options().add_flag("--fold", fold_, "Fold a large graph, as the window does");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const QString format = output_.isEmpty() ? "dot" : QFileInfo(output_).suffix().toLower();
        if (!QStringList{"dot", "svg", "png", "pdf"}.contains(format)) {
            return failure("The output's name must end in .dot, .svg, .png or .pdf.");
        }
        Outcome<QByteArray> drawing = describeGraph(invocation);
        if (drawing && format != "dot") {
            drawing = runGraphviz(*drawing, format, invocation.job);
        }
        if (!drawing) {
            return drawing.problem();
        }
        if (output_.isEmpty()) {
            return Answer{.text = *drawing, .json = {{"dot", drawing->toStdString()}}};
        }
        if (const Outcome<> saved = writeFile(output_, *drawing); !saved) {
            return saved.problem();
        }
        return Answer{.json = {{"output", resolvePath(output_)}}};
    }

private:
    Outcome<QByteArray> describeGraph(const Invocation& invocation) const {
        const Outcome<Program> chosen = program(invocation);
        const Outcome<Inspection> inspection =
            chosen ? runInspect({.program = *chosen}, invocation.job) : chosen.problem();
        if (!inspection) {
            return inspection.problem();
        }
        const Outcome<const FunctionRecord*> found =
            findFunction(inspection->functions(), function_);
        if (!found) {
            for (const auto& [unit, diagnostic] : inspection->diagnostics()) {
                if (diagnostic->isError()) {
                    return failure(
                        QString("%1\n%2 was not compiled: %3")
                            .arg(found.problem().message, unit->label, diagnostic->describe()));
                }
            }
            return found.problem();
        }
        const FunctionRecord& function = **found;
        const Outcome<FunctionDetail> detail =
            TelemetryStore(chosen->workspace())
                .detail(inspection->findUnit(function.unitLabel)->telemetryId, function.symbol);
        if (!detail) {
            return detail.problem();
        }
        const RegionTree regions(detail->cfg);
        const GraphKind kind = dominators_ ? GraphKind::Dominators : GraphKind::ControlFlow;
        const Folding folding = fold_ ? regions.readableFolding() : Folding();
        return graphAsDot(buildGraph(detail->cfg, regions, kind, folding), function.signature);
    }

    QString function_;
    QString output_;
    bool dominators_ = false;
    bool fold_ = false;
};

} // namespace

void addGraphCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<GraphCommand>(parent));
}

} // namespace gccai
