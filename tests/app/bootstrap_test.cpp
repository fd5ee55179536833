// gcc-ai bootstrap, with the real selfcc and real seeds.

#include "core/files/file_io.h"
#include "tests/support/repair_runs.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

struct BootstrapOutput {
    int status = 0;
    QByteArray text;

    [[nodiscard]] Json json() const { return require(parseJson(text)); }
    [[nodiscard]] QString field(const char* pointer) const {
        return json().at(Json::json_pointer(pointer));
    }
};

BootstrapOutput bootstrap(const Sandbox& sandbox, const QStringList& arguments,
                          const QMap<QString, QString>& environment = {}) {
    const ProcessResult result = require(JobContext().run(
        {.program = builtProgram("gcc-ai"),
         .arguments = QStringList{"bootstrap", "--json", "--seed-store", "store"} + arguments,
         .directory = sandbox.path(),
         .environment = environment}));
    return {result.code, result.output};
}

/// A "compiler" that is a shell script, and compiles by copying its source.
void writeScriptRecipe(const Sandbox& sandbox, const QByteArray& before) {
    sandbox.writeScript("toy/cc.sh", before + "\ncp \"$1\" \"$2\"\n");
    sandbox.write(
        "toy.json",
        "\xef\xbb\xbf{\"schema\": \"gcc-ai.recipe.v1\", \"name\": \"toy\", \"source\": \"toy\",\r\n"
        "\"sources\": [\"*.sh\"], \"seed_command\": [\"{compiler}\", \"{sources}\", "
        "\"{output}\"],\r\n"
        "\"stage_command\": [\"{compiler}\", \"{sources}\", \"{output}\"]}\r\n");
}

} // namespace

class BootstrapTest : public QObject {
    Q_OBJECT

private slots:
    void threeSeedsReachOneHashFromAnyFolder() {
        const Sandbox sandbox;
        const BootstrapOutput three =
            bootstrap(sandbox, {"--seed", "gcc", "--seed", "clang,tcc", "--out", "out"});
        QVERIFY2(three.status == 0, three.text.right(2000));
        QCOMPARE(three.json().at("fixpoint"), true);
        const QString hash = sha256(require(readFile(three.field("/stages/2/path"))));
        for (const char* stage : {"/stages/1/sha256", "/stages/2/sha256",
                                  "/lanes/1/stages/2/sha256", "/lanes/2/stages/2/sha256"}) {
            QCOMPARE(three.field(stage), hash);
        }
        QVERIFY(three.field("/lanes/0/stages/0/sha256") != three.field("/lanes/1/stages/0/sha256"));
        VERIFY_CONTAINS(three.field("/lanes/2/seed/version"), "tcc version");
        VERIFY_CONTAINS(three.field("/verdict"), "passes 8 check programs");

        const BootstrapOutput elsewhere =
            bootstrap(sandbox, {"--seed", builtProgram("selfcc"), "--source",
                                QString(GCC_AI_SOURCE_DIR) + "/native", "--out", "far/away"});
        QCOMPARE(elsewhere.field("/stages/2/sha256"), hash);

        const BootstrapOutput interpreted =
            bootstrap(sandbox, {"--seed", "interpreter", "--out", "slow"});
        QCOMPARE(interpreted.field("/lanes/0/seed/kind"), "interpreted");
        QCOMPARE(interpreted.field("/stages/0/sha256"), hash);
        QCOMPARE(interpreted.field("/stages/2/sha256"), hash);
    }

    void hostsThatRunHereGiveTheSameBytesForEveryTarget() {
        const Sandbox sandbox;
        const QStringList request{"--seed", "tcc", "--target", "all", "--out", "out"};
        const BootstrapOutput all = bootstrap(sandbox, request);
        QVERIFY2(all.status == 0, qUtf8Printable(all.field("/verdict")));
        const Json cells = all.json().at("cross");
        QCOMPARE(cells.size(), 36U);
        const QStringList manners{"natively", "under qemu", "under Wine",
                                  "built and checked, not run"};
        QSet<QString> hashes;
        for (std::size_t place = 0; place < cells.size(); ++place) {
            const Json& cell = cells[place];
            const QString hash = sha256(require(readFile(cell.at("path"))));
            QCOMPARE(hash, cell.at("sha256").get<QString>());
            QCOMPARE(hash, cells[place % 6].at("sha256").get<QString>());
            VERIFY_CONTAINS(cell.at("detail").get<QString>(),
                            manners.value(place / 6, manners.last()));
            QCOMPARE(cell.at("ran").get<bool>(), place < 18);
            hashes << hash;
        }
        QCOMPARE(hashes.size(), 6);
    }

    void aHostThatGivesOtherBytesFailsTheChainAndAChangedFileFailsVerifying() {
        const Sandbox sandbox;
        const QStringList request{"--seed", "tcc", "--host", "amd64-w64-mingw32", "--out", "out"};
        const QString faulty = sandbox.writeScript(
            "faulty", "shift\nexec '" + builtProgram("selfcc").toUtf8() + "' \"$@\" -O0");
        const BootstrapOutput failed =
            bootstrap(sandbox, request, {{"GCC_AI_RUN_X86_64_WINDOWS", '"' + faulty + '"'}});
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.field("/verdict"), "built on x86_64-windows. It is");

        QCOMPARE(bootstrap(sandbox, request).field("/host"), "x86_64-windows");
        QCOMPARE(bootstrap(sandbox, {"--verify", "out"}).status, 0);
        sandbox.write("out/cross/x86_64-windows/selfcc-x86_64-windows.exe", "MZ");
        VERIFY_CONTAINS(bootstrap(sandbox, {"--verify", "out"}).text, "not have the recorded hash");
    }

    void eachHostedWayHasAFixpointOfItsOwn() {
        const Sandbox sandbox;
        QSet<QString> hashes;
        for (const QString way : {"release", "debug", "profile"}) {
            const BootstrapOutput chain =
                bootstrap(sandbox, {"--seed", "tcc", "--way", way, "--out", "out"});
            QVERIFY2(chain.status == 0, qUtf8Printable(chain.field("/verdict")));
            QCOMPARE(chain.field("/way"), way);
            QVERIFY(
                sandbox.read("out/seed1/stage2").contains("x86_64-linux-gnu, way " + way.toUtf8()));
            hashes << chain.field("/stages/2/sha256");
        }
        QCOMPARE(hashes.size(), 3);
        VERIFY_CONTAINS(sandbox.read("out/seed1/stage2.log"), " allocate_from\n");
    }

    void aPinnedSeedNeedsNoOtherCompilerAndIsCheckedByHash() {
        const Sandbox sandbox;
        const QString first =
            bootstrap(sandbox, {"--seed", "tcc", "--out", "one"}).field("/stages/2/sha256");
        VERIFY_CONTAINS(bootstrap(sandbox, {"--refresh", "one"}).text, "Use --pin");
        QCOMPARE(bootstrap(sandbox, {"--pin", "one"}).field("/pinned/sha256"), first);

        QVERIFY(sandbox.run("cp", {"-r", "one/source", "changed"}).succeeded());
        sandbox.write(
            "changed/selfcc/driver/main.c",
            sandbox.read("changed/selfcc/driver/main.c").replace("\"selfcc \"", "\"selfcc II \""));
        const BootstrapOutput second =
            bootstrap(sandbox, {"--source", "changed", "--out", "two"}, {{"PATH", ""}});
        QCOMPARE(second.field("/lanes/0/seed/sha256"), first);
        QCOMPARE(bootstrap(sandbox, {"--refresh", "two/chain.json"}, {{"PATH", ""}}).status, 0);
        const BootstrapOutput shown = bootstrap(sandbox, {"--show-seed"});
        QCOMPARE(shown.field("/seeds/1/sha256"), second.field("/stages/2/sha256"));
        QCOMPARE(shown.field("/seeds/1/built_from/0/sha256"), first);
        QCOMPARE(bootstrap(sandbox, {"--undo-refresh"}).field("/path"),
                 sandbox.path("store/selfcc/" + first));

        sandbox.write("store/selfcc/" + first, sandbox.read("store/selfcc/" + first) + '\0');
        const BootstrapOutput refused = bootstrap(sandbox, {"--out", "three"});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.text, "is refused");
    }

    void verifyingRebuildsAndSoCatchesAForgery() {
        const Sandbox sandbox;
        writeScriptRecipe(sandbox, {});
        const QString hash =
            bootstrap(sandbox, {"--recipe", "toy.json", "--seed", "cp", "--out", "made"})
                .field("/stages/2/sha256");
        QVERIFY(QDir(sandbox.path()).rename("made", "moved"));
        QCOMPARE(bootstrap(sandbox, {"--verify", "moved"}).status, 0);
        for (const char* stage : {"stage0", "stage1", "stage2"}) {
            sandbox.write(QString("moved/seed1/") + stage, "forged");
        }
        VERIFY_CONTAINS(bootstrap(sandbox, {"--verify", "moved"}).text,
                        "does not have the recorded hash");
        sandbox.write(
            "moved/chain.json",
            sandbox.read("moved/chain.json").replace(hash.toLatin1(), sha256("forged").toLatin1()));
        const BootstrapOutput forged = bootstrap(sandbox, {"--pin", "moved"});
        QCOMPARE(forged.status, 1);
        VERIFY_CONTAINS(forged.text, "Built again, stage 2");
        QVERIFY(!QFile::exists(sandbox.path("store")));
        sandbox.write("moved/chain.json",
                      sandbox.read("moved/chain.json").replace("chain.v1", "chain.v9"));
        VERIFY_CONTAINS(bootstrap(sandbox, {"--verify", "moved"}).field("/error"), "newer");
    }

    void aChainRecordsTheCommitOfItsSource() {
        const Sandbox sandbox;
        writeScriptRecipe(sandbox, {});
        commitEverything(sandbox);
        const BootstrapOutput result =
            bootstrap(sandbox, {"--recipe", "toy.json", "--seed", "cp", "--out", "out"});
        QCOMPARE(result.field("/source_commit"),
                 QString(sandbox.run("git", {"rev-parse", "HEAD"}).output.trimmed()));
        QCOMPARE(result.json().at("source_dirty"), false);
    }

    void anEditedChainIsNeitherVerifiedNorReplaced() {
        const Sandbox sandbox;
        writeScriptRecipe(sandbox, {});
        const QStringList build{"--recipe", "toy.json", "--seed", "cp", "--out", "made"};
        QCOMPARE(bootstrap(sandbox, build).status, 0);
        QCOMPARE(bootstrap(sandbox, build).status, 0);
        const Json record = require(parseJson(sandbox.read("made/chain.json")));
        for (const auto& [pointer, message] :
             {std::pair("/lanes/0/stages/1/command/0", "not the recipe's"),
              {"/target", "not recorded as built"},
              {"/checks_sha256", "does not hold the checks"}}) {
            Json edited = record;
            edited[Json::json_pointer(pointer)] = "other";
            sandbox.write("made/chain.json", toIndentedJson(edited));
            VERIFY_CONTAINS(bootstrap(sandbox, {"--verify", "made"}).text, message);
        }
        sandbox.write("made/source/notes.txt", "mine");
        VERIFY_CONTAINS(bootstrap(sandbox, build).field("/error"), "was edited after");
        sandbox.write("made/chain.json", "{");
        VERIFY_CONTAINS(bootstrap(sandbox, build).field("/error"), "Cannot read");
        QCOMPARE(sandbox.read("made/source/notes.txt"), "mine");
    }

    void theTimeBreaksTheFixpointAndIsNamedAsTheCause() {
        const Sandbox sandbox;
        const BootstrapOutput result =
            bootstrap(sandbox, {"--seed", "tcc", "--embed-time", "--out", "out"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json().at("fixpoint"), false);
        QCOMPARE(result.field("/mismatch/cause"), "date");
        QCOMPARE(result.field("/mismatch/differences/0/section"), ".rodata");
    }

    void aMarkedSeedReachesItsOwnFixpointAndASecondSeedExposesIt() {
        const Sandbox sandbox;
        const BootstrapOutput result =
            bootstrap(sandbox, {"--seed", "tcc", "--trusting-trust", "--out", "out"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json().at("fixpoint"), true);
        QCOMPARE(result.json().at("seeds_agree"), false);
        QVERIFY(sandbox.read("out/seed1/stage2").contains("TRUSTING TRUST WAS HERE"));
        QCOMPARE(
            sandbox.run("grep", {"-r", "TRUSTING", "out/seed2", "out/source", "out/build"}).code,
            1);
        QCOMPARE(result.field("/mismatch/cause"), "extra-code");
        VERIFY_CONTAINS(result.field("/mismatch/explanation"), "own_text");
    }

    void aMismatchIsTracedToItsFunctionOrItsCause() {
        const Sandbox sandbox;
        const auto compare = [&sandbox](const QStringList& first, const QStringList& second) {
            sandbox.run("gcc", first + QStringList{"-o", "first"});
            sandbox.run("gcc", second + QStringList{"-o", "second"});
            return bootstrap(sandbox, {"--compare", "first", "second"});
        };
        sandbox.write("a.c", "#ifndef N\n#define N 5\n#endif\nconst char* name = __FILE__;\nint "
                             "f(int x) { return x * N; }\n");
        sandbox.write("b.c", "int f(int);\nint main(void) { return f(2); }\n");
        QCOMPARE(compare({"a.c", "b.c"}, {"a.c", "b.c"}).status, 0);
        const BootstrapOutput changed = compare({"a.c", "b.c"}, {"a.c", "b.c", "-DN=1234"});
        QCOMPARE(changed.field("/mismatch/differences/0/symbol"), "f");
        VERIFY_CONTAINS(toJsonLine(changed.json()["mismatch"]["differences"][0]["right"]),
                        "imul eax, eax, 0x4d2\",\"differs\":true");
        QVERIFY(!changed.text.contains("\"symbol\":\"main\""));
        QCOMPARE(compare({"a.c", "b.c"}, {"b.c", "a.c"}).field("/mismatch/cause"), "ordering");
        sandbox.write("here/a.c", sandbox.read("a.c"));
        sandbox.write("there/a.c", sandbox.read("a.c"));
        QCOMPARE(compare({"here/a.c", "b.c"}, {"there/a.c", "b.c"}).field("/mismatch/cause"),
                 "path");
        QCOMPARE(bootstrap(sandbox, {"--compare", "a.c", "first"}).status, 1);
    }

    void aStageThatFailsOrHangsKeepsItsLogAndTheEarlierStages() {
        const Sandbox sandbox;
        for (const auto& [trouble, ending] :
             {std::pair("exit 3", "status 3"), {"sleep 100", "time limit"}}) {
            writeScriptRecipe(sandbox, QByteArray("case $2 in *stage2) echo last words; ") +
                                           trouble + ";; esac");
            const BootstrapOutput result =
                bootstrap(sandbox, {"--recipe", "toy.json", "--seed", "cp", "--timeout", "1",
                                    "--out", "out"});
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.field("/verdict"), ending);
            VERIFY_CONTAINS(sandbox.read("out/seed1/stage2.log"), "last words");
            QCOMPARE(sandbox.read("out/seed1/stage1"), sandbox.read("toy/cc.sh"));
        }
    }

    void aStageOnAFullDiskIsNoVerdictOnTheCompiler() {
        const Sandbox sandbox;
        writeScriptRecipe(sandbox, "cat \"$1\" > /dev/full || exit");
        const BootstrapOutput result =
            bootstrap(sandbox, {"--recipe", "toy.json", "--seed", "cp", "--out", "out"});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.field("/error"), "No space left on device");
    }

    void badRequestsAreRefusedAndNothingIsLost() {
        const Sandbox sandbox;
        sandbox.write("mine/source/precious.c", "int x;");
        writeScriptRecipe(sandbox, {});
        sandbox.write("typo.json",
                      sandbox.read("toy.json").replace("\"sources\":", "\"Sources\":"));
        const QMap<QString, QString> before = sandbox.snapshot();
        for (const auto& [arguments, message] : QList<std::pair<QStringList, QString>>{
                 {{"--out", "mine"}, "not part of an earlier chain"},
                 {{"--seed", "no-such-cc", "--out", "out"}, "no-such-cc was not found"},
                 {{"--seed", "pinned", "--out", "out"}, "No seed is pinned"},
                 {{"--target", "vax-linux", "--out", "out"},
                  "known ones are x86_64-linux-gnu, aarch64"},
                 {{"--way", "bare", "--out", "out"}, "A bare compiler"},
                 {{"--way", "quick", "--out", "out"}, "Unknown way"},
                 {{"--build", "x86_64-windows", "--out", "out"}, "build machine is this one"},
                 {{"--build", "amd64-linux", "--host", "all,vax", "--out", "out"}, "'vax'"},
                 {{"--recipe", "tcc", "--out", "out"}, "--source"},
                 {{"--recipe", "typo.json", "--out", "out"}, "unknown key"},
                 {{"--recipe", "toy.json", "--out", "toy/out"}, "inside the source"},
                 {{}, "--out"}}) {
            const BootstrapOutput result = bootstrap(sandbox, arguments);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.field("/error"), message);
        }
        QCOMPARE(sandbox.snapshot(), before);
    }
};

REGISTER_TEST(BootstrapTest)

} // namespace gccai::test

#include "bootstrap_test.moc"
