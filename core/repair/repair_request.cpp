#include "core/repair/repair_request.h"

#include "core/git/git_state.h"

#include <QFileInfo>
#include <QVariant>

namespace gccai {

Outcome<> RepairRequest::check() const {
    for (const QString& file : {tests.expectedOutputFile, tests.inputFile}) {
        if (!file.isEmpty() && !QFileInfo(file).isFile()) {
            return failure(file + " is not a file.");
        }
    }
    if (maxAttempts < 1 || maxAttempts > 50 || candidates < 1 || candidates > 20) {
        return failure("Attempts number from 1 to 50, and candidates from 1 to 20.");
    }
    const auto isWithinADay = [](double seconds) { return seconds >= 0 && seconds <= 86'400; };
    if (!isWithinADay(tests.timeLimitSeconds) || !isWithinADay(model.timeLimitSeconds)) {
        return failure("A time limit is a number of seconds, up to a day.");
    }
    if (commits && !applies) {
        return failure("--commit needs --apply.");
    }
    if (commits && workTreeOf(program.home()).isEmpty()) {
        return failure(program.home() +
                       " is not in a git work tree, so nothing could be committed.");
    }
    if (modelUse == ModelUse::Always || (optimizes && modelUse != ModelUse::Never)) {
        if (const Outcome<ModelRequest> request = composeRequest(model, {}); !request) {
            return request.problem();
        }
    }
    return Done{};
}

QString RepairRequest::caution() const {
    if (tests.huntsCrashes && !tests.command.isEmpty()) {
        return "GDB applies to direct runs only. With a test command, only its exit status and "
               "output are used.";
    }
    if (tests.isEmpty() && !optimizes &&
        !(tests.arguments.isEmpty() && tests.inputFile.isEmpty())) {
        return "The program is not run, so its arguments and input are unused. Add --self-correct "
               "or --expect-output.";
    }
    return {};
}

QString RepairRequest::commandLine() const {
    QStringList words = focus.isEmpty() ? QStringList() : QStringList{focus};
    const auto addFlag = [&words](const char* option, bool isSet) {
        words += isSet ? QStringList{option} : QStringList();
    };
    const auto addValue = [&words](const char* option, const QVariant& value,
                                   const QVariant& usual = QString()) {
        words += value != usual ? QStringList{option, value.toString()} : QStringList();
    };
    const RepairRequest usual;
    addFlag("--warnings", repairsWarnings);
    addFlag("--no-analyzer", !usesAnalyzer);
    addFlag("--optimize", optimizes);
    addFlag("--self-correct", tests.huntsCrashes);
    addValue("--test-cmd", tests.command);
    addValue("--expect-output", tests.expectedOutputFile);
    addValue("--program-input", tests.inputFile);
    for (const QString& argument : tests.arguments) {
        words << "--program-arg" << argument;
    }
    addValue("--timeout", tests.timeLimitSeconds, usual.tests.timeLimitSeconds);
    addFlag("--fix-its-only", fixItsOnly);
    addValue("--candidates", candidates, usual.candidates);
    addFlag("--offline", modelUse == ModelUse::Never);
    addFlag("--ask-model", modelUse == ModelUse::Always);
    if (modelUse != ModelUse::Never) {
        addValue("--provider", providerNames().at(static_cast<int>(model.provider)),
                 model.url.isEmpty() ? "gemini" : "chat");
        addValue("--model", model.name);
        addValue("--model-url", model.url);
        addValue("--model-timeout", model.timeLimitSeconds, usual.model.timeLimitSeconds);
        addValue("--model-tokens", model.mostTokens, usual.model.mostTokens);
        addValue("--max-attempts", maxAttempts, usual.maxAttempts);
    }
    addFlag("--apply", applies);
    addFlag("--commit", commits);
    addValue("--journal", journal);
    return program.commandLine(repairRunKind, words);
}

} // namespace gccai
