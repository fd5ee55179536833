#include "core/pack/request_parts.h"

#include "core/files/shell_words.h"

#include <QDir>

namespace gccai::pack {
namespace {

RequestParts partsOfProgram(const Program& program) {
    return {.programs = {program}, .directory = program.workingDirectory()};
}

RequestParts partsOfRecipe(const BuildRecipe& recipe) {
    RequestParts parts = partsOfProgram(recipe.program);
    parts.hasBuildCommand = !recipe.command.isEmpty();
    parts.commands.push_back({"Build command", recipe.command});
    return parts;
}

struct PartsFinder {
    RequestParts operator()(const InspectRequest& request) const {
        return partsOfProgram(request.program);
    }

    RequestParts operator()(const LabRequest& request) const {
        RequestParts parts = partsOfRecipe(request.recipe);
        parts.commands.push_back({"Workload", request.benchmarkCommand});
        parts.commands.push_back({"Differential command", request.differentialCommand});
        parts.inputs = request.differentialInputs;
        for (const Candidate& candidate : request.candidates) {
            if (candidate.kind == Candidate::Kind::Flags) {
                parts.flagSets << candidate.name;
            } else if (candidate.kind == Candidate::Kind::Policy) {
                parts.policies[QDir(parts.directory).absoluteFilePath(candidate.name)] =
                    candidate.policyText;
            }
        }
        return parts;
    }

    RequestParts operator()(const DifferentialRequest& request) const {
        return {.directory = request.options.directory,
                .commands = {{"Differential command", request.options.command}},
                .inputs = request.options.inputFiles,
                .binaries = {request.reference, request.candidate}};
    }

    RequestParts operator()(const BisectRequest& request) const {
        RequestParts parts = partsOfRecipe(request.recipe);
        parts.commands.push_back({"Test command", request.testCommand});
        return parts;
    }

    RequestParts operator()(const TuneRequest& request) const {
        RequestParts parts = partsOfRecipe(request.recipe);
        parts.commands.push_back({"Workload", request.benchmarkCommand});
        parts.commands.push_back({"Judge's workload", request.judgeCommand});
        parts.commands.push_back({"Test command", request.testCommand});
        parts.commands.push_back({"Differential command", request.differentialCommand});
        parts.policies[request.earlierFile] = request.earlierPolicy;
        parts.models << request.model;
        parts.inputs = request.differentialInputs;
        return parts;
    }

    RequestParts operator()(const EvaluationRequest& request) const {
        return {.programs = request.programs,
                .directory = request.programs.front().workingDirectory(),
                .flagSets = request.flagSets,
                .commands = {{"Workload", request.benchmarkCommand}},
                .policies = {{request.policyFile, request.policy}},
                .models = {request.model}};
    }

    RequestParts operator()(const RepairRequest& request) const {
        RequestParts parts = partsOfProgram(request.program);
        parts.commands.push_back({"Test command", request.tests.command});
        parts.commands.push_back({"Program's arguments", joinWords(request.tests.arguments)});
        parts.inputs << request.focus << request.tests.inputFile
                     << request.tests.expectedOutputFile;
        return parts;
    }
};

struct OutputRemover {
    const Workspace& workspace;
    const QString& compiler;

    void redirect(Program& program) const {
        program.chosenWorkspace = workspace.directory();
        program.directory = program.workingDirectory();
        program.compiler = compiler.isEmpty() ? program.compiler : compiler;
    }

    void operator()(InspectRequest& request) const { redirect(request.program); }
    void operator()(BisectRequest& request) const { redirect(request.recipe.program); }
    void operator()(DifferentialRequest& request) const { request.workspace = workspace; }

    void operator()(LabRequest& request) const {
        redirect(request.recipe.program);
        request.policyOut.clear();
    }

    void operator()(TuneRequest& request) const {
        redirect(request.recipe.program);
        request.policyOut.clear();
    }

    void operator()(EvaluationRequest& request) const {
        for (Program& program : request.programs) {
            const QString recorded = program.directory; // If empty, each has its own.
            redirect(program);
            program.directory = recorded;
        }
    }

    void operator()(RepairRequest& request) const {
        redirect(request.program);
        request.modelUse = ModelUse::Never;
        request.applies = false;
        request.commits = false;
        request.journal.clear();
    }
};

} // namespace

RequestParts partsOf(const RunRequest& request) {
    RequestParts parts = std::visit(PartsFinder(), request);
    std::erase_if(parts.commands,
                  [](const NamedCommand& command) { return command.line.isEmpty(); });
    parts.policies.remove({});
    parts.inputs.removeAll(QString());
    // The others are no model, or the one that we carry.
    parts.models.removeIf([](const QString& model) { return !model.startsWith('/'); });
    return parts;
}

QString commandWithoutOutputs(RunRequest request, const Workspace& workspace,
                              const QString& compiler) {
    std::visit(OutputRemover{workspace, compiler}, request);
    return std::visit([](const auto& each) { return each.commandLine(); }, request);
}

} // namespace gccai::pack
