#include "tests/support/captures.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class PassesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        sandbox_->write("a.c", exampleFile("journey/journey.c"));
    }

    void listsPassesByTheirPortableNames() {
        QMap<QString, bool> changed;
        const Json answer = jsonOf(passes({"--json"}));
        for (const Json& pass : answer["passes"]) {
            changed[pass["name"]] = pass["changed"];
        }
        for (const QString name :
             {"tree-original", "tree-ssa", "tree-ccp1", "rtl-expand", "rtl-final"}) {
            QVERIFY2(changed.value(name), qPrintable(name));
        }
        QVERIFY(!changed.value("ipa-cp", true));
        VERIFY_CONTAINS(passes({}).output, "ipa-cp ");
        QVERIFY(!passes({"--changed"}).output.contains("ipa-cp "));
        QCOMPARE(sandbox_->snapshot().keys(), QStringList{"a.c"});
    }

    void printsADiffThatPatchApplies() {
        const ProcessResult diff = passes({"--diff", "tree-dse1"});
        VERIFY_CONTAINS(diff.output, "# Dead store elimination\n");
        sandbox_->write("code", passes({"--show", "tree-evrp"}).output);
        sandbox_->write("step.patch", diff.output);
        QVERIFY(sandbox_->run("patch", {"--fuzz=0", "code", "step.patch"}).succeeded());
        QCOMPARE(sandbox_->read("code"), passes({"--show", "tree-dse1"}).output);
    }

    void tellsTheHistoryOfALine() {
        VERIFY_CONTAINS(QString(passes({"--line", "10"}).output).simplified(), "tree-lim2 moved");
        VERIFY_CONTAINS(QString(passes({"--line", "9"}).output).simplified(),
                        "tree-vect remarked on line 9, optimised: loop vectorized");
        VERIFY_CONTAINS(passes({"--line", "2"}).output, "Line 2 has no code in brighten");
    }

    void comparesTwoBuilds() {
        const Json without = jsonOf(passes({"--without", "tree-vect", "--json"}));
        QCOMPARE(without["comparison"]["first_divergence"], "tree-vect");
        VERIFY_CONTAINS(without["comparison"]["diff"].get<QString>(), "-  paddd");
        sandbox_->run(testCompiler(), {"-O2", "-fno-tree-loop-vectorize", "-c", "a.c"});
        const int bytes = without["comparison"]["other"]["function_bytes"];
        VERIFY_CONTAINS(sandbox_->run("nm", {"-S", "-td", "a.o"}).output,
                        QString("0%1 T brighten").arg(bytes));

        sandbox_->write("saved.policy", "\xef\xbb\xbf# mine\r\n\r\ndisable_pass=tree-ccp1\r\n");
        VERIFY_CONTAINS(passes({"--against-policy", "saved.policy"}).output,
                        "first differ after tree-ccp1");
        VERIFY_CONTAINS(passes({"--against-flags=-Wall"}).output, "the same after every pass");
    }

    void saysThatLtoIsLeftOut() {
        const QStringList alone{"passes", "--source", "a.c", "--function", "gcd", "--", "-flto"};
        VERIFY_CONTAINS(sandbox_->runCli(alone).errors, "-flto is left out");
        VERIFY_CONTAINS(passes({"--against-flags=-flto"}).output, "-flto is left out");
    }

    void findsAFunctionAmongFiles() {
        sandbox_->write(
            "b.c", "static int helper(int x) { return x + 1; } int b(int x) { return helper(x); }");
        sandbox_->write(
            "c.c", "static int helper(int x) { return x + 2; } int c(int x) { return helper(x); }");
        const auto follow = [this](const QString& name) {
            return sandbox_->runCli(
                {"passes", "--project", ".", "--function", name, "--show", "original"});
        };
        VERIFY_CONTAINS(follow("gcd").output, "gcd (b, a % b)");
        VERIFY_CONTAINS(follow("helper").errors, "Choose one of:\n  b.c:helper\n  c.c:helper");
        VERIFY_CONTAINS(follow("c.c:helper").output, "x + 2");
        sandbox_->write("d.part.c", "int d(int x) { return x + 3; }");
        VERIFY_CONTAINS(follow("d.part.c:d").output, "x + 3");
        VERIFY_CONTAINS(follow("brigthen").errors, "Did you mean brighten?");
        QCOMPARE(follow("brigthen").code, 2);
    }

    void refusesWithTheCause() {
        VERIFY_CONTAINS(passes({"--diff", "ccp"}).errors, "Choose one of: tree-ccp1 tree-ccp2");
        VERIFY_CONTAINS(passes({"--diff", "tree-vetc"}).errors, "did you mean tree-vect?");
        VERIFY_CONTAINS(passes({"--without", "rtl-reload"}).errors, "not on the tested allow list");
        VERIFY_CONTAINS(passes({"--rule", "disable_pass=nonsense"}).errors,
                        "the policy:1: unknown pass");
        sandbox_->write("a.c", "void brighten(void) { oops }");
        VERIFY_CONTAINS(passes({}).errors, "a.c does not compile");
    }

    void namesThePassThatCrashed() {
        const ProcessResult result =
            passes({"--rule", "disable_pass=rtl-ira", "--allow-unsafe-passes"});
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(result.output, "rtl-combine");
        const QString byGcc =
            sandbox_->run(testCompiler(), {"-O2", "-c", "-fdisable-rtl-ira", "a.c"}).errors;
        const QString pass = byGcc.section("during RTL pass: ", 1).section('\n', 0, 0);
        VERIFY_CONTAINS(result.output, "GCC crashed in rtl-" + pass + ", working on brighten");
    }

    void bisectsToAFunctionAndAPass() {
        sandbox_->write("a.c", programBrokenByATailCall("return 3;"));
        const ProcessResult result = bisect({"--policy-out", "cure", "--json"});
        QCOMPARE(result.code, 0);
        QCOMPARE(jsonOf(result)["culprits"].dump(),
                 "[{\"pass\":\"tree-tailc\",\"symbol\":\"ask\"}]");
        QVERIFY(sandbox_->runCli({"compile", "--policy", "cure", "--", "-O2", "a.c"}).succeeded());
        QVERIFY(sandbox_->run(sandbox_->path("a.out"), {}).succeeded());
    }

    void bisectsUndefinedBehaviourByTheUsersTest() {
        sandbox_->write("a.c", overflowingProgram());
        const ProcessResult result =
            bisect({"--test-cmd", "{binary} | grep right", "--policy-out", "cure"});
        VERIFY_CONTAINS(result.output, "tree-forwprop1 in grows turns it. With that off, so does");
        VERIFY_CONTAINS(result.output, "still fails. When passes take turns");
        QVERIFY(!QFile::exists(sandbox_->path("cure")));
    }

    void bisectNamesAPassThatOnlyAFlagSwitchesOff() {
        sandbox_->write(
            "a.c",
            "float a[1024];\n"
            "__attribute__((noipa)) float sum(void) { float s = 0; for (int i = 0; i < 1024; i++) "
            "s += a[i]; return s; }\n"
            "__attribute__((noipa)) void set(int i) { a[i] = i == 0 ? 1e8F : 1; }\n"
            "int main(void) { for (int i = 0; i < 1024; i++) set(i); return sum() != 1e8F; }\n");
        VERIFY_CONTAINS(
            sandbox_->runCli({"bisect", "--source", "a.c", "--", "-O2", "-ffast-math"}).output,
            "-fno-tree-loop-vectorize alone cures it");
    }

    void triesACalleeWithoutItsInlining() {
        const ProcessResult result =
            sandbox_->runCli({"passes", "--source", "a.c", "--function", "square", "--without",
                              "einline", "--json", "--", "-O2"});
        QCOMPARE(jsonOf(result)["comparison"]["other"]["inlined_into"][0]["pass"], "ipa-inline");
    }

    void bisectsAHang() {
        sandbox_->write("a.c", programBrokenByATailCall("for (;;) {}"));
        const ProcessResult result = bisect({});
        VERIFY_CONTAINS(result.output, "time limit");
        VERIFY_CONTAINS(result.output, "tree-tailc in ask turns it");
    }

    void saysWhenThereIsNothingToFind() {
        sandbox_->write("a.c", "int main(void) {\n#ifdef __OPTIMIZE__\nreturn 1;\n#endif\n}");
        const ProcessResult none = bisect({});
        QCOMPARE(none.code, 1);
        VERIFY_CONTAINS(none.output, "No allowed pass turns it");
        VERIFY_CONTAINS(bisect({"--test-cmd", "! {binary}"}).errors, "fails at -O0 too");
        VERIFY_CONTAINS(bisect({"--test-cmd", "{binary}; true"}).errors, "nothing to bisect");
        VERIFY_CONTAINS(bisect({"--test-cmd", "true"}).errors, "must hold {binary}");
    }

private:
    [[nodiscard]] ProcessResult passes(const QStringList& options) const {
        return sandbox_->runCli(QStringList{"passes", "--source", "a.c", "--function", "brighten"} +
                                options + QStringList{"--", "-O2"});
    }

    [[nodiscard]] ProcessResult bisect(const QStringList& options) const {
        return sandbox_->runCli(QStringList{"bisect", "--source", "a.c"} + options +
                                QStringList{"--", "-O2"});
    }

    static Json jsonOf(const ProcessResult& result) { return require(parseJson(result.output)); }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(PassesCommandTest)

} // namespace gccai::test

#include "passes_test.moc"
