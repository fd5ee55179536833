#include "app/cli/python_options.h"
#include "native/python/jobs/container.h"
#include "native/python/jobs/python_json.h"

namespace gccai {
namespace {

class PythonCompileCommand : public PythonCommand {
public:
    explicit PythonCompileCommand(CLI::App& parent)
        : PythonCommand(parent, "compile", "Compile to an executable, with selfcc",
                        "The program's main file, or a .py2cbin") {
        addText(options(), "-o,--output", output_, "The executable")->type_name("OUT")->required();
        addTargetOption();
        CLI::Option* capi = options().add_flag_callback(
            "--capi", [this] { request().route = Route::Capi; },
            "Use a CPython's objects; the result then needs that CPython");
        addPythonOption()->needs(capi);
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        if (request().route == Route::Native && isContainerFile(request().program)) {
            return compileContainer(request(), output_, invocation.job);
        }
        return withCode(invocation.job, [&](const PythonCode& code) -> Outcome<Answer> {
            const Outcome<WrittenFile> file =
                buildPython(code, output_, OutputForm::Executable, invocation.job);
            if (!file) {
                return file.problem();
            }
            Answer answer = answerWritten(*file, "for " + code.target + ". " + code.needs);
            answer.json["target"] = code.target;
            answer.json["needs"] = code.needs;
            return answer;
        });
    }

private:
    QString output_;
};

class PythonEmitCommand : public PythonCommand {
public:
    explicit PythonEmitCommand(CLI::App& parent)
        : PythonCommand(parent, "emit-c", "Write one C file that GCC, Clang and selfcc compile") {
        request().route = Route::PortableC;
        CLI::Option* output =
            addText(options(), "-o,--output", output_, "[standard output]")->type_name("OUT");
        options()
            .add_flag("--container", wraps_, "Wrap it in a .py2cbin, as that suffix of OUT does")
            ->needs(output);
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        return withCode(invocation.job, [&](const PythonCode& code) -> Outcome<Answer> {
            if (options().count("--output") == 0) {
                return Answer{.text = code.translation.code,
                              .json = {{"code", QString::fromUtf8(code.translation.code)}}};
            }
            const OutputForm form = wraps_ ? OutputForm::Container : formOf(code.route, output_);
            const Outcome<WrittenFile> file = buildPython(code, output_, form, invocation.job);
            if (!file) {
                return file.problem();
            }
            return answerWritten(*file, form == OutputForm::C
                                            ? "of C. GCC and Clang link it with -lm."
                                            : QString("that hold %1.").arg(containerHolds));
        });
    }

private:
    QString output_;
    bool wraps_ = false;
};

class PythonFreezeCommand : public PythonCommand {
public:
    explicit PythonFreezeCommand(CLI::App& parent)
        : PythonCommand(parent, "freeze", "Bundle the program with a CPython and its packages") {
        request().route = Route::Freeze;
        addText(options(), "-o,--output", output_, "A folder: new, empty or an earlier bundle")
            ->type_name("OUT")
            ->required();
        addTargetOption();
        addPythonOption();
        addBundleOptions();
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        return withBundle(invocation.job, [&](const PythonCode& /*code*/) -> Outcome<Answer> {
            const Outcome<FreezeResult> frozen =
                runFreeze(request().forFreezing(output_), invocation.job);
            if (!frozen) {
                return frozen.problem();
            }
            std::ranges::for_each(frozen->notes, tell);
            return Answer{.text = frozen->summary().toUtf8(), .json = *frozen};
        });
    }

private:
    QString output_;
};

class PythonCompareCommand : public PythonCommand {
public:
    explicit PythonCompareCommand(CLI::App& parent)
        : PythonCommand(parent, "compare",
                        "Run the result beside CPython. The program's arguments follow --") {
        addRouteOptions();
        addTargetOption();
        addPythonOption();
        addText(options(), "--compiler", compare_.compiler, "For --route c [gcc]")->type_name("CC");
        addText(options(), "--input", compare_.input, "Their standard input [none]")
            ->type_name("FILE");
        addText(options(), "--directory", compare_.directory, "Where they run [here]")
            ->type_name("DIR")
            ->check(CLI::ExistingDirectory.description(""));
        options()
            .add_option("--time-limit", compare_.seconds, "For each [60]")
            ->type_name("SECONDS")
            ->check(CLI::PositiveNumber.description(""));
        addBundleOptions();
    }

    [[nodiscard]] bool takesGccFlags() const override { return true; }

    Outcome<Answer> run(const Invocation& invocation) override {
        compare_.build = request();
        for (const QByteArray& argument : invocation.gccFlags) {
            compare_.arguments << QString::fromUtf8(argument);
        }
        if (request().route != Route::Freeze && request().bundle != FreezeRequest()) {
            return failure("The options of a bundle need --route freeze.");
        }
        if (request().route != Route::PortableC && !compare_.compiler.isEmpty()) {
            return failure("--compiler needs --route c.");
        }
        return withBundle(invocation.job, [&](const PythonCode& code) -> Outcome<Answer> {
            const Outcome<PythonComparison> both = comparePython(compare_, code, invocation.job);
            if (!both) {
                return both.problem();
            }
            return Answer{.text = both->summary().toUtf8() + '\n',
                          .json = comparisonAsJson(*both),
                          .checkHeld = both->agrees()};
        });
    }

private:
    CompareRequest compare_;
};

} // namespace

void addPythonCommands(CLI::App& parent, Commands& commands) {
    CLI::App& python = *parent.add_subcommand("py", "Turn a Python program into an executable");
    python.require_subcommand(1);
    addPythonPlanCommands(python, commands);
    commands.push_back(std::make_unique<PythonCompileCommand>(python));
    commands.push_back(std::make_unique<PythonEmitCommand>(python));
    commands.push_back(std::make_unique<PythonFreezeCommand>(python));
    commands.push_back(std::make_unique<PythonCompareCommand>(python));
    addPythonContainerCommands(python, commands);
}

} // namespace gccai
