#include "core/files/file_io.h"
#include "core/inspect/inspect_job.h"
#include "core/inspect/telemetry_store.h"
#include "core/project/dependency_file.h"
#include "core/workspace/run_reader.h"
#include "tests/support/plugin_run.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QStringList signaturesOf(const Inspection& inspection) {
    QStringList signatures;
    for (const FunctionRecord* function : inspection.functions()) {
        signatures.append(function->signature);
    }
    return signatures;
}

QStringList compiledLabels(const Inspection& inspection) {
    QStringList labels;
    for (const InspectedUnit& unit : inspection.units) {
        if (!unit.fromCache) {
            labels.append(unit.label);
        }
    }
    return labels;
}

} // namespace

class InspectTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        sandbox_->write("limit #1$.h", "#define LIMIT 1\n");
        sandbox_->write("a.c", "#include \"limit #1$.h\"\nint a(void) { return LIMIT; }\n");
        sandbox_->write("b.cpp", "int b(int x) { return x; }\n");
    }

    void aBrokenFileLeavesTheOthersTheirResults() {
        sandbox_->write("broken.c", "int broken(void) {\n  return 1\n}\n");
        const Inspection inspection = inspect();
        QCOMPARE(signaturesOf(inspection), (QStringList{"a", "b(int)"}));
        QCOMPARE(inspection.summary(), "3 files, 2 functions, 1 file failed");
        QCOMPARE(inspection.findUnit("broken.c")->diagnostics.at(0).line, 2);
    }

    void showsWhatOnlyTheAssemblerFinds() {
        sandbox_->write("good.c", "void good(void) { __asm__(\"nop\"); }");
        sandbox_->write("bad.c", "void bad(void) { __asm__(\"nonsense\"); }");
        const Inspection inspection = inspect();
        QCOMPARE(inspection.summary(), "4 files, 3 functions, 1 file failed");
        VERIFY_CONTAINS(inspection.findUnit("bad.c")->diagnostics.back().message, "nonsense");
    }

    void recompilesOnlyWhatChanged() {
        QCOMPARE(compiledLabels(inspect()), (QStringList{"a.c", "b.cpp"}));
        QCOMPARE(compiledLabels(inspect()), QStringList{});
        sandbox_->write("b.cpp", sandbox_->read("b.cpp"));
        QCOMPARE(compiledLabels(inspect()), QStringList{});

        // The same size and the same modification time, as after a quick edit or cp -p.
        const QDateTime before = QFileInfo(sandbox_->path("limit #1$.h")).lastModified();
        QFile header(sandbox_->write("limit #1$.h", "#define LIMIT 2\n"));
        QVERIFY(header.open(QIODevice::ReadOnly) &&
                header.setFileTime(before, QFile::FileModificationTime));
        QCOMPARE(compiledLabels(inspect()), QStringList{"a.c"});
        QCOMPARE(compiledLabels(inspect({"-O1"})), (QStringList{"a.c", "b.cpp"}));
    }

    void recoversFromADamagedWorkspace() {
        inspect();
        for (const QString& name : sandbox_->snapshot().keys().filter(".functions.z")) {
            sandbox_->write(name, QByteArray("\0\0\0\x09 rubbish", 12));
        }
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("qUncompress"));
        QCOMPARE(signaturesOf(inspect()), (QStringList{"a", "b(int)"}));
    }

    void writesNothingOutsideTheWorkspace() {
        writeDatabase(
            "-MD -MF a.d -Wp,-MMD,b.d -save-temps -fstack-usage --coverage -g -gsplit-dwarf "
            "-fdump-tree-all -fopt-info-all=notes -aux-info protos -Wa,-al=list -flto -o a.o");
        const QMap<QString, QString> before = sandbox_->snapshot();
        QVERIFY(signaturesOf(inspect()).contains("a"));
        QMap<QString, QString> after = sandbox_->snapshot();
        after.removeIf([](const auto& file) { return file.key().startsWith(".gcc-ai/"); });
        QCOMPARE(after.keys(), before.keys());
        QCOMPARE(after, before);
    }

    void leavesOutFlagsThatGccRejects() {
        writeDatabase(
            "-Weverything -Wall -stdlib=libc++ -flto=thin -fsanitize=memory -gline-tables-only "
            "-march=apple-m1 -Werror=unguarded-availability -ferror-limit=0");
        const Inspection inspection = inspect();
        QVERIFY2(inspection.failedUnits() == 0,
                 qUtf8Printable(inspection.units[0].diagnostics[0].message));
        const QString note = inspection.units[0].diagnostics.back().message;
        VERIFY_CONTAINS(note, "-Weverything");
        QVERIFY(!note.contains("-Wall"));
        QCOMPARE(inspect({"-Weverything"}).failedUnits(), 1); // The user's own are never dropped.
    }

    void gccStandsInForADatabasesClang() {
        writeDatabase("", "clang");
        JobContext job;
        const Inspection inspection =
            require(runInspect({.program = {.project = sandbox_->path()}}, job));
        QCOMPARE(signaturesOf(inspection), QStringList{"a"});
        VERIFY_CONTAINS(inspection.plan.notes.join(' '), "Clang");
    }

    void neverUsesAStalePrecompiledHeader_data() {
        QTest::addColumn<QString>("flags");
        QTest::newRow("forced") << "-include all.h";
        QTest::newRow("included") << "";
    }

    void neverUsesAStalePrecompiledHeader() {
        QFETCH(QString, flags);
        sandbox_->write("all.h", "#pragma once\n#include \"name.h\"\n");
        sandbox_->write("name.h", "#define NAME before\n");
        sandbox_->write("a.c", "#include \"all.h\"\nint NAME(void) { return 0; }\n");
        QVERIFY(sandbox_->run(testCompiler(), {"all.h"}).succeeded());
        writeDatabase(flags);
        QCOMPARE(signaturesOf(inspect()), QStringList{"before"});
        sandbox_->write("name.h", "#define NAME after\n");
        QCOMPARE(signaturesOf(inspect()), QStringList{"after"});
    }

    void aRunReopensAfterItsSourceHasChanged() {
        const Inspection first = inspect();
        QCOMPARE(first.units[0].sourceDigests.value(sandbox_->path("limit #1$.h")),
                 sha256("#define LIMIT 1\n"));
        sandbox_->write("a.c", "int renamed(void) { return 0; }");
        inspect();
        QVERIFY(QDir(sandbox_->path(".gcc-ai/cache")).removeRecursively());

        JobContext job;
        const Inspection reopened = require(loadInspection(first.run.directory, job));
        QCOMPARE(signaturesOf(reopened), (QStringList{"a", "b(int)"}));
        QCOMPARE(reopened.plan.compilers.at(0).identity, testToolchain().compiler.identity);
        const TelemetryStore store(workspaceOfRun(first.run.directory));
        QCOMPARE(require(store.detail(reopened.units[0].telemetryId, "a")).cfg.search("= 1;"),
                 std::vector{2});
    }

    void aCancelKeepsWhatWasDone() {
        std::stop_source stop;
        JobContext job(stop.get_token(), {.partial = [&](const std::any& partial) {
                           if (std::any_cast<InspectedUnit>(&partial) != nullptr) {
                               stop.request_stop();
                           }
                       }});
        QVERIFY(runInspect({.program = program(), .workers = 1}, job).cancelled());
        const RunInfo run = listRuns(program().workspace(), 1).at(0);
        QCOMPARE(run.status, "cancelled");
        JobContext fresh;
        QCOMPARE(require(loadInspection(run.directory, fresh)).summary(),
                 "1 of 2 files, 1 function");
    }

    void readsBackEveryNameThatGccEscapes() {
        RandomText random(6);
        QStringList headers;
        QStringList flags{"-M", "-MT", "unit", "-nostdinc", "-xc", "/dev/null"};
        for (int index = 0; index < 60; ++index) {
            const QString name = random.from({"a", " ", "#", "$", "\\", "é", "%", "\t"}, 6);
            headers.append(sandbox_->write(QString("%1%2.h").arg(index).arg(name), ""));
            flags << "-include" << headers.last();
        }
        const QByteArray rule = sandbox_->run(testCompiler(), flags).output;
        QCOMPARE(parseDependencyRule(rule, "/").mid(1), headers);
    }

private:
    Program program(const QStringList& flags = {}) const {
        return {.project = sandbox_->path(), .compiler = testCompiler(), .flags = flags};
    }

    Inspection inspect(const QStringList& flags = {}) const {
        JobContext job;
        return require(runInspect({.program = program(flags)}, job));
    }

    void writeDatabase(const QString& flags, const QString& compiler = "ccache gcc") const {
        const Json entry{{"directory", sandbox_->path()},
                         {"file", "a.c"},
                         {"command", compiler + ' ' + flags + " -c a.c"}};
        sandbox_->write("compile_commands.json", toJsonLine(Json::array({entry})));
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(InspectTest)

} // namespace gccai::test

#include "inspect_test.moc"
