#include "core/search/declaration_edits.h"
#include "core/search/name_use.h"
#include "core/search/near_miss.h"
#include "core/search/proposers.h"

namespace gccai {
namespace {

/// How badly a name suits a parameter: best if it is spelt and declared alike.
double misfit(const Site& site, const Declaration& argument, const Declaration& parameter) {
    const QByteArray name = QByteArrayView(argument.name).toByteArray();
    const QByteArray wanted = QByteArrayView(parameter.name).toByteArray();
    const bool isSameType =
        argument.kind == Declaration::Kind::Macro
            ? parameter.indirections() == 0
            : plainTypeOf(site.code, argument)
                      .endsWith(plainTypeOf(site.code, parameter).split(' ').last()) &&
                  argument.indirections() == parameter.indirections();
    return (name == wanted ? 0 : (unlikeness(name, wanted) ? 0.5 : 1.0)) + (isSameType ? 0 : 2);
}

/// The arguments of the function's other calls are the best guide.
bool isPassedElsewhere(const Site& site, int call, std::size_t position, std::string_view name) {
    for (int index = 0; index < site.code.size(); ++index) {
        if (index != call && site.code[index].is(site.code[call].text) &&
            !site.code[index - 1].isSpecifier()) {
            const std::vector<Span> items = itemsIn(site.code, index + 1);
            if (position < items.size() && site.code[items[position].first].is(name)) {
                return true;
            }
        }
    }
    return false;
}

void addArgument(Site& site, int call) {
    const Source& code = site.code;
    const std::vector<Span> given = itemsIn(code, call + 1);
    const int closer = code.partner(call + 1);
    const auto insert = [&](double cost, std::size_t position, const QByteArray& text) {
        site.propose(cost, {position < given.size()
                                ? site.before(given[position].first, text + ", ")
                                : site.before(closer, given.empty() ? text : ", " + text)});
    };
    const Declaration* function = site.declared.definitionOf(code[call].text);
    if (function == nullptr) {
        for (const auto& [name, position, text] : {std::tuple("pow", 1U, "2"),
                                                   {"fgets", 2U, "stdin"},
                                                   {"exit", 0U, "0"},
                                                   {"time", 0U, "0"},
                                                   {"calloc", 0U, "1"}}) {
            if (code[call].is(name)) {
                insert(1.8, position, text);
            }
        }
        return;
    }
    const std::vector<const Declaration*> parameters = parametersOf(site, *function);
    for (std::size_t position = 0; position < parameters.size() && position <= given.size();
         ++position) {
        for (const Declaration* argument : site.declared.visibleAt(call)) {
            const QByteArray name = QByteArrayView(argument->name).toByteArray();
            const bool isGiven = std::ranges::any_of(
                given, [&](Span item) { return code.text(item.first, item.last) == name; });
            if ((argument->isVariable() || argument->kind == Declaration::Kind::Macro) &&
                !isGiven) {
                const bool isUsual = isPassedElsewhere(site, call, position, argument->name);
                insert(1.7 + misfit(site, *argument, *parameters[position]) +
                           (position == given.size() ? 0 : 0.6) - (isUsual ? 0.8 : 0),
                       position, name);
            }
        }
    }
    insert(4.0, given.size(), "0");
    if (!given.empty()) {
        insert(4.2, given.size(), code.text(given.back().first, given.back().last));
    }
}

void dropArgument(Site& site, int call) {
    const Source& code = site.code;
    const std::vector<Span> given = itemsIn(code, call + 1);
    for (std::size_t position = 0; position < given.size(); ++position) {
        const Span item = given[position];
        const bool isLast = position + 1 == given.size();
        const qsizetype begin =
            isLast && position > 0 ? code[item.first - 1].begin : code[item.first].begin;
        site.propose(isLast ? 2.0 : 2.3,
                     {{begin, isLast ? code[item.last].end() : code[item.last + 2].begin, {}}});
    }
}

/// In its definition and its prototypes alike.
void changeReturnType(Site& site, std::string_view function, double cost) {
    for (const char* type : {"int", "double"}) {
        ByteEdits edits;
        for (const Declaration* declaration : site.declared.named(function)) {
            if (declaration->kind == Declaration::Kind::Function &&
                site.code[declaration->type.last].is("void")) {
                edits.push_back(site.replace(declaration->type.last, type));
            }
        }
        site.propose(cost, edits);
        cost += 0.2;
    }
}

/// `int max = max(a, b);`
void unshadow(Site& site, int name) {
    const Declaration* variable = site.declared.of(name);
    if (variable == nullptr || !variable->isVariable()) {
        return;
    }
    std::vector<int> uses = site.declared.usesOf(*variable);
    std::erase_if(uses, [&site](int use) { return site.code[use + 1].is("("); });
    const bool hidesFunction = site.declared.definitionOf(variable->name) != nullptr;
    site.propose(hidesFunction ? 0.9 : 2.6, renameAfresh(site, *variable, uses),
                 "rename the variable that hides the function");
    if (variable->indirections() > 0 && site.code.partner(name + 1) != Source::none) {
        site.propose(0.9,
                     {site.replace(name + 1, "["), site.replace(site.code.partner(name + 1), "]")});
    }
}

} // namespace

void proposeCallEdits(Site& site) {
    const Source& code = site.code;
    const Span statement = site.statement();
    for (int index = statement.first; index <= statement.last; ++index) {
        if (!code[index].isName() || !code[index + 1].is("(") ||
            code.partner(index + 1) == Source::none) {
            continue;
        }
        const bool isNamed = site.quoted().value(0).contains(code[index].bytes()) ||
                             code.partner(index + 1) == site.token;
        if (isNamed && site.says({"too few arguments", "no matching function"})) {
            addArgument(site, index);
        }
        if (isNamed &&
            site.says({"too many arguments", "no matching function", "but takes just"})) {
            dropArgument(site, index);
        }
        if (site.says({"called object", "cannot be used as a function"})) {
            unshadow(site, index);
        }
        if (site.says({"void value", "void expression", "'void'"})) {
            changeReturnType(site, code[index].text, 1.3);
        }
    }
    if (site.says({"in function returning 'void'", "in function returning void"})) {
        changeReturnType(
            site, code[code.partner(functionBodyAt(code, site.token).first - 1) - 1].text, 1.3);
    }
    if (site.says({"must return 'int'"})) {
        changeReturnType(site, "main", 0.8);
    }
    if (site.says({"nothing defines 'main'"})) {
        site.propose(0.2, {site.replace(site.token, "main")});
    }
    if (site.says({"is private within"})) {
        for (const Declaration& member : site.declared.all()) {
            if (member.kind == Declaration::Kind::Member &&
                site.quoted().value(0).contains("::" + code[member.token].bytes())) {
                site.propose(1.6, {site.lineBefore(member.type.first, "public:")});
            }
        }
    }
}

} // namespace gccai
