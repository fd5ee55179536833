#include "app/cli/command.h"
#include "app/cli/progress_line.h"
#include "app/cli/text_table.h"
#include "core/files/file_io.h"
#include "core/jobs/spawn.h"
#include "core/toolchain/doctor.h"
#include "core/toolchain/plugin_builder.h"

namespace gccai {
namespace {

QByteArray findingsTable(const std::vector<Finding>& findings) {
    QList<QStringList> rows;
    for (const Finding& finding : findings) {
        rows.append({finding.found ? "  ok     " : "  MISSING", finding.subject, finding.detail});
    }
    return textTable(rows);
}

class DoctorCommand : public Command {
public:
    explicit DoctorCommand(CLI::App& parent)
        : Command(parent, "doctor", "Say what was found, and what to install") {
        addText(options(), "--compiler", compiler_, "Examine only this compiler")->type_name("CC");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<DoctorReport> report = runDoctor(compiler_, invocation.job);
        if (!report) {
            return report.problem();
        }
        QByteArray text;
        for (const CompilerReport& compiler : report->compilers) {
            text += compiler.compiler.describe().toUtf8() + '\n' + findingsTable(compiler.findings);
        }
        text += "Helper programs\n" + findingsTable(report->helpers) + '\n';
        text += report->healthy() ? "Ready.\n" : report->advice().join('\n').toUtf8() + '\n';
        return Answer{.text = text, .json = *report, .checkHeld = report->healthy()};
    }

private:
    QString compiler_;
};

class BuildPluginCommand : public Command {
public:
    explicit BuildPluginCommand(CLI::App& parent)
        : Command(parent, "build-plugin", "Build the plugin for a GCC, and print its path") {
        addText(options(), "--compiler", compiler_, "The GCC to build it for [gcc]")
            ->type_name("CC");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<Toolchain> toolchain = prepareToolchain(compiler_, invocation.job);
        if (!toolchain) {
            return toolchain.problem();
        }
        return Answer{.text = toolchain->plugin.toUtf8() + '\n',
                      .json = {{"plugin", toolchain->plugin}, {"compiler", toolchain->compiler}}};
    }

private:
    QString compiler_ = defaultCompiler;
};

class CompileCommand : public Command {
public:
    explicit CompileCommand(CLI::App& parent)
        : Command(parent, "compile", "Run GCC with the plugin; fit for use as CC") {
        addText(options(), "--compiler", compiler_, "The GCC to run [gcc]")->type_name("CC");
        CLI::Option* output =
            addText(options(), "--telemetry", telemetry_.output, "Append records to this file")
                ->type_name("FILE");
        options().add_flag("--cfg", telemetry_.cfg, "Record graphs too")->needs(output);
        options()
            .add_flag("--ranges", telemetry_.ranges, "Record value ranges and trip counts too")
            ->needs(output);
        options()
            .add_flag("--gates", telemetry_.gates, "Record every gate seen too")
            ->needs(output);
        addText(options(), "--policy", policy_.file, "Apply this policy")->type_name("FILE");
        addUnsafePassesFlag(options(), policy_.allowUnsafePasses);
    }

    [[nodiscard]] bool takesGccFlags() const override { return true; }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<Toolchain> toolchain = prepareToolchain(compiler_, invocation.job);
        if (!toolchain) {
            return toolchain.problem();
        }
        if (options().count("--policy") > 0 && policy_.file.isEmpty()) {
            return failure("--policy names no file.");
        }
        eraseProgress();
        // A hit in a compiler cache would skip the plugin.
        return replaceThisProcess({.program = toolchain->compiler.path,
                                   .arguments = pluginFlags(*toolchain, telemetry_, policy_),
                                   .environment = {{"CCACHE_DISABLE", "1"}}},
                                  invocation.gccFlags);
    }

private:
    QString compiler_ = defaultCompiler;
    TelemetryOptions telemetry_;
    PolicyOptions policy_;
};

} // namespace

void addToolchainCommands(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<DoctorCommand>(parent));
    commands.push_back(std::make_unique<BuildPluginCommand>(parent));
    commands.push_back(std::make_unique<CompileCommand>(parent));
}

} // namespace gccai
