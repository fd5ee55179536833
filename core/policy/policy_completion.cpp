#include "core/policy/policy_completion.h"

#include <QRegularExpression>

namespace gccai {
namespace {

constexpr qsizetype mostCompletions = 200;

QStringList passNames(const PassCatalog& passes) {
    QStringList names;
    for (const policy::PassInfo& pass : passes) {
        if (pass.allowed) {
            names << QString::fromStdString(pass.name) << QString::fromStdString(pass.dumpName);
        }
    }
    names.removeIf([](const QString& name) { return name.contains(' '); });
    return names;
}

QStringList conditionStarts() {
    QStringList names{"function==\""};
    for (const Feature& feature : featureTable) {
        names.append(QString::fromUtf8(feature.key));
    }
    return names;
}

QStringList functionNames(const FunctionRows& functions) {
    QStringList names;
    for (const FunctionRecord* function : functions) {
        if (!function->inSystemHeader && !function->name.contains('"')) {
            names.append(function->name + '"');
        }
    }
    return names;
}

} // namespace

Completions completePolicyLine(const QString& before, const PassCatalog& passes,
                               const FunctionRows& functions) {
    const std::vector<std::pair<const char*, std::function<QStringList()>>> places{
        {R"((?:^|\s)#.*()$)", [] { return QStringList(); }},
        {R"(^\s*(\w*)$)", [] { return QStringList{"disable_pass="}; }},
        {R"(^\s*disable_pass\s*=\s*([\w-]*)$)", [&] { return passNames(passes); }},
        {R"(function\s*[=!]=\s*"([^"]*)$)", [&] { return functionNames(functions); }},
        {R"((?:\sif\s|&&)\s*(\w*)$)", conditionStarts}};
    for (const auto& [pattern, wordsFor] : places) {
        if (const QRegularExpressionMatch match = QRegularExpression(pattern).match(before);
            match.hasMatch()) {
            Completions found{.typed = match.captured(1), .words = wordsFor()};
            found.words.removeIf(
                [&found](const QString& word) { return !word.startsWith(found.typed); });
            found.words.sort();
            found.words.removeDuplicates();
            found.words = found.words.mid(0, mostCompletions);
            return found;
        }
    }
    return {};
}

} // namespace gccai
