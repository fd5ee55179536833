#include "tests/support/test_registry.h"

#include "tests/support/sandbox.h"

#include <QApplication>

namespace gccai::test {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& registry() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool addTest(const QString& file, std::function<std::unique_ptr<QObject>()> create) {
    registry().insert(file.section('/', -2).remove("_test.cpp"), std::move(create));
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
    return QTest::qExec(registry()[name]().get(), QCoreApplication::arguments().mid(1));
}

} // namespace gccai::test
