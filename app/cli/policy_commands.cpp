#include "app/cli/build_options.h"
#include "app/cli/text_table.h"
#include "core/policy/gate_survey.h"
#include "core/tune/tune_report.h"

namespace gccai {
namespace {

class ListPassesCommand : public BuildingCommand {
public:
    explicit ListPassesCommand(CLI::App& parent)
        : BuildingCommand(parent, "list-passes",
                          "List the passes that a policy may disable, and how often each ran") {
        options().add_flag("--all", listsAll_,
                           "List also those that did not run, or may not be disabled");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<BuildRecipe> chosen = recipe(invocation);
        const Outcome<GateReport> report =
            chosen ? surveyGates(*chosen, {}, {}, invocation.job) : chosen.problem();
        if (!report) {
            return report.problem();
        }
        QList<QStringList> rows{{"Pass", "Number", "Runs", "May be disabled"}};
        Json passes = Json::array();
        for (const policy::PassInfo& pass : report->passes) {
            const QString name = QString::fromStdString(pass.dumpName);
            const qint64 runs = report->runs[name];
            if (listsAll_ || (runs > 0 && (pass.allowed || chosen->allowUnsafePasses))) {
                rows.append({name, QString::number(pass.number), QString::number(runs),
                             pass.allowed ? "yes" : "no"});
                passes.push_back({{"name", name},
                                  {"pass_name", pass.name},
                                  {"static_pass_number", pass.number},
                                  {"runs", runs},
                                  {"allowed", pass.allowed},
                                  {"per_function", pass.perFunction}});
            }
        }
        return Answer{.text = textTable(rows, {1, 2}), .json = {{"passes", passes}}};
    }

private:
    bool listsAll_ = false;
};

class AuditCommand : public BuildingCommand {
public:
    explicit AuditCommand(CLI::App& parent)
        : BuildingCommand(parent, "audit", "Build under a policy, and say what each rule did") {
        addText(options(), "--policy", file_, "The policy")->type_name("FILE")->required();
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<BuildRecipe> chosen = recipe(invocation);
        const Outcome<QString> text = chosen ? readPolicyFile(file_) : chosen.problem();
        const Outcome<GateReport> report =
            text ? surveyGates(*chosen, *text, file_, invocation.job) : text.problem();
        const Outcome<EarlierPolicy> tuned =
            report ? readEarlierPolicy(*text, file_, ProgramMap(*report)) : report.problem();
        if (!tuned) {
            return tuned.problem();
        }
        QList<QStringList> rows{{"Line", "Evaluated", "Fired", "Rule", "Functions"}};
        Json rules = Json::array();
        for (const CheckedPolicy::Rule& checked :
             checkPolicy(*text, report->passes, chosen->allowUnsafePasses).rules) {
            const RuleAudit audit = report->rules[checked.rule.line];
            QStringList symbols = audit.symbols.values();
            symbols.sort();
            rows.append(
                {QString::number(checked.rule.line), QString::number(audit.evaluated),
                 QString::number(audit.fired), QString::fromStdString(checked.rule.text),
                 symbols.mid(0, 4).join(' ') +
                     (symbols.size() > 4 ? QString(" and %1 more").arg(symbols.size() - 4) : "")});
            rules.push_back({{"line", checked.rule.line},
                             {"rule", checked.rule.text},
                             {"passes", checked.passes},
                             {"evaluated", audit.evaluated},
                             {"fired", audit.fired},
                             {"stale", std::ranges::count(tuned->stale, checked.rule.line,
                                                          &StaleRule::line) > 0},
                             {"symbols", symbols}});
        }
        const QString stale =
            tuned->stale.empty() ? QString() : '\n' + describeStaleRules(tuned->stale) + '\n';
        return Answer{.text = textTable(rows, {0, 1, 2}) + stale.toUtf8(),
                      .json = {{"rules", rules}}};
    }

private:
    QString file_;
};

} // namespace

void addPolicyCommands(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<ListPassesCommand>(parent));
    commands.push_back(std::make_unique<AuditCommand>(parent));
}

} // namespace gccai
