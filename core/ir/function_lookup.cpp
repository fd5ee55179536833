#include "core/ir/function_lookup.h"

#include "plugin/policy/matching.h"
#include "plugin/policy/spelling.h"

#include <QSet>

namespace gccai {
namespace {

constexpr qsizetype mostChoices = 20;
constexpr qsizetype mostSuggestions = 5;
constexpr qsizetype longestComparedName = 80;

bool isExactly(const FunctionRecord& function, const QString& name) {
    // A lambda's signature starts with that of the function around it.
    const bool isLocal = function.signature.indexOf(")::", name.size()) >= 0;
    return function.symbol == name || function.signature == name || function.name == name ||
           function.name.startsWith(name + '<') ||
           (function.signature.startsWith(name + '(') && !isLocal);
}

std::vector<std::string> policyNamesOf(const FunctionRecord& function) {
    return policy::namesOf(function.name.toStdString(), function.symbol.toStdString());
}

bool isKnownAs(const FunctionRecord& function, const QString& name) {
    // Calls name a constructor by an alias, which has the same signature.
    return std::ranges::count(policyNamesOf(function), readableName(name).toStdString()) > 0;
}

/// The nearest first.
QStringList namesLike(const FunctionRows& rows, const QString& name) {
    const std::string wanted = name.left(longestComparedName).toStdString();
    QList<std::pair<std::size_t, QString>> near;
    for (const FunctionRecord* function : rows) {
        for (const std::string& known : policyNamesOf(*function)) {
            const QString text = QString::fromStdString(known);
            if (text.size() > longestComparedName || text.startsWith("_Z") || text.contains('(')) {
                continue;
            }
            const std::size_t distance = policy::editDistance(wanted, known);
            if (distance <= std::max<std::size_t>(2, wanted.size() / 3) ||
                (name.size() > 2 && text.contains(name, Qt::CaseInsensitive))) {
                near.append({distance, text});
            }
        }
    }
    std::ranges::sort(near);
    QStringList names;
    std::ranges::transform(near, std::back_inserter(names),
                           &std::pair<std::size_t, QString>::second);
    names.removeDuplicates();
    return names.mid(0, mostSuggestions);
}

/// Destructors come in kinds that share a signature.
QStringList choicesAmong(const FunctionRows& found) {
    QStringList choices;
    for (const FunctionRecord* function : found) {
        const bool isShared = std::ranges::any_of(found, [function](const FunctionRecord* other) {
            return other->signature == function->signature && other->symbol != function->symbol;
        });
        choices << function->unitLabel + ':' + (isShared ? function->symbol : function->signature);
        if (choices.size() == mostChoices) {
            break;
        }
    }
    return choices;
}

} // namespace

FunctionRows functionsCalled(const FunctionRows& rows, const QString& name) {
    FunctionRows found;
    QSet<std::pair<QString, QString>> definitions;
    for (const auto answersTo : {isExactly, isKnownAs}) {
        for (const FunctionRecord* function : rows) {
            const qsizetype unit = function->unitLabel.size();
            const bool namesUnit = name.startsWith(function->unitLabel + ':');
            if (answersTo(*function, namesUnit ? name.mid(unit + 1) : name) &&
                !definitions.contains({function->file, function->symbol})) {
                definitions.insert({function->file, function->symbol});
                found.push_back(function);
            }
        }
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

Outcome<const FunctionRecord*> findFunction(const FunctionRows& rows, const QString& name) {
    const FunctionRows found = functionsCalled(rows, name);
    if (found.empty()) {
        const QStringList near = namesLike(rows, name);
        return failure(QString("GCC compiled no function called %1.").arg(name) +
                       (near.isEmpty() ? "" : " Did you mean " + near.join(", ") + '?'));
    }
    if (found.size() > 1) {
        return failure(QString("%1 names several functions. Choose one of:\n  %2")
                           .arg(name, choicesAmong(found).join("\n  ")));
    }
    return found.front();
}

QString originOfSymbol(const QString& symbol) {
    return QString::fromUtf8(policy::originOf(symbol.toStdString()));
}

QString readableName(const QString& symbol) {
    const std::string signature = policy::demangled(symbol.toStdString());
    return signature.empty() ? symbol : QString::fromStdString(signature);
}

} // namespace gccai
