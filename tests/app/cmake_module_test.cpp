#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

/// tests/programs/cmake_project, with the module from the build tree.
class SumsProject : public Sandbox {
public:
    SumsProject() { run("cp", {"-R", GCC_AI_SOURCE_DIR "/tests/programs/cmake_project/.", "."}); }

    void setPolicy(const QByteArray& text) const { write("my rules/tuned.policy", text); }

    /// What CMake complained of, without its line breaks. Empty if it succeeded.
    [[nodiscard]] QString cmake(const QStringList& arguments) const {
        const ProcessResult result = run("cmake", arguments);
        return result.succeeded() ? QString()
                                  : "Failed: " + (result.output + result.errors).simplified();
    }

    [[nodiscard]] QString configure(const QStringList& options = {}) const {
        return cmake(QStringList{"-B", "out", "-DCMAKE_PREFIX_PATH=" GCC_AI_BUILD_DIR} + options);
    }

    [[nodiscard]] QString build() const { return cmake({"--build", "out"}); }

    /// The functions that are smaller under the policy, as they are when not vectorised.
    [[nodiscard]] QStringList shrunkFunctions() const {
        QStringList names{"sum_in_c", "sum_in_cxx"};
        names.removeIf([this](const QString& name) {
            return sizeOf(name, "out/tuned") >= sizeOf(name, "out/plain");
        });
        return names;
    }

private:
    [[nodiscard]] int sizeOf(const QString& function, const QString& program) const {
        const QString symbols = run("nm", {"--print-size", "--radix=d", program}).output;
        return QRegularExpression("(\\d+) [Tt] " + function + '\n')
            .match(symbols)
            .captured(1)
            .toInt();
    }
};

} // namespace

class CmakeModuleTest : public QObject {
    Q_OBJECT

private slots:
    void theCodeFollowsThePolicy_data() {
        QTest::addColumn<QString>("generator");
        QTest::addColumn<QString>("lto");
        QTest::newRow("Make") << "Unix Makefiles"
                              << "OFF";
        QTest::newRow("Ninja, -flto") << "Ninja"
                                      << "ON";
    }

    void theCodeFollowsThePolicy() {
        QFETCH(QString, generator);
        QFETCH(QString, lto);
        const SumsProject project;
        project.setPolicy("");
        QCOMPARE(
            project.configure({"-G", generator, "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=" + lto}),
            "");
        for (const QByteArray function : {"sum_in_c", "sum_in_cxx"}) {
            project.setPolicy("disable_pass=tree-vect if function==\"" + function + "\"\n");
            QCOMPARE(project.build(), "");
            QCOMPARE(project.shrunkFunctions(), QStringList{function});
            QCOMPARE(project.run("out/tuned", {}).code, 63);
        }
        const QDateTime linked = QFileInfo(project.path("out/tuned")).lastModified();
        QCOMPARE(project.build(), "");
        QCOMPARE(QFileInfo(project.path("out/tuned")).lastModified(), linked);
    }

    void aBadPolicyOrModelStopsTheBuild() {
        const SumsProject project;
        VERIFY_CONTAINS(project.configure({"-G", "Ninja"}), "There is no such policy file");
        project.setPolicy("# Misspelt.\ndisable_pass=tree-vcet\n");
        QCOMPARE(project.configure(), "");
        const QString complaint = project.build();
        VERIFY_CONTAINS(complaint, "tuned.policy:2");
        VERIFY_CONTAINS(complaint, "tree-vect");

        project.run("cp", {GCC_AI_BUILD_DIR "/share/gcc-ai/policies/size.policy",
                           GCC_AI_BUILD_DIR "/share/gcc-ai/policies/size.model", "."});
        const QByteArray model = project.read("size.model");
        project.write("models/my size.model", model);
        project.setPolicy("\xEF\xBB\xBF" + project.read("size.policy")
                                               .replace("model=\"size.model\"",
                                                        "model = \"../models/my size.model\"")
                                               .replace("\n", "\r\n"));
        QCOMPARE(project.build(), "");
        project.write("models/my size.model", model + '\n');
        VERIFY_CONTAINS(project.build(), "my size.model");
        project.write("models/my size.model", model);
        QCOMPARE(project.build(), "");
    }

    void refusesACompilerThatIsNotGcc() {
        const SumsProject project;
        project.setPolicy("");
        VERIFY_CONTAINS(project.configure({"-DCMAKE_C_COMPILER=clang"}), "cannot load GCC plugins");
    }
};

REGISTER_TEST(CmakeModuleTest)

} // namespace gccai::test

#include "cmake_module_test.moc"
