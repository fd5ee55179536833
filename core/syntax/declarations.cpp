#include "core/syntax/declarations.h"

namespace gccai {
namespace {

bool isTagKeyword(const Token& token) {
    return token.kind == Token::Kind::TypeKeyword &&
           token.isAny({"struct", "union", "enum", "class"});
}

bool opensMembers(const Source& source, int opener) {
    int first = opener - 1;
    while (source[first].isName() || source[first].isAny({":", ",", "public", "private"})) {
        --first;
    }
    return source[opener].is("{") && isTagKeyword(source[first]);
}

/// After a missing `;`, the next declaration still starts a line.
bool mayStartDeclaration(const Source& source, int index) {
    const Token& before = source[index - 1];
    if (before.is(",")) {
        return source[source.enclosing(index)].is("(");
    }
    return before.isOneOf(";{}(:") || (source[index].startsLine && !before.isSpecifier());
}

} // namespace

Declarations::Declarations(const Source& source) : source_(source) {
    readMacros();
    for (int index = 0; index < source.size(); ++index) {
        if (isTagKeyword(source[index])) {
            readTag(index);
        }
        if (mayStartDeclaration(source, index)) {
            readDeclaration(index);
        }
    }
}

std::vector<const Declaration*> Declarations::named(std::string_view name) const {
    std::vector<const Declaration*> found;
    if (const auto entry = byName_.find(name); entry != byName_.end()) {
        for (const std::size_t index : entry->second) {
            found.push_back(&all_[index]);
        }
    }
    return found;
}

const Declaration* Declarations::of(int token) const {
    const bool isMember = source_[token - 1].isAny({".", "->"});
    const Declaration* innermost = nullptr;
    for (const Declaration* declaration : named(source_[token].text)) {
        if (declaration->token == token) {
            return declaration;
        }
        const bool matches = isMember ? declaration->kind == Declaration::Kind::Member
                                      : declaration->scope.holds(token);
        innermost = matches ? declaration : innermost;
    }
    return innermost;
}

std::vector<const Declaration*> Declarations::visibleAt(int token) const {
    std::vector<const Declaration*> visible;
    for (const Declaration& declaration : all_) {
        if (declaration.scope.holds(token)) {
            visible.push_back(&declaration);
        }
    }
    return visible;
}

std::vector<int> Declarations::usesOf(const Declaration& declaration) const {
    std::vector<int> uses;
    const Span range =
        declaration.kind == Declaration::Kind::Member ? Span{0, source_.size()} : declaration.scope;
    for (int index = range.first; index <= range.last; ++index) {
        if (source_[index].is(declaration.name) && index != declaration.token &&
            of(index) == &declaration) {
            uses.push_back(index);
        }
    }
    return uses;
}

bool Declarations::namesType(std::string_view name) const {
    const auto entry = byName_.find(name);
    if (entry == byName_.end()) {
        return name.ends_with("_t") || name == "FILE";
    }
    return std::ranges::any_of(entry->second, [this](std::size_t index) {
        return all_[index].kind == Declaration::Kind::Type ||
               (all_[index].kind == Declaration::Kind::Tag && source_.dialect() == Dialect::Cxx);
    });
}

bool Declarations::namesValue(std::string_view name) const {
    const auto entry = byName_.find(name);
    return entry != byName_.end() && std::ranges::none_of(entry->second, [this](std::size_t index) {
               return all_[index].isType() || all_[index].kind == Declaration::Kind::Macro;
           });
}

bool Declarations::isFloating(const Declaration& declaration) const {
    for (int index = declaration.type.first; index <= declaration.type.last; ++index) {
        if (source_[index].isAny({"float", "double"})) {
            return true;
        }
    }
    return false;
}

const Declaration* Declarations::definitionOf(std::string_view function) const {
    for (const Declaration* declaration : named(function)) {
        if (declaration->kind == Declaration::Kind::Function &&
            source_[declaration->declarator.last + 1].is("{")) {
            return declaration;
        }
    }
    return nullptr;
}

void Declarations::add(const Declaration& declaration) {
    byName_[declaration.name].push_back(all_.size());
    all_.push_back(declaration);
}

void Declarations::readMacros() {
    for (const Token& directive : source_.directives()) {
        const std::vector<Token> words = wordsOf(directive, source_);
        if (words.size() > 1 && words[0].is("define")) {
            add({.kind = Declaration::Kind::Macro,
                 .name = words[1].text,
                 .scope = {source_.tokenAt(directive.end()), source_.size()}});
        }
    }
}

void Declarations::readTag(int keyword) {
    const Token& name = source_[keyword + 1];
    const Span rest{keyword, source_.size()};
    if (name.isName() &&
        (source_[keyword + 2].isOneOf("{:") || source_[keyword - 1].isOneOf("<,"))) {
        add({.kind = Declaration::Kind::Tag,
             .name = name.text,
             .token = keyword + 1,
             .scope = rest});
    }
    const int opener = keyword + (name.isName() ? 2 : 1);
    if (source_[keyword].is("enum") && source_[opener].is("{")) {
        for (const Span item : itemsIn(source_, opener)) {
            add({.kind = Declaration::Kind::Constant,
                 .name = source_[item.first].text,
                 .token = item.first,
                 .scope = rest});
        }
    }
}

/// The token after the type that starts at `first`; `first` if none does.
int Declarations::endOfType(int first) const {
    const auto tokens = [this](int index) { return source_[index]; };
    bool hasType = false;
    int index = first;
    while (true) {
        const Token& token = source_[index];
        if (isTagKeyword(token)) {
            index += source_[index + 1].isName() ? 2 : 1;
            if (source_[index].is("{")) {
                return source_.after(index);
            }
        } else if (token.isSpecifier()) {
            ++index;
        } else if (token.isName() && !hasType && !namesValue(token.text)) {
            int next = index;
            do {
                next = afterTemplateArguments(tokens, next + (next == index ? 1 : 2));
            } while (source_[next].is("::"));
            const bool declares = (source_[next].isName() && !source_[next].startsLine) ||
                                  (source_[next].isOneOf("*&") &&
                                   (namesType(token.text) || !source_[first - 1].isOneOf("(,") ||
                                    source_.dialect() == Dialect::Cxx));
            if (!declares) {
                return index;
            }
            index = next;
        } else {
            return index;
        }
        hasType = hasType || token.kind != Token::Kind::Qualifier;
    }
}

std::optional<Declaration> Declarations::readDeclarator(Span type, int first) const {
    Declaration declaration{.type = type};
    int index = first;
    for (; source_[index].isOneOf("*&") || source_[index].kind == Token::Kind::Qualifier ||
           (source_[index].is("(") && source_[index + 1].is("*"));
         ++index) {
        declaration.pointers += source_[index].is("*") ? 1 : 0;
    }
    while (source_[index + 1].is("::")) {
        index += 2;
    }
    if (!source_[index].isName()) {
        return std::nullopt;
    }
    declaration.token = index;
    declaration.name = source_[index].text;
    for (++index; source_[index].isOneOf("([") ||
                  (source_[index].is(")") && source_.partner(index) >= first);
         index = source_.after(index)) {
        declaration.dimensions += source_[index].is("[") ? 1 : 0;
    }
    declaration.declarator = {first, index - 1};
    if (source_[index].is("=")) {
        while (index < source_.size() && !source_[index].isOneOf(",;)}") &&
               !(source_[index].startsLine && source_[index - 1].endsOperand() &&
                 source_[index].isWord())) {
            index = source_.after(index);
        }
    }
    declaration.last = index - 1;
    return declaration;
}

void Declarations::classify(Declaration& declaration) const {
    const int opener = source_.enclosing(declaration.type.first);
    const int closer = source_.partner(opener);
    declaration.scope = {declaration.token, closer == Source::none ? source_.size() : closer};
    const bool takesArguments = source_[declaration.token + 1].is("(");
    if (source_[declaration.type.first].is("typedef")) {
        declaration.kind = Declaration::Kind::Type;
    } else if (opensMembers(source_, opener)) {
        declaration.kind = Declaration::Kind::Member;
        declaration.scope =
            source_.dialect() == Dialect::Cxx ? Span{opener, source_.size()} : Span();
    } else if (opensCondition(source_, opener)) {
        declaration.scope.last = statementEnd(source_, opener - 1);
    } else if (source_[opener].is("(")) {
        declaration.kind = Declaration::Kind::Parameter;
        if (closer != Source::none && !source_[closer + 1].isOneOf(";,)")) {
            int body = closer + 1;
            while (body < source_.size() && !source_[body].is("{")) {
                ++body;
            }
            declaration.scope.last = statementEnd(source_, body);
        }
    } else if (takesArguments && (source_.dialect() == Dialect::C ||
                                  functionBodyAt(source_, declaration.token).isEmpty())) {
        declaration.kind = Declaration::Kind::Function;
    }
}

void Declarations::readDeclaration(int first) {
    const Span type{first, endOfType(first) - 1};
    for (int index = type.last + 1; !type.isEmpty();) {
        std::optional<Declaration> declaration = readDeclarator(type, index);
        if (!declaration) {
            return;
        }
        classify(*declaration);
        add(*declaration);
        if (declaration->kind == Declaration::Kind::Parameter ||
            !source_[declaration->last + 1].is(",")) {
            return;
        }
        index = declaration->last + 2;
    }
}

} // namespace gccai
