#include "core/search/declaration_edits.h"
#include "core/search/name_use.h"
#include "core/search/proposers.h"

namespace gccai {
namespace {

/// Before the function's first statement, where every edition of C allows it.
ByteEdit declareAtTop(const Site& site, Span body, const QByteArray& declaration) {
    return site.lineAfter(body.first, declaration + ';', body.first + 1);
}

/// A declaration of the name exists, but too late, in an inner block, or in another function.
void bringIntoScope(Site& site, const Declaration& existing, const std::vector<int>& uses) {
    const Source& code = site.code;
    const int use = uses.front();
    const Span body = functionBodyAt(code, use);
    const QByteArray declaration = plainTypeOf(code, existing) + ' ' +
                                   code.text(existing.declarator.first, existing.declarator.last);
    const bool needsItsValue = accessAt(code, use) != Access::Write;
    const QString moved = QString("move the declaration of %1 up").arg(inQuotes(code[use].bytes()));
    const ByteEdits removal = undeclare(site, existing);
    if (body.holds(existing.token) && existing.token > use && existing.isInitialised()) {
        const QByteArray whole = code.text(existing.type.first, existing.type.last) + ' ' +
                                 code.text(existing.declarator.first, existing.last);
        const bool isCounter = code[code.enclosing(existing.token)].is("(");
        site.propose(isCounter ? 4.0 : 1.3,
                     {removeDeclaration(site, existing), declareAtTop(site, body, whole)}, moved);
    }
    if (body.holds(existing.token) && !removal.empty()) {
        site.propose(needsItsValue || existing.token > use ? 1.2 : 1.7,
                     ByteEdits{declareAtTop(site, body, declaration)} + removal, moved);
    } else if (!body.isEmpty() && !needsItsValue && !declaration.contains("[]")) {
        site.propose(uses.size() > 1 ? 1.7 : 3.2, {declareAtTop(site, body, declaration)},
                     "declare " + inQuotes(declaration));
    } else if (existing.kind == Declaration::Kind::Variable && !body.holds(existing.token)) {
        const int first = topLevelAt(code, std::min(use, existing.token)).first;
        const bool keepsValue = removal.empty() || functionBodyAt(code, existing.token).isEmpty() ||
                                code[existing.type.first].is("const");
        const QByteArray global = keepsValue
                                      ? code.text(existing.type.first, existing.type.last) + ' ' +
                                            code.text(existing.declarator.first, existing.last)
                                      : declaration;
        site.propose(functionBodyAt(code, existing.token).isEmpty() ? 1.2 : 2.3,
                     ByteEdits{site.lineBefore(first, global + ';')} +
                         (keepsValue ? ByteEdits{removeDeclaration(site, existing)} : removal),
                     QString("declare %1 before the functions that use it")
                         .arg(inQuotes(code[use].bytes())));
    }
}

/// `int a[n]; int n; scanf("%d", &n);`
void postponeArray(Site& site, int bound) {
    const Source& code = site.code;
    const Declaration* array = site.declared.of(code.enclosing(bound) - 1);
    if (array == nullptr || array->token != code.enclosing(bound) - 1) {
        return;
    }
    for (int index = bound + 1; functionBodyAt(code, bound).holds(index); ++index) {
        if (code[index].is(code[bound].text) && accessAt(code, index) == Access::Write) {
            const Span setter = simpleStatementAt(code, index);
            const QByteArray moved = plainTypeOf(code, *array) + ' ' +
                                     code.text(array->declarator.first, array->last) + ';';
            return site.propose(
                1.0,
                {removeDeclaration(site, *array), site.lineAfter(setter.last, moved, setter.first)},
                QString("declare %1 once its size is known")
                    .arg(inQuotes(code[array->token].bytes())));
        }
    }
}

void defineConstant(Site& site, int use) {
    const QByteArray name = site.code[use].bytes();
    static const QMap<QByteArray, QByteArray> wellKnown{
        {"PI", "3.14159265358979323846"}, {"TRUE", "1"}, {"FALSE", "0"}};
    if (const QByteArray value = wellKnown.value(name.toUpper()); !value.isEmpty()) {
        site.propose(1.4, {site.lineAtTop("#define " + name + ' ' + value)});
    } else if (name == name.toUpper()) {
        const bool isSize = site.code[use - 1].is("[");
        site.propose(isSize ? 2.0 : 3.4, {site.lineAtTop("#define " + name + " 100")});
    }
}

} // namespace

void proposeDeclarationOf(Site& site, const std::vector<int>& uses) {
    const Source& code = site.code;
    const int use = uses.front();
    if (code[use + 1].is("(")) {
        if (const Declaration* definition = site.declared.definitionOf(code[use].text)) {
            site.propose(0.8, {addPrototype(site, *definition, use)});
        }
        return;
    }
    for (const Declaration* existing : site.declared.named(code[use].text)) {
        if (existing->isVariable()) {
            bringIntoScope(site, *existing, uses);
        }
    }
    postponeArray(site, use);
    const auto isAccessed = [&](Access access) {
        return std::ranges::any_of(uses, [&](int each) { return accessAt(code, each) == access; });
    };
    if (!isAccessed(Access::Write) && !isAccessed(Access::Update)) {
        defineConstant(site, use);
    }
    const Span body = functionBodyAt(code, use);
    const QByteArray declaration = guessDeclaration(site, uses);
    double cost = accessAt(code, use) == Access::Write
                      ? 1.5
                      : (isAccessed(Access::Update) || isAccessed(Access::Write) ? 2.0 : 4.8);
    const Declaration* parameter = parameterFor(site, use);
    const bool mayBeFilled = parameter != nullptr && parameter->indirections() > 0 &&
                             !code[parameter->type.first].is("const");
    cost = (mayBeFilled ? std::min(cost, 1.8) : cost) + (uses.size() == 1 ? 1.5 : 0);
    if (!body.isEmpty()) {
        site.propose(cost, {declareAtTop(site, body, declaration)},
                     "declare " + inQuotes(declaration));
    }
    // `int a; b, c;` and `int a b;` lost the type that `b` shared.
    if (code[use - 1].is(";") && code[use + 1].isOneOf(",;=[") &&
        code[simpleStatementAt(code, use - 1).first].isSpecifier()) {
        site.propose(code[use].startsLine && code[use + 1].isOneOf("=[") ? 2.2 : 0.9,
                     {site.replace(use - 1, ",")});
    }
}

} // namespace gccai
