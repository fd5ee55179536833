#include "core/search/library_names.h"
#include "core/search/near_miss.h"
#include "core/search/proposers.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

ByteEdit replacing(const Token& token, const QByteArray& text) {
    return {token.begin, token.end(), text};
}

/// Rewrites all from `begin` to `end`, whatever became of its brackets and its suffix.
void mendHeaderName(Site& site, qsizetype begin, qsizetype end) {
    static const QRegularExpression noise(R"([^\w./+,-])");
    const QByteArray typed = site.code.bytes().mid(begin, end - begin);
    const QByteArray name = QString::fromUtf8(typed).remove(noise).replace(',', '.').toUtf8();
    const QByteArray blank = typed.startsWith(' ') ? " " : "";
    const auto propose = [&](double cost, const QByteArray& spelling) {
        site.propose(cost, {{begin, end, blank + spelling}});
    };
    QByteArrayList ownHeaders;
    for (const QString& file :
         QFileInfo(site.error.file).dir().entryList({"*.h", "*.hpp"}, QDir::Files)) {
        ownHeaders.append(file.toUtf8());
    }
    for (const auto& [headers, brackets] :
         {std::pair(ownHeaders, "\"\""), {libraryHeaders(site.code.dialect()), "<>"}}) {
        for (const QByteArray& exact : {name, QByteArray(name + ".h"), name.split('.').first()}) {
            if (headers.contains(exact)) {
                propose(0.8, brackets[0] + exact + brackets[1]);
            }
        }
        for (const auto& [distance, header] : nearMisses(name, headers, 3)) {
            propose(0.8 + 2 * distance, brackets[0] + header + brackets[1]);
        }
    }
    // Headers of other systems, or of the other language. GCC tells whether they were needed.
    if (site.says({"No such file"}) && typed.contains('<')) {
        const bool isForeign =
            QByteArrayList{"conio.h", "windows.h", "dos.h", "process.h", "iostream", "iostream.h"}
                .contains(name);
        site.propose(isForeign ? 1.0 : 3.0, {site.eraseLine(site.error.line)});
    }
}

void mendFaultyDirective(Site& site, const Token& directive) {
    static const QByteArrayList names{"include", "define", "undef", "if",    "ifdef",
                                      "ifndef",  "else",   "elif",  "endif", "pragma"};
    const std::vector<Token> words = wordsOf(directive, site.code);
    if (words.empty()) {
        return;
    }
    const Token& first = words.front();
    if (first.is("include")) {
        return mendHeaderName(site, first.end(), directive.end());
    }
    if (first.is("<")) {
        site.propose(1.0, {{first.begin, first.begin, "include "}});
    }
    if (site.says({"invalid preprocessing directive"})) {
        for (const auto& [distance, name] : nearMisses(first.bytes(), names, 2)) {
            site.propose(0.7 + distance, {replacing(first, name)});
        }
        if (first.text.starts_with("define")) {
            site.propose(1.0, {{first.begin + 6, first.begin + 6, " "}});
        }
        site.propose(2.2, {{directive.begin, directive.begin + 1, "//"}});
        site.propose(2.0, {{directive.begin, directive.begin + 1, ""}});
    }
    if (site.says({"unterminated #"})) {
        const qsizetype end = site.code.bytes().size();
        const QByteArray lead = site.code.bytes().endsWith('\n') ? "" : "\n";
        site.propose(1.5, {{end, end, site.lines.withEndingsOf(1, lead + "#endif\n")}});
        const qsizetype next = site.lines.start(directive.line + 2);
        site.propose(1.8, {{next, next, site.lines.withEndingsOf(1, "#endif\n")}});
    }
    if (site.says({"without #if"})) {
        site.propose(1.8, {site.eraseLine(directive.line)});
    }
}

/// `#define N 10;`, `#define N = 10`, `#define SQUARE (x) x * x`
void mendMacro(Site& site, const std::vector<Token>& words) {
    const Token& name = words[1];
    ByteEdits edits;
    if (words.size() > 3 && words[2].is("=")) {
        edits.push_back({name.end(), words[3].begin, " "});
    }
    if (words.back().is(";")) {
        edits.push_back({words[words.size() - 2].end(), words.back().end(), {}});
    }
    site.propose(0.8, edits);
    if (words.size() > 5 && words[2].is("(") && words[2].begin > name.end()) {
        site.propose(1.4, {{name.end(), words[2].begin, {}}},
                     "join the macro's parameters to its name");
    }
    if (words.size() == 2) {
        site.propose(3.0, {{name.end(), name.end(), " 100"}});
    }
    const auto count = [&words](const char* text) {
        return std::ranges::count_if(words, [text](const Token& word) { return word.is(text); });
    };
    if (count("(") > count(")")) {
        site.propose(1.3, {{words.back().end(), words.back().end(), ")"}});
    } else if (count("(") < count(")") && words.back().is(")")) {
        site.propose(1.3, {replacing(words.back(), {})});
    }
    for (std::size_t index = 2; index < words.size(); ++index) {
        if (words[index].is(",") && words[index - 1].kind == Token::Kind::Number) {
            site.propose(1.4, {replacing(words[index], ".")});
        }
    }
}

} // namespace

void proposeDirectiveEdits(Site& site) {
    const Source& code = site.code;
    const int first = code.firstOnLine(site.token);
    for (const Token& directive : code.directives()) {
        const std::vector<Token> words = wordsOf(directive, code);
        if (directive.line == site.error.line) {
            mendFaultyDirective(site, directive);
        }
        if (words.size() < 2 || !words[0].is("define") || directive.begin > site.place) {
            continue;
        }
        // A macro may be used through another, or in a declaration that fails later.
        if (site.find(words[1].bytes()) != Source::none || words.back().is(";") ||
            directive.line == site.error.line) {
            mendMacro(site, words);
        }
    }
    for (const int start : {first, code.firstOnLine(first - 1)}) {
        if (code[start].isAny({"include", "define", "ifndef", "endif"})) {
            site.propose(0.7, {site.before(start, "#")});
        } else if (code[start + 1].isAny({"include", "define"})) {
            site.propose(0.9, {site.replace(start, "#")});
        }
    }
}

} // namespace gccai
