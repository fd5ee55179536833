#include "core/policy/policy_completion.h"

#include "plugin/policy/option_list.h"
#include "plugin/schema/unit_totals.h"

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

QStringList actionStarts() {
    QStringList names;
    for (const std::string_view action : policy::actionNames) {
        names << QString::fromUtf8(action) + '=';
    }
    return names;
}

QStringList optionNames() {
    QStringList names{"--param="};
    for (const std::string_view level : policy::allowedLevels()) {
        names << QString::fromUtf8(level);
    }
    for (const std::string_view flag : policy::allowedOneWayFlags()) {
        names << QString::fromUtf8(flag);
    }
    for (const std::string_view flag : policy::allowedFlags()) {
        names << QString::fromUtf8(flag);
        names << (flag.ends_with('=') ? names.last() : "-fno-" + names.last().mid(2));
    }
    return names;
}

QStringList conditionStarts(const QString& actionName) {
    const auto action = static_cast<policy::Action>(actionStarts().indexOf(actionName + '='));
    QStringList names{"function==\""};
    for (const auto& [subject, start] :
         {std::pair(policy::Subject::Caller, "caller==\""),
          std::pair(policy::Subject::Call, "call"), std::pair(policy::Subject::Loop, "loop"),
          std::pair(policy::Subject::Line, "line")}) {
        names << (policy::canTest(action, subject) ? QStringList{start} : QStringList());
    }
    for (std::size_t index = 0; index < featureCount; ++index) {
        names.append(QString::fromUtf8(featureTable[index].key));
        if (hasTotal(index)) {
            names.append(QString::fromUtf8(totalPrefix) + names.last());
        }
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
        {R"(^\s*(\w*)$)", actionStarts},
        {R"(^\s*option\s*=\s*([\w-]*)$)", optionNames},
        {R"(^\s*(?:inline|vectorize)\s*=\s*(\w*)$)",
         [] {
             return QStringList{"always", "never"};
         }},
        {R"(^\s*disable_pass\s*=\s*([\w-]*)$)", [&] { return passNames(passes); }},
        {R"((?:function|caller)\s*[=!]=\s*"([^"]*)$)", [&] { return functionNames(functions); }},
        {R"((?:\sif\s|&&)\s*(\w*)$)",
         [&] { return conditionStarts(before.section('=', 0, 0).trimmed()); }}};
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
