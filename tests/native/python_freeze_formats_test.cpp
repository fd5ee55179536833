// Versions, markers and metadata. The first two are compared with the `packaging` library.

#include "native/python/freeze/distribution.h"
#include "native/python/freeze/import_lines.h"
#include "native/python/freeze/requirement.h"
#include "native/python/freeze/version.h"
#include "tests/support/frozen_programs.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

using namespace freeze;

QString oneOf(RandomText& random, const QStringList& choices) {
    return choices[random.below(choices.size())];
}

QString randomRelease(RandomText& random) {
    return oneOf(random, {"0", "1", "1", "2"}) + random.from({".0", ".1", ".10", ".2"}, 2);
}

QString randomVersion(RandomText& random) {
    return oneOf(random, {"", "", "", "v", "1!"}) + randomRelease(random) +
           oneOf(random, {"", "", "", "a1", "-beta.2", "RC", "c1"}) +
           oneOf(random, {"", "", "", ".post1", "_rev2"}) +
           oneOf(random, {"", "", "", ".dev0", "dev3"});
}

QString randomMarker(RandomText& random, int depth) {
    if (depth > 0 && random.below(3) > 0) {
        const QString joined = randomMarker(random, depth - 1) + oneOf(random, {" and ", " or "});
        const QString whole = joined + randomMarker(random, depth - 1);
        return random.below(2) == 0 ? '(' + whole + ')' : whole;
    }
    return oneOf(random,
                 {"python_version < '3.9'", "python_version>='3.8'", "'3.11' == python_version",
                  "python_full_version ~= '3.11.1'", "python_full_version == '3.10.*'",
                  "sys_platform != \"win32\"", "'lin' in sys_platform", "os.name == 'nt'",
                  "sys_platform not in 'linux darwin'", "extra == 'web'", "extra == 'db'"});
}

/// `expression` is evaluated for each `case`.
Json askPackaging(const QString& expression, const Json& cases) {
    const QString code = "import json, sys\n"
                         "from pkg_resources.extern import packaging\n"
                         "print(json.dumps([" +
                         expression + " for case in json.load(sys.stdin)]))";
    const ProcessResult result = require(JobContext().run(
        {.program = systemPython, .arguments = {"-Ic", code}, .input = toJsonLine(cases)}));
    return result.succeeded() ? require(parseJson(result.output))
                              : require<Json>(failure(result.errors));
}

} // namespace

class PythonFreezeFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void conditionsOnVersionsAreJudgedAsPackagingDoes() {
        RandomText random(3);
        Json cases = Json::array();
        for (int index = 0; index < 4000; ++index) {
            const QString relation = oneOf(random, {"==", "!=", "<", "<=", ">", ">="});
            const QString condition = oneOf(random, {relation + randomVersion(random),
                                                     relation + ' ' + randomVersion(random),
                                                     "~=" + randomRelease(random) + ".1"});
            cases.push_back({randomVersion(random), condition});
        }
        const Json expected = askPackaging(
            "packaging.specifiers.Specifier(case[1]).contains(case[0], prereleases=True)", cases);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            QVERIFY2(meetsConditions(cases[index][0], cases[index][1]) ==
                         expected[index].get<bool>(),
                     cases[index].dump().c_str());
        }
        QVERIFY(meetsConditions("1.5.2+cpu", ">=1, ==1.5.*, !=1.5.1, ==1.5.2") == true);
        QVERIFY(meetsConditions("1.50", "==1.5.*") == false);
        QVERIFY(meetsConditions("1.5+cpu", "==1.5+cuda") == false);
        QVERIFY(!meetsConditions("1", "about 1"));
    }

    void markersAreJudgedAsPackagingDoes() {
        const QMap<QString, QString> variables{{"python_version", "3.11"},
                                               {"python_full_version", "3.11.2"},
                                               {"sys_platform", "linux"},
                                               {"os_name", "posix"},
                                               {"extra", "web"}};
        RandomText random(4);
        Json cases = Json::array();
        for (int index = 0; index < 400; ++index) {
            cases.push_back({randomMarker(random, 3), variables});
        }
        const Json expected =
            askPackaging("packaging.markers.Marker(case[0]).evaluate(case[1])", cases);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            QVERIFY2(require(evaluateMarker(cases[index][0], variables)) ==
                         expected[index].get<bool>(),
                     cases[index][0].dump().c_str());
        }
        VERIFY_FAILS_WITH(evaluateMarker("colour == 'red'", variables),
                          "\"colour\" is not a variable");
        VERIFY_FAILS_WITH(evaluateMarker("(os_name == 'nt'", variables), "not closed");
        VERIFY_FAILS_WITH(evaluateMarker("os_name 'nt'", variables), "a comparison must follow");
        VERIFY_FAILS_WITH(evaluateMarker(QString(100'000, '('), variables), "more than 100 deep");
    }

    void aRequirementHasFourParts() {
        for (const char* text : {"Foo_Bar[A_b, c] (>=1.0,<2) ; os_name == 'nt'",
                                 " foo.bar [a-b,c]>=1.0,<2;os_name == 'nt'"}) {
            const Requirement requirement = require(Requirement::parse(text));
            QCOMPARE(requirement.name, "foo-bar");
            QCOMPARE(requirement.extras.join(' '), "a-b c");
            QCOMPARE(requirement.conditions, ">=1.0,<2");
            QCOMPARE(requirement.marker, "os_name == 'nt'");
        }
        QCOMPARE(require(Requirement::parse("a @ file:///a;b.whl ; extra == 'x'")).marker,
                 "extra == 'x'");
    }

    void metadataIsReadHoweverItWasSaved() {
        Distribution distribution;
        distribution.readMetadata("\xEF\xBB\xBFname: a\r\nVERSION:1\r\nLicense: one\r\n        \r\n"
                                  "\ttwo\r\nRequires-Dist: b;\r\n os_name == 'nt'\r\n"
                                  "Requires-Dist: c\r\n\r\nRequires-Dist: in the description\r\n");
        QCOMPARE(distribution.name + distribution.version, "a1");
        QCOMPARE(distribution.requirements, QStringList({"b; os_name == 'nt'", "c"}));
        QCOMPARE(parseEggRequirements("a\r\n\r\n[:x or y]\r\nb\r\n[web:z]\r\nc>1\r\n"),
                 QStringList({"a", "b ; (x or y)", "c>1 ; extra == 'web' and (z)"}));
    }

    void aRecordIsWrittenAsPythonReadsIt() {
        RandomText random(5);
        QList<RecordLine> lines;
        for (int index = 0; index < 300; ++index) {
            lines.append({'a' + random.from({"b", ",", "\"", " ", "ü", "/"}, 6), "sha256=x", "1"});
        }
        QVERIFY(parseRecord(writeRecord(lines)) == lines);
        const Json paths = askPackaging("next(__import__('csv').reader([case]))[0]",
                                        QString(writeRecord(lines)).trimmed().split('\n'));
        for (int index = 0; index < lines.size(); ++index) {
            QCOMPARE(paths[index].get<QString>(), lines[index].path);
        }
    }

    void importsAreFoundByTheirLook() {
        QStringList found;
        for (const ImportLine& import : importLinesOf(
                 "import a.b as c, d  # import no\r\nfrom .. import (e,  # f, g\n  h as i)\n"
                 "try: from .j import \\\n k\nimportant = 1\nx = 1; import l\n",
                 "top/sub/mod.py")) {
            found << QString::number(import.line) + import.deepestName();
        }
        QCOMPARE(found.join(' '), "1a.b 1d 2top.e 2top.h 4top.sub.j.k 7l");
    }
};

REGISTER_TEST(PythonFreezeFormatsTest)

} // namespace gccai::test

#include "python_freeze_formats_test.moc"
