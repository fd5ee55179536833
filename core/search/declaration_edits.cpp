#include "core/search/declaration_edits.h"

namespace gccai {

bool standsAlone(const Source& code, const Declaration& declaration) {
    return declaration.declarator.first == declaration.type.last + 1 &&
           !code[declaration.last + 1].is(",");
}

ByteEdit removeDeclaration(const Site& site, const Declaration& declaration) {
    const Source& code = site.code;
    if (standsAlone(code, declaration)) {
        const bool hasEnd = code[declaration.last + 1].is(";");
        return site.erase({declaration.type.first, declaration.last + (hasEnd ? 1 : 0)});
    }
    const int first = declaration.declarator.first;
    if (code[first - 1].is(",")) {
        return {code[first - 1].begin, code[declaration.last].end(), {}};
    }
    return {code[first].begin, code[declaration.last + 2].begin, {}};
}

ByteEdits undeclare(const Site& site, const Declaration& declaration) {
    const Source& code = site.code;
    if (!declaration.isInitialised()) {
        return {removeDeclaration(site, declaration)};
    }
    if (declaration.dimensions > 0 || code[declaration.declarator.last + 2].is("{")) {
        return {};
    }
    if (standsAlone(code, declaration)) {
        return {{code[declaration.type.first].begin, code[declaration.token].begin, {}}};
    }
    const int end = simpleStatementAt(code, declaration.token).last;
    if (code[code.enclosing(declaration.token)].is("(") || !code[end].is(";")) {
        return {};
    }
    return {removeDeclaration(site, declaration),
            site.lineAfter(end, code.text(declaration.token, declaration.last) + ';',
                           declaration.type.first)};
}

ByteEdits retype(const Site& site, const Declaration& declaration, const QByteArray& type) {
    const Source& code = site.code;
    if (standsAlone(code, declaration) || declaration.kind == Declaration::Kind::Parameter) {
        return {site.replace(declaration.type, type)};
    }
    const QByteArray alone =
        type + ' ' + code.text(declaration.declarator.first, declaration.last) + ';';
    return {removeDeclaration(site, declaration),
            site.lineAfter(simpleStatementAt(code, declaration.token).last, alone,
                           declaration.type.first)};
}

ByteEdits renameAfresh(const Site& site, const Declaration& declaration,
                       const std::vector<int>& uses) {
    const QByteArray old = site.code[declaration.token].bytes();
    int number = 2;
    while (site.code.bytes().contains(old + '_' + QByteArray::number(number))) {
        ++number;
    }
    const QByteArray suffix = '_' + QByteArray::number(number);
    ByteEdits edits{site.after(declaration.token, suffix)};
    for (const int use : uses) {
        edits.push_back(site.after(use, suffix));
    }
    return edits;
}

ByteEdit addPrototype(const Site& site, const Declaration& definition, int use) {
    const QByteArray prototype = site.code.text(definition.type.first, definition.declarator.last);
    return site.lineBefore(topLevelAt(site.code, use).first, prototype.simplified() + ';');
}

} // namespace gccai
