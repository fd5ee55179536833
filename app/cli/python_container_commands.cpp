#include "app/cli/python_options.h"
#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "native/python/jobs/container.h"

namespace gccai {
namespace {

/// Hands on a container whose checksum holds. Damage is told instead, and is a failed check.
Outcome<Answer> withContainer(const QString& path,
                              const std::function<Outcome<Answer>(const ContainerReading&)>& use) {
    const Outcome<ContainerReading> reading = readContainer(path);
    if (!reading) {
        return reading.problem();
    }
    if (!reading->damage.isEmpty()) {
        tell(reading->damage);
        return Answer{.json = {{"intact", false}, {"damage", reading->damage}}, .checkHeld = false};
    }
    Outcome<Answer> answer = use(*reading);
    if (answer) {
        answer->json["intact"] = true;
    }
    return answer;
}

class PythonVerifyCommand : public PythonCommand {
public:
    explicit PythonVerifyCommand(CLI::App& parent)
        : PythonCommand(parent, "verify", "Check a .py2cbin, and say what it holds",
                        "The container") {}

    Outcome<Answer> run(const Invocation& /*invocation*/) override {
        return withContainer(request().program, [this](const ContainerReading& reading) {
            const Container& container = reading.container;
            const QString text =
                QString("%1 is intact. It holds %2: %3, from %4.\nSHA-256 %5\n")
                    .arg(request().program, containerHolds, counted(container.code.size(), "byte"),
                         container.sources.join(", "), reading.checksum);
            return Answer{.text = text.toUtf8(),
                          .json = {{"version", containerVersion},
                                   {"holds", containerHolds},
                                   {"generator", container.generator},
                                   {"sources", container.sources},
                                   {"checksum", reading.checksum},
                                   {"code_bytes", container.code.size()},
                                   {"code_sha256", sha256(container.code)}}};
        });
    }
};

class PythonUnpackCommand : public PythonCommand {
public:
    explicit PythonUnpackCommand(CLI::App& parent)
        : PythonCommand(parent, "unpack", "Check a .py2cbin, and write its C", "The container") {
        addText(options(), "-o,--output", output_, "The C file")->type_name("OUT")->required();
    }

    Outcome<Answer> run(const Invocation& /*invocation*/) override {
        const QString path = request().program;
        return withContainer(path, [&](const ContainerReading& reading) -> Outcome<Answer> {
            const Outcome<> allowed = checkOutput(output_, OutputForm::C, {path});
            const Outcome<WrittenFile> file =
                allowed ? writeOutput(output_, OutputForm::C, reading.container.code)
                        : allowed.problem();
            return file ? Outcome(answerWritten(*file, "of C.")) : file.problem();
        });
    }

private:
    QString output_;
};

} // namespace

Outcome<Answer> compileContainer(const PythonRequest& request, const QString& output,
                                 JobContext& job) {
    return withContainer(request.program, [&](const ContainerReading& reading) -> Outcome<Answer> {
        const Outcome<> allowed = checkOutput(output, OutputForm::Executable, {request.program});
        const Outcome<QString> target =
            allowed ? resolveTarget(request.target, usualWay, job) : allowed.problem();
        const Outcome<QByteArray> image =
            target ? compileGeneratedC(reading.container.code, *target, {}, job) : target.problem();
        const Outcome<WrittenFile> file =
            image ? writeOutput(output, OutputForm::Executable, *image) : image.problem();
        if (!file) {
            return file.problem();
        }
        Answer answer = answerWritten(*file, "for " + *target + ". " + needsOf(Route::Native));
        answer.json["target"] = *target;
        answer.json["needs"] = needsOf(Route::Native);
        answer.json["route"] = nameOf(Route::Native);
        return answer;
    });
}

void addPythonContainerCommands(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<PythonVerifyCommand>(parent));
    commands.push_back(std::make_unique<PythonUnpackCommand>(parent));
}

} // namespace gccai
