#include "tests/support/plugin_run.h"

#include "core/files/file_io.h"

#include <QRegularExpression>

namespace gccai::test {

const Toolchain& testToolchain() {
    JobContext job;
    static const Toolchain toolchain = require(prepareToolchain(testCompiler(), job));
    return toolchain;
}

std::vector<Json> PluginRun::all(const QString& event) const {
    std::vector<Json> found = records;
    std::erase_if(found, [&](const Json& record) { return stringField(record, "event") != event; });
    return found;
}

Json PluginRun::find(const QString& event, const QString& name) const {
    for (const Json& record : all(event)) {
        if (stringField(record, "function") == name || stringField(record, "symbol") == name) {
            return record;
        }
    }
    qFatal("No %s for %s. GCC said: %s", qUtf8Printable(event), qUtf8Printable(name),
           process.errors.constData());
}

PluginRun runWithPlugin(const Sandbox& sandbox, const QStringList& arguments) {
    sandbox.write("run.jsonl", "");
    PluginRun run;
    run.process = sandbox.run(
        testCompiler(),
        pluginFlags(testToolchain(), {.output = "run.jsonl", .cfg = true, .ranges = true}) +
            arguments);
    run.lines = sandbox.read("run.jsonl");
    run.records = parseJsonLines(run.lines);
    return run;
}

PluginRun compileCode(const QString& name, const QByteArray& code, const QStringList& flags) {
    const Sandbox sandbox;
    sandbox.write(name, code);
    return runWithPlugin(sandbox, flags + QStringList{"-c", name});
}

QStringList symbolsInDump(const QByteArray& dump) {
    static const QRegularExpression heading(R"(^;; Function .* \(\*?([^ ]+), funcdef_no=)",
                                            QRegularExpression::MultilineOption);
    QStringList symbols;
    for (const QRegularExpressionMatch& match : heading.globalMatch(QString::fromUtf8(dump))) {
        symbols.append(match.captured(1));
    }
    symbols.sort();
    return symbols;
}

QByteArray exampleFile(const QString& name) {
    return require(readFile(GCC_AI_SOURCE_DIR "/resources/examples/" + name));
}

QByteArray interpreterWithCases(int cases) {
    QString code = "int run(const int* op, int x) { for (;; op++) switch (*op) {\n";
    for (int value = 0; value < cases; ++value) {
        code +=
            QString("case %1: if (x > %1) x -= op[%1]; else x += %1; x ^= 5; break;\n").arg(value);
    }
    return (code + "default: return x; } }\n").toUtf8();
}

} // namespace gccai::test
