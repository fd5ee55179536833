#include "core/files/file_io.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

#define VERIFY_RAN(result)                                                                         \
    QVERIFY2((result).succeeded(), ((result).output + (result).errors).constData())

namespace gccai::test {

/// One installed tree, which has been moved.
class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // Naming the one component leaves alone the manifest of the user's own installation.
        const ProcessResult installed =
            sandbox_.run("cmake", {"--install", GCC_AI_BUILD_DIR, "--component", "Unspecified",
                                   "--prefix", sandbox_.path("first")});
        VERIFY_RAN(installed);
        QVERIFY(QDir().rename(sandbox_.path("first"), prefix_));
    }

    void theCheckoutIsHiddenAndThePrefixReadOnly() {
        QCOMPARE(alone({"find", GCC_AI_SOURCE_DIR, "-type", "f"}).output, "");
        QVERIFY(!alone({"test", "-e", builtProgram("gcc-ai")}).succeeded());
        VERIFY_CONTAINS(alone({"touch", prefix_ + "/bin/new"}).errors, "Read-only");
    }

    void buildsThePluginAndInspects() {
        const ProcessResult plugin = alone({"gcc-ai", "build-plugin"});
        VERIFY_RAN(plugin);
        QVERIFY(isInside(plugin.output.trimmed(), sandbox_.path("home/.cache")));
        const ProcessResult table = alone({"gcc-ai", "inspect", "--source", example_});
        VERIFY_RAN(table);
        VERIFY_CONTAINS(table.output, "bubble_sort");
    }

    void bootstraps() {
        const ProcessResult chain =
            alone({"gcc-ai", "bootstrap", "--seed", "gcc", "--out", "chain", "--json"});
        VERIFY_RAN(chain);
        QVERIFY(require(parseJson(chain.output))["fixpoint"] == true);
    }

    void findsItsOwnSelfcc() {
        sandbox_.write("hello.py", "print(6 * 7)\n");
        const ProcessResult compiled =
            alone({"gcc-ai", "py", "compile", "hello.py", "-o", "hello"});
        VERIFY_RAN(compiled);
        QCOMPARE(alone({"./hello"}).output, "42\n");
    }

    void opensTheWindow() {
        const ProcessResult window = alone({"QT_QPA_PLATFORM=offscreen", "gcc-ai-workbench",
                                            example_, "--screenshot", "window.png"});
        VERIFY_RAN(window);
        QVERIFY(!QImage(sandbox_.path("window.png")).isNull());
    }

    void cmakeFindsTheModuleAndTheShippedPolicy() {
        sandbox_.write("app/app.c", "int main(void) { return 0; }\n");
        sandbox_.write("app/CMakeLists.txt",
                       "cmake_minimum_required(VERSION 3.21)\n"
                       "project(App C)\n"
                       "find_package(GccAi REQUIRED)\n"
                       "add_executable(app app.c)\n"
                       "gcc_ai_apply_policy(app \"${GccAi_POLICY_DIR}/size.policy\")\n");
        const ProcessResult configured = alone({"cmake", "-S", "app", "-B", "app/out"});
        VERIFY_RAN(configured);
        const ProcessResult built = alone({"cmake", "--build", "app/out", "--verbose"});
        VERIFY_RAN(built);
        VERIFY_CONTAINS(built.output, prefix_ + "/share/gcc-ai/policies/size.policy");
    }

    void theManualsLinksLeadSomewhere() {
        const QRegularExpression link("\\]\\(([\\w./-]+\\.\\w+)[#)]");
        int links = 0;
        QDirIterator pages(prefix_ + "/share/doc", {"*.md"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (pages.hasNext()) {
            const QFileInfo page = pages.nextFileInfo();
            const QString text = require(readFile(page.filePath()));
            for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
                QVERIFY2(page.dir().exists(match.captured(1)),
                         qUtf8Printable(page.fileName() + ": " + match.captured(1)));
                ++links;
            }
        }
        QVERIFY(links > 50);
    }

    void theDesktopsFilesAreValid() {
        const QString share = prefix_ + "/share";
        const ProcessResult entry =
            alone({"desktop-file-validate", share + "/applications/gcc-ai-workbench.desktop"});
        VERIFY_RAN(entry);
        const ProcessResult component =
            alone({"appstreamcli", "validate", "--no-net",
                   share + "/metainfo/local.gcc_ai.Workbench.metainfo.xml"});
        VERIFY_RAN(component);
        QVERIFY(QFile::exists(share + "/icons/hicolor/scalable/apps/gcc-ai-workbench.svg"));

        sandbox_.run("cp", {"-R", share + "/mime", share + "/applications", "."});
        sandbox_.run("update-mime-database", {"mime"});
        sandbox_.run("update-desktop-database", {"applications"});
        VERIFY_CONTAINS(sandbox_.read("mime/globs2"), "application/x-gccai-run:*.gccai-run");
        VERIFY_CONTAINS(sandbox_.read("applications/mimeinfo.cache"),
                        "application/x-gccai-run=gcc-ai-workbench.desktop");
    }

    void theDebDependsOnAllThatTheDoctorAsksFor() {
        const QString advice = alone({"PATH=/nowhere", prefix_ + "/bin/gcc-ai", "doctor"}).output;
        const QString configuration = require(readFile(GCC_AI_BUILD_DIR "/CPackConfig.cmake"));
        const QStringList depends =
            configuration.section("PACKAGE_DEPENDS \"", 1).section('"', 0, 0).split(", ");
        QStringList asked;
        for (const auto& match : QRegularExpression("apt install (.*)").globalMatch(advice)) {
            asked += match.captured(1).split(' ', Qt::SkipEmptyParts);
        }
        QVERIFY(asked.contains("graphviz"));
        asked.removeIf([&depends](const QString& package) { return depends.contains(package); });
        QCOMPARE(asked, QStringList());
    }

private:
    /// Runs `env` with these words, for a new user who has only the installed tree.
    [[nodiscard]] ProcessResult alone(const QStringList& words) const {
        QStringList options{"--dev-bind", "/", "/", "--ro-bind", prefix_, prefix_, "--clearenv"};
        options << "--tmpfs" << GCC_AI_BUILD_DIR << "--tmpfs" << GCC_AI_SOURCE_DIR;
        return sandbox_.run("bwrap",
                            options +
                                QStringList{"env", "HOME=" + sandbox_.path("home"),
                                            "PATH=" + prefix_ + "/bin:/usr/bin", "LC_ALL=C.UTF-8"} +
                                words);
    }

    Sandbox sandbox_;
    QString prefix_ = sandbox_.path("moved here");
    QString example_ = prefix_ + "/share/gcc-ai/examples/bubbles/bubbles.c";
};

REGISTER_TEST(InstallTest)

} // namespace gccai::test

#undef VERIFY_RAN
#include "install_test.moc"
