#include "core/syntax/recogniser.h"

namespace gccai {

Recogniser::Recogniser(QByteArrayView bytes, Dialect dialect, const Declarations& known)
    : lexer_(bytes, dialect), isCxx_(dialect == Dialect::Cxx), known_(known) {}

std::optional<qsizetype> Recogniser::firstError(QByteArrayView bytes, Dialect dialect,
                                                const Declarations& known) {
    Recogniser recogniser(bytes, dialect, known);
    while (recogniser.peek().kind != Token::Kind::End) {
        if (!recogniser.declaration(Place::File)) {
            return recogniser.at(recogniser.furthest_).begin;
        }
    }
    return std::nullopt;
}

/// Tokens are read as they are needed: most edits are refuted long before the end.
const Token& Recogniser::at(int index) {
    while (std::ssize(tokens_) <= index) {
        if (const Token token = lexer_.next(); token.kind != Token::Kind::Directive) {
            tokens_.push_back(token);
        }
    }
    static const Token beforeFirst;
    return index < 0 ? beforeFirst : tokens_[index];
}

bool Recogniser::advance(int count) {
    next_ += count;
    furthest_ = std::max(furthest_, next_);
    return true;
}

/// Whatever they hold.
bool Recogniser::passBrackets() {
    int open = 0;
    do {
        if (peek().kind == Token::Kind::End || (open == 0 && !peek().isOpener())) {
            return false;
        }
        open += peek().isOpener() ? 1 : (peek().isCloser() ? -1 : 0);
        advance();
    } while (open > 0);
    return true;
}

} // namespace gccai
