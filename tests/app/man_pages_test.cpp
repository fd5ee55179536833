#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class ManPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aPageHasAllThatHelpSays_data() {
        QTest::addColumn<QString>("program");
        for (const char* program : {"gcc-ai", "gcc-ai-workbench", "selfcc"}) {
            QTest::newRow(program) << program;
        }
    }

    void aPageHasAllThatHelpSays() {
        QFETCH(QString, program);
        const ProcessResult page =
            sandbox_.run("groff", {"-man", "-Tascii", "-ww", "-P-cbou", "-rLL=500n",
                                   GCC_AI_BUILD_DIR "/packaging/share/man/man1/" + program + ".1"});
        QCOMPARE(page.errors, "");
        QCOMPARE(missingFrom(page.output, {program}), QStringList());
        VERIFY_CONTAINS(page.output, GCC_AI_VERSION);
    }

    void theWindowTellsItsVersionWithoutADisplay() {
        VERIFY_CONTAINS(withoutDisplay({"gcc-ai-workbench", "--version"}), GCC_AI_VERSION);
    }

private:
    [[nodiscard]] QString withoutDisplay(QStringList words) const {
        words.first() = builtProgram(words.first());
        return sandbox_.run("env", QStringList{"--ignore-environment", "LC_ALL=C.UTF-8"} + words)
            .output;
    }

    /// The options in the help of this command, and of those below it, that their sections lack.
    [[nodiscard]] QStringList missingFrom(const QString& page, const QStringList& command) const {
        const QString help = withoutDisplay(command + QStringList{"--help"});
        const QString path = command.join(' ');
        const QString section =
            command.size() == 1
                ? page.section("\nOPTIONS\n", 1)
                : page.section("\n   " + path + '\n', 1).section("\n   gcc-ai ", 0, 0);
        QStringList missing;
        if (!help.contains("--help") || section.isEmpty()) {
            missing << path;
        }
        for (const auto& option :
             QRegularExpression("(?<=[ ,])--?[a-zA-Z][\\w-]*").globalMatch(help)) {
            const bool isCommon = option.captured() == "-h" || option.captured() == "--help";
            if (!isCommon && !section.contains(option.captured())) {
                missing << path + ' ' + option.captured();
            }
        }
        const QString children = help.section("\nSubcommands:", 1);
        for (const auto& child : QRegularExpression("\n  ([a-z][\\w-]*)").globalMatch(children)) {
            missing += missingFrom(page, command + QStringList{child.captured(1)});
        }
        return missing;
    }

    Sandbox sandbox_;
};

REGISTER_TEST(ManPagesTest)

} // namespace gccai::test

#include "man_pages_test.moc"
