#include "core/ir/function_lookup.h"

#include <QSet>

namespace gccai {
namespace {

bool answersTo(const FunctionRecord& function, QStringView name) {
    if (name.startsWith(function.unitLabel + ':')) {
        name = name.sliced(function.unitLabel.size() + 1);
    }
    return function.symbol == name || function.signature == name || function.name == name ||
           function.signature.startsWith(name.toString() + '(');
}

} // namespace

Outcome<const FunctionRecord*> findFunction(const FunctionRows& rows, const QString& name) {
    FunctionRows found;
    QStringList spellings;
    QSet<std::pair<QString, QString>> definitions; // A header's function recurs in many units.
    for (const FunctionRecord* function : rows) {
        if (answersTo(*function, name) &&
            !definitions.contains({function->file, function->symbol})) {
            definitions.insert({function->file, function->symbol});
            found.push_back(function);
            spellings.append(function->unitLabel + ':' + function->signature);
        }
    }
    if (found.empty()) {
        return failure(QString("GCC compiled no function called %1.").arg(name));
    }
    if (found.size() > 1) {
        return failure(QString("%1 names several functions. Choose one of:\n  %2")
                           .arg(name, spellings.mid(0, 20).join("\n  ")));
    }
    return found.front();
}

} // namespace gccai
