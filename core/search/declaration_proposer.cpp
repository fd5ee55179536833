#include "core/search/declaration_edits.h"
#include "core/search/library_names.h"
#include "core/search/name_use.h"
#include "core/search/proposers.h"

namespace gccai {
namespace {

/// The declaration that GCC points at, or else the first on its line that it names.
const Declaration* declarationAtFault(const Site& site) {
    for (const Declaration& declaration : site.declared.all()) {
        if (declaration.token != Source::none &&
            Span{declaration.declarator.first, declaration.last}.holds(site.token)) {
            return &declaration;
        }
    }
    for (const Declaration& declaration : site.declared.all()) {
        if (site.code[declaration.token].line == site.error.line &&
            (site.quoted().isEmpty()
                 ? declaration.dimensions > 0
                 : site.quoted().first().contains(QByteArrayView(declaration.name)))) {
            return &declaration;
        }
    }
    return nullptr;
}

QByteArray signatureOf(const Source& code, const Declaration& function) {
    return code.text(function.type.first, function.declarator.last);
}

void reconcileFunction(Site& site, const Declaration& later) {
    const Source& code = site.code;
    std::vector<int> mentions;
    for (int index = 0; index < code.size(); ++index) {
        if (code[index].is(later.name) && index != later.token) {
            mentions.push_back(index);
        }
    }
    for (const Declaration* earlier : site.declared.named(later.name)) {
        if (earlier->kind == Declaration::Kind::Function && earlier->token < later.token) {
            const Span signature{earlier->type.first, earlier->declarator.last};
            site.propose(1.2, {site.replace(signature, signatureOf(code, later).simplified())},
                         "make the prototype match the definition");
            site.propose(1.6,
                         {site.replace({later.type.first, later.declarator.last},
                                       signatureOf(code, *earlier))},
                         "make the definition match the prototype");
            site.propose(1.5, {site.replace(later.type,
                                            code.text(earlier->type.first, earlier->type.last))});
            if (code[earlier->declarator.last + 1].is("{")) {
                site.propose(3.5, renameAfresh(site, later, {}), "rename the second definition");
            }
        }
    }
    if (!mentions.empty() && !functionBodyAt(code, mentions.front()).isEmpty() &&
        mentions.front() < later.token) {
        site.propose(0.9, {addPrototype(site, later, mentions.front())});
    }
    site.propose(
        1.8, renameAfresh(site, later, mentions),
        QString("rename %1, which a header declares too").arg(inQuotes(code[later.token].bytes())));
}

void reconcileVariable(Site& site, const Declaration& later) {
    const Source& code = site.code;
    const QString name = inQuotes(code[later.token].bytes());
    bool isSameType = false;
    for (const Declaration* earlier : site.declared.named(later.name)) {
        if (earlier == &later || !earlier->isVariable() || !earlier->scope.holds(later.token)) {
            continue;
        }
        isSameType = plainTypeOf(code, *earlier) == plainTypeOf(code, later) &&
                     earlier->indirections() == later.indirections();
        const bool isIdle = site.declared.usesOf(*earlier).empty();
        if (isIdle && earlier->kind == Declaration::Kind::Variable) {
            const bool losesValue = earlier->isInitialised() && !later.isInitialised();
            site.propose(losesValue ? 2.5 : (isSameType ? 1.25 : 1.5),
                         {removeDeclaration(site, *earlier)},
                         "remove the first declaration of " + name);
        }
    }
    // A copied line may have kept its name, where the code goes on to use another.
    for (int index = later.last; index <= std::min(later.scope.last, later.last + 400); ++index) {
        const bool isUnknown =
            code[index].isName() && site.declared.named(code[index].text).empty() &&
            !code[index - 1].isAny({".", "->", "::"}) && !code[index + 1].isAny({"(", "::"}) &&
            headersDeclaring(code[index].bytes(), code.dialect()).isEmpty();
        if (isUnknown) {
            site.propose(1.2, {site.replace(later.token, code[index].bytes())});
            break;
        }
    }
    site.propose(isSameType ? 1.0 : 1.9, undeclare(site, later),
                 "do not declare " + name + " again");
    site.propose(isSameType ? 2.4 : 1.7, renameAfresh(site, later, site.declared.usesOf(later)),
                 "give the second " + name + " a name of its own");
}

/// `const int n = 5; int a[n] = {0};` is valid C++, and not C.
void fixArraySize(Site& site, const Declaration& array) {
    const Source& code = site.code;
    ByteEdits constants;
    for (int index = array.token + 1; index <= array.declarator.last; ++index) {
        const Declaration* bound = code[index].isName() ? site.declared.of(index) : nullptr;
        if (bound == nullptr || !bound->isVariable()) {
            continue;
        }
        const std::vector<int> uses = site.declared.usesOf(*bound);
        const bool isConstant =
            bound->last == bound->declarator.last + 2 && code[bound->last].isLiteral() &&
            std::ranges::all_of(uses, [&](int use) { return accessAt(code, use) == Access::Read; });
        constants.push_back(
            site.replace(index, isConstant ? code[bound->last].bytes() : QByteArray(ampleSize)));
    }
    const bool isGuess =
        std::ranges::any_of(constants, [](const ByteEdit& edit) { return edit.text == ampleSize; });
    site.propose(isGuess ? 2.0 : 1.0, constants);
    const QByteArray name = code[array.token].bytes();
    const QByteArray value = code.text(array.declarator.last + 2, array.last).replace(' ', "");
    if (QByteArrayList{"{0}", "{}", "{{0}}", "\"\"", "0"}.contains(value)) {
        const Span statement = simpleStatementAt(code, array.token);
        site.propose(1.3,
                     site.include("string.h") +
                         ByteEdits{{code[array.declarator.last].end(), code[array.last].end(), {}},
                                   site.lineAfter(statement.last,
                                                  "memset(" + name + ", 0, sizeof " + name + ");",
                                                  statement.first)},
                     "clear the array with ‘memset’");
    }
}

void fillEmptySizes(Site& site, const Declaration& array) {
    const Source& code = site.code;
    const auto sizesOf = [&code](const Declaration& declaration) {
        return code.text(declaration.token + 1, declaration.declarator.last);
    };
    for (const Declaration& other : site.declared.all()) {
        if (other.dimensions == array.dimensions && array.dimensions > 1 &&
            !sizesOf(other).endsWith("[]")) {
            site.propose(other.name == array.name ? 1.1 : 1.3,
                         {site.replace({array.token + 1, array.declarator.last}, sizesOf(other))});
        }
    }
    ByteEdits edits;
    for (int index = array.token + 1; index < array.declarator.last; ++index) {
        if (code[index].is("[") && code[index + 1].is("]")) {
            edits.push_back(site.after(index, array.dimensions > 1 ? "100" : ampleSize));
        }
    }
    site.propose(1.6, edits);
}

void mendInitialiser(Site& site, const Declaration& declaration) {
    const Span value{declaration.declarator.last + 2, declaration.last};
    if (declaration.isInitialised() && declaration.dimensions > 0) {
        site.propose(1.3, {site.before(value.first, "{"), site.after(value.last, "}")});
    } else if (declaration.isInitialised()) {
        site.propose(1.4, {site.after(declaration.token, "[]")});
    }
    if (site.code[value.first].kind == Token::Kind::String) {
        site.propose(1.2, retype(site, declaration, "char"));
    }
}

} // namespace

void proposeDeclarationEdits(Site& site) {
    const Declaration* declaration = declarationAtFault(site);
    if (declaration == nullptr) {
        return;
    }
    if (site.says({"redeclar", "redefinition", "conflicting", "ambiguating", "shadows a parameter",
                   "follows non-static", "duplicate member"})) {
        if (declaration->kind == Declaration::Kind::Function) {
            reconcileFunction(site, *declaration);
        } else {
            reconcileVariable(site, *declaration);
        }
    }
    if (site.says({"variable-sized", "variably modified", "isn't constant",
                   "not an integer constant", "variable length array"})) {
        fixArraySize(site, *declaration);
    }
    if (site.says(
            {"size missing", "storage size", "incomplete element type", "must have bounds"})) {
        fillEmptySizes(site, *declaration);
    }
    if (site.says({"initializer", "initialized", "initialization", "initializing"})) {
        mendInitialiser(site, *declaration);
    }
    if (site.says({"declared void"})) {
        site.propose(1.5, retype(site, *declaration, "int"));
    }
}

} // namespace gccai
