#include "tests/support/planted_mistakes.h"

#include "core/syntax/declarations.h"

namespace gccai::test {
namespace {

class Planter {
public:
    Planter(const QByteArray& program, Dialect dialect, RandomText& random)
        : code_(program, dialect), declared_(code_), random_(random) {}

    ByteEdits semicolon() {
        const int index = anyOf({";"});
        return replace(index, pick({"", "", "", "", "", "", ":", ","}));
    }

    ByteEdits undeclared() {
        if (random_.below(2) == 0) {
            const int index = any([this](int each) {
                return code_[each].isWord() &&
                       (declared_.of(each) == nullptr || declared_.of(each)->token != each);
            });
            return replace(index, misspelt(code_[index].bytes()));
        }
        const int index = any([this](int each) { return isLocalVariable(each); });
        if (index == Source::none) {
            return {};
        }
        const Declaration& variable = *declared_.of(index);
        const int first = variable.declarator.first;
        if (code_[first - 1].is(",")) {
            return variable.isInitialised() ? ByteEdits() : erase(first - 1, variable.last);
        }
        if (variable.isInitialised()) {
            return variable.dimensions > 0
                       ? ByteEdits()
                       : ByteEdits{{code_[variable.type.first].begin, code_[index].begin, {}}};
        }
        return erase(code_[variable.last + 1].is(",") ? first : variable.type.first,
                     variable.last + 1);
    }

    ByteEdits bracket() { return replace(anyOf({")", "]", "("}), ""); }

    ByteEdits operand() {
        switch (random_.below(6)) {
        case 0:
        case 1:
            return replace(anyOf({"=="}), "=");
        case 2: {
            const int index = anyOf({".", "->"});
            return replace(index, code_[index].is(".") ? "->" : ".");
        }
        case 3: {
            const int index = anyOf({"["});
            const ByteEdits parentheses = {
                {code_[index].begin, code_[index].end(), "("},
                {code_[code_.partner(index)].begin, code_[code_.partner(index)].end(), ")"}};
            return index == Source::none || random_.below(2) == 0
                       ? erase(index, code_.partner(index))
                       : parentheses;
        }
        default: {
            const int closer = any([this](int each) { return endsCall(each); });
            const std::vector<Span> arguments = itemsIn(code_, code_.partner(closer));
            return arguments.size() < 2 || random_.below(3) == 0
                       ? replace(closer, code_[closer - 1].is("(") ? "0)" : ", 0)")
                       : erase(arguments.back().first - 1, arguments.back().last);
        }
        }
    }

    ByteEdits expression() {
        switch (random_.below(4)) {
        case 0: {
            const int index = anyOf({"<=", ">=", "!=", "=="});
            const QByteArray sign = code_[index].bytes();
            return replace(index, sign == "==" || random_.below(3) == 0 ? sign.left(1) + " ="
                                                                        : '=' + sign.left(1));
        }
        case 1:
            return replace(any([this](int each) { return endsCall(each); }), ",)");
        case 2: {
            const int index = anyOf({",", "/", "%", "&&", "||", "=="});
            return replace(index, code_[index].bytes() + (code_[index].isOneOf(",%") ? "" : " ") +
                                      code_[index].bytes());
        }
        default: {
            const int index = any([this](int each) {
                return code_[each].isOneOf(";)") && code_[each - 1].endsOperand();
            });
            return replace(index, pick({" +", " *", " &&"}) + code_[index].bytes());
        }
        }
    }

    ByteEdits otherExpected() {
        switch (random_.below(4)) {
        case 0:
            return replace(anyOf({"}"}), "}}");
        case 1:
            return replace(anyOf({"{"}), "");
        case 2:
            return replace(anyOf({","}), "");
        default:
            return replace(any([this](int each) {
                               return code_[each].is(")") &&
                                      code_[code_.partner(each) - 1].is("if");
                           }),
                           ");");
        }
    }

    ByteEdits stray() {
        const int index = any([this](int each) {
            return code_[each].kind == Token::Kind::String ||
                   code_[each].kind == Token::Kind::Character;
        });
        const QByteArray text = code_[index].bytes();
        if (index == Source::none || random_.below(4) == 0) {
            const int other = any([](int /*each*/) { return true; });
            return replace(other, code_[other].bytes() + pick({"`", "\\", "@", "#"}));
        }
        const QByteArray inside = text.mid(1).chopped(1);
        return replace(index,
                       pick({text.mid(1), text.chopped(1),
                             text.startsWith('"') ? "“" + inside + "”" : "‘" + inside + "’"}));
    }

    ByteEdits redeclaration() {
        const int index = any([this](int each) {
            const Declaration* variable = declared_.of(each);
            return variable != nullptr && variable->isVariable() && variable->token != each &&
                   code_[each - 1].isOneOf(";{}") && code_[each + 1].is("=");
        });
        if (index != Source::none && random_.below(2) == 0) {
            const Declaration& variable = *declared_.of(index);
            return replace(index, code_.text(variable.type.first, variable.type.last) + ' ' +
                                      QByteArray(variable.pointers, '*') + code_[index].bytes());
        }
        const int name = any([this](int each) {
            return isLocalVariable(each) && code_[declared_.of(each)->last + 1].is(";");
        });
        if (name == Source::none) {
            return {};
        }
        const Declaration& variable = *declared_.of(name);
        return replace(variable.last + 1,
                       ";\n    " + code_.text(variable.type.first, variable.type.last) + ' ' +
                           code_.text(variable.declarator.first, variable.declarator.last) + ';');
    }

    ByteEdits closingBrace() {
        return replace(random_.below(2) == 0 ? code_.size() - 1 : anyOf({"}"}), "");
    }

    ByteEdits preprocessor() {
        if (code_.directives().empty()) {
            return {};
        }
        const Token& directive =
            code_.directives()[random_.below(static_cast<int>(code_.directives().size()))];
        const std::vector<Token> words = wordsOf(directive, code_);
        const Token& word = words.at(random_.below(2) == 0 || !words[0].is("include") ? 0 : 2);
        switch (random_.below(4)) {
        case 0:
            return {{directive.begin, directive.begin + 1, {}}};
        case 1:
            return words[0].is("define") ? ByteEdits{{directive.end(), directive.end(), ";"}}
                                         : ByteEdits{{directive.end() - 1, directive.end(), {}}};
        default:
            return {{word.begin, word.end(), misspelt(word.bytes())}};
        }
    }

private:
    [[nodiscard]] bool isLocalVariable(int index) const {
        const Declaration* variable = declared_.of(index);
        return variable != nullptr && variable->token == index &&
               variable->kind == Declaration::Kind::Variable &&
               code_[variable->last + 1].isOneOf(",;") && !functionBodyAt(code_, index).isEmpty();
    }

    [[nodiscard]] bool endsCall(int index) const {
        return code_[index].is(")") && code_[code_.partner(index) - 1].isName() &&
               !functionBodyAt(code_, index).isEmpty();
    }

    int any(const std::function<bool(int)>& fits) {
        QList<int> fitting;
        for (int index = 0; index < code_.size(); ++index) {
            fitting += fits(index) ? QList{index} : QList<int>();
        }
        return fitting.isEmpty() ? Source::none
                                 : fitting[random_.below(static_cast<int>(fitting.size()))];
    }

    int anyOf(Spellings spellings) {
        return any([&](int each) { return code_[each].isAny(spellings); });
    }

    QByteArray pick(const QByteArrayList& choices) {
        return choices[random_.below(static_cast<int>(choices.size()))];
    }

    /// A letter dropped, doubled, swapped with the next, changed, or in the other case.
    QByteArray misspelt(QByteArray word) {
        const int place = random_.below(static_cast<int>(std::max<qsizetype>(1, word.size())));
        const QByteArray letter = word.mid(place, 1);
        const int slip = random_.below(5);
        if (slip == 0) {
            return word.replace(place, 2, word.mid(place + 1, 1) + letter);
        }
        const QByteArrayList replacements{word.size() > 1 ? "" : letter, letter + letter,
                                          QByteArray(1, static_cast<char>('a' + random_.below(26))),
                                          letter.isUpper() ? letter.toLower() : letter.toUpper()};
        return word.replace(place, 1, replacements[slip - 1]);
    }

    [[nodiscard]] ByteEdits replace(int index, const QByteArray& text) const {
        return index == Source::none ? ByteEdits()
                                     : ByteEdits{{code_[index].begin, code_[index].end(), text}};
    }

    [[nodiscard]] ByteEdits erase(int first, int last) const {
        return first == Source::none ? ByteEdits()
                                     : ByteEdits{{code_[first].begin, code_[last].end(), {}}};
    }

    Source code_;
    Declarations declared_;
    RandomText& random_;
};

struct KindOfMistake {
    const char* name;
    int programs; ///< Of 457 from C-Pack-IPAs (Orvalho, Janota, Manquinho) and TRACER (Ahmed et
                  ///< al.).
    ByteEdits (Planter::*plant)();
};

constexpr KindOfMistake kindsOfMistake[] = {{"semicolon", 145, &Planter::semicolon},
                                            {"undeclared", 86, &Planter::undeclared},
                                            {"bracket", 46, &Planter::bracket},
                                            {"lvalue, type or arguments", 46, &Planter::operand},
                                            {"expression", 44, &Planter::expression},
                                            {"other expected", 27, &Planter::otherExpected},
                                            {"stray or quote", 18, &Planter::stray},
                                            {"redeclaration", 15, &Planter::redeclaration},
                                            {"closing brace", 13, &Planter::closingBrace},
                                            {"preprocessor", 17, &Planter::preprocessor}};

} // namespace

QString drawKindOfMistake(RandomText& random) {
    QStringList lots;
    for (const KindOfMistake& kind : kindsOfMistake) {
        lots += QStringList(kind.programs, kind.name);
    }
    return lots[random.below(static_cast<int>(lots.size()))];
}

PlantedMistake drawMistake(const QString& kind, const QByteArray& program, Dialect dialect,
                           RandomText& random) {
    Planter planter(program, dialect, random);
    const auto* found = std::ranges::find_if(
        kindsOfMistake, [&kind](const KindOfMistake& each) { return kind == each.name; });
    return {kind, (planter.*found->plant)()};
}

} // namespace gccai::test
