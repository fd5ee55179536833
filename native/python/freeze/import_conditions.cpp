#include "native/python/freeze/import_conditions.h"

#include "native/python/syntax/walk.h"

namespace gccai::freeze {
namespace {

using python::Expression;
using python::Statement;

bool isCallOf(const Expression& call, const QString& name) {
    return call.kind == Expression::Kind::Call && call.parts[0]->name == name;
}

bool isMainGuard(const Expression& test) {
    return test.kind == Expression::Kind::Compare && test.parts[0]->name == "__name__" &&
           test.comparisons[0] == python::Operator::Equal && test.parts[1]->text == U"__main__";
}

} // namespace

QSet<const Statement*> conditionalStatementsOf(const python::Module& module) {
    QSet<const Statement*> conditional;
    const python::Walk marker{.onStatement =
                                  [&conditional](const Statement& statement) {
                                      const bool isNew = !conditional.contains(&statement);
                                      conditional.insert(&statement);
                                      return isNew;
                                  },
                              .entersFunctions = true};
    for (const Statement& statement : module.statements) {
        if ((statement.kind == Statement::Kind::If && !isMainGuard(*statement.value)) ||
            (statement.kind == Statement::Kind::With && isCallOf(*statement.value, "suppress"))) {
            marker.over(statement.body);
        }
        marker.over(statement.otherwise);
        for (const python::Clause& clause : statement.clauses) {
            marker.over(clause.body);
        }
    }
    return conditional;
}

std::vector<DynamicImport> dynamicImportsOf(const python::Module& module) {
    std::vector<DynamicImport> imports;
    for (const Expression& call : module.expressions) {
        if ((isCallOf(call, "import_module") || isCallOf(call, "__import__")) &&
            call.parts.size() > 1) {
            const Expression& name = *call.parts[1];
            const bool isPlain = name.kind == Expression::Kind::String;
            imports.push_back(
                {call.at, isPlain ? QString::fromStdU32String(name.text) : QString()});
        }
    }
    return imports;
}

} // namespace gccai::freeze
