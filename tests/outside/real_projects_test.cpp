#include "core/inspect/inspect_job.h"
#include "core/project/project_toolchains.h"
#include "core/project/unit_compiler.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QString disagreement(const Unit& unit, const Toolchain& toolchain, const InspectedUnit& inspected) {
    const Sandbox scratch;
    const auto objectWith = [&](const QStringList& flags) {
        JobContext job;
        require(
            compileUnit(unit, {}, flags + QStringList{"-c", "-o", scratch.path("unit.o")}, job));
        return scratch.read("unit.o");
    };
    const TelemetryOptions everything{
        .output = scratch.path("run.jsonl"), .cfg = true, .ranges = true};
    scratch.write("dump", ""); // GCC writes none for a file without functions.
    if (objectWith({"-fdump-tree-ssa=" + scratch.path("dump")}) !=
        objectWith(pluginFlags(toolchain, everything))) {
        return unit.label + ": the plugin changed the object. ";
    }
    QStringList symbols;
    for (const FunctionRecord& function : *inspected.functions) {
        symbols.append(function.symbol);
    }
    symbols.sort();
    return symbols == symbolsInDump(scratch.read("dump")) ? "" : unit.label + ": other functions. ";
}

} // namespace

class RealProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithGcc_data() {
        QTest::addColumn<QString>("project");
        QTest::addColumn<QStringList>("flags");
        const QString sources = qEnvironmentVariable("GCC_AI_SOURCES");
        for (const char* name : {"lua5.4", "zlib"}) {
            for (const char* flags : {"-O0", "-O2 -g", "-Os"}) {
                QTest::addRow("%s %s", name, flags)
                    << sources + '/' + name << QString(flags).split(' ');
            }
        }
        QTest::newRow("workbench") << GCC_AI_BUILD_DIR "/compile_commands.json" << QStringList();
    }

    void agreesWithGcc() {
        QFETCH(QString, project);
        QFETCH(QStringList, flags);
        const Sandbox workspace;
        const Program program{
            .project = project, .flags = flags, .chosenWorkspace = workspace.path()};
        JobContext job;
        const Inspection inspection = require(runInspect({.program = program}, job));
        qInfo("%s", qUtf8Printable(inspection.summary()));
        QCOMPARE(inspection.failedUnits(), 0);

        const PreparedProject prepared = require(prepareProject(program, job));
        std::vector<QString> faults(prepared.units.size());
        job.forEachInParallel(faults.size(), 0, [&](std::size_t index) {
            const Unit& unit = prepared.units[index];
            faults[index] = disagreement(unit, prepared.toolchainOf(unit), inspection.units[index]);
        });
        QCOMPARE(QStringList(faults.begin(), faults.end()).join(""), "");
    }
};

REGISTER_TEST(RealProjectsTest)

} // namespace gccai::test

#include "real_projects_test.moc"
