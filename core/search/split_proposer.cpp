#include "core/search/library_names.h"
#include "core/search/proposers.h"
#include "core/syntax/keywords.h"

namespace gccai {
namespace {

constexpr qsizetype longestName = 60;

bool isKnownWord(const QByteArray& word, const Site& site, const QHash<QByteArray, int>& counts) {
    const Dialect dialect = site.code.dialect();
    return counts.contains(word) || kindOfWord(word.constData(), dialect) != Token::Kind::Name ||
           !headersDeclaring(word, dialect).isEmpty() ||
           std::ranges::all_of(word, [](char each) { return each >= '0' && each <= '9'; });
}

} // namespace

void proposeSplitNames(Site& site) {
    const Source& code = site.code;
    QHash<QByteArray, int> counts;
    for (int index = 0; index < code.size(); ++index) {
        ++counts[code[index].bytes()];
    }
    for (const Declaration& declaration : site.declared.all()) {
        counts[QByteArrayView(declaration.name).toByteArray()] +=
            declaration.kind == Declaration::Kind::Macro ? 1 : 0;
    }
    for (int index = code.firstOnLine(site.token); index <= code.lastOnLine(site.token); ++index) {
        const QByteArray name = code[index].bytes();
        const bool isSuspect = code[index].isName() && counts.value(name) == 1 &&
                               name.size() <= longestName &&
                               headersDeclaring(name, code.dialect()).isEmpty();
        for (qsizetype cut = 1; isSuspect && cut < name.size(); ++cut) {
            if (isKnownWord(name.left(cut), site, counts) &&
                isKnownWord(name.mid(cut), site, counts)) {
                const qsizetype place = code[index].begin + cut;
                for (const auto& [cost, mark] : {std::pair(1.2, "("), {1.3, "["}, {1.7, ","}}) {
                    site.propose(cost, {{place, place, mark}});
                }
            }
        }
    }
}

} // namespace gccai
