#include "core/policy/policy_completion.h"
#include "plugin/policy/option_list.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto callsAndLoops = "void use(int);\n"
                               "static int small(int x) { use(x); return x + 1; }\n"
                               "int large(int x) { for (int i = 0; i < x; i++) { use(i); use(i * "
                               "x); use(i + x); use(i - x); use(i ^ x); use(i | x); } return x; }\n"
                               "int first(int x) { return small(x) + large(x); }\n"
                               "int second(int x) {\n"
                               "    int a = small(x) + large(x);\n"
                               "    return small(a) + large(a);\n"
                               "}\n"
                               "void loops(int* restrict a, int* b, int n) {\n"
                               "    for (int i = 0; i < 1024; i++) a[i] += 1;\n"
                               "    for (int i = 0; i < n; i++) b[i] ^= 3;\n"
                               "}\n";

PluginRun assembleUnder(const QString& policy, const QByteArray& code = callsAndLoops,
                        const QStringList& flags = {"-O2"}) {
    const Sandbox sandbox;
    sandbox.write("a.c", code);
    sandbox.write("policy", policy.toUtf8());
    return runWithPlugin(
        sandbox, flags + QStringList{"-S", "-o-", "-fplugin-arg-ai_native-policy=policy", "a.c"});
}

/// Its instructions, without the labels, whose numbers depend on other functions.
QString codeOf(const PluginRun& run, const QString& function) {
    static const QRegularExpression notCode(R"(\.L\w+:?|\t\.[^\n]*|\s)");
    return QString(run.process.output)
        .section('\n' + function + ":\n", 1)
        .section("\t.size", 0, 0)
        .remove(notCode);
}

} // namespace

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void anOptionActsAsGccsOwnInOneFunctionOnly_data() {
        QTest::addColumn<QString>("option");
        for (const char* option : {"-Oz", "-fno-ivopts", "-fno-tree-loop-vectorize",
                                   "--param=min-vect-loop-bound=2000"}) {
            QTest::newRow(option) << option;
        }
    }

    void anOptionActsAsGccsOwnInOneFunctionOnly() {
        QFETCH(QString, option);
        const PluginRun plain = assembleUnder({});
        const PluginRun ruled = assembleUnder("option=" + option + " if function==\"loops\"");
        QVERIFY(codeOf(ruled, "loops") != codeOf(plain, "loops"));
        QCOMPARE(codeOf(ruled, "loops"),
                 codeOf(assembleUnder({}, callsAndLoops, {"-O2", option}), "loops"));
        QCOMPARE(codeOf(ruled, "large"), codeOf(plain, "large"));
        QCOMPARE(stringField(ruled.all("policy-action").at(0), "symbol"), "loops");
        QCOMPARE(ruled.all("policy-audit").at(0)["fired"].get<int>(), 1);
    }

    void thisGccHasEveryAllowedFlag() {
        QString policy;
        for (const std::string_view flag : policy::allowedFlags()) {
            policy += flag.ends_with('=') ? "" : "option=" + QString::fromUtf8(flag) + '\n';
        }
        for (const std::string_view flag : policy::allowedOneWayFlags()) {
            policy += "option=" + QString::fromUtf8(flag) + '\n';
        }
        const PluginRun run = assembleUnder(policy);
        QVERIFY2(run.process.succeeded(), run.process.errors);
    }

    void aFramePointerCanBeAddedButNotTakenAway() {
        VERIFY_CONTAINS(codeOf(assembleUnder("option=-fno-omit-frame-pointer"), "large"),
                        "movq%rsp,%rbp");
        VERIFY_CONTAINS(assembleUnder("option=-fomit-frame-pointer").process.errors,
                        "is not among the tested options");
    }

    void aRuleForABodyFollowsMeaningAndNotLooks() {
        const QByteArray code = callsAndLoops;
        const auto outlineOf = [](const char* function) {
            return compileCode("a.c", callsAndLoops,
                               {"-O2", "-fplugin-arg-ai_native-outline=export"})
                .find("function-outline", function);
        };
        QCOMPARE(outlineOf("second")["callees"].get<QStringList>().count("small"), 2);
        const QString rule =
            "option=-Oz if body==\"" + stringField(outlineOf("loops"), "body") + '"';
        const auto fired = [&rule](const QByteArray& text, const QStringList& flags = {"-O2"}) {
            return assembleUnder(rule, text, flags)
                .all("policy-audit")
                .at(0)
                .at("fired")
                .get<int>();
        };
        QCOMPARE(fired(code), 1);
        QCOMPARE(fired(code, {"-O2", "-g"}), 1);
        QCOMPARE(
            fired("int before;\n\n" + QByteArray(code).replace("b[", "c [").replace(" b,", " c,")),
            1);
        QCOMPARE(fired(QByteArray(code).replace("^= 3", "^= 5")), 0);
        QCOMPARE(fired(QByteArray(code).replace("^= 3", "|= 3")), 0);
        QCOMPARE(fired(QByteArray(code).replace("i < n", "i <= n")), 0);
    }

    void aRuleForACallFollowsItsCallersBody() {
        const Json caller =
            compileCode("a.c", callsAndLoops, {"-O2", "-fplugin-arg-ai_native-outline=export"})
                .find("function-outline", "second");
        const QString rule = "inline=never if function==\"small\" && call==2 && caller_body==\"" +
                             stringField(caller, "body") + '"';
        const auto callsSmall = [&rule](const QByteArray& text) {
            return codeOf(assembleUnder(rule, text), "second").contains("small");
        };
        QVERIFY(callsSmall(callsAndLoops));
        QVERIFY(!callsSmall(QByteArray(callsAndLoops).replace("int a =", "small(7); int a =")));
        VERIFY_CONTAINS(assembleUnder("option=-Oz if caller_body==\"00000000\"").process.errors,
                        "this rule cannot test caller_body");
    }

    void theFirstRuleWinsAndAFlagBeatsALevel() {
        const auto vectorises = [](const QString& policy) {
            return codeOf(assembleUnder(policy), "loops").contains("paddd");
        };
        QVERIFY(vectorises("option=-ftree-loop-vectorize\noption=-fno-tree-loop-vectorize"));
        QVERIFY(!vectorises("option=-O3\noption=-fno-tree-loop-vectorize"));
        QVERIFY(
            !codeOf(assembleUnder("option=-O3", callsAndLoops, {"-O2", "-fno-tree-loop-vectorize"}),
                    "loops")
                 .contains("paddd"));
    }

    void aLevelKeepsTheProgramsMeaning() {
        VERIFY_CONTAINS(codeOf(assembleUnder("option=-O3"), "loops"), "pxor");
        const QByteArray code = "int f(int* i, float* x) { *i = 1; *x = 0; return *i; }\n"
                                "float g(float x) { return x / 10; }";
        const PluginRun fromO1 = assembleUnder("option=-O3", code, {"-O1"});
        VERIFY_CONTAINS(codeOf(fromO1, "f"), "(%rdi),%eax"); // -O3 itself assumes no aliasing.
        VERIFY_CONTAINS(codeOf(fromO1, "g"), "divss");
        QVERIFY(assembleUnder("option=-O3", code, {"-O0"}).all("policy-action").empty());
    }

    void refusesWhatOnlyGccCanJudge() {
        VERIFY_CONTAINS(assembleUnder("\noption=--param=max-nonsense=3").process.errors,
                        "policy:2: this GCC has no option");
        VERIFY_CONTAINS(assembleUnder("option=-fira-region=x").process.errors,
                        "is not one that GCC takes");
        QVERIFY(!assembleUnder("option=--param=max-unroll-times=-1").process.succeeded());
    }

    void inlines_data() {
        QTest::addColumn<QString>("policy");
        QTest::addColumn<QString>("callsLeft"); // Of small and large: in first, then in second.
        const auto row = [](const char* policy, const char* callsLeft) {
            QTest::newRow(policy) << policy << callsLeft;
        };
        row("# none", "0 1 0 2");
        row("inline=never if function==\"small\"", "1 1 2 2");
        row("inline=always if loops>0", "0 0 0 0");
        row("inline=always if function==\"large\" && caller==\"second\" && call==2", "0 1 0 1");
        row("inline=never if line==7", "0 1 1 2");
        row("inline=always\ninline=never if caller==\"first\"", "1 1 0 0");
        row("option=--param max-inline-insns-auto=200 if function==\"first\"", "0 0 0 2");
    }

    void inlines() {
        QFETCH(QString, policy);
        QFETCH(QString, callsLeft);
        const PluginRun run =
            assembleUnder(policy, callsAndLoops, {"-O2", "-fno-partial-inlining"});
        QStringList counts;
        for (const QString caller : {"first", "second"}) {
            for (const QString callee : {"small", "large"}) {
                counts << QString::number(codeOf(run, caller).count(callee));
            }
        }
        QCOMPARE(counts.join(' '), callsLeft);
    }

    void theSourcesOwnWordOnInliningStands() {
        const QByteArray code =
            "void use(int);\n"
            "__attribute__((noinline)) static void kept(int x) { use(x); }\n"
            "__attribute__((always_inline)) static inline void forced(int x) { use(x); }\n"
            "inline void undefined(int x) { use(x); }\n"
            "static int deep(int x) { return x > 0 ? deep(x - 1) + deep(x - 2) : 1; }\n"
            "int f(int x) { kept(x); forced(x); undefined(x); return deep(x); }";
        for (const QString policy : {"inline=always", "inline=never", "inline=always if line>0",
                                     "inline=never if line>0"}) {
            const QString body = codeOf(assembleUnder(policy, code), "f");
            QVERIFY2(body.contains("kept") && !body.contains("forced") &&
                         !body.contains("undefined"),
                     qPrintable(policy));
        }
    }

    void leavesACycleOfCallsToGcc() {
        const QByteArray code =
            "void use(int); static void odd(int);\n"
            "static void leaf(int x) { use(x); }\n"
            "static void even(int x) { if (x) { odd(x - 1); odd(x - 2); leaf(x); } }\n"
            "static void odd(int x) { if (x) { even(x - 1); even(x - 2); use(x); } }\n"
            "void f(int x) { even(x); }";
        const std::vector<Json> applied =
            assembleUnder("inline=always if function!=\"f\"", code).all("policy-action");
        QCOMPARE(applied.size(), 1U);
        QCOMPARE(stringField(applied.front(), "symbol"), "leaf");
    }

    void steersOneLoop() {
        const QByteArray withPragma =
            QByteArray(callsAndLoops)
                .replace("    for (int i = 0; i < n",
                         "#pragma GCC unroll 4\n    for (int i = 0; i < n");
        const auto scalarLoops = [](const QString& policy, const QByteArray& code = callsAndLoops) {
            return codeOf(assembleUnder(policy, code, {"-O2", "-fno-tree-loop-vectorize"}),
                          "loops");
        };
        const QString unrolled = scalarLoops("unroll=4 if function==\"loops\" && line==11");
        QVERIFY(unrolled.count("xorl$3") >= 4);
        QCOMPARE(unrolled, scalarLoops({}, withPragma));
        QVERIFY(!codeOf(assembleUnder("vectorize=never if line==10"), "loops").contains("paddd"));
        const QString vectorised = scalarLoops("vectorize=always if line==11");
        QVERIFY(vectorised.contains("pxor") && !vectorised.contains("paddd"));
    }

    void vectorisesOnlyWhatIsLegal() {
        const QByteArray code =
            "void chain(int* a) { for (int i = 1; i < 1024; i++) a[i] = a[i - 1] * 3 + a[i]; }\n"
            "float sum(float* a) { float s = 0; for (int i = 0; i < 1024; i++) s += a[i]; return "
            "s; }";
        const PluginRun run = assembleUnder("vectorize=always", code);
        QCOMPARE(run.all("policy-action").size(), 2U);
        QVERIFY(!codeOf(run, "chain").contains("xmm"));
        QVERIFY(!codeOf(run, "sum").contains("addps"));
    }

    void worksUnderLto() {
        const Sandbox sandbox;
        sandbox.write(
            "a.c",
            "int tiny(int x) { return x + 1; }\n"
            "__attribute__((noipa)) void add(int* a) { for (int i = 0; i < 1024; i++) a[i]++; }");
        sandbox.write("b.c", "int tiny(int); void add(int*); int a[1024];\n"
                             "int main(int count, char** words) { add(a); return tiny(count); }");
        const auto disassembly = [&](const QByteArray& policy) {
            sandbox.write("policy", policy);
            runWithPlugin(sandbox,
                          {"-O2", "-flto", "-fplugin-arg-ai_native-policy=policy", "a.c", "b.c"});
            return sandbox.run("objdump", {"-d", "a.out"}).output;
        };
        QVERIFY(disassembly("").contains("paddd") && !disassembly("").contains("<tiny"));
        const QByteArray ruled = disassembly(
            "inline=never if function==\"tiny\"\noption=-fno-tree-loop-vectorize if loops==1");
        QVERIFY(!ruled.contains("paddd") && ruled.contains("<tiny"));
    }

    void completesEachAction() {
        const auto words = [](const QString& line) {
            return completePolicyLine(line, {}, {}).words;
        };
        QCOMPARE(words("un"), QStringList{"unroll="});
        QCOMPARE(words("option=-fno-caller"), QStringList{"-fno-caller-saves"});
        QCOMPARE(words("inline=n"), QStringList{"never"});
        QCOMPARE(words("inline=never if call"), (QStringList{"call", "caller==\"", "calls"}));
        QCOMPARE(words("disable_pass=evrp if call"), QStringList{"calls"});
    }
};

REGISTER_TEST(ActionsTest)

} // namespace gccai::test

#include "actions_test.moc"
