#include "tests/support/sandbox.h"

#include "core/files/file_io.h"

#include <QDirIterator>

namespace gccai::test {

PrivateUserFolders::PrivateUserFolders() {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, QFile::encodeName(home_.path()));
    }
    qputenv("XDG_CACHE_HOME", GCC_AI_BUILD_DIR "/test-cache");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QTEST_FUNCTION_TIMEOUT", "7200000"); // CTest has the time limits.
}

Sandbox::Sandbox() : folder_(QDir::tempPath() + "/gcc-ai größe XXXXXX") {}

QString Sandbox::path(const QString& name) const {
    return QDir::cleanPath(resolvePath(folder_.path()) + '/' + name);
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qUtf8Printable(path(name)));
    }
    return path(name);
}

QString Sandbox::writeScript(const QString& name, const QByteArray& body) const {
    QFile::setPermissions(write(name, "#!/bin/sh\n" + body + '\n'),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path(name);
}

QByteArray Sandbox::read(const QString& name) const {
    return require(readFile(path(name)));
}

QMap<QString, QString> Sandbox::snapshot() const {
    QMap<QString, QString> digests;
    QDirIterator files(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString name = displayPath(files.next(), path());
        digests.insert(name, sha256(read(name)));
    }
    return digests;
}

ProcessResult Sandbox::run(const QString& program, const QStringList& arguments) const {
    return require(JobContext().run({.program = program,
                                     .arguments = arguments,
                                     .directory = path(),
                                     .outputLimit = 2000 * mebibyte}));
}

ProcessResult Sandbox::runCli(const QStringList& arguments) const {
    return run(builtProgram("gcc-ai"), arguments);
}

QString testCompiler() {
    return qEnvironmentVariable("GCC_AI_TEST_COMPILER", "gcc");
}

QString builtProgram(const QString& name) {
    return GCC_AI_BUILD_DIR "/bin/" + name;
}

std::vector<Json> parseJsonLines(const QByteArray& lines) {
    std::vector<Json> records;
    for (const QByteArray& line : lines.split('\n')) {
        if (!line.isEmpty()) {
            records.push_back(require(parseJson(line)));
        }
    }
    return records;
}

bool isAlive(qint64 processId) {
    QFile status(QString("/proc/%1/stat").arg(processId));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace gccai::test
