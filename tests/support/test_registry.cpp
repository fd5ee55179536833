#include "tests/support/test_registry.h"

#include "core/files/file_io.h"
#include "tests/support/sandbox.h"

#include <QApplication>

namespace gccai::test {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& registry() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

/// moc misreads raw strings and digit separators, and may then skip a test without a word.
QStringList slotsThatMocMissed(const QString& name, const QObject& test) {
    static const QRegularExpression slot(R"(\n    void (\w+\(\)) \{)");
    const QString source =
        require(readTextFile(GCC_AI_SOURCE_DIR "/tests/" + name + "_test.cpp", mebibyte));
    QStringList missed;
    for (const auto& match : slot.globalMatch(source.section("\nprivate:", 0, 0))) {
        if (test.metaObject()->indexOfSlot(qUtf8Printable(match.captured(1))) < 0) {
            missed.append(match.captured(1));
        }
    }
    return missed;
}

} // namespace

bool addTest(const QString& file, const std::function<std::unique_ptr<QObject>()>& create) {
    registry().insert(file.section('/', -2).remove("_test.cpp"), create);
    return true;
}

int runNamedTest(int argc, char** argv) {
    const QString name = argc > 1 ? argv[1] : "";
    if (!registry().contains(name)) {
        qWarning("Name one of: %s", qUtf8Printable(registry().keys().join(' ')));
        return 2;
    }
    const PrivateUserFolders folders;
    const std::unique_ptr<QCoreApplication> application =
        name.startsWith("views/") ? std::make_unique<QApplication>(argc, argv)
                                  : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName("gcc-ai");
    const std::unique_ptr<QObject> test = registry()[name]();
    if (const QStringList missed = slotsThatMocMissed(name, *test); !missed.isEmpty()) {
        qFatal("moc missed %s", qUtf8Printable(missed.join(' ')));
    }
    return QTest::qExec(test.get(), QCoreApplication::arguments().mid(1));
}

} // namespace gccai::test
