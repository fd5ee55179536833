// Wheels and archives, which Python's own zipfile and tarfile write for these tests.

#include "core/targets/targets.h"
#include "tests/support/frozen_programs.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

#include <clocale>

namespace gccai::test {
namespace {

constexpr auto bundledSite = "dist/_bundle/python/lib/python3.11/site-packages/";

Json entriesFrom(const QByteArray& text) {
    return require(parseJson(QByteArray(text).replace('\'', '"')));
}

Json emptyEntries(const QStringList& names) {
    Json entries = Json::array();
    for (const QString& name : names) {
        entries.push_back({{"name", name}});
    }
    return entries;
}

} // namespace

class PythonFreezeWheelsTest : public QObject {
    Q_OBJECT

private slots:
    void aWheelMustFitByItsTags_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("tags");
        QTest::addColumn<QString>("other");
        const auto row = [](int target, const char* tags, const char* other) {
            QTest::addRow("%d %s", target, tags) << knownTargets()[target] << tags << other;
        };
        row(0, "py2.py3-none-any", "");
        row(0, "cp38-abi3-manylinux_2_17_x86_64.manylinux2014_x86_64", "");
        row(0, "cp311-cp311-linux_x86_64", "");
        row(0, "cp311-cp311-win_amd64", "system (win_amd64)");
        row(0, "cp311-cp311-musllinux_1_2_x86_64", "system");
        row(0, "cp311-cp311-manylinux2014_aarch64", "processor (manylinux2014_aarch64)");
        row(0, "cp312-cp312-manylinux2014_x86_64", "Python (cp312-cp312)");
        row(0, "cp310-cp310-manylinux2014_x86_64", "Python");
        row(0, "cp312-abi3-linux_x86_64", "Python");
        row(0, "pp311-pypy311_pp73-linux_x86_64", "Python");
        row(0, "py2-none-any", "Python");
        row(1, "cp311-cp311-manylinux_2_28_aarch64", "");
        row(2, "cp311-cp311-win_amd64", "");
        row(2, "cp311-cp311-win32", "processor");
        row(3, "cp311-cp311-win_amd64", "processor");
        row(4, "cp311-cp311-macosx_10_9_universal2", "");
        row(5, "cp311-cp311-macosx_10_9_universal2", "");
        row(5, "cp311-cp311-macosx_10_9_x86_64", "processor");
    }

    void aWheelMustFitByItsTags() {
        QFETCH(QString, target);
        QFETCH(QString, tags);
        QFETCH(QString, other);
        const Sandbox sandbox;
        const QString name = "alpha-1.0-" + tags + ".whl";
        FreezeRequest named = pretendRequestFor(sandbox, "import alpha", target);
        FreezeRequest inFolder = named;
        named.wheels = {writeWheel(sandbox, "wheels/" + name)};
        inFolder.wheelFolders = {sandbox.path("wheels")};
        for (const FreezeRequest& request : {named, inFolder}) {
            VERIFY_CONTAINS(distributionsOf(freezeNow(request)),
                            other.isEmpty() ? "alpha 1.0"
                                            : name + " is refused: it is for another " + other);
        }
    }

    void aWheelMustFitByWhatItSaysInside() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "");
        request.wheels = {
            writeWheel(sandbox, "a-1-py3-none-any.whl", "Requires-Python: >=3.11.10")};
        VERIFY_FAILS_WITH(freezeNow(request), "another Python (>=3.11.10)");
        QVERIFY(QFile::remove(request.wheels[0]));
        QVERIFY(QFile::rename(writeWheel(sandbox, "a-1-py3-none-win32.whl"), request.wheels[0]));
        VERIFY_FAILS_WITH(freezeNow(request), "another system (win32)");
        request.wheels = {sandbox.write("a.whl", "")};
        VERIFY_FAILS_WITH(freezeNow(request), "a.whl is refused: a wheel is named as");
    }

    void aBadEntryIsRefusedByName_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* kind, const char* entries, const char* reason) {
            QTest::addRow("%s %s", kind, entries) << kind << QByteArray(entries) << reason;
        };
        for (const char* kind : {"whl", "tar.gz"}) {
            row(kind, "[{'name': '../../evil.py'}]", "../../evil.py would land outside");
            row(kind, "[{'name': 'a/../../evil.py'}]", "evil.py would land outside");
            row(kind, "[{'name': '/evil.py'}]", "/evil.py would land outside");
            row(kind, "[{'name': 'C:/evil.py'}]", "C:/evil.py would land outside");
            row(kind, "[{'name': 'a/..\\\\..\\\\evil.py'}]", "evil.py would land outside");
            row(kind, "[{'name': 'a/b', 'link': '../../c'}]", "link a/b leads to ../../c, outside");
            row(kind, "[{'name': 'a', 'link': '/usr'}]", "link a leads to /usr, outside");
            row(kind, "[{'name': 'a', 'link': '.'}, {'name': 'b', 'link': 'a/..'}]",
                "link b leads");
            row(kind, "[{'name': 'a', 'link': 'b'}, {'name': 'a/c'}]",
                "entry a cannot be unpacked");
            row(kind, "[{'name': 'a.py'}, {'name': 'a.py'}]", "there twice");
        }
        row("tar.gz", "[{'name': 'a', 'type': '1', 'link': '../b'}]", "link a leads to ../b");
        row("tar.gz", "[{'name': 'a', 'type': '6'}]", "a is a device or a pipe");
        row("whl", "[{'name': 'a', 'zeros': 300000000, 'recorded': ''}]", "more than 256 MiB");
        row("tar.gz",
            "[{'name': 'd/a', 'zeros': 100000000}, {'name': 'b', 'link': 'd/a'}, {'name': 'c', "
            "'link': 'd'}]",
            "more than 256 MiB");
        row("whl", "[{'name': 'a.py', 'text': '1', 'recorded': '2'}]",
            "a.py does not have the hash");
        row("whl", "[{'name': 'a.py', 'recorded': null}]", "no SHA-256 or better for a.py");
        row("whl", "[{'name': 'a.py', 'absent': true}]", "lists a.py, which it lacks");
        row("whl", "[{'name': 'bad-1.data/odd/a'}]", "none of the known .data folders");
    }

    void aBadEntryIsRefusedByName() {
        QFETCH(QString, kind);
        QFETCH(QByteArray, entries);
        QFETCH(QString, reason);
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "");
        const QString name = "bad-1-py3-none-any." + kind;
        if (kind == "whl") {
            request.wheels = {writeWheel(sandbox, name, {}, entriesFrom(entries))};
        } else {
            request.runtime = writeArchive(sandbox, name, entriesFrom(entries));
        }
        const QMap<QString, QString> before = sandbox.snapshot();
        const Outcome<FreezeResult> result = freezeNow(request);
        VERIFY_FAILS_WITH(result, name + " is refused");
        VERIFY_FAILS_WITH(result, reason);
        QCOMPARE(sandbox.snapshot(), before);
    }

    void aDamagedWheelIsRefusedOrGivesTheSameBundle() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "import alpha");
        const QString name = "alpha-1.0-py3-none-any.whl";
        request.wheels = {writeWheel(sandbox, name)};
        const QByteArray whole = sandbox.read(name);
        VERIFY_OK(freezeNow(request));
        RandomText random(1);
        int refusals = 0;
        for (int round = 0; round < 40; ++round) {
            QByteArray bytes = whole;
            bytes[random.below(bytes.size())] ^= static_cast<char>(1 << random.below(8));
            sandbox.write(name, round % 8 == 0 ? whole.left(random.below(whole.size())) : bytes);
            refusals += freezeNow(request) ? 0 : 1;
            QCOMPARE(sandbox.read(bundledSite + QString("alpha.py")), "version = '1.0'\n");
        }
        QVERIFY(refusals >= 10);
    }

    void dataFoldersAreSpreadAndTheRecordIsTrue() {
        const Sandbox sandbox;
        FreezeRequest request = requestFor(
            sandbox,
            "import base64, hashlib, importlib.metadata, pure, flat, größe, linked\n"
            "for file in importlib.metadata.files('alpha'):\n"
            "    digest = base64.urlsafe_b64encode(hashlib.sha256(file.read_binary()).digest())\n"
            "    assert not file.hash or file.hash.value + '=' == digest.decode()\n"
            "    'dist-info' in str(file) or print(file)\n");
        request.wheels = {writeWheel(
            sandbox, "alpha-1.0-py3-none-any.whl", {},
            entriesFrom(
                "[{'name': 'alpha-1.0.data/purelib/pure.py'}, {'name': 'größe.py'},"
                "{'name': 'alpha-1.0.data/platlib/flat.py'},"
                "{'name': 'linked.py', 'link': 'größe.py'},"
                "{'name': 'alpha-1.0.data/data/share/a,b.txt'},"
                "{'name': 'alpha-1.0.data/data/pyvenv.cfg'},"
                "{'name': 'alpha-1.0.data/headers/a.h'},"
                "{'name': 'alpha-1.0.data/scripts/tool', 'text': '#!python\\nprint(5)'}]"))};
        std::setlocale(LC_CTYPE, "C"); // As under cron, and in many containers.
        const Outcome<FreezeResult> result = freezeNow(request);
        std::setlocale(LC_CTYPE, "");
        VERIFY_OK(result);
        VERIFY_CONTAINS(result->notes.join(' '), "../../../pyvenv.cfg");
        const ProcessResult run = runWithoutPython(request.output, "app");
        QCOMPARE(QString(run.output + run.errors),
                 "../../../bin/tool\n../../../include/alpha/a.h\n../../../share/a,b.txt\n"
                 "flat.py\ngröße.py\nlinked.py\npure.py\n");
        QCOMPARE(sandbox.run(sandbox.path("dist/_bundle/python/bin/tool"), {}).output, "5\n");
    }

    void aFolderGivesTheBestVersionsThatMeetEveryRequirement() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "import base, top", "x86_64-windows");
        request.wheelFolders = {sandbox.path("w")};
        writeWheel(sandbox, "w/top-1-py3-none-any.whl",
                   "Requires-Dist: Base (<2)\nRequires-Dist: colour; sys_platform == 'win32'\n"
                   "Requires-Dist: absent; sys_platform == 'linux'\n"
                   "Requires-Dist: extra_one; extra == 'More_Things'");
        for (const char* name : {"base-1.9", "base-1.10", "base-2.0", "colour-1", "colour-2rc1",
                                 "extra_one-1", "unused-1"}) {
            writeWheel(sandbox, QString("w/%1-py3-none-any.whl").arg(name));
        }
        writeWheel(sandbox, "w/base-1.10-cp311-cp311-win_amd64.whl");
        writeWheel(sandbox, "w/base-1.11-cp311-cp311-linux_x86_64.whl");
        const Outcome<FreezeResult> result = freezeNow(request);
        QCOMPARE(distributionsOf(result), "base 1.10, colour 1, top 1");
        QCOMPARE(result->distributions[0].origin, "base-1.10-cp311-cp311-win_amd64.whl");
        QCOMPARE(result->distributions[1].reason, "top requires it");

        request.distributions = {"top[more-things]", "base != 1.10"};
        request.excludes = {"colour"};
        QCOMPARE(distributionsOf(freezeNow(request)), "base 1.9, extra_one 1, top 1");
        request.distributions = {"base >= 2"};
        VERIFY_FAILS_WITH(freezeNow(request), "top requires base<2, but");
        request.distributions.clear();
        request.wheelFolders.clear();
        request.wheels = {sandbox.path("w/top-1-py3-none-any.whl")};
        VERIFY_FAILS_WITH(freezeNow(request), "top requires base<2, which is neither");
    }

    void compactKeepsWhatIsImported() {
        const Sandbox sandbox;
        FreezeRequest request = pretendRequestFor(sandbox, "import lib");
        Json entries = emptyEntries({"lib/tests/__init__.py", "lib/tests/test_a.py",
                                     "lib/tests/data.csv", "lib/tests/deeper.py", "lib/conftest.py",
                                     "lib/test/client.py", "lib/a.h", "lib/a.pyx", "lib/a.pyi",
                                     "lib/libx.a", "lib/table.csv", "lib-1.dist-info/licence.c"});
        entries.push_back(
            {{"name", "lib/__init__.py"},
             {"text", "from .tests import (  # why\n  helper as h,\n)\nimport turtle"}});
        entries.push_back({{"name", "lib/tests/helper.py"}, {"text", "from . import deeper"}});
        request.wheels = {writeWheel(sandbox, "lib-1-py3-none-any.whl", {}, entries)};
        sandbox.write("runtime/lib/python3.11/turtle.py", "import tkinter as TK");
        sandbox.write("runtime/lib/python3.11/tkinter/__init__.py", "");
        sandbox.write("runtime/lib/python3.11/idlelib/__init__.py", "");
        const auto kept = [&](const QString& part) {
            return sandbox.snapshot().keys().filter("dist/").filter(part).join(' ').remove(
                bundledSite);
        };
        VERIFY_OK(freezeNow(request));
        QCOMPARE(kept("site-packages/lib/").count("lib/"), 13);
        QVERIFY(!kept("idlelib").isEmpty());

        request.compact = true;
        VERIFY_OK(freezeNow(request));
        QCOMPARE(kept("site-packages/lib/"),
                 "lib/__init__.py lib/table.csv lib/test/client.py lib/tests/__init__.py "
                 "lib/tests/deeper.py lib/tests/helper.py");
        QVERIFY(kept("idlelib").isEmpty() && !kept("tkinter").isEmpty());
        QVERIFY(!sandbox.read(bundledSite + QString("lib-1.dist-info/RECORD")).contains("a.pyx"));
        QVERIFY(!kept("licence.c").isEmpty());
    }
};

REGISTER_TEST(PythonFreezeWheelsTest)

} // namespace gccai::test

#include "python_freeze_wheels_test.moc"
