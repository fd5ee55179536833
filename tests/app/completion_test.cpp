#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

/// Keys, where each tab has one answer, and the words that they come to.
const QList<std::pair<QString, QString>> typedAndCompleted{
    {"gcc-ai insp\t--sou\tsam\t", "gcc-ai inspect --source sample.c"},
    {"gcc-ai inspect --directory s\t", "gcc-ai inspect --directory sources"},
    {"gcc-ai repair --offl\tsam\t", "gcc-ai repair --offline sample.c"},
    {"gcc-ai repair --provider=gem\t", "gcc-ai repair --provider=gemini"},
    {"gcc-ai py fr\t--no-b\t", "gcc-ai py freeze --no-bytecode"},
    {"gcc-ai py compile --target arm\t", "gcc-ai py compile --target arm64-apple-darwin"},
    {"gcc-ai compile --tele\t", "gcc-ai compile --telemetry"},
    {"gcc-ai compile -- -O2 sam\t", "gcc-ai compile -- -O2 sample.c"},
    {"gcc-ai-workbench --scree\t", "gcc-ai-workbench --screenshot"},
    {"gcc-ai-workbench sam\t", "gcc-ai-workbench sample.c"},
    {"selfcc -fsyn\t--target aarch64-w\t", "selfcc -fsyntax-only --target aarch64-windows"}};

} // namespace

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        sandbox_.write("sample.c", "");
        sandbox_.write("sources/a.c", "");
        for (const QString program : {"gcc-ai", "gcc-ai-workbench", "selfcc"}) {
            sandbox_.writeScript("bin/" + program, "echo \"${0##*/} ${*%/}\" >>\"$HOME/ran\"");
        }
        QVERIFY(QFile::link(GCC_AI_BUILD_DIR "/packaging/share", sandbox_.path("generated")));
    }

    void tabCompletesInATerminal_data() {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("setUp");
        QTest::newRow("bash") << "bash --norc"
                              << "for file in generated/bash-completion/*/*; do . $file; done";
        QTest::newRow("zsh") << "zsh --no-rcs"
                             << "fpath+=(~/generated/zsh/*); autoload compinit; compinit -u -D";
    }

    void tabCompletesInATerminal() {
        QFETCH(QString, shell);
        QFETCH(QString, setUp);
        QString keys = "PATH=~/bin:$PATH; " + setUp + '\n';
        QStringList expected;
        for (const auto& [typed, completed] : typedAndCompleted) {
            keys += typed + '\n';
            expected << QString(completed).replace('=', ' ');
        }
        sandbox_.write("ran", "");
        const ProcessResult terminal = require(JobContext().run(
            {.program = "script",
             .arguments = {"--quiet", "--command", shell, "/dev/null"},
             .directory = sandbox_.path(),
             .environment = {{"HOME", sandbox_.path()}, {"TERM", "xterm"}, {"SHELL", "/bin/sh"}},
             .input = keys.toUtf8() + "exit\n",
             .timeLimit = std::chrono::minutes(2)}));
        QVERIFY2(terminal.succeeded(), terminal.output.constData());
        // zsh joins a value to its option with "=", and bash with a space.
        QCOMPARE(QString(sandbox_.read("ran")).replace('=', ' ').split('\n', Qt::SkipEmptyParts),
                 expected);
    }

    void fishOffersTheSame() {
        QString script = "set PATH bin $PATH; set -p fish_complete_path generated/fish/*\n";
        QStringList expected;
        for (const auto& [typed, completed] : typedAndCompleted) {
            const qsizetype word = typed.section('\t', 0, 0).count(' ');
            script += "complete -C '" + typed.section('\t', 0, 0) + "'\n";
            expected << completed.section(' ', word, word);
        }
        const ProcessResult fish = sandbox_.run("fish", {"--command", script});
        QCOMPARE(fish.errors, "");
        const QRegularExpression slashAndDescription("/?(\t.*)?$",
                                                     QRegularExpression::MultilineOption);
        QCOMPARE(QString(fish.output).remove(slashAndDescription).split('\n', Qt::SkipEmptyParts),
                 expected);
    }

private:
    Sandbox sandbox_;
};

REGISTER_TEST(CompletionTest)

} // namespace gccai::test

#include "completion_test.moc"
