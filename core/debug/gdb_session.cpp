#include "core/debug/gdb_session.h"

#include "core/debug/mi_record.h"
#include "core/files/file_io.h"
#include "core/files/shell_words.h"

#include <QDeadlineTimer>
#include <QStandardPaths>

namespace gccai {
namespace {

using namespace std::chrono_literals;

/// Every query is bounded: the depth alone of an overflowed stack takes most of a minute.
constexpr int mostFrames = 32;
constexpr int mostFramesWithLocals = 4;
constexpr int mostLocals = 30;

class GdbSession {
public:
    GdbSession(const DebugTask& task, ChildProcess& gdb) : task_(task), gdb_(gdb) {}

    Outcome<std::optional<CrashReport>> run() {
        if (const Outcome<Json> started = ask("-exec-run"); !started) {
            return started.problem();
        }
        const QDeadlineTimer deadline(task_.timeLimit);
        bool isHung = false;
        while (!stop_) {
            if (!isHung &&
                !gdb_.answersWithin(std::chrono::milliseconds(deadline.remainingTime()))) {
                isHung = true;
                if (const Outcome<Json> interrupted = ask("-exec-interrupt"); !interrupted) {
                    return interrupted.problem();
                }
            } else if (const Outcome<MiRecord> record = read(); !record) {
                return record.problem();
            }
        }
        if (stringField(*stop_, "reason").startsWith("exited") && !stop_->contains("signal-name")) {
            return std::optional<CrashReport>();
        }
        CrashReport report{.witness = "gdb",
                           .signal = isHung ? "" : stringField(*stop_, "signal-name")};
        report.summary = isHung
                             ? QString("still running after %1 s").arg(inSeconds(task_.timeLimit))
                             : report.signal + ", " + stringField(*stop_, "signal-meaning");
        report.frames = readStack();
        return std::optional(report);
    }

private:
    Outcome<MiRecord> read() {
        const Outcome<QByteArray> line = gdb_.readLine();
        if (!line) {
            return line.problem();
        }
        const MiRecord record = parseMiRecord(*line).value_or(MiRecord());
        if (record.kind == "*stopped") {
            stop_ = record.fields;
        }
        return record;
    }

    Outcome<Json> ask(const QByteArray& command) {
        if (const Outcome<> sent = gdb_.send(command + '\n'); !sent) {
            return sent.problem();
        }
        Outcome<MiRecord> record = read();
        while (record && !record->kind.startsWith('^')) {
            record = read();
        }
        if (record && record->kind == "^error") {
            return failure("GDB says: " + stringField(record->fields, "msg"));
        }
        return record ? Outcome(record->fields) : record.problem();
    }

    /// A list in the answer; empty if GDB cannot give it, as after a smashed stack.
    Json listFrom(const QByteArray& command, const char* name) {
        const Outcome<Json> answer = ask(command);
        return answer ? answer->value(name, Json::array()) : Json::array();
    }

    std::vector<StackFrame> readStack() {
        std::vector<StackFrame> frames;
        int withLocals = 0;
        for (const Json& entry :
             listFrom("-stack-list-frames 0 " + QByteArray::number(mostFrames - 1), "stack")) {
            const QString file = stringField(entry, "fullname");
            StackFrame frame{.level = stringField(entry, "level").toInt(),
                             .function = stringField(entry, "func"),
                             .file = file.isEmpty() ? file : resolvePath(file),
                             .line = stringField(entry, "line").toInt()};
            if (task_.isUsersCode(frame.file) && withLocals++ < mostFramesWithLocals) {
                frame.locals = readLocals(frame.level);
            }
            frames.push_back(frame);
        }
        return frames;
    }

    QStringList readLocals(int level) {
        const QString command =
            QString("-stack-list-variables --thread %1 --frame %2 --simple-values")
                .arg(stringField(*stop_, "thread-id"))
                .arg(level);
        QStringList locals;
        for (const Json& variable : listFrom(command.toUtf8(), "variables")) {
            const QString type = stringField(variable, "type");
            const QString value =
                variable.contains("value") ? " = " + stringField(variable, "value").left(200) : "";
            locals << type + (type.endsWith('*') ? "" : " ") + stringField(variable, "name") +
                          value;
        }
        return locals.mid(0, mostLocals);
    }

    const DebugTask& task_;
    ChildProcess& gdb_;
    std::optional<Json> stop_;
};

} // namespace

Outcome<std::optional<CrashReport>> reproduceUnderGdb(const DebugTask& task, JobContext& job) {
    if (QStandardPaths::findExecutable("gdb").isEmpty()) {
        return failure("gdb was not found. On Debian: sudo apt install gdb");
    }
    // The program's streams must stay out of GDB's, and its arguments may hold anything.
    const QString launcher = task.scratch + "/launch.sh";
    const QString script =
        QString("exec %1 <%2 >/dev/null 2>&1\n")
            .arg(joinWords(QStringList{task.binary} + task.arguments),
                 joinWords({task.inputFile.isEmpty() ? "/dev/null" : task.inputFile}));
    if (const Outcome<> written = writeCacheFile(launcher, script.toUtf8()); !written) {
        return written.problem();
    }
    ProcessSpec spec{.program = "gdb",
                     .arguments = {"-nx", "-q", "--interpreter=mi3"},
                     .directory = task.directory,
                     .environment = {{"SHELL", "/bin/sh"},
                                     {"DEBUGINFOD_URLS", ""},
                                     {"ASAN_OPTIONS", "detect_leaks=0:handle_segv=0"}},
                     .timeLimit = task.timeLimit + 60s,
                     .outputLimit = 16 * mebibyte};
    for (const QString& setting :
         QStringList{"debuginfod enabled off", "auto-load off", "mi-async on", "print elements 80",
                     "exec-wrapper /bin/sh " + joinWords({launcher})}) {
        spec.arguments << "-iex"
                       << "set " + setting;
    }
    spec.arguments << task.binary;
    const Outcome<std::unique_ptr<ChildProcess>> gdb = job.startInteractive(task.wrap(spec));
    if (!gdb) {
        return gdb.problem();
    }
    Outcome<std::optional<CrashReport>> report = GdbSession(task, **gdb).run();
    return job.stopRequested() ? cancellation() : report;
}

} // namespace gccai
