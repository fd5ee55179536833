#include "core/repair/repair_request.h"

#include "core/files/shell_words.h"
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
    const RepairRequest usual;
    addOption(words, "--warnings", repairsWarnings, false);
    addOption(words, "--no-analyzer", !usesAnalyzer, false);
    addOption(words, "--optimize", optimizes, false);
    addOption(words, "--self-correct", tests.huntsCrashes, false);
    addOption(words, "--test-cmd", tests.command, QString());
    addOption(words, "--expect-output", tests.expectedOutputFile, QString());
    addOption(words, "--program-input", tests.inputFile, QString());
    for (const QString& argument : tests.arguments) {
        words << "--program-arg" << argument;
    }
    addOption(words, "--timeout", tests.timeLimitSeconds, usual.tests.timeLimitSeconds);
    addOption(words, "--fix-its-only", fixItsOnly, false);
    addOption(words, "--candidates", candidates, usual.candidates);
    addOption(words, "--offline", modelUse == ModelUse::Never, false);
    addOption(words, "--ask-model", modelUse == ModelUse::Always, false);
    if (modelUse != ModelUse::Never) {
        addOption(words, "--provider", providerNames().at(static_cast<int>(model.provider)),
                  model.url.isEmpty() ? "gemini" : "chat");
        addOption(words, "--model", model.name, QString());
        addOption(words, "--model-url", model.url, QString());
        addOption(words, "--model-timeout", model.timeLimitSeconds, usual.model.timeLimitSeconds);
        addOption(words, "--model-tokens", model.mostTokens, usual.model.mostTokens);
        addOption(words, "--max-attempts", maxAttempts, usual.maxAttempts);
    }
    addOption(words, "--apply", applies, false);
    addOption(words, "--commit", commits, false);
    addOption(words, "--journal", journal, QString());
    return program.commandLine(repairRunKind, words);
}

} // namespace gccai
