#include "native/python/library/library.h"

#include "native/python/library/runtime_source.h"

#include <QRegularExpression>

namespace gccai::python {
namespace {

// term = primary ("|" primary)*; primary = NAME ("(" (term ","?)* ")")?
Term readTerm(QStringList& words) {
    Term alternatives = {.name = "|", .isCall = true};
    do {
        Term& term = alternatives.arguments.emplace_back(Term{.name = words.takeFirst()});
        term.isCall = words.first() == "(";
        while (term.isCall && words.takeFirst() != ")") {
            if (words.first() != ")") {
                term.arguments.push_back(readTerm(words));
            }
        }
    } while (words.first() == "|" && !words.takeFirst().isEmpty());
    return alternatives.arguments.size() == 1 ? alternatives.arguments[0] : alternatives;
}

Term parseTerm(const QString& text) {
    static const QRegularExpression word(R"(\w+|\S)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text + ';')) {
        words.append(match.captured());
    }
    return readTerm(words);
}

Held heldBy(const QString& declaration) {
    static const QRegularExpression type(R"(\b(Value|double|bool|int64_t|void)\b)");
    static const QStringList types = {"Value", "double", "bool", "int64_t", "void"};
    return Held(types.indexOf(type.match(declaration).captured(1)));
}

std::vector<Signature::Formal> parseFormals(const QString& text) {
    using enum Parameter::Kind;
    std::vector<Signature::Formal> formals;
    Parameter::Kind usual = Ordinary;
    for (QString word : text.split(',', Qt::SkipEmptyParts)) {
        word = word.trimmed();
        const Parameter::Kind kind = word.startsWith("**")  ? Keywords
                                     : word.startsWith('*') ? Rest
                                                            : usual;
        usual = kind == Rest ? KeywordOnly : usual;
        if (word == "/") {
            std::ranges::for_each(formals, [](auto& earlier) { earlier.kind = PositionalOnly; });
        } else if (word != "*") {
            formals.push_back({.name = QString(word).remove('*').remove('='),
                               .kind = kind,
                               .isOptional = word.endsWith('=')});
        }
    }
    return formals;
}

// A line that does not start a declaration goes on with the one before.
QStringList declarationsIn(const QString& comment) {
    static const QRegularExpression start(
        R"(\A//: (?:class \w|\w+ lacks |[\w.]+(?:\(.*\))? ->|[\w.]+\([^()]*,\z))");
    QStringList declarations;
    for (const QString& line : comment.split('\n')) {
        const bool isOpen = !declarations.isEmpty() &&
                            declarations.last().count('(') > declarations.last().count(')');
        if (!isOpen && start.match(line).hasMatch()) {
            declarations.append(line.mid(4));
        } else if (line.startsWith("//:")) {
            declarations.last() += line.mid(3);
        }
    }
    return declarations;
}

} // namespace

const Library& Library::carried() {
    static const Library library;
    return library;
}

Library::Library() {
    static const QRegularExpression baseMember(R"(\.base = &(\w+))");
    QHash<QString, QString> baseSymbols;
    for (const RuntimeSource::File& file : RuntimeSource::carried().files()) {
        for (const RuntimeSource::Piece& piece : file.pieces) {
            for (const QString& declaration : declarationsIn(piece.comment)) {
                declare(declaration, piece.name, piece.text);
                baseSymbols[piece.name] = baseMember.match(piece.text).captured(1);
            }
            for (const QString& constant :
                 piece.name.isEmpty() && piece.uses.endsWith("FIRST_PROGRAM_NAME")
                     ? piece.uses
                     : QStringList()) {
                const QString name = constant.section('_', 1).toLower();
                if (constant.startsWith("DUNDER_") || constant.startsWith("NAME_")) {
                    fixedNames_.emplace_back(
                        constant.startsWith("NAME_") ? name : "__" + name + "__", constant);
                }
            }
        }
    }
    std::erase_if(classes_, [](const auto& entry) { return entry.second.symbol.isEmpty(); });
    for (const auto& [fullName, builtin] : builtins_) {
        if (classes_.contains(builtin.owner)) {
            members_[builtin.name].push_back(&builtin);
        }
    }
    for (auto& [name, type] : classes_) {
        type.base = name == "object" ? nullptr : classNamed("object");
        for (const auto& [otherName, other] : classes_) {
            type.base = other.symbol == baseSymbols.value(type.symbol) ? &other : type.base;
        }
    }
}

void Library::declare(const QString& declaration, const QString& symbol, const QString& code) {
    const QStringList words = declaration.split(' ', Qt::SkipEmptyParts);
    if (words[0] == "class") {
        const auto same = std::ranges::find(classes_, symbol,
                                            [](const auto& entry) { return entry.second.symbol; });
        BuiltinClass& type = same == classes_.end() ? classes_[words[1]] : same->second;
        type.name = type.name.isEmpty() ? words[1] : type.name;
        type.symbol = symbol;
        if (words.last() != "hidden") {
            globalClasses_[words[1]] = &type;
        }
        return;
    }
    if (words[1] == "lacks") {
        classes_[words[0]].lacking += QSet<QString>(words.begin() + 2, words.end());
        return;
    }
    const QString head = declaration.section("->", 0, 0).trimmed();
    const QString fullName = head.section('(', 0, 0);
    Builtin& builtin = builtins_[fullName];
    builtin.owner = fullName.section('.', -2, -2);
    builtin.name = fullName.section('.', -1);
    builtin.isAttribute = !head.contains('(');

    const QString cParameters = code.section('(', 1).section(')', 0, 0);
    Signature signature = {.symbol = symbol,
                           .resultHeld = heldBy(code),
                           .result = parseTerm(declaration.section("->", 1))};
    signature.parameters = parseFormals(!builtin.isAttribute    ? head.section('(', 1).chopped(1)
                                        : cParameters == "void" ? ""
                                                                : "self");
    for (size_t index = 0; index < signature.parameters.size(); ++index) {
        signature.parameters[index].held = heldBy(cParameters.section(',', int(index), int(index)));
    }
    builtin.takesSelf = !builtin.owner.isEmpty() && !signature.parameters.empty() &&
                        signature.parameters[0].name == "self";
    builtin.signatures.push_back(signature);
}

const Builtin* Library::find(const QString& fullName) const {
    const auto found = builtins_.find(fullName);
    return found == builtins_.end() ? nullptr : &found->second;
}

const Builtin* Library::memberOf(const BuiltinClass& type, const QString& name) const {
    const Builtin* own = find(type.name + '.' + name);
    return own || !type.base ? own : memberOf(*type.base, name);
}

std::vector<const Builtin*> Library::membersNamed(const QString& name) const {
    return members_.value(name);
}

QStringList Library::namesIn(const QString& module) const {
    QStringList names;
    for (const auto& [fullName, builtin] : builtins_) {
        if (builtin.owner == module) {
            names.append(builtin.name);
        }
    }
    return names;
}

const BuiltinClass* Library::classNamed(const QString& name) const {
    const auto found = classes_.find(name);
    return found == classes_.end() ? nullptr : &found->second;
}

const BuiltinClass* Library::globalClass(const QString& name) const {
    return globalClasses_.value(name);
}

} // namespace gccai::python
