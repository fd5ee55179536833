#include "core/policy/policy_check.h"

#include "core/files/file_io.h"
#include "plugin/policy/matching.h"
#include "plugin/schema/unit_totals.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

namespace gccai {

Outcome<> CheckedPolicy::verdict(const QString& file) const {
    QStringList lines;
    for (const policy::Error& error : errors) {
        lines.append(QString::fromStdString(policy::describe(error, file.toStdString())));
    }
    return lines.isEmpty() ? Outcome<>(Done{}) : failure(lines.join('\n'));
}

CheckedPolicy checkPolicy(const QString& text, const PassCatalog& passes, bool allowUnsafePasses) {
    policy::Policy parsed = policy::parsePolicy(text.toStdString());
    const auto targets =
        passes.empty() ? std::vector<std::vector<std::size_t>>(parsed.rules.size())
                       : policy::resolvePasses(parsed, passes, {.unsafePasses = allowUnsafePasses});
    CheckedPolicy checked{.errors = parsed.errors};
    for (std::size_t index = 0; index < targets.size(); ++index) {
        CheckedPolicy::Rule rule{.rule = parsed.rules[index]};
        const bool needsPasses = !passes.empty() && rule.rule.action == policy::Action::DisablePass;
        rule.canFire = !needsPasses || rule.rule.picksUnits();
        for (const std::size_t place : targets[index]) {
            rule.passes.append(QString::fromStdString(passes[place].dumpName));
            rule.canFire = rule.canFire || passes[place].perFunction;
        }
        if (!needsPasses || !rule.passes.isEmpty()) {
            checked.rules.push_back(std::move(rule));
        }
    }
    return checked;
}

Outcome<QString> readPolicyFile(const QString& path) {
    const Outcome<QString> text = readTextFile(path, policy::sizeLimit);
    return text ? Outcome(withModelsAnchored(*text, path)) : text;
}

QString withModelsAnchored(const QString& text, const QString& policyFile) {
    static const QRegularExpression relativeModel(R"((?:^|[\r\n])[ \t]*model[ \t]*=[ \t]*"(?!/))");
    const QString folder = quotedName(QFileInfo(policyFile).absolutePath()).chopped(1).mid(1) + '/';
    QString anchored;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : relativeModel.globalMatch(text)) {
        anchored += text.mid(copied, match.capturedEnd() - copied) + folder;
        copied = match.capturedEnd();
    }
    return anchored + text.mid(copied);
}

QString quotedName(QString name) {
    return '"' + name.replace('\\', R"(\\)").replace('"', R"(\")") + '"';
}

QString ruleDisabling(const QString& pass, const QString& symbol) {
    return "disable_pass=" + pass +
           (symbol.isEmpty() ? "" : " if function==" + quotedName(symbol)) + '\n';
}

Outcome<QString> policyDisabling(const QString& pass, const PassCatalog& passes,
                                 bool allowUnsafePasses) {
    const CheckedPolicy checked = checkPolicy("disable_pass=" + pass, passes, allowUnsafePasses);
    if (!checked.errors.empty()) {
        return failure(QString::fromStdString(checked.errors.front().message));
    }
    if (checked.rules.size() != 1 || !checked.rules.front().rule.conditions.empty()) {
        return failure("a pass is a name alone; put conditions in a policy file");
    }
    QString text;
    for (const QString& instance : checked.rules.front().passes) {
        text += ruleDisabling(instance);
    }
    return text;
}

std::vector<FunctionRows> functionsMatching(const CheckedPolicy& checked,
                                            const FunctionRows& functions) {
    std::vector<FunctionRows> matching(checked.rules.size());
    QHash<QString, FeatureValues> totals;
    for (const FunctionRecord* function : functions) {
        addToTotals(totals[function->unitLabel], function->features);
    }
    for (const FunctionRecord* function : functions) {
        const policy::FunctionFacts facts{
            .features = function->features,
            .names = policy::namesOf(function->name.toStdString(), function->symbol.toStdString()),
            .totals = totals[function->unitLabel]};
        for (std::size_t index = 0; index < matching.size(); ++index) {
            if (checked.rules[index].canFire && policy::matches(checked.rules[index].rule, facts)) {
                matching[index].push_back(function);
            }
        }
    }
    return matching;
}

} // namespace gccai
