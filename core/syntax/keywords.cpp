#include "core/syntax/keywords.h"

#include <unordered_map>

namespace gccai {
namespace {

using KeywordTable = std::unordered_map<std::string_view, Token::Kind>;

KeywordTable tableFor(Dialect dialect) {
    KeywordTable table;
    const auto add = [&table](Token::Kind kind, Spellings words) {
        for (const std::string_view word : words) {
            table[word] = kind;
        }
    };
    add(Token::Kind::TypeKeyword,
        {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "struct",
         "union", "enum", "_Bool", "_Complex", "__int128", "typeof", "__typeof__"});
    add(Token::Kind::Qualifier,
        {"const", "volatile", "static", "extern", "register", "inline", "typedef", "_Atomic",
         "_Noreturn", "_Thread_local", "__restrict", "__inline", "__attribute__", "_Alignas"});
    add(Token::Kind::Keyword, {"if", "else", "while", "for", "do", "switch", "case", "default",
                               "break", "continue", "return", "goto", "sizeof"});
    if (dialect == Dialect::C) {
        add(Token::Kind::Qualifier, {"auto", "restrict"});
        return table;
    }
    add(Token::Kind::TypeKeyword, {"bool", "auto", "class", "wchar_t", "decltype"});
    add(Token::Kind::Qualifier, {"constexpr", "virtual", "explicit", "friend", "mutable",
                                 "typename", "thread_local", "alignas"});
    add(Token::Kind::Keyword,
        {"namespace", "using", "template", "public", "private", "protected", "new", "delete", "try",
         "catch", "throw", "operator", "noexcept", "and", "or", "not"});
    return table;
}

const KeywordTable& keywordsOf(Dialect dialect) {
    static const KeywordTable ofC = tableFor(Dialect::C);
    static const KeywordTable ofCxx = tableFor(Dialect::Cxx);
    return dialect == Dialect::C ? ofC : ofCxx;
}

} // namespace

Token::Kind kindOfWord(std::string_view word, Dialect dialect) {
    const KeywordTable& table = keywordsOf(dialect);
    const auto found = word.size() > 1 ? table.find(word) : table.end();
    return found == table.end() ? Token::Kind::Name : found->second;
}

QByteArrayList everydayKeywords(Dialect dialect) {
    QByteArrayList words;
    for (const auto& [word, kind] : keywordsOf(dialect)) {
        if (!word.starts_with('_')) {
            words.append(QByteArrayView(word).toByteArray());
        }
    }
    std::sort(words.begin(), words.end());
    return words;
}

} // namespace gccai
