#include "core/staging/confinement.h"

#include "core/files/file_io.h"

#include <QDir>
#include <QStandardPaths>

namespace gccai {
namespace {

constexpr qint64 mostMemory = 4096 * mebibyte;
constexpr qint64 largestFile = 512 * mebibyte;
constexpr int mostProcesses = 1024;

} // namespace

ProcessSpec Confinement::wrap(const ProcessSpec& spec) const {
    const QString size = QString::number(largestFile);
    QStringList words{"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
                      "ALL",           "--clearenv"};
    words += QStringList{"--dev", "/dev", "--proc", "/proc", "--size", size, "--tmpfs", "/tmp"};
    for (const QString& path :
         QStringList{"/usr", "/etc", "/opt", "/bin", "/sbin", "/lib", "/lib64"} + readable) {
        // The code's output goes back to the model, so the user's home stays hidden.
        if (!path.isEmpty() && !isInside(resolvePath(QDir::homePath()), path)) {
            words << "--ro-bind-try" << path << path;
        }
    }
    for (auto folder = writable.begin(); folder != writable.end(); ++folder) {
        words << "--bind" << *folder << folder.key();
    }
    QMap<QString, QString> environment{
        {"PATH", qEnvironmentVariable("PATH")}, {"HOME", "/tmp"}, {"LANG", "C.UTF-8"}};
    environment.insert(spec.environment);
    for (auto variable = environment.begin(); variable != environment.end(); ++variable) {
        words << "--setenv" << variable.key() << *variable;
    }
    if (!spec.directory.isEmpty()) {
        words << "--dir" << spec.directory << "--chdir" << spec.directory;
    }
    if (isMeasured) {
        words << "--as-pid-1";
    }
    words << "--remount-ro"
          << "/";
    words += QStringList{"--", "prlimit", "--core=0", "--fsize=" + size,
                         QString("--nproc=%1").arg(mostProcesses)};
    if (limitsMemory) {
        words << QString("--as=%1").arg(mostMemory);
    }
    ProcessSpec wrapped = spec;
    wrapped.program = "bwrap";
    wrapped.arguments = words + QStringList{"--", spec.program} + spec.arguments;
    wrapped.directory.clear();
    return wrapped;
}

Outcome<> checkConfinement(JobContext& job) {
    const QString refusal = "Code from a model runs only inside bubblewrap, which ";
    if (QStandardPaths::findExecutable("bwrap").isEmpty()) {
        return failure(refusal + "was not found. On Debian: sudo apt install bubblewrap");
    }
    const Outcome<ProcessResult> probe = job.run(Confinement().wrap({.program = "true"}));
    if (!probe) {
        return probe.problem();
    }
    return probe->succeeded()
               ? Outcome<>(Done{})
               : failure(refusal + "cannot start here: " + probe->errors.simplified());
}

} // namespace gccai
