#include "app/cli/program_options.h"
#include "app/cli/text_table.h"
#include "core/files/file_io.h"
#include "core/lab/lab_report.h"
#include "native/jobs/ir_steps.h"
#include "native/jobs/native_job.h"
#include "native/jobs/native_json.h"
#include "native/jobs/residuals.h"

#include <QFile>

namespace gccai {
namespace {

/// Each line after its source line, and after `-` or `+` if a pass removed or added it.
QStringList numberedCode(const CodeLines& lines) {
    QStringList texts;
    for (const CodeLine& line : lines) {
        const QString number = line.sourceLine > 0 ? QString::number(line.sourceLine) : "";
        texts << number.rightJustified(4) + ' ' + " -+"[static_cast<int>(line.fate)] + line.text;
    }
    return texts;
}

QStringList columnOfCode(const MachineCode& code) {
    return QStringList{code.title} +
           (code.problem.isEmpty() ? numberedCode(code.lines) : code.problem.split('\n'));
}

QByteArray sideBySide(const MachineCode& left, const std::optional<MachineCode>& right) {
    const QStringList own = columnOfCode(left);
    const QStringList other = right ? columnOfCode(*right) : QStringList();
    QList<QStringList> rows;
    for (qsizetype row = 0; row < std::max(own.size(), other.size()); ++row) {
        rows.append({own.value(row), other.value(row)});
    }
    return textTable(rows);
}

QByteArray passesText(const NativeBuild& build) {
    QStringList lines;
    for (int place = 0; place < std::ssize(build.steps); ++place) {
        const IrStep& step = build.steps[place];
        lines << nameOfStep(step) + ": " + (step.changed ? purposeOfStep(step) : "No change.");
        lines += step.changed ? numberedCode(changesOfStep(build.steps, place)) : QStringList();
    }
    return lines.join('\n').toUtf8() + '\n';
}

QByteArray imageMapText(const NativeBuild& build) {
    QList<QStringList> rows{{"Offset", "Size", "Part", "Value", "Meaning"}};
    for (const MapEntry& entry : build.map) {
        rows.append({QString::number(entry.offset, 16), QString::number(entry.size),
                     QString(2 * qsizetype{entry.depth}, ' ') + entry.name,
                     entry.valueIn(build.image), entry.meaning});
    }
    return textTable(rows, {0, 1});
}

class NativeCommand : public ProgramCommand {
public:
    explicit NativeCommand(CLI::App& parent)
        : ProgramCommand(parent, "native",
                         "Show what selfcc makes of a C function, for any target") {
        CLI::App& parser = options();
        addText(parser, "--function", request_.function, "The function [main]")->type_name("NAME");
        addText(parser, "--file", request_.file, "Its source, if several files define it")
            ->type_name("FILE");
        addText(parser, "--target", request_.target, "[this machine]")->type_name("TRIPLE");
        addText(parser, "--way", request_.way, "release, debug, profile or bare")->type_name("WAY");
        parser.add_option("--level", level_, "0 or 2")->check(CLI::IsMember({0, 2}));
        addText(parser, "--beside", request_.beside, "Also show another target's code, or gcc's")
            ->type_name("TRIPLE");
        addList(parser, "--without", request_.without, "Optimisations to leave out", ',')
            ->type_name("PASS,...");
        CLI::Option* specialises =
            addText(parser, "--specialise", special_.staticArguments,
                    "Show the function beside its residual for these static arguments")
                ->type_name("all|1,3")
                ->each([this](const std::string& /*positions*/) { specialises_ = true; })
                ->excludes("--beside");
        parser.add_option("--residual", special_.number, "Which, if there are several [1]")
            ->needs(specialises);
        CLI::Option* times =
            parser.add_flag("--time", times_, "Compare the two programs in the Lab instead")
                ->needs(specialises);
        addText(parser, "--benchmark-cmd", special_.workload, "What to time, with {binary}")
            ->type_name("COMMAND")
            ->needs(specialises);
        parser.add_flag("--passes", showsPasses_, "Show the IR through each pass instead");
        parser.add_flag("--map", showsMap_, "Show the map of the image instead");
        parser.add_flag("--run", runs_, "Run it instead")->excludes(times);
        addText(parser, "-o,--output", output_, "Save the executable")->type_name("FILE");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<Program> chosen = program(invocation);
        if (!chosen) {
            return chosen.problem();
        }
        resolveGiven({&request_.file, &output_});
        if (!request_.file.isEmpty() && !QFile::exists(request_.file)) {
            return failure("There is no file " + request_.file + '.');
        }
        request_.program = *chosen;
        request_.level = QString("-O%1").arg(level_);
        special_.native = request_;
        const Outcome<NativeBuild> original = runNative(request_, invocation.job);
        const Outcome<NativeBuild> build = original && specialises_
                                               ? buildResidual(special_, *original, invocation.job)
                                               : original;
        const Outcome<> saved = build ? save(*build) : build.problem();
        if (!saved) {
            return saved.problem();
        }
        std::ranges::for_each(build->notes, tell);
        Answer answer{.text = (showsPasses_ ? passesText(*build) : "") +
                              (showsMap_ ? imageMapText(*build) : ""),
                      .json = *original};
        if (specialises_) {
            answer.json["residual"] = *build;
        }
        if (times_) {
            return withTimes(answer, *original, *build, invocation.job);
        }
        if (!runs_ && answer.text.isEmpty()) {
            answer.text = sideBySide(original->code, specialises_ ? build->code : original->beside);
        }
        return runs_ ? withRun(answer, *build, invocation.job) : answer;
    }

private:
    Outcome<Answer> withTimes(Answer answer, const NativeBuild& original,
                              const NativeBuild& residual, JobContext& job) const {
        const Outcome<Experiment> timed = timeResidual(special_, original, residual, job);
        if (!timed) {
            return timed.problem();
        }
        std::ranges::for_each(timed->notes, tell);
        answer.text += describeGain(*timed).toUtf8() + '\n';
        answer.json["lab"] = experimentAsJson(*timed);
        answer.checkHeld = timed->faults.isEmpty();
        return answer;
    }

    static Outcome<Answer> withRun(Answer answer, const NativeBuild& build, JobContext& job) {
        const Outcome<NativeRun> ran = runProgram(build, job);
        if (!ran) {
            return ran.problem();
        }
        tell(ran->ending);
        answer.text += ran->output.toUtf8();
        answer.json["run"] = {{"output", ran->output}, {"ending", ran->ending}};
        answer.checkHeld = ran->succeeded;
        return answer;
    }

    [[nodiscard]] Outcome<> save(const NativeBuild& build) const {
        return output_.isEmpty() ? Done{} : saveProgram(build, output_);
    }

    NativeRequest request_;
    ResidualRequest special_;
    bool specialises_ = false;
    bool times_ = false;
    int level_ = 2;
    QString output_;
    bool showsPasses_ = false;
    bool showsMap_ = false;
    bool runs_ = false;
};

} // namespace

void addNativeCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<NativeCommand>(parent));
}

} // namespace gccai
