#include "native/python/typed/typed_translation.h"

#include "native/python/syntax/walk.h"
#include "native/python/typed/program_writer.h"
#include "native/python/typed/subset.h"

namespace gccai::python {
namespace {

void listTypes(const Module& module, const ProgramWriter& writer,
               std::vector<InferredType>& types) {
    const Inference& inference = writer.inference;
    const auto add = [&](const Scope& scope, Position at, const QString& name, const Type& type,
                         Held held) {
        types.push_back({writer.originOf(module, at.line), scope.qualifiedName, name,
                         type.spelled(), cType(held)});
    };
    std::unordered_set<const Variable*> listed;
    const auto addVariables = [&](const Expression* target) {
        Walk{.onExpression = [&](const Expression& part) {
            if (part.variable && !part.name.startsWith('.') &&
                inference.references.of(part).variable && listed.insert(part.variable).second) {
                add(*part.variable->scope, part.at, part.name, inference.of(*part.variable),
                    writer.layout.heldAs(*part.variable));
            }
            return part.kind != Expression::Kind::Attribute &&
                   part.kind != Expression::Kind::Subscript;
        }}.over(target);
    };
    Walk{.onStatement =
             [&](const Statement& statement) {
                 if (statement.kind == Statement::Kind::Def) {
                     const Function& function = *statement.function;
                     std::ranges::for_each(function.parameters, addVariables, &Parameter::name);
                     add(*function.scope, function.at, "return", inference.returnedBy(function),
                         writer.layout.resultHeldAs(function));
                 } else if (statement.kind == Statement::Kind::Class) {
                     for (const auto& [name, type] :
                          inference.hierarchy.of(statement).fields.asKeyValueRange()) {
                         add(*statement.function->scope, statement.at, name, type, Held::Value);
                     }
                 } else if (statement.module.isEmpty()) {
                     std::ranges::for_each(statement.targets, addVariables);
                 }
                 return true;
             },
         .entersFunctions = true}
        .over(module.top.body);
}

} // namespace

Translation translateTyped(Program& program) {
    Translation translation = {.refusals = findUnsupportedForms(program)};
    const Inference inference(program, translation.refusals);
    ProgramWriter writer(program, inference, translation);
    writer.write();
    program.putInOrder(translation.refusals);
    program.putInOrder(translation.cautions);
    if (!translation.refusals.empty()) {
        return {.refusals = translation.refusals};
    }
    for (const auto& module : program.modules) {
        listTypes(*module, writer, translation.types);
    }
    return translation;
}

} // namespace gccai::python
