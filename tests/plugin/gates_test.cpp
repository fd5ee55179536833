#include "tests/support/plugin_run.h"
#include "tests/support/policy_trials.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto twoFunctions =
    "int flat(int x) { return x + 1; }\n"
    "int looped(int* p, int n) { int s = 0; while (n--) s += *p++; return s; }\n";

PluginRun compileUnder(const QString& policy, const QByteArray& code,
                       const QStringList& flags = {"-O2", "-c"}, const QString& file = "a.c") {
    const Sandbox sandbox;
    sandbox.write(file, code);
    sandbox.write("rules %s.txt", policy.toUtf8());
    return runWithPlugin(sandbox,
                         flags + QStringList{"-fplugin-arg-ai_native-policy=rules %s.txt", file});
}

QStringList gatedFunctions(const PluginRun& run) {
    QStringList names;
    for (const Json& gate : run.all("pass-gate")) {
        names.append(stringField(gate, "function"));
    }
    return names;
}

} // namespace

class GatesTest : public QObject {
    Q_OBJECT

private slots:
    void aGlobalRuleClosesEveryInstanceAndSaysSo() {
        const PluginRun run = compileUnder("# first\ndisable_pass=ccp\n", twoFunctions);
        const Json gate = run.find("pass-gate", "looped");
        QCOMPARE(stringField(gate, "pass"), "tree-ccp1");
        QCOMPARE(stringField(gate, "rule"), "disable_pass=ccp");
        QCOMPARE(stringField(gate, "scope"), "global");
        QCOMPARE(gate["rule_line"].get<int>(), 2);
        QVERIFY(run.all("pass-gate").size() >=
                2 * 4U); // Two functions, and at least four instances.
    }

    void tailRecursionNeedsNoneOfThePassesBeforeIt() {
        QString policy;
        for (const QString pass : {"einline", "ccp1", "ethread", "fre1", "evrp", "mergephi1",
                                   "dse1", "cddce1", "phiopt1"}) {
            policy += "disable_pass=tree-" + pass + '\n';
        }
        const PluginRun run = compileUnder(
            policy, "void use(int); void walk(int* p) { if (!*p) return; use(*p); walk(p + 1); }",
            {"-O2", "-S", "-o-"});
        QVERIFY2(run.process.succeeded(), run.process.errors);
        QVERIFY(!run.process.output.contains("call\twalk"));
    }

    void aConditionChoosesFunctions_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QStringList>("functions");
        QTest::newRow("feature") << "max_loop_depth>=1" << QStringList{"looped"};
        QTest::newRow("name") << "function==\"flat\"" << QStringList{"flat"};
        QTest::newRow("other name") << "function != \"flat\"" << QStringList{"looped"};
        QTest::newRow("both must hold") << "function==\"flat\"&&loops>0" << QStringList{};
    }

    void aConditionChoosesFunctions() {
        QFETCH(QString, condition);
        QFETCH(QStringList, functions);
        for (const QString file : {"a.c", "a.cpp"}) {
            const PluginRun run = compileUnder("disable_pass=tree-ccp2 if " + condition,
                                               twoFunctions, {"-O2", "-c"}, file);
            QCOMPARE(gatedFunctions(run), functions);
            const Json audit = run.all("policy-audit").at(0);
            QCOMPARE(audit["evaluated"].get<int>(), 2);
            QCOMPARE(audit["fired"].get<int>(), functions.size());
        }
    }

    void aConditionalRuleEqualsGccsOwnSwitchForThatFunction() {
        const Sandbox sandbox;
        sandbox.write("a.c", exampleFile("bubbles/bubbles.c"));
        sandbox.write("policy", "disable_pass=tree-ivopts if function==\"stir\"");
        const auto objectWith = [&](const QStringList& flags) {
            sandbox.run(testCompiler(), flags + QStringList{"-O2", "-c", "a.c"});
            return sandbox.read("a.o");
        };
        const QByteArray ours = objectWith(pluginFlags(testToolchain(), {}, {.file = "policy"}));
        QVERIFY(ours != objectWith({}) && ours != objectWith({"-fdisable-tree-ivopts"}));
        QVERIFY(ours == objectWith({"-fdisable-tree-ivopts=stir,stir.constprop.0"}));
    }

    void aConditionLeavesPassesWithoutFeaturesAlone() {
        const PluginRun run =
            compileUnder("disable_pass=ipa-icf if calls>=0\ndisable_pass=tree-cfg if calls>=0",
                         twoFunctions, {"-O2", "-c", "-fplugin-arg-ai_native-unsafe-passes=allow"});
        QVERIFY(run.process.succeeded());
        QCOMPARE(run.all("pass-gate").size(), 0U);
        QCOMPARE(run.all("policy-audit").at(1)["evaluated"].get<int>(), 0);
    }

    void aCloneMatchesByItsOrigin_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("plain") << QStringList{"-O2"};
        QTest::newRow("LTO") << QStringList{"-O2", "-flto"};
        QTest::newRow("LTO in partitions") << QStringList{"-O2", "-flto", "-flto-partition=max"};
    }

    // The clone has lost the loop that its origin had.
    void aCloneMatchesByItsOrigin() {
        QFETCH(QStringList, flags);
        const PluginRun run = compileUnder(
            "disable_pass=rtl-cse1 if function==\"work\" && loops==1",
            "int puts(const char*); static __attribute__((noinline)) void work(int n, const char* "
            "s) {\n"
            "  puts(s); while (n-- > 0) puts(s); }\n"
            "int main(int c, char** v) { work(0, v[0]); work(0, v[c - 1]); return 0; }",
            flags);
        const std::vector<Json> gates = run.all("pass-gate");
        QCOMPARE(gates.size(), 1U);
        VERIFY_CONTAINS(stringField(gates[0], "symbol"), "work.constprop");
    }

    void aPassNumberHoldsFromTheFrontEndToTheLink() {
        const QByteArray code = "int main(int count, char**) { return count; }";
        const Json second = compileUnder("disable_pass=tree-ccp2", code, {"-O2", "-c"}, "a.cpp")
                                .all("pass-gate")
                                .at(0);
        const QString rule =
            QString("disable_pass=ccp#%1").arg(second["static_pass_number"].get<int>());
        const std::vector<Json> gates =
            compileUnder(rule, code, {"-O2", "-flto"}, "a.cpp").all("pass-gate");
        QCOMPARE(gates.size(), 1U);
        QCOMPARE(stringField(gates[0], "pass"), "tree-ccp2");
    }

    // The twins are merged, though they start with different features.
    void aRuleThatNeverFiresChangesNothingUnderLto() {
        const Sandbox sandbox;
        sandbox.write(
            "a.c", "#define TWIN static __attribute__((noinline)) int\n"
                   "TWIN f(int* p) { return p[0] * p[1] + p[2] * p[3]; }\n"
                   "TWIN g(int* p) { int unused = p[4] + 1; return p[0] * p[1] + p[2] * p[3]; }\n"
                   "int main(int n, char** v) { return f((int*)v[0]) + g((int*)v[n]); }");
        sandbox.write("policy", "disable_pass=ccp if basic_blocks>99999");
        const QStringList build{"-O2", "-flto", "a.c", "-o"};
        sandbox.run(testCompiler(), build + QStringList{"pure"});
        sandbox.run(testCompiler(), pluginFlags(testToolchain(), {}, {.file = "policy"}) + build +
                                        QStringList{"ruled"});
        QVERIFY(sandbox.read("pure") == sandbox.read("ruled"));
    }

    void neverForcesAPassOn() {
        const PluginRun run = compileUnder("disable_pass=evrp", twoFunctions,
                                           {"-O2", "-c", "-fplugin-arg-ai_native-gates=export"});
        int closedByUs = 0;
        for (const Json& gate : run.all("gate-eval")) {
            QVERIFY(gate["gcc_gate"].get<bool>() || !gate["gate"].get<bool>());
            closedByUs += gate["gcc_gate"] != gate["gate"] ? 1 : 0;
        }
        QVERIFY(run.all("gate-eval").size() > 300);
        QCOMPARE(closedByUs, 2);
    }

    void aBadPolicyStopsTheCompile() {
        for (const char* policy :
             {"disable_pass=evrp\ndisable_pass=evpr", "\nnonsense", "\ndisable_pass=expand"}) {
            const PluginRun run = compileUnder(policy, twoFunctions);
            QVERIFY(!run.process.succeeded());
            VERIFY_CONTAINS(run.process.errors, "rules %s.txt:2: ");
        }
        const Sandbox sandbox;
        sandbox.write("a.c", twoFunctions);
        for (const char* file : {"missing", ".", ""}) {
            QVERIFY(!sandbox.runCli({"compile", "--policy", file, "--", "-c", "a.c"}).succeeded());
        }
        QVERIFY(!QFile::exists(sandbox.path("a.o")));
    }

    void blockReorderingMayBeDisabledOnlyForSize() {
        const QByteArray code =
            "void g(void); void small(int x) { if (x) g(); }\n"
            "__attribute__((optimize(\"O2\"))) void fast(int x) { if (x) __builtin_abort(); g(); }";
        QCOMPARE(gatedFunctions(compileUnder("disable_pass=bbro", code, {"-Os", "-c"})),
                 QStringList{"small"});
    }
};

REGISTER_TEST(GatesTest)

} // namespace gccai::test

#include "gates_test.moc"
