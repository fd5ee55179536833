#include "core/toolchain/doctor.h"

#include "core/files/json.h"
#include "core/toolchain/plugin_builder.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QStandardPaths>

namespace gccai {
namespace {

/// Each driver once, under its shortest name, with the default first.
QStringList compilersOnPath() {
    static const QRegularExpression driverName(R"(^(?:(?:\w+-){2,4}gcc|gcc|clang)(?:-\d+)?$)");
    QStringList names;
    for (const QString& folder : qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts)) {
        names += QDir(folder).entryList({"*gcc*", "clang*"}, QDir::Files).filter(driverName);
    }
    std::stable_sort(names.begin(), names.end(), [](const QString& left, const QString& right) {
        return left.size() < right.size();
    });
    QStringList drivers;
    QSet<QString> seen{QString()};
    for (const QString& name : names) {
        const QFileInfo driver(QStandardPaths::findExecutable(name));
        // Behind ccache's links, different names are different compilers.
        const QString target = driver.canonicalFilePath();
        const QString key = target.endsWith("/ccache") ? name : target;
        if (!seen.contains(key)) {
            seen.insert(key);
            drivers.append(name);
        }
    }
    return drivers;
}

Finding findFrontEnd(const Compiler& compiler, const QString& subject, const QString& program,
                     const QString& package, JobContext& job) {
    const Outcome<ProcessResult> answer = job.run({.program = compiler.path,
                                                   .arguments = {"-print-prog-name=" + program},
                                                   .timeLimit = std::chrono::seconds(30)});
    const QString path = answer ? QFile::decodeName(answer->output.trimmed()) : QString();
    if (path.contains('/') && QFile::exists(path)) {
        return {.subject = subject, .found = true, .detail = QDir::cleanPath(path)};
    }
    return {.subject = subject,
            .detail = QString("%1 is missing. On Debian: sudo apt install %2-%3")
                          .arg(program, package, QString::number(compiler.majorVersion()))};
}

CompilerReport examine(const Compiler& compiler, JobContext& job) {
    const Outcome<> supported = checkPluginSupport(compiler);
    CompilerReport report{.compiler = compiler, .usable = static_cast<bool>(supported)};
    report.findings.push_back({.subject = "plugin headers",
                               .found = report.usable,
                               .detail = supported ? compiler.pluginDirectory + "/include"
                                                   : supported.problem().message});
    if (compiler.family == Compiler::Family::Gcc) {
        report.findings.push_back(findFrontEnd(compiler, "C", "cc1", "cpp", job));
        report.findings.push_back(findFrontEnd(compiler, "C++", "cc1plus", "g++", job));
        report.findings.push_back(findFrontEnd(compiler, "LTO", "lto1", "gcc", job));
    }
    return report;
}

Finding findHelper(const QString& program, const QString& purpose, const QString& package) {
    const QString path = QStandardPaths::findExecutable(program);
    const QString cure = QString("%1 was not found. On Debian: sudo apt install %2");
    return {.subject = QString("%1 (%2)").arg(program, purpose),
            .found = !path.isEmpty(),
            .detail = path.isEmpty() ? cure.arg(program, package) : path};
}

} // namespace

bool DoctorReport::healthy() const {
    return advice().isEmpty();
}

QStringList DoctorReport::advice() const {
    QStringList sentences;
    if (compilers.empty()) {
        sentences.append("No GCC was found. On Debian 12: sudo apt install gcc gcc-12-plugin-dev");
    } else if (std::none_of(compilers.begin(), compilers.end(),
                            std::mem_fn(&CompilerReport::usable))) {
        sentences.append(compilers.front().findings.front().detail);
    }
    for (const Finding& helper : helpers) {
        if (!helper.found && !helper.optional) {
            sentences.append(helper.detail);
        }
    }
    return sentences;
}

Outcome<DoctorReport> runDoctor(const QString& compilerName, JobContext& job) {
    DoctorReport report;
    const bool named = !compilerName.isEmpty();
    for (const QString& name : named ? QStringList{compilerName} : compilersOnPath()) {
        const Outcome<Compiler> compiler = identifyCompiler(name, job);
        if (compiler) {
            report.compilers.push_back(examine(*compiler, job));
        } else if (named || compiler.cancelled()) {
            return compiler.problem();
        }
    }
    report.helpers = {findHelper(hostCxxCompiler(), "builds the plugin", "g++"),
                      findHelper("dot", "lays out graphs", "graphviz")};
    for (const Finding& helper :
         {findHelper("valgrind", "counts instructions without hardware counters", "valgrind"),
          findHelper("time", "measures peak memory", "time"),
          findHelper("gdb", "explains crashes", "gdb"),
          findHelper("bwrap", "confines code from a model", "bubblewrap")}) {
        report.helpers.push_back(helper);
        report.helpers.back().optional = true;
    }
    return report;
}

void to_json(Json& json, const Finding& finding) {
    json = {{"subject", finding.subject},
            {"found", finding.found},
            {"detail", finding.detail},
            {"optional", finding.optional}};
}

void to_json(Json& json, const CompilerReport& report) {
    json = report.compiler;
    json["usable"] = report.usable;
    json["findings"] = report.findings;
}

void to_json(Json& json, const DoctorReport& report) {
    json = {{"healthy", report.healthy()},
            {"advice", report.advice()},
            {"compilers", report.compilers},
            {"helpers", report.helpers}};
}

} // namespace gccai
