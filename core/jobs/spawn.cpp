#include "core/jobs/spawn.h"

#include "core/jobs/orphan_guard.h"

#include <QFile>
#include <QFileInfo>

#include <csignal>
#include <spawn.h>
#include <unistd.h>
#include <vector>

namespace gccai {
namespace {

/// Owns the strings behind a null-terminated `char*` array.
class CStringList {
public:
    explicit CStringList(QByteArrayList strings) : strings_(std::move(strings)) {
        for (QByteArray& string : strings_) {
            pointers_.push_back(string.data());
        }
        pointers_.push_back(nullptr);
    }

    [[nodiscard]] char* const* data() const { return pointers_.data(); }

private:
    QByteArrayList strings_;
    std::vector<char*> pointers_;
};

CStringList argumentsOf(const ProcessSpec& spec, const QByteArrayList& passedOn = {}) {
    QByteArrayList words{QFile::encodeName(spec.program)};
    for (const QString& argument : spec.arguments) {
        words.append(QFile::encodeName(argument));
    }
    return CStringList(words + passedOn);
}

CStringList environmentOf(const ProcessSpec& spec) {
    QByteArrayList entries;
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const QByteArray entry(*inherited);
        if (!spec.environment.contains(QFile::decodeName(entry.left(entry.indexOf('='))))) {
            entries.append(entry);
        }
    }
    for (const auto [name, value] : spec.environment.asKeyValueRange()) {
        entries.append(QFile::encodeName(name + '=' + value));
    }
    return CStringList(entries);
}

Problem startFailure(const ProcessSpec& spec, int error) {
    if (!spec.directory.isEmpty() && !QFileInfo(spec.directory).isDir()) {
        return failure(QString("Cannot run %1: its working folder %2 does not exist.")
                           .arg(spec.program, spec.directory));
    }
    return failure(QString("Cannot run %1: %2.").arg(spec.program, qt_error_string(error)));
}

} // namespace

Outcome<pid_t> spawnProcessGroup(const ProcessSpec& spec, const std::array<int, 3>& streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    if (!spec.directory.isEmpty()) {
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(spec.directory));
    }

    // The child must not inherit the signals that we block or ignore.
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);

    const CStringList arguments = argumentsOf(spec);
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments.data()[0], &actions, &attributes,
                                   arguments.data(), environmentOf(spec).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        return startFailure(spec, error);
    }
    return child;
}

Problem replaceThisProcess(const ProcessSpec& spec, const QByteArrayList& passedOn) {
    dismissOrphanGuard();
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    const CStringList arguments = argumentsOf(spec, passedOn);
    execvpe(arguments.data()[0], arguments.data(), environmentOf(spec).data());
    return startFailure(spec, errno);
}

} // namespace gccai
