#include "core/policy/model_file.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto loopAndLeaf = "static int twice(int x) { return 2 * x; }\n"
                             "void scale(int* a, int* b, long n) {\n"
                             "    for (long i = 0; i < n; i += 3) a[i] = twice(b[5 * i]);\n"
                             "}\n"
                             "int leaf(int x) { return x + 1; }\n";

/// It chooses -fno-ivopts where there is a loop.
QByteArray loopModel(const QString& version = testToolchain().compiler.version) {
    return "gcc-ai.model.v1\nuse decide\ngcc " + version.toUtf8() +
           " any\ninputs gcc-ai.inputs.v1 calls loops\nleast 0.5\n"
           "action -fno-ivopts\nforest gain\ntree 0.25\ntree 1<1:0 0.25 1\nend\n";
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        sandbox_->write("a.c", loopAndLeaf);
    }

    void aModelChoosesAsARuleWouldAndIsAudited() {
        const PluginRun modelled = assembleUnder(pin(loopModel()));
        QCOMPARE(modelled.process.errors, "");
        QVERIFY(modelled.process.output != assembleUnder({}).process.output);
        QCOMPARE(modelled.process.output,
                 assembleUnder("option=-fno-ivopts if function==\"scale\"").process.output);
        QCOMPARE(modelled.all("policy-action").size(), 1U);
        QCOMPARE(stringField(modelled.find("policy-action", "scale"), "choice"), "-fno-ivopts");
        QCOMPARE(modelled.all("policy-audit").at(0)["evaluated"].get<int>(), 2);
        QCOMPARE(modelled.all("policy-audit").at(0)["fired"].get<int>(), 1);
    }

    void theFirstRuleWinsAndConditionsHold() {
        const QString model = pin(loopModel());
        const QByteArray plain = assembleUnder({}).process.output;
        QCOMPARE(assembleUnder("option=-fivopts\n" + model).process.output, plain);
        QVERIFY(assembleUnder(model + "option=-fivopts\n").process.output != plain);
        QCOMPARE(assembleUnder(model.trimmed() + " if function!=\"scale\"").process.output, plain);
        QCOMPARE(assembleUnder(model, {"-O0"}).all("policy-action").size(), 0U);
    }

    void aModelDecidesAtLinkTimeUnderLto() {
        const PluginRun linked = runUnder(pin(loopModel()), {"-O2", "-flto", "-shared", "-fPIC"});
        QCOMPARE(stringField(linked.find("policy-action", "scale"), "choice"), "-fno-ivopts");
    }

    void onAnotherGccItWarnsAndDecidesNothing() {
        const PluginRun run = assembleUnder(pin(loopModel("3.4.6")), {"-O2", "-Werror"});
        VERIFY_CONTAINS(run.process.errors,
                        "warning: the model rules/a.model was trained on GCC 3.4.6");
        QVERIFY(run.process.succeeded());
        QCOMPARE(run.process.output, assembleUnder({}).process.output);
    }

    void aBadModelStopsTheCompileByName() {
        const auto refusalOf = [this](const QString& policy) {
            const ProcessResult result = assembleUnder(policy).process;
            return result.succeeded() ? QString() : QString(result.errors);
        };
        const QString pinned = pin(loopModel());
        sandbox_->write("rules/a.model", loopModel().replace("0.25", "0.75"));
        VERIFY_CONTAINS(refusalOf(pinned), "rules/policy:1: the model rules/a.model is damaged");
        VERIFY_CONTAINS(refusalOf(pin(loopModel().replace(" 1\nend", "\nend"))),
                        "a.model cannot be used: line 9: a tree is damaged");
        VERIFY_CONTAINS(refusalOf(pin(loopModel().replace("decide", "rank"))),
                        "a.model only ranks");
        VERIFY_CONTAINS(refusalOf(rulePinning("gone.model", {})), "gone.model cannot be read");
        VERIFY_CONTAINS(refusalOf("model=\"a.model\""), "expected a file and its hash");
    }

    void inputsAreTakenAfterInliningAndChangeNothing() {
        const PluginRun run = assembleUnder({}, {"-O2", "-fplugin-arg-ai_native-inputs=export"});
        QCOMPARE(run.process.output, assembleUnder({}).process.output);
        QCOMPARE(run.all("function-inputs").size(), 2U);
        QCOMPARE(run.find("function-ir", "scale")["calls"].get<int>(), 1);
        const Json scale = run.find("function-inputs", "scale")["inputs"];
        QCOMPARE(scale.value("calls", 0), 0);
        QCOMPARE(scale.value("parameters", 0), 3);
        QCOMPARE(scale.value("accesses_in_loops", 0), 2);
        QCOMPARE(scale.value("induction_variables", 0), 1);
        QVERIFY(scale.value("tree-ivopts.added", 0) > 0);
        QVERIFY(!run.find("function-inputs", "leaf")["inputs"].contains("tree-ivopts.added"));
    }

    void aTotalIsOfTheWholeUnit_data() {
        QTest::addColumn<QString>("pass");
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("early") << "tree-ccp1" << QStringList{"-O2", "-c"};
        QTest::newRow("over the unit") << "ipa-icf" << QStringList{"-O2", "-c"};
        QTest::newRow("at link time")
            << "tree-ivopts" << QStringList{"-O2", "-flto", "-shared", "-fPIC"};
    }

    void aTotalIsOfTheWholeUnit() {
        QFETCH(QString, pass);
        QFETCH(QStringList, flags);
        int total = 0;
        for (const Json& function : assembleUnder({}).all("function-ir")) {
            total += function["gimple_statements"].get<int>();
        }
        const auto gatesClosed = [&](const QString& condition) {
            return runUnder("disable_pass=" + pass + condition, flags).all("pass-gate").size();
        };
        const QString atLeast = " if total_gimple_statements>=%1";
        QVERIFY(gatesClosed({}) > 0);
        QCOMPARE(gatesClosed(atLeast.arg(total)), gatesClosed({}));
        QCOMPARE(gatesClosed(atLeast.arg(total + 1)), 0U);
    }

private:
    [[nodiscard]] QString pin(const QByteArray& model) const {
        sandbox_->write("rules/a.model", model);
        return rulePinning("a.model", model);
    }

    [[nodiscard]] PluginRun runUnder(const QString& policy, const QStringList& flags) const {
        sandbox_->write("rules/policy", policy.toUtf8());
        return runWithPlugin(
            *sandbox_, flags + QStringList{"-fplugin-arg-ai_native-policy=rules/policy", "a.c"});
    }

    [[nodiscard]] PluginRun assembleUnder(const QString& policy,
                                          const QStringList& flags = {"-O2"}) const {
        return runUnder(policy, flags + QStringList{"-S", "-o-"});
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(ModelsTest)

} // namespace gccai::test

#include "models_test.moc"
