#include "core/project/compiler_flags.h"
#include "core/project/project_loader.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QStringList labelsOf(const Project& project) {
    QStringList labels;
    for (const Unit& unit : project.units) {
        labels.append(unit.label);
    }
    return labels;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void findsAFoldersSources() {
        const Sandbox sandbox;
        for (const char* name : {"src/b.cpp", "src/a.c", "src/a.h", "include/x.h", ".git/c.c",
                                 "out/CMakeCache.txt", "out/probe.c"}) {
            sandbox.write(name, "");
        }
        const Project project = require(loadProject({.project = sandbox.path()}));
        QCOMPARE(labelsOf(project), (QStringList{"src/a.c", "src/b.cpp"}));
        QVERIFY(project.units[0].projectFlags.contains(sandbox.path("include")));
    }

    void readsEveryFormOfEntry_data() {
        QTest::addColumn<QString>("entry");
        const auto command = [](const char* name, const QString& line) {
            QTest::newRow(name) << R"("command": )" + QString(toJsonLine(line));
        };
        command("command", "gcc -O2 -I inc -o a.o -c ../a.c");
        command("launchers", "env A=1 /usr/bin/ccache distcc gcc -O2 -I inc -c ../a.c -oa.o");
        command("response files", "gcc @outer.rsp -c ../a.c");
        command("dependency files",
                "gcc -MD -MT a.o -MF a.d -O2 -Wp,-MMD,.a.d -MP -I inc -c ../a.c");
        command("side files",
                "gcc -O2 -save-temps=cwd -fdump-tree-all -Wa,-adhln=a.lst -I inc ../a.c");
        command("Clang's",
                "gcc -O2 -Xclang -fno-pch-timestamp -mllvm -x -fcolor-diagnostics -I inc ../a.c");
        command(
            "passed on",
            "gcc -O2 -Xassembler -al=a.lst -Xpreprocessor -MD -Xpreprocessor a.d -I inc ../a.c");
        command("include variable", "env CPATH=inc gcc -O2 ../a.c");
        command("several inputs", "gcc -O2 -I inc ../other.c ../a.c lib.a -o program");
        QTest::newRow("arguments") << R"("arguments": ["gcc", "-O2", "-I", "inc", "-c", "../a.c"])";
    }

    void readsEveryFormOfEntry() {
        QFETCH(QString, entry);
        const Sandbox sandbox;
        sandbox.write("a.c", "");
        sandbox.write("build/outer.rsp", "\xEF\xBB\xBF-O2\r\n@inner.rsp\r\n");
        sandbox.write("build/inner.rsp", "-I 'inc'");
        sandbox.write("build/compile_commands.json",
                      "\xEF\xBB\xBF[\r\n{\"directory\": \".\", \"file\": \"../a.c\", " +
                          entry.toUtf8() + "}]");
        const Unit unit = require(loadProject({.project = sandbox.path()})).units.at(0);
        QCOMPARE(unit.compiler, "gcc");
        QCOMPARE(unit.projectFlags, (QStringList{"-O2", "-I", "inc"}));
        QCOMPARE(unit.source, sandbox.path("a.c"));
        QCOMPARE(unit.input, "../a.c");
        QCOMPARE(unit.directory, sandbox.path("build"));
    }

    void numbersRepeatsAndExplainsWhatItSkips() {
        const Sandbox sandbox;
        const Project project = require(loadProject(
            {.project = sandbox.write(
                 "db.json",
                 "["
                 "{\"file\": \"a.c\", \"command\": \"cc -DA -c a.c -o 1.o\"},"
                 "{\"file\": \"a.c\", \"command\": \"cc -DA -c a.c -o 2.o\"},"
                 "{\"file\": \"a.c\", \"command\": \"g++ -Werror -Werror=shadow -c a.c\"},"
                 "{\"file\": \"a.h\", \"command\": \"cc -c a.h\"},"
                 "{\"file\": \"a.S\", \"command\": \"cc -c a.S\"},"
                 "{\"file\": \"pch.cxx\", \"command\": \"cc -x c++-header -c pch.cxx\"},"
                 "{\"file\": \"b.c\", \"command\": \"cc @missing.rsp -c b.c\"},"
                 "42]")}));
        QCOMPARE(labelsOf(project), (QStringList{"a.c", "a.c (2)"}));
        QCOMPARE(project.units[1].projectFlags, QStringList{"-Wshadow"});
        QCOMPARE(project.units[1].language, "c++");
        const QString notes = project.notes.join('\n');
        for (const char* part :
             {"Skipped 3 compiles", "-Werror", "entry 7: Cannot read", "entry 8"}) {
            VERIFY_CONTAINS(notes, part);
        }
    }

    void namesTheCauseOfBadInput() {
        const Sandbox sandbox;
        VERIFY_FAILS_WITH(loadProject({.project = sandbox.path()}), "no C or C++ source");
        VERIFY_FAILS_WITH(loadProject({.project = sandbox.path("x")}), "does not exist");
        VERIFY_FAILS_WITH(loadProject({.project = sandbox.write("a.txt", "")}), "-x c");
        VERIFY_OK(loadProject({.project = sandbox.path("a.txt"), .flags = {"-x", "c"}}));
        VERIFY_FAILS_WITH(loadProject({.project = sandbox.write("a.json", "[\n{")}), "line 2");
        VERIFY_FAILS_WITH(loadProject({.project = sandbox.write("a.c", ""), .flags = {"O2"}}),
                          "O2 is among");
        sandbox.write("loop", "@loop");
        VERIFY_FAILS_WITH(expandResponseFiles({"@loop"}, sandbox.path()), "name itself");
    }

    void aDamagedDatabaseLoadsOrNamesItself() {
        const Sandbox sandbox;
        const QByteArray whole =
            "[{\"directory\":\"/\",\"file\":\"a.c\",\"command\":\"cc \\\"-DA=1 2\\\" -o a.o a.c\"},"
            "{\"directory\":\"/"
            "\",\"file\":\"b.c\",\"arguments\":[\"cc\",\"-MF\",\"b.d\",\"b.c\"]}]";
        RandomText random(3);
        for (int round = 0; round < 500; ++round) {
            const QString path = sandbox.write("db.json", random.damage(whole));
            const Outcome<Project> project = loadProject({.project = path});
            QVERIFY(project ? !project->units.empty() : project.problem().message.contains(path));
        }
    }

    void keepsTheRestOfAPassedOnList() {
        QCOMPARE(sortFlags({"-Wp,-DX,-MMD,a.d,-DY", "-Wa,-adhln=a.lst,--noexecstack"}).kept,
                 (QStringList{"-Wp,-DX,-DY", "-Wa,--noexecstack"}));
    }

    void sortingFlagsTwiceChangesNothing() {
        RandomText random(4);
        for (int round = 0; round < 500; ++round) {
            const QString line = random.from(
                {"-o ", "-I ", "-MF ", "-x ", "-Xclang ", "-include ", "-O2 ", "x ", "-c "}, 9);
            const QStringList kept = sortFlags(line.split(' ', Qt::SkipEmptyParts)).kept;
            QCOMPARE(sortFlags(kept).kept, kept);
        }
    }
};

REGISTER_TEST(ProjectTest)

} // namespace gccai::test

#include "project_test.moc"
