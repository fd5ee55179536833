#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "tests/support/captures.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

/// Each run is made in `home/demo`, packed, deleted with all of `home`, and unpacked elsewhere.
class PackTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        write("include/scale.h", "#define SCALE 3\n");
        write("a.c", "#include <stdio.h>\n#include \"scale.h\"\n"
                     "int sum(int n) { int s = 0; while (n) s += SCALE * n--; return s; }\n"
                     "int main(void) { printf(\"%d\\n\", sum(getchar() & 7)); }\n");
    }

    void anInspectionTakesWhatItNeedsAndNoMore() {
        write("include/unused.h", "");
        write("server.key", "secret");
        write(".git/config", "");
        record({"inspect", "--project", ".", "--", "-O0"});
        const QString run = record({"inspect", "--project", ".", "--", "-O2"});
        const ProcessResult packed = pack(run);
        VERIFY_CONTAINS(packed.output, "files/demo/include/scale.h");
        VERIFY_CONTAINS(packed.output, "of the system's or the compiler's: /usr/include/");
        const QByteArray first = sandbox_->read("p.gccai-run");
        sandbox_->run("env",
                      {"TZ=Asia/Tokyo", builtProgram("gcc-ai"), "pack", run, "-o", "q.gccai-run"});
        QCOMPARE(sandbox_->read("q.gccai-run"), first);

        const QString moved = unpackElsewhere();
        QCOMPARE(unpackedSources(), (QStringList{"demo/a.c", "demo/include/scale.h"}));
        QCOMPARE(QDir(moved + "/..").entryList({"*-inspect"}).size(), 1);
        const QByteArray recordText = require(readFile(moved + "/run.jsonl"));
        QVERIFY(!recordText.contains(sandbox_->path("home").toUtf8()));
        const Json repeated = repeat();
        QCOMPARE(repeated["compiler_match"], "same");
        QVERIFY(repeated["findings"] >= 3);
        QCOMPARE(repeated["agrees"], true);
    }

    void aDatabaseBringsItsFlagsAndLinkedHeaders() {
        write("build/flags.rsp", "-I../linked -DEXTRA=1");
        QVERIFY(QFile::link("include", home("linked")));
        write("build/compile_commands.json",
              toJsonLine(Json::array({{{"directory", home("build")},
                                       {"file", "../a.c"},
                                       {"command", "cc @flags.rsp -O2 -c ../a.c"}}})));
        pack(record({"inspect", "--project", "."}));
        unpackElsewhere();
        QVERIFY(unpackedSources().contains("demo/linked/scale.h"));
        VERIFY_CONTAINS(sandbox_->runCli({"repeat", elsewhere}).errors,
                        "Flags from the database: -I../linked -DEXTRA=1 -O2");
        QCOMPARE(repeat()["agrees"], true);
    }

    void aChangedSourceIsRefusedByName() {
        const QString run = record({"inspect", "--project", "."});
        write("later.c", "int later;");
        QCOMPARE(pack(run).code, 0);
        write("include/scale.h", "#define SCALE 4\n");
        const ProcessResult refused = pack(run, {"--accept-newer"});
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.errors, "Changed since the run: " + home("include/scale.h"));
    }

    void anExperimentBringsItsPolicyModelAndWorkload() {
        for (const QString name : {"size.policy", "size.model"}) {
            write("../rules/" + name,
                  require(readFile(GCC_AI_SOURCE_DIR "/resources/policies/" + name)));
        }
        const QString script = sandbox_->writeScript("home/demo/load.sh", "echo 5 | \"$1\"");
        const QString run =
            record({"lab", "--project", ".", "--objective", "size", "--policy",
                    "../rules/size.policy", "--flags=-Os", "--differential-trials", "2",
                    "--benchmark-cmd", joinWords({script}) + " {binary}", "--", "-O2"});
        write("../rules/size.policy", "# The run has the text that counts.\n");
        VERIFY_CONTAINS(pack(run).output, "Not packed: " + script + ", named by the workload");
        pack(run, {"--with", script});
        const QString moved = unpackElsewhere();
        QCOMPARE(sandbox_->runCli({"lab", "--run", moved}).code, 0);
        const Json repeated = repeat();
        QCOMPARE(repeated["differences"], Json::array());
        QVERIFY(repeated["findings"] >= 6);
    }

    void aBuildCommandBringsItsMakefile() {
        write("Makefile", "a: a.c\n\t$(CC) -O2 -Iinclude a.c -o a\n");
        write("notes.txt", "");
        pack(record({"lab", "--project", ".", "--objective", "size", "--build-cmd", "make",
                     "--binary", "a", "--flags=-Os", "--differential-trials", "0"}));
        unpackElsewhere();
        QCOMPARE(unpackedSources(),
                 (QStringList{"demo/Makefile", "demo/a.c", "demo/include/scale.h"}));
        QCOMPARE(repeat()["agrees"], true);
    }

    void aDifferentialTestBringsItsPrograms() {
        sandbox_->writeScript("home/demo/one", "echo 1");
        sandbox_->writeScript("home/demo/two", "echo 2");
        write("input", "7");
        const QString run = record(
            {"differential", "--reference", "one", "--candidate", "two", "--input", "input"});
        QVERIFY(QFile::setPermissions(home("input"), QFile::ReadOwner));
        VERIFY_CONTAINS(pack(run).errors, "Changed since the run: " + home("input"));
        VERIFY_CONTAINS(pack(run, {"--accept-newer"}).output, "Newer than the run");
        QVERIFY(QDir(unpackElsewhere()).entryList(QDir::Files).size() > 1); // The failing input.
        const Json repeated = repeat();
        QCOMPARE(repeated["compiler_match"], "none");
        QCOMPARE(repeated["agrees"], true);
    }

    void aBisectionFindsItsCulpritAgain() {
        write("b.c", programBrokenByATailCall("return 3;"));
        pack(record({"bisect", "--project", ".", "--main", "b.c", "--", "-O2"}));
        unpackElsewhere();
        const Json repeated = repeat();
        QCOMPARE(repeated["findings"], 2);
        QCOMPARE(repeated["agrees"], true);
    }

    void aSearchAndAnEvaluationRepeat_data() {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("tune") << QStringList{"tune", "--builds", "3", "--policy-out", "won.policy"};
        QTest::newRow("evaluate") << QStringList{"evaluate", "--policy", "off.policy"};
    }

    void aSearchAndAnEvaluationRepeat() {
        QFETCH(QStringList, command);
        write("off.policy", "disable_pass=tree-pre\n");
        pack(record(command +
                    QStringList{"--project", ".", "--differential-trials", "0", "--", "-Os"}));
        unpackElsewhere();
        const QStringList before = unpackedSources();
        const Json repeated = repeat();
        QCOMPARE(repeated["compiler_match"], "same");
        QCOMPARE(repeated["agrees"], true);
        QCOMPARE(unpackedSources(), before);
    }

    void anAppliedRepairIsPackedAsItWas() {
        const QByteArray broken =
            programWith("printf(\"%d\\n\", SCALE)\nreturn 0;", "#include \"include/scale.h\"\n");
        write("broken.c", broken);
        write("expected", "3\n");
        const QString run = record({"repair", "broken.c", "--offline", "--apply", "--expect-output",
                                    "expected", "--journal", "journal.jsonl"});
        QVERIFY(sandbox_->read("home/demo/broken.c") != broken);
        pack(run);
        unpackElsewhere();
        QCOMPARE(repeat()["agrees"], true);
        QCOMPARE(sandbox_->read(QString(elsewhere) + "/files/demo/broken.c"), broken);
    }

    void aRunOfOnesOwnRepeatsAtOnceAndShowsWhatChanged() {
        const QString run = record({"inspect", "--project", "."});
        const ProcessResult same = sandbox_->runCli({"repeat", run});
        VERIFY_CONTAINS(same.output, "The outcome agrees with the record");
        QCOMPARE(same.code, 0);
        write("a.c", "int sum(int n) { return n; }\n");
        const ProcessResult changed = sandbox_->runCli({"repeat", run});
        VERIFY_CONTAINS(changed.errors, "Changed since the run: " + home("a.c"));
        VERIFY_CONTAINS(changed.output, "a.c: recorded 2 functions; now 1 function.");
        QCOMPARE(changed.code, 1);
        const QDir runs(home(".gcc-ai/runs"));
        QCOMPARE(runs.entryList({"*-inspect"}).size(), 3);
        const QString newest = runs.filePath(runs.entryList({"*-inspect"}).last());
        QVERIFY(!require(readFile(newest + "/run.jsonl")).contains("repeat-"));
    }

private:
    static constexpr auto elsewhere = "it's $there";

    [[nodiscard]] QString home(const QString& name) const {
        return sandbox_->path("home/demo/" + name);
    }

    void write(const QString& name, const QByteArray& bytes) const {
        sandbox_->write("home/demo/" + name, bytes);
    }

    /// Returns the run's folder.
    QString record(const QStringList& arguments) const {
        const ProcessResult result = require(JobContext().run(
            {.program = builtProgram("gcc-ai"), .arguments = arguments, .directory = home({})}));
        const QDir runs(home(".gcc-ai/runs"));
        if (result.code > 1) {
            qFatal("%s", result.errors.constData());
        }
        return runs.filePath(runs.entryList({"*-" + arguments.first()}).last());
    }

    ProcessResult pack(const QString& run, const QStringList& options = {}) const {
        return sandbox_->runCli(QStringList{"pack", run, "-o", "p.gccai-run"} + options);
    }

    /// Returns the run's new folder.
    QString unpackElsewhere() const {
        QDir(sandbox_->path("home")).removeRecursively();
        return answerOf({"unpack", "p.gccai-run", "--out", elsewhere})["run"].get<QString>();
    }

    [[nodiscard]] Json repeat() const { return answerOf({"repeat", elsewhere, "--trust"}); }

    [[nodiscard]] Json answerOf(const QStringList& arguments) const {
        const ProcessResult result = sandbox_->runCli(arguments + QStringList{"--json"});
        if (result.code != 0) {
            qWarning("%s", (result.errors + result.output).constData());
        }
        return require(parseJson(result.output));
    }

    [[nodiscard]] QStringList unpackedSources() const {
        const QString files = QString(elsewhere) + "/files/";
        return sandbox_->snapshot()
            .keys()
            .filter(files)
            .replaceInStrings(files, "")
            .replaceInStrings(QRegularExpression("^home/"), "");
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(PackTest)

} // namespace gccai::test

#include "pack_test.moc"
