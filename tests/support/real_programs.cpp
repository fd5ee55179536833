#include "tests/support/real_programs.h"

#include "core/files/file_io.h"
#include "tests/support/selfcc_runs.h"

#include <QDir>
#include <QDirIterator>

namespace gccai::test {
namespace {

const QString drivers = GCC_AI_SOURCE_DIR "/tests/programs/selfcc/drivers/";

QDir fetched(const QString& package) {
    return qEnvironmentVariable("GCC_AI_SOURCES") + '/' + package;
}

QStringList cFilesOf(const QString& package) {
    QStringList files;
    for (const QFileInfo& file : fetched(package).entryInfoList({"*.c"})) {
        files += file.fileName() != "luac.c" ? QStringList{file.filePath()} : QStringList();
    }
    return files;
}

} // namespace

std::vector<RealProgram> realPrograms() {
    return {{"Lua", cFilesOf("lua5.4") << "-DLUA_USE_POSIX", {drivers + "workload.lua"}},
            {"zlib", cFilesOf("zlib") << drivers + "zlib_driver.c", {"c", "4"}, {"d", "40"}},
            {"bzip2", cFilesOf("bzip2"), {"-9"}, {"-d"}}};
}

RealProgram sqliteProgram() {
    return {"SQLite", cFilesOf("sqlite3") << drivers + "sqlite_driver.c"
                                          << "-DSQLITE_THREADSAFE=0"
                                          << "-DSQLITE_OMIT_LOAD_EXTENSION"};
}

std::vector<RealProgram> benchmarkedPrograms() {
    std::vector<RealProgram> programs = realPrograms();
    QStringList sources{
        QFileInfo(builtProgram("selfcc")).dir().filePath("../native/runtime_pack.c")};
    for (QDirIterator files(GCC_AI_SOURCE_DIR "/native/selfcc", {"*.c"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        sources << files.next();
    }
    sources.sort();
    const RealProgram selfcc{"selfcc", sources, programs.front().build + QStringList{"-o", "lua"}};
    programs.insert(programs.end(), {sqliteProgram(), selfcc});
    return programs;
}

QStringList realProgramsThatDifferOn(const QString& target) {
    const Sandbox sandbox;
    const QByteArray input = realProgramInput();
    QStringList differing;
    for (RealProgram program : realPrograms()) {
        if (!target.contains("linux")) {
            program.build.removeAll("-DLUA_USE_POSIX");
        }
        if (const QFileInfo script(program.work.front()); script.isAbsolute()) {
            // Wine for arm64 finds only relative paths.
            sandbox.write(script.fileName(), require(readFile(script.filePath())));
            program.work.front() = script.fileName();
        }
        sandbox.run("gcc", program.build + QStringList{"-w", "-O1", "-o", "theirs", "-lm"});
        const QByteArray expected =
            runOn(machineTriple(), sandbox, "theirs", program.work, input).output;
        const ProcessResult built =
            runSelfcc(sandbox, program.build + QStringList{"--target", target, "-o", "ours.exe"});
        if (!built.succeeded() || expected.isEmpty() ||
            runOn(target, sandbox, "ours.exe", program.work, input).output != expected) {
            differing << program.name + ' ' + built.errors.right(500);
        }
    }
    return differing;
}

QByteArray realProgramInput() {
    QByteArray input;
    for (const QString& file : cFilesOf("lua5.4")) {
        input += require(readFile(file));
    }
    return input;
}

} // namespace gccai::test
