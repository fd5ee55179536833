#pragma once

#include "core/files/json.h"
#include "core/jobs/job_context.h"

#include <QTemporaryDir>

namespace gccai::test {

/// Keeps settings and examples away from the user's own. The plugin is cached in the build tree.
class PrivateUserFolders {
public:
    PrivateUserFolders();

private:
    QTemporaryDir home_;
};

/// A scratch folder whose path has a space and letters outside ASCII.
class Sandbox {
public:
    Sandbox();

    [[nodiscard]] QString path(const QString& name = {}) const;

    /// Writes in place, making folders. Returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString writeScript(const QString& name, const QByteArray& body) const;
    [[nodiscard]] QByteArray read(const QString& name) const;

    /// Every file under it by relative path, hidden ones too, with its digest.
    [[nodiscard]] QMap<QString, QString> snapshot() const;

    /// Runs a program in it. One that cannot start ends the test run.
    ProcessResult run(const QString& program, const QStringList& arguments) const;
    ProcessResult runCli(const QStringList& arguments) const;

private:
    QTemporaryDir folder_;
};

/// `$GCC_AI_TEST_COMPILER`, or `gcc`.
QString testCompiler();
QString builtProgram(const QString& name);

/// The value of an Outcome that a test needs in order to go on at all.
template <typename Value>
Value require(Outcome<Value> outcome) {
    if (!outcome) {
        qFatal("%s", qUtf8Printable(outcome.problem().message));
    }
    return std::move(*outcome);
}

std::vector<Json> parseJsonLines(const QByteArray& lines);

/// Whether a process with this id is running, and not merely waiting to be reaped.
bool isAlive(qint64 processId);

} // namespace gccai::test
