#include "app/cli/python_options.h"
#include "app/cli/text_table.h"
#include "native/jobs/ir_steps.h"
#include "native/jobs/native_json.h"
#include "native/python/jobs/python_json.h"
#include "native/python/jobs/python_listing.h"

namespace gccai {
namespace {

/// Routes that have the same to say share a section.
QString reasonsText(const PythonPlan& plan) {
    QStringList sections;
    QList<QStringList> titles;
    for (const RouteVerdict& verdict : plan.routes) {
        const QString section =
            spellEach(verdict.refusals, "error") + spellEach(verdict.cautions, "caution");
        if (!section.isEmpty() && !sections.contains(section)) {
            sections << section;
            titles << QStringList();
        }
        if (!section.isEmpty()) {
            titles[sections.indexOf(section)] << titleOf(verdict.route);
        }
    }
    QString text;
    for (qsizetype index = 0; index < sections.size(); ++index) {
        text += '\n' + titles[index].join(", ") + ":\n" + sections[index];
    }
    return text;
}

QByteArray planText(const PythonPlan& plan) {
    QList<QStringList> rows{{"Route", "Command", "Takes it", "The result"}};
    for (const RouteVerdict& verdict : plan.routes) {
        rows.append({titleOf(verdict.route), "py " + verbOf(verdict.route).join(' '),
                     verdict.answer(), verdict.canTake() ? needsOf(verdict.route) : ""});
    }
    const QString heading =
        QString("%1 for %2, with %3\n\n")
            .arg(plan.sources.front().path, plan.target,
                 plan.interpreter.isEmpty() ? "no interpreter" : plan.interpreter);
    return heading.toUtf8() + textTable(rows) + reasonsText(plan).toUtf8();
}

class PythonPlanCommand : public PythonCommand {
public:
    explicit PythonPlanCommand(CLI::App& parent)
        : PythonCommand(parent, "plan", "Say which routes can take a program, and why not") {
        addTargetOption();
        addPythonOption();
        options().add_flag("--types", showsTypes_, "Also list the inferred types");
        addText(options(), "-o,--output", output_, "Also write the plan there, as JSON")
            ->type_name("OUT");
        addBundleOptions();
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<PythonPlan> plan = planPython(request(), invocation.job);
        if (!plan) {
            return plan.problem();
        }
        Answer answer{.text = planText(*plan),
                      .json = planAsJson(*plan),
                      .checkHeld = !plan->openRoutes().empty()};
        if (showsTypes_ && !plan->types.empty()) {
            answer.text += '\n' + textTable(plan->typeTable());
        }
        if (options().count("--output") == 0) {
            return answer;
        }
        const Outcome<> allowed =
            checkOutput(output_, OutputForm::Plan, answer.json.at("sources").get<QStringList>());
        const Outcome<WrittenFile> file =
            allowed ? writeOutput(output_, OutputForm::Plan, toIndentedJson(answer.json))
                    : allowed.problem();
        return file ? Outcome(answer) : file.problem();
    }

private:
    bool showsTypes_ = false;
    QString output_;
};

QByteArray linkedCodeText(const QString& title, const CodeLines& lines) {
    QString text = title + '\n';
    for (const CodeLine& line : lines) {
        const QString number = line.sourceLine > 0 ? QString::number(line.sourceLine) : "";
        text += number.rightJustified(4) + "  " + line.text + '\n';
    }
    return text.toUtf8();
}

class PythonShowCommand : public PythonCommand {
public:
    explicit PythonShowCommand(CLI::App& parent)
        : PythonCommand(parent, "show",
                        "Show a function as C, IR and machine code, with their Python lines") {
        addText(options(), "--function", function_, "[main, or the first]")->type_name("NAME");
        addRouteOptions();
        addTargetOption();
        addPythonOption();
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        return withCode(invocation.job, [&](const PythonCode& code) -> Outcome<Answer> {
            const Outcome<PythonListing> listing =
                listPython(std::make_shared<PythonCode>(code), function_, invocation.job);
            if (!listing) {
                return listing.problem();
            }
            const QStringList names = functionNamesOf(code);
            const MachineCode ir = optimisedIrOf(*listing->build);
            const CodeLines cLines = listing->cCode();
            const CodeLines irLines = listing->withPythonLines(ir.lines);
            const CodeLines machineLines = listing->withPythonLines(listing->build->code.lines);
            return Answer{.text = linkedCodeText(names[listing->function] + " in C", cLines) +
                                  '\n' + linkedCodeText(ir.title, irLines) + '\n' +
                                  linkedCodeText(listing->build->code.title, machineLines),
                          .json = {{"target", code.target},
                                   {"functions", names},
                                   {"function", names[listing->function]},
                                   {"symbol", listing->build->function.name},
                                   {"c", cLines},
                                   {"ir", irLines},
                                   {"code", machineLines}}};
        });
    }

private:
    QString function_;
};

} // namespace

void addPythonPlanCommands(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<PythonPlanCommand>(parent));
    commands.push_back(std::make_unique<PythonShowCommand>(parent));
}

} // namespace gccai
