#include "core/report/report_wording.h"

#include "core/differential/comparison.h"
#include "core/differential/trial_inputs.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/variants/variant_builder.h"

namespace gccai {

QString describeMoment(const QDateTime& moment) {
    return moment.toUTC().toString("yyyy-MM-dd HH:mm:ss 'UTC'");
}

QString describeFlags(const Program& program) {
    return program.flags.isEmpty() ? "no added flags" : "the flags " + joinWords(program.flags);
}

QString describeBuild(const BuildRecipe& recipe) {
    if (recipe.command.isEmpty()) {
        return "The program is compiled with " + describeFlags(recipe.program) + '.';
    }
    return QString("The command “%1” builds %2 in a fresh copy of the project, with %3.")
        .arg(recipe.command, recipe.binary, describeFlags(recipe.program));
}

QString describeWorkload(const QString& command) {
    return command.isEmpty() ? "the program itself" : "the command “" + command + "”";
}

QString describeTrials(const TrialOptions& options) {
    const QString seed = QString::number(options.seed);
    const QString own =
        options.inputFiles.isEmpty() ? "" : counted(options.inputFiles.size(), "given file") + ", ";
    const QString inputs =
        options.replay ? QString("generated input %1 of seed %2").arg(*options.replay).arg(seed)
                       : QString("%1%2 and %3 from seed %4")
                             .arg(own, counted(std::ssize(edgeCaseInputs()), "edge case"),
                                  counted(options.trials, "generated input"), seed);
    QStringList compared{"exit status", "standard output"};
    compared += options.compareErrors ? QStringList{"standard error"} : QStringList();
    compared += options.compareFiles ? QStringList{"the files that they write"} : QStringList();
    const QString last = compared.takeLast();
    return QString("Both programs get the same inputs: %1. What runs is %2, and the reference has "
                   "%3 s for each input. They must agree in %4 and %5.")
        .arg(inputs, describeWorkload(options.command), QString::number(options.timeLimitSeconds),
             compared.join(", "), last);
}

} // namespace gccai
