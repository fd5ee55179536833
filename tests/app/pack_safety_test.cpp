#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

#include <QTcpServer>

namespace gccai::test {

/// Packs that are damaged or ill-formed, and what a packed run can reach when it is repeated.
class PackSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        sandbox_->write("demo/a.c", "int main(void) { return 0; }\n");
    }

    void illFormedPacksAreRefusedAndLeaveNothing() {
        const QMap<QString, Json> extraEntries{
            {"would land outside its folder", {{"name", "../escaped"}, {"text", "x"}}},
            {"/escaped would land outside", {{"name", sandbox_->path("escaped")}, {"text", "x"}}},
            {"files/link is a link", {{"name", "files/link"}, {"link", "demo"}}},
            {"files/hard is a link", {{"name", "files/hard"}, {"link", "files/a"}, {"type", "1"}}},
            {"is a device or a pipe", {{"name", "files/device"}, {"type", "3"}}},
            {"is there twice", {{"name", "files/demo/a.c"}, {"text", "x"}}},
            {"does not list files/more", {{"name", "files/more"}, {"text", "x"}}}};
        packRun({"inspect", "--source", "demo/a.c"});
        const Contents whole = contentsOfPack();
        for (auto extra = extraEntries.begin(); extra != extraEntries.end(); ++extra) {
            rebuildPack(whole, *extra);
            expectRefusal(extra.key());
        }
        for (const char* obeyed :
             {"files/demo/.git/hooks/pre-commit", "files/.GIT/config", ".gcc-ai/project.json",
              ".gcc-ai/repairs/1.undo.json", "files/demo/.gcc-ai/repairs/1.undo.json",
              "files/gcc-ai-pack.json", "beside"}) {
            Contents contents = whole;
            contents.put(obeyed, "x");
            rebuildPack(contents);
            expectRefusal(QString("a pack may not hold ") + obeyed);
        }
    }

    void theManifestAndDigestsAreChecked() {
        packRun({"inspect", "--source", "demo/a.c"});
        const Contents whole = contentsOfPack();
        const QMap<QString, std::function<void(Contents&)>> damages{
            {"a.c is damaged", [](Contents& it) { it.files["files/demo/a.c"][0] = 'I'; }},
            {"it lacks files/demo/a.c", [](Contents& it) { it.files.remove("files/demo/a.c"); }},
            {"from a newer release",
             [](Contents& it) { it.manifest["schema"] = "gcc-ai.pack.v2"; }},
            {"more than 2000 MiB", [](Contents& it) { it.manifest["files"][0]["bytes"] = 3e9; }},
            {"folder ../out", [](Contents& it) { it.manifest["folders"] = {"../out"}; }},
            {"holds no run", [](Contents& it) { it.manifest["run"] = "../.."; }},
            {"manifest cannot be read", [](Contents& it) { it.manifest["files"] = 1; }},
            {"where the run was made", [](Contents& it) { it.manifest["origin"]["base"] = "/x"; }},
            {"its run does not open", [](Contents& it) { it.put(it.recordName(), "{}\n"); }}};
        for (auto damage = damages.begin(); damage != damages.end(); ++damage) {
            Contents contents = whole;
            (*damage)(contents);
            rebuildPack(contents);
            expectRefusal(damage.key());
        }
    }

    void aPackWithChangedBytesIsRefusedOrWhole() {
        packRun({"inspect", "--source", "demo/a.c"});
        const QByteArray intact = sandbox_->read("p.gccai-run");
        std::mt19937 random(1);
        int refused = 0;
        for (int trial = 0; trial < 40; ++trial) {
            QByteArray bytes = intact;
            const qsizetype place = random() % bytes.size();
            bytes[place] = static_cast<char>(bytes[place] ^ (1 << random() % 8));
            sandbox_->write("p.gccai-run", trial % 4 == 0 ? intact.left(place) : bytes);
            const ProcessResult result = unpack();
            if (result.succeeded()) {
                QCOMPARE(sandbox_->read("out/files/demo/a.c"), sandbox_->read("demo/a.c"));
                QDir(sandbox_->path("out")).removeRecursively();
            } else {
                VERIFY_CONTAINS(result.errors, "p.gccai-run is refused: ");
                QVERIFY(!QFile::exists(sandbox_->path("out")));
                ++refused;
            }
        }
        QVERIFY(refused > 20);
    }

    void nothingIsWrittenOverOtherFiles() {
        const QString run = packRun({"inspect", "--source", "demo/a.c"});
        sandbox_->write("out/.mine", "");
        const auto before = sandbox_->snapshot();
        VERIFY_CONTAINS(unpack().errors, "is not an empty folder");
        VERIFY_CONTAINS(sandbox_->runCli({"pack", run, "-o", "demo/a.c"}).errors, "must end in");
        QCOMPARE(sandbox_->snapshot(), before);
    }

    void aPackCannotChooseTheProgramThatRuns() {
        packRun({"inspect", "--source", "demo/a.c"});
        Contents contents = contentsOfPack();
        const QString script = sandbox_->writeScript("marker", "touch \"$0.ran\"");
        std::vector<Json> records = parseJsonLines(contents.files[contents.recordName()]);
        records[0]["command"] = joinWords({script});
        records[0]["request"]["program"]["compiler"] = script;
        records[0]["request"]["program"]["flags"] = {"-DA=\x1b[2K"};
        records[1]["compilers"][0]["path"] = script;
        records[1]["compilers"][0]["version"] = "99";
        records[1]["compilers"][0]["identity"] = "other";
        QByteArray text;
        for (const Json& record : records) {
            text += toJsonLine(record);
        }
        contents.put(contents.recordName(), text);
        rebuildPack(contents);

        const ProcessResult result = repeat({"--trust"});
        VERIFY_CONTAINS(result.errors, "Command: gcc-ai inspect --source");
        VERIFY_CONTAINS(result.errors, "Compiler: gcc\n");
        VERIFY_CONTAINS(result.errors, "Flags: '-DA=\\u001b[2K'");
        VERIFY_CONTAINS(result.output, "The compiler is different: recorded GCC 99");
        const QString run = QDir(sandbox_->path("out/.gcc-ai/runs"))
                                .entryInfoList({"*-inspect"})
                                .first()
                                .filePath();
        VERIFY_CONTAINS(sandbox_->runCli({"pack", run, "-o", "q.gccai-run"}).errors,
                        "came in a pack");
        QVERIFY(!QFile::exists(script + ".ran"));
        const Json header = parseJsonLines(require(readFile(run + "/run.jsonl"))).front();
        QVERIFY(stringField(header, "command").startsWith("gcc-ai inspect "));
    }

    void aRepeatWaitsForAYes() {
        packRun({"inspect", "--source", "demo/a.c"});
        const ProcessResult unasked = repeat({});
        VERIFY_CONTAINS(unasked.errors, "Nothing was run");
        QCOMPARE(unasked.code, 2);
        const auto runsAfter = [this](const QByteArray& answer) {
            std::ignore = JobContext().run(
                {.program = "python3",
                 .arguments = {"-c", "import pty, sys; pty.spawn(sys.argv[1:])",
                               builtProgram("gcc-ai"), "repeat", sandbox_->path("out")},
                 .input = answer});
            return QDir(sandbox_->path("out/.gcc-ai/runs")).entryList({"*-inspect"}).size();
        };
        QCOMPARE(runsAfter("\n"), 1);
        QCOMPARE(runsAfter("y\n"), 2);
    }

    void aRepeatReachesNothingOutsideItsFolder() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString outside = sandbox_->path("outside");
        const QString out = sandbox_->path("out");
        // Relocation leaves alone a path that is put together when it runs.
        const auto spelled = [](const QString& path) { return "/''" + joinWords({path.mid(1)}); };
        sandbox_->writeScript(
            "demo/try.sh",
            QString("touch %1 %2/beside written; rm %2/gcc-ai-pack.json\n"
                    "ln -s %1 %2/.gcc-ai/project.json\n"
                    "bash -c ': > /dev/tcp/127.0.0.1/%3'; exit 0")
                .arg(spelled(outside), spelled(out), QString::number(server.serverPort()))
                .toUtf8());
        sandbox_->write("demo/b.c", "int main(void) { return 0 }\n");
        packRun({"repair", "demo/b.c", "--offline", "--directory", "demo", "--test-cmd",
                 "sh try.sh 2>/dev/null; {binary}"},
                {"--with", "demo/try.sh"});
        QVERIFY(QFile::remove(outside)); // Unconfined, the same command does reach both.
        int connections = 0;
        while (server.waitForNewConnection(100)) {
            delete server.nextPendingConnection();
            ++connections;
        }
        QVERIFY(connections > 0);

        QCOMPARE(unpack().code, 0);
        const auto before = sandbox_->snapshot();
        QCOMPARE(sandbox_->runCli({"repeat", "out", "--trust"}).code, 0);
        auto after = sandbox_->snapshot();
        after.removeIf([&before](const auto& file) {
            return file.key().startsWith("out/.gcc-ai/runs/") && !before.contains(file.key());
        });
        QCOMPARE(after, before);
        QVERIFY(!server.waitForNewConnection(100));
    }

    void withoutBubblewrapNothingIsRepeated() {
        packRun({"inspect", "--source", "demo/a.c"});
        const ProcessResult result =
            sandbox_->run("env", {"PATH=/nowhere", builtProgram("gcc-ai"), "repeat", "p.gccai-run",
                                  "--out", "out", "--trust"});
        VERIFY_CONTAINS(result.errors, "A packed run is repeated only inside bubblewrap");
        QCOMPARE(result.code, 2);
    }

private:
    struct Contents {
        Json manifest = Json::object();
        QMap<QString, QByteArray> files;

        [[nodiscard]] QString recordName() const {
            return files.keys().filter("run.jsonl").first();
        }

        /// With the right digest in the manifest.
        void put(const QString& name, const QByteArray& bytes) {
            Json listed{{"path", name},
                        {"role", "record"},
                        {"sha256", sha256(bytes)},
                        {"bytes", bytes.size()}};
            Json& all = manifest["files"];
            const auto old = std::find_if(all.begin(), all.end(), [&name](const Json& file) {
                return stringField(file, "path") == name;
            });
            (old == all.end() ? all.emplace_back() : *old) = listed;
            files[name] = bytes;
        }
    };

    QString packRun(const QStringList& command, const QStringList& options = {}) const {
        QStringList words = command;
        if (!words.contains("--directory")) {
            words << "--directory"
                  << "demo";
        }
        sandbox_->runCli(words);
        const QString run =
            QDir(sandbox_->path("demo/.gcc-ai/runs")).entryInfoList(QDir::Dirs).last().filePath();
        sandbox_->runCli(QStringList{"pack", run, "-o", "p.gccai-run"} + options);
        return run;
    }

    [[nodiscard]] Contents contentsOfPack() const {
        const Sandbox opened;
        opened.run("python3", {"-m", "zipfile", "-e", sandbox_->path("p.gccai-run"), "."});
        Contents contents;
        contents.manifest = require(parseJson(opened.read("gcc-ai-pack.json")));
        for (const QString& name : opened.snapshot().keys()) {
            contents.files[name] = opened.read(name);
        }
        contents.files.remove("gcc-ai-pack.json");
        return contents;
    }

    /// As a tar file, which can hold more kinds of entry.
    void rebuildPack(const Contents& contents, const Json& extra = Json()) const {
        Json entries =
            Json::array({{{"name", "gcc-ai-pack.json"}, {"text", contents.manifest.dump()}}});
        for (auto file = contents.files.begin(); file != contents.files.end(); ++file) {
            entries.push_back({{"name", file.key()}, {"text", file->toStdString()}});
        }
        if (!extra.is_null()) {
            entries.push_back(extra);
        }
        require(JobContext().run(
            {.program = "python3",
             .arguments = {GCC_AI_SOURCE_DIR "/tests/programs/freeze/make_archive.py",
                           sandbox_->path("p.tar.gz")},
             .input = toJsonLine(entries)}));
        sandbox_->write("p.gccai-run", sandbox_->read("p.tar.gz"));
    }

    void expectRefusal(const QString& reason) const {
        const auto before = sandbox_->snapshot();
        const ProcessResult result = unpack();
        VERIFY_CONTAINS(result.errors, reason);
        QCOMPARE(result.code, 2);
        QCOMPARE(sandbox_->snapshot(), before);
        QVERIFY(!QFile::exists(sandbox_->path("out")));
    }

    [[nodiscard]] ProcessResult unpack() const {
        return sandbox_->runCli({"unpack", "p.gccai-run", "--out", "out"});
    }

    [[nodiscard]] ProcessResult repeat(const QStringList& options) const {
        return sandbox_->runCli(QStringList{"repeat", "p.gccai-run", "--out", "out"} + options);
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(PackSafetyTest)

} // namespace gccai::test

#include "pack_safety_test.moc"
