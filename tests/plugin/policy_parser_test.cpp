#include "core/policy/policy_completion.h"
#include "plugin/policy/matching.h"
#include "tests/support/policy_trials.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class PolicyParserTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { passes_ = passCatalog(); }

    void readsTheGrammar() {
        const policy::Policy parsed = policy::parsePolicy(
            "\xEF\xBB\xBF# comment\r\n\r\n  disable_pass = evrp # why\r\n"
            "disable_pass=ccp#107\tif gimple_statements < 50 && basic_blocks!=10\n"
            "disable_pass=tree-ccp2 if function==\"a #\\\"b\"");
        QCOMPARE(parsed.errors.size(), 0U);
        QCOMPARE(parsed.rules.size(), 3U);
        QCOMPARE(parsed.rules[0].line, 3);
        QCOMPARE(parsed.rules[0].text, "disable_pass = evrp");
        QCOMPARE(parsed.rules[1].passNumber, 107);
        QCOMPARE(parsed.rules[1].conditions.at(0).feature, feature("gimple_statements"));
        QCOMPARE(parsed.rules[1].conditions.at(1).relation, Relation::NotEqual);
        QCOMPARE(parsed.rules[1].conditions.at(1).bound, 10);
        QCOMPARE(parsed.rules[2].conditions.at(0).functionName, "a #\"b");
    }

    void readsBackAnyBody() {
        std::mt19937 random(4);
        for (int round = 0; round < 200; ++round) {
            const auto digest = static_cast<std::uint32_t>(random() >> (round % 32));
            const std::string start = "option=-Oz if body == \"" + policy::bodyText(digest);
            QCOMPARE(policy::parsePolicy(start + '"').rules.at(0).conditions.at(0).bound, digest);
            for (const char* ending : {"", "0\"", "g\""}) {
                QCOMPARE(policy::parsePolicy(start + ending).errors.size(), 1U);
            }
        }
    }

    void suggestsACure_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cure");
        const auto row = [](const char* line, const char* cure) {
            QTest::newRow(line) << line << cure;
        };
        row("enable_pass=evrp", "never force a pass on");
        row("Disable_Pass=evrp", "starts with disable_pass=");
        row("inlin=never", "did you mean inline?");
        row("inline=yes", "never or always");
        row("unroll=0", "from 1");
        row("unroll=2 if caller==\"f\"", "cannot test caller");
        row("disable_pass=evrp if line==3", "cannot test line");
        row("option=-fno-caller-save", "did you mean -fno-caller-saves?");
        row("option=-O2 -fweb", "a rule of its own");
        row("option=--param max-unroll-times", "a name and a value");
        row("option=--param=asan-instrument-reads=0", "cannot set this parameter");
        for (const char* unsafe :
             {"option=-ffast-math", "option=-Ofast", "option=-O0", "option=-fwrapv",
              "option=-fstrict-aliasing", "option=-fno-stack-protector", "option=-fshort-enums",
              "option=-mavx2", "option="}) {
            row(unsafe, "keep a program's meaning");
        }
        row("disable_pass=evpr", "did you mean evrp?");
        row("disable_pass=EVRP", "did you mean evrp?");
        row("disable_pass=evrp,ccp", "a rule of its own");
        row("disable_pass=evrp# why", "a comment needs a space");
        row("disable_pass=evrp if", "expected a condition");
        row("disable_pass=evrp if basic_block<3", "did you mean basic_blocks?");
        row("disable_pass=evrp if calls=3", "one of < <= > >= == !=");
        row("disable_pass=evrp if calls<3.5", "whole number");
        row("disable_pass=evrp if calls<99999999999999999999", "whole number");
        row("disable_pass=evrp if calls<3||loops>0", "write two rules");
        row("disable_pass=evrp if calls<3&&", "expected a condition");
        row("disable_pass=evrp if function==parse", "double quotes");
        row("disable_pass=evrp if function==\"parse", "never closed");
        row("disable_pass=evrp if function<\"p\"", "no order");
        row("disable_pass=ccp#5", "tree-ccp2 (#");
        row("disable_pass=expand", "--allow-unsafe-passes");
        row("disable_pass=vect", "unsafe");
        row("disable_pass=rtl-bbro", "except at -Os");
    }

    void suggestsACure() {
        QFETCH(QString, line);
        QFETCH(QString, cure);
        const Outcome<> verdict = checkPolicy("\n" + line, passes_, false).verdict("p.txt");
        VERIFY_FAILS_WITH(verdict, "p.txt:2: ");
        VERIFY_FAILS_WITH(verdict, cure);
    }

    void refusesWhatIsNotAPolicyFile() {
        QVERIFY(policy::parsePolicy(std::string("d\0i\0", 4)).errors.at(0).message.find("UTF-16") !=
                std::string::npos);
        QCOMPARE(policy::parsePolicy(std::string(policy::sizeLimit + 1, '\n')).errors.size(), 1U);
    }

    void aNameMeansEveryAllowedInstance() {
        const auto named = [this](const QString& name) {
            return checkPolicy("disable_pass=" + name, passes_, false).rules.at(0).passes;
        };
        QCOMPARE(named("ccp").mid(0, 3), (QStringList{"tree-ccp1", "tree-ccp2", "tree-ccp3"}));
        QCOMPARE(named("tree-ccp"), named("ccp"));
        QCOMPARE(named("ccp2"), QStringList{"tree-ccp2"});
        QCOMPARE(named("rtl-pre"), QStringList{"rtl-pre"});
        // ipa-profile_estimate has the same name, and is not allowed.
        QCOMPARE(named("profile_estimate"), QStringList{"tree-profile_estimate"});
    }

    void aCxxFunctionAnswersToItsUsualNames() {
        const auto answers = [](const char* symbol, const char* name) {
            return std::ranges::count(policy::namesOf(symbol, symbol), name) > 0;
        };
        for (const char* name : {"_ZNK1n1S1fEc", "n::S::f(char) const", "n::S::f", "S::f", "f"}) {
            QVERIFY2(answers("_ZNK1n1S1fEc", name), name);
        }
        QVERIFY(!answers("_ZNK1n1S1fEc", "n"));
        QVERIFY(answers("_Z7largestIiET_RKSt6vectorIS0_SaIS0_EE", "largest"));
        QVERIFY(answers("_ZN1SltERKS_", "S::operator<"));
        QVERIFY(answers("_ZN12_GLOBAL__N_15parseEPKc", "parse"));
    }

    void noLineIsEverDroppedSilently() {
        RandomText random(9);
        for (int round = 0; round < 3000; ++round) {
            const QString line =
                "disable_pass" +
                random.from({"=", "=ccp", " ", "#", "7", " if ", "calls", "<", "==", "&&",
                             "function", "body", "\"09c4e1f7\"", "\"", "\\", "é"},
                            9);
            const policy::Policy parsed = policy::parsePolicy(line.toStdString());
            QCOMPARE(parsed.rules.size() + parsed.errors.size(), 1U);
            for (const policy::Rule& rule : parsed.rules) {
                QCOMPARE(policy::parsePolicy(rule.text).rules.at(0).conditions.size(),
                         rule.conditions.size());
            }
        }
    }

    void completesByPlace() {
        const FunctionRecord parse{.name = "parse"};
        const auto words = [&](const QString& before) {
            return completePolicyLine(before, passes_, {&parse}).words;
        };
        QCOMPARE(words("dis"), QStringList{"disable_pass="});
        QCOMPARE(words("disable_pass=evr"), QStringList{"evrp"});
        QCOMPARE(words("disable_pass=expa"), QStringList{});
        QCOMPARE(words("disable_pass=evrp if calls>1 && max_l"), QStringList{"max_loop_depth"});
        QCOMPARE(words("disable_pass=evrp if function==\"p"), QStringList{"parse\""});
        QCOMPARE(words("# what if ca"), QStringList{});
    }

private:
    PassCatalog passes_;
};

REGISTER_TEST(PolicyParserTest)

} // namespace gccai::test

#include "policy_parser_test.moc"
