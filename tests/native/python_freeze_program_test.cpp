// What freezing makes of the program's own files and imports, and of the output folder.

#include "core/files/file_io.h"
#include "tests/support/frozen_programs.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>

namespace gccai::test {
namespace {

QString programFilesIn(const Sandbox& sandbox) {
    const QString folder = "dist/_bundle/program/";
    return sandbox.snapshot().keys().filter(folder).join(' ').remove(folder);
}

/// As "app.py:2 numpy".
QString obstaclesTo(const FreezeRequest& request) {
    JobContext job;
    QStringList found;
    for (const FreezeObstacle& obstacle : require(findFreezeObstacles(request, job))) {
        found << QString("%1:%2 %3")
                     .arg(QFileInfo(obstacle.file).fileName(), QString::number(obstacle.line),
                          obstacle.module);
    }
    return found.join(", ");
}

} // namespace

class PythonFreezeProgramTest : public QObject {
    Q_OBJECT

private slots:
    void onlyImportsThatMustSucceedAreObstacles_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("obstacles");
        const auto row = [](const char* source, const char* obstacles) {
            QTest::newRow(source) << QByteArray(source) << obstacles;
        };
        row("import os, sys\nimport a.b\nfrom c import d, e", "app.py:2 a.b, app.py:3 c");
        row("def f():\n import a", "app.py:2 a");
        row("if __name__ == '__main__':\n import a", "app.py:2 a");
        row("\xEF\xBB\xBFimport os\r\nif 1:\r\n\tpass\r\nimport größe\r\n", "app.py:4 größe");
        row("try:\n import a\nexcept ImportError:\n import b\nelse:\n import c", "");
        row("if os.name == 'nt':\n import winreg", "");
        row("import winreg", "app.py:1 winreg");
        row("with contextlib.suppress(ImportError):\n import a", "");
        row("if TYPE_CHECKING:\n import a", "");
        row("import own.missing", "app.py:1 own.missing");
        row("import own.needy", "needy.py:1 a");
        row("from .own import needy", "app.py:1 ");
        row("import os\nprint(", "app.py:2 ");
    }

    void onlyImportsThatMustSucceedAreObstacles() {
        QFETCH(QByteArray, source);
        const Sandbox sandbox;
        sandbox.write("own/__init__.py", "");
        sandbox.write("own/needy.py", "import a");
        QTEST(obstaclesTo(pretendRequestFor(sandbox, source)), "obstacles");
    }

    void aMissingModuleIsShownWithACaret() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "import os\nimport absent\n");
        VERIFY_FAILS_WITH(freezeNow(request), "app.py:2:8: error: There is no module absent");
        VERIFY_FAILS_WITH(freezeNow(request), "       ^");
        QVERIFY(!QFileInfo::exists(request.output));
        request.excludes = {"absent"};
        VERIFY_OK(freezeNow(request));
    }

    void whatMayBeMissingGetsANote() {
        const Sandbox sandbox;
        const QString notes =
            require(freezeNow(pretendRequestFor(sandbox, "if x:\n import a\n__import__(x)\n")))
                .notes.join('\n');
        VERIFY_CONTAINS(notes, "app.py:2 may import a");
        VERIFY_CONTAINS(notes, "app.py:3 imports a module whose name is computed");
    }

    void ownModulesPackagesAndDataAreCarriedAndNothingElse() {
        const Sandbox sandbox;
        for (const char* name :
             {"pack/__init__.py", "pack/table.csv", "pack/.secret", "pack/__pycache__/old.pyc",
              "space/part.py", "space/other.py", "named.py", "late.py", "unrelated.py",
              "fast.cpython-311-x86_64-linux-gnu.so", "assets/deep/ä.txt", "notes.txt", "stray"}) {
            sandbox.write(name, "");
        }
        sandbox.write("plugins/__init__.py", "");
        sandbox.write("plugins/one.py", "import late");
        FreezeRequest request =
            pretendRequestFor(sandbox, "import pack, fast, importlib\nfrom space import part\n"
                                       "importlib.import_module('named')\n");
        request.includes = {"plugins"};
        request.data = {sandbox.path("assets"), "notes.txt"};
        VERIFY_OK(freezeNow(request));
        QCOMPARE(programFilesIn(sandbox),
                 "app.py assets/deep/ä.txt fast.cpython-311-x86_64-linux-gnu.so late.py named.py "
                 "notes.txt pack/__init__.py pack/table.csv plugins/__init__.py plugins/one.py "
                 "space/part.py");
    }

    void aBundleIsNotDataOfTheNext() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "");
        request.data = {sandbox.path()};
        const QString digest = require(freezeNow(request)).digest;
        QCOMPARE(require(freezeNow(request)).digest, digest);
    }

    void aFileThatOnlyCPythonCanReadIsFrozen() {
        const Sandbox sandbox;
        sandbox.write("own.py", "");
        const Outcome<FreezeResult> result =
            freezeNow(pretendRequestFor(sandbox, "# coding: cp437\nimport own\nprint('\x81')\n"));
        VERIFY_OK(result);
        QCOMPARE(programFilesIn(sandbox), "app.py own.py");
    }

    void badRequestsAreRefusedByName() {
        const Sandbox sandbox;
        const FreezeRequest good = pretendRequestFor(sandbox, "");
        const auto with = [&good](auto member, const auto& value) {
            FreezeRequest request = good;
            request.*member = {value};
            return freezeNow(request);
        };
        VERIFY_FAILS_WITH(with(&FreezeRequest::program, sandbox.path("no.py")), "no file");
        VERIFY_FAILS_WITH(with(&FreezeRequest::program, sandbox.path("runtime")), "is a folder");
        VERIFY_FAILS_WITH(with(&FreezeRequest::includes, "a; b"), "a module's name");
        VERIFY_FAILS_WITH(with(&FreezeRequest::includes, "absent"), "no module absent");
        VERIFY_FAILS_WITH(with(&FreezeRequest::data, "absent"), "no file or folder absent");
        VERIFY_FAILS_WITH(with(&FreezeRequest::data, systemPython), "outside the program's folder");
        VERIFY_FAILS_WITH(with(&FreezeRequest::distributions, "a b"), "not a requirement");
        VERIFY_FAILS_WITH(with(&FreezeRequest::distributions, "absent"), "requires absent");
        VERIFY_FAILS_WITH(with(&FreezeRequest::wheelFolders, "absent"), "no folder absent");
        VERIFY_FAILS_WITH(with(&FreezeRequest::wheels, "a-1-py3-none-any.whl"), "no such file");
        VERIFY_FAILS_WITH(with(&FreezeRequest::target, "vax"), "vax");
        QVERIFY(!QFileInfo::exists(good.output));
    }

    void anUnusableTemporaryFolderIsNamed() {
        const Sandbox sandbox;
        const FreezeRequest request = pretendRequestFor(sandbox, "");
        const QByteArray usual = QFile::encodeName(QDir::tempPath());
        const auto restore = qScopeGuard([&usual] { qputenv("TMPDIR", usual); });
        qputenv("TMPDIR", QFile::encodeName(request.program));
        JobContext job;
        VERIFY_FAILS_WITH(freezeNow(request), "TMPDIR chooses another place");
        VERIFY_FAILS_WITH(findFreezeObstacles(request, job), "TMPDIR chooses another place");
    }

    void onlyABundleWithNothingAddedIsReplaced() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "1");
        sandbox.write("dist/thesis.txt", "mine");
        VERIFY_FAILS_WITH(freezeNow(request), "is not a bundle");
        QVERIFY(QFile::rename(sandbox.path("dist/thesis.txt"), sandbox.path("thesis.txt")));
        VERIFY_OK(freezeNow(request));

        sandbox.write("app.py", "2");
        sandbox.write("dist/_bundle/program/__pycache__/app.cpython-311.pyc", "");
        VERIFY_OK(freezeNow(request));
        QCOMPARE(sandbox.read("dist/_bundle/program/app.py"), "2");

        sandbox.write("dist/_bundle/program/results.csv", "mine");
        const QMap<QString, QString> before = sandbox.snapshot();
        VERIFY_FAILS_WITH(freezeNow(request), "not the bundle's: _bundle/program/results.csv");
        request.output = sandbox.path("thesis.txt");
        VERIFY_FAILS_WITH(freezeNow(request), "is not a bundle");
        request.output = sandbox.path();
        VERIFY_FAILS_WITH(freezeNow(request), "holds the program itself");
        QCOMPARE(sandbox.snapshot(), before);
    }

    void aCancelLeavesTheOldBundleAndNoLitter() {
        const Sandbox sandbox;
        const FreezeRequest request = pretendRequestFor(sandbox, "1");
        VERIFY_OK(freezeNow(request));
        sandbox.write("app.py", "2");
        const QMap<QString, QString> before = sandbox.snapshot();
        std::stop_source stop;
        JobContext job(stop.get_token(), {.progress = [&stop](const Progress& progress) {
                           if (progress.activity == "Copying files") {
                               stop.request_stop();
                           }
                       }});
        QVERIFY(runFreeze(request, job).cancelled());
        QCOMPARE(sandbox.snapshot(), before);
    }

    void theRequestAndTheResultHaveJson() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "import alpha");
        request.wheels = {writeWheel(sandbox, "alpha-1.0-py3-none-any.whl")};
        request.compact = true;
        QVERIFY(require(decode<FreezeRequest>(request)) == request);
        const Json result = require(freezeNow(request));
        QCOMPARE(stringField(result, "launcher"), sandbox.path("dist/app"));
        QCOMPARE(stringField(result, "python"), "3.11.9");
        QCOMPARE(stringField(result["distributions"][0], "origin"), "alpha-1.0-py3-none-any.whl");
        QCOMPARE(result["files"].get<int>(), sandbox.snapshot().keys().filter("dist/").size());
    }
};

REGISTER_TEST(PythonFreezeProgramTest)

} // namespace gccai::test

#include "python_freeze_program_test.moc"
