#include "core/syntax/source.h"

#include "core/syntax/lexer.h"

namespace gccai {

Source::Source(QByteArray bytes, Dialect dialect) : bytes_(std::move(bytes)), dialect_(dialect) {
    Lexer lexer(bytes_, dialect);
    tokens_.reserve(bytes_.size() / 3);
    for (afterLast_ = lexer.next(); afterLast_.kind != Token::Kind::End;
         afterLast_ = lexer.next()) {
        (afterLast_.kind == Token::Kind::Directive ? directives_ : tokens_).push_back(afterLast_);
    }
    pairBrackets();
}

const Token& Source::operator[](int index) const {
    if (index < 0) {
        return beforeFirst_;
    }
    return index < size() ? tokens_[index] : afterLast_;
}

QByteArray Source::text(int first, int last) const {
    const qsizetype begin = (*this)[first].begin;
    return last < first ? QByteArray() : bytes_.mid(begin, (*this)[last].end() - begin);
}

int Source::tokenAt(qsizetype place) const {
    return static_cast<int>(std::ranges::upper_bound(tokens_, place, {}, &Token::end) -
                            tokens_.begin());
}

int Source::firstOnLine(int index) const {
    while (index > 0 && !(*this)[index].startsLine) {
        --index;
    }
    return index;
}

int Source::lastOnLine(int index) const {
    while (index + 1 < size() && !(*this)[index + 1].startsLine) {
        ++index;
    }
    return index;
}

int Source::partner(int index) const {
    return index >= 0 && index < size() ? partners_[index] : none;
}

int Source::enclosing(int index) const {
    return index >= 0 && index < size() ? enclosing_[index] : none;
}

void Source::pairBrackets() {
    partners_.assign(tokens_.size(), none);
    enclosing_.assign(tokens_.size(), none);
    std::vector<int> open;
    const auto innermost = [&open] { return open.empty() ? none : open.back(); };
    for (int index = 0; index < size(); ++index) {
        const Token& token = tokens_[index];
        // A `(` or `[` that was never closed must not swallow the rest of the file.
        while (token.isOneOf(";}") && (*this)[innermost()].isOneOf("([") &&
               !(token.is(";") && (*this)[innermost() - 1].is("for"))) {
            open.pop_back();
        }
        const Token& opener = (*this)[innermost()];
        if ((token.is(")") && opener.is("(")) || (token.is("]") && opener.is("[")) ||
            (token.is("}") && opener.is("{"))) {
            partners_[index] = open.back();
            partners_[open.back()] = index;
            open.pop_back();
        }
        enclosing_[index] = innermost();
        if (token.isOpener()) {
            open.push_back(index);
        }
        braceSurplus_ += token.is("{") ? 1 : (token.is("}") ? -1 : 0);
    }
}

Dialect dialectOfFile(const QString& path) {
    return path.endsWith(".c") ? Dialect::C : Dialect::Cxx;
}

std::vector<Token> wordsOf(const Token& directive, const Source& source) {
    Lexer lexer(QByteArrayView(source.bytes()).first(directive.end()), source.dialect(),
                directive.begin + 1);
    std::vector<Token> words;
    for (Token word = lexer.next(); word.kind != Token::Kind::End; word = lexer.next()) {
        words.push_back(word);
    }
    return words;
}

} // namespace gccai
