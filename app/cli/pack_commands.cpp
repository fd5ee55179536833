#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/jobs/terminal.h"
#include "core/pack/pack_job.h"
#include "core/pack/repeat_job.h"
#include "core/pack/unpack_job.h"

namespace gccai {
namespace {

/// A message may quote a pack, whose words must not steer the terminal.
Problem printableProblem(Problem problem) {
    problem.message = printableLines(problem.message.split('\n'));
    return problem;
}

class PackCommand : public Command {
public:
    explicit PackCommand(CLI::App& parent)
        : Command(parent, "pack", "Put a run, and all that repeating it needs, into one file") {
        addText(options(), "run", request_.run, "The run's folder")->type_name("RUN")->required();
        addText(options(), "-o,--out", request_.output, "The pack, named *.gccai-run")
            ->type_name("FILE")
            ->required();
        addList(options(), "--with", request_.added,
                "One more file or folder to bring; may be repeated")
            ->type_name("PATH");
        options().add_flag("--accept-newer", request_.acceptsNewer,
                           "Take files that were saved after the run, if it has no digest of them");
        options().add_flag("--trust", request_.trustsRun,
                           "Run the compiler for a run that itself came in a pack");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<pack::PackResult> result = pack::packRun(request_, invocation.job);
        if (!result) {
            return printableProblem(result.problem());
        }
        return Answer{.text = textTable(result->table(), {1}) + '\n' + result->summary().toUtf8() +
                              '\n',
                      .json = {{"file", result->file},
                               {"sha256", result->sha256},
                               {"bytes", result->bytes},
                               {"manifest", pack::manifestAsJson(result->manifest)}}};
    }

private:
    pack::PackRequest request_;
};

class UnpackCommand : public Command {
public:
    explicit UnpackCommand(CLI::App& parent)
        : Command(parent, "unpack", "Check a packed run and lay it out; nothing of it is run") {
        addText(options(), "file", file_, "The pack")->type_name("FILE")->required();
        addText(options(), "-o,--out", folder_,
                "A new or empty folder [in ~/.local/share/gcc-ai/packs]")
            ->type_name("DIR");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<pack::UnpackedFolder> unpacked =
            pack::unpackRun(file_, folder_, invocation.job);
        if (!unpacked) {
            return printableProblem(unpacked.problem());
        }
        const pack::Manifest& manifest = unpacked->manifest;
        QStringList lines{QString("Checked and unpacked %1 of a run of %2. Nothing was run.")
                              .arg(counted(std::ssize(manifest.files), "file"), manifest.kind)};
        for (const QString& note : manifest.notes) {
            lines << "The pack says: " + note;
        }
        lines << "See it with:    " + joinWords({"gcc-ai-workbench", unpacked->directory})
              << "Repeat it with: " + joinWords({"gcc-ai", "repeat", unpacked->directory});
        return Answer{.text = printableLines(lines).toUtf8() + '\n',
                      .json = {{"folder", unpacked->directory},
                               {"project", unpacked->project()},
                               {"workspace", unpacked->workspace().directory()},
                               {"run", unpacked->run()},
                               {"manifest", pack::manifestAsJson(manifest)}}};
    }

private:
    QString file_;
    QString folder_;
};

Outcome<> askAtTheTerminal(const JobContext& job) {
    if (!standardInputIsTerminal()) {
        return failure("Nothing was run. This run came in a pack: read the above, and then answer "
                       "at a terminal, or add --trust.");
    }
    std::fputs("Run this? [y/N] ", stderr);
    while (!waitForStandardInput(std::chrono::milliseconds(100))) {
        if (job.stopRequested()) {
            return cancellation();
        }
    }
    std::string line;
    std::getline(std::cin, line);
    const QString answer = QString::fromStdString(line).trimmed().toLower();
    return answer == "y" || answer == "yes" ? Outcome<>(Done{}) : failure("Nothing was run.");
}

class RepeatCommand : public Command {
public:
    explicit RepeatCommand(CLI::App& parent)
        : Command(parent, "repeat", "Make a run again, and say whether it agrees with its record") {
        addText(options(), "run", path_, "A run's folder, a pack, or an unpacked folder")
            ->type_name("RUN|FILE")
            ->required();
        addText(options(), "--out", folder_, "Where a pack is unpacked [as for unpack]")
            ->type_name("DIR");
        addText(options(), "--compiler", compiler_, "The GCC to use [the recorded one, by name]")
            ->type_name("CC");
        options().add_flag("--trust", trusts_,
                           "Do not ask before a packed run; it is still kept in a sandbox");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<pack::RepeatResult> result = repeat(invocation.job);
        if (!result) {
            return printableProblem(result.problem());
        }
        return Answer{.text = result->summary().toUtf8() + '\n',
                      .json = pack::repeatAsJson(*result),
                      .checkHeld = result->agrees()};
    }

private:
    Outcome<pack::RepeatResult> repeat(JobContext& job) {
        if (pack::isPackFile(path_)) {
            const Outcome<pack::UnpackedFolder> unpacked = pack::unpackRun(path_, folder_, job);
            if (!unpacked) {
                return unpacked.problem();
            }
            path_ = unpacked->directory;
        } else if (!folder_.isEmpty()) {
            return failure("--out is for a pack, whose name ends in .gccai-run.");
        }
        const Outcome<pack::RepeatPlan> plan = pack::planRepeat(path_, compiler_, job);
        if (!plan) {
            return plan.problem();
        }
        tell(plan->description + '\n');
        const Outcome<> agreed = plan->isPacked() && !trusts_ ? askAtTheTerminal(job) : Done{};
        return agreed ? pack::runRepeat(*plan, job) : agreed.problem();
    }

    QString path_;
    QString folder_;
    QString compiler_;
    bool trusts_ = false;
};

} // namespace

void addPackCommands(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<PackCommand>(parent));
    commands.push_back(std::make_unique<UnpackCommand>(parent));
    commands.push_back(std::make_unique<RepeatCommand>(parent));
}

} // namespace gccai
