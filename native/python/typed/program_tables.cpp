// What functions share: globals, constants, names, and the descriptions of functions and classes.

#include "native/python/library/runtime_source.h"
#include "native/python/typed/program_writer.h"

#include <QRegularExpression>

#include <span>

namespace gccai::python {

QString converted(const QString& value, Held from, Held to) {
    static const char* const boxers[] = {"", "py_float", "py_bool", "py_int"};
    static const char* const unboxers[] = {"", "py_double", "py_truth", "py_index"};
    if (from == to) {
        return value;
    }
    if (from == Held::Void) {
        return converted(QString("(%1, PY_NONE)").arg(value), Held::Value, to);
    }
    if (from == Held::Value) {
        return cCall(unboxers[int(to)], {value});
    }
    const QString boxed = cCall(boxers[int(from)], {value});
    return to == Held::Value ? boxed : converted(boxed, Held::Value, to);
}

QString ProgramWriter::newStem(const QString& wish) {
    static const QStringList suffixes = {"_def",   "_body",      "_entry",  "_info", "_parameters",
                                         "_slots", "_ancestors", "_object", "_state"};
    QString stem = stems_.make(wish);
    while (std::ranges::any_of(suffixes, [&](const QString& suffix) {
        return RuntimeSource::carried().defines(stem + suffix);
    })) {
        stem = stems_.make(wish);
    }
    return stem;
}

QString ProgramWriter::stemOf(const Function& function) {
    QString& stem = symbols_[&function];
    if (stem.isEmpty()) {
        const Scope& scope = *function.scope;
        const QString module = scope.module->name == "__main__" ? "" : scope.module->name + ' ';
        stem = newStem(module + QString(scope.qualifiedName).remove("<locals>"));
    }
    return stem;
}

QString ProgramWriter::global(const Variable& variable) {
    QString& member = symbols_[&variable];
    if (member.isEmpty()) {
        const QString& module = variable.scope->module->name;
        member =
            globalNames_.make(module == "__main__" ? variable.name : module + ' ' + variable.name) +
            '_';
        globalMembers_.append(
            QString("    Value %1; %2").arg(member, cComment(inference.of(variable).spelled())));
    }
    return "globals." + member;
}

// Those with one identity are one object. It is the making, unless it is given.
QString ProgramWriter::constant(const QString& wish, const QString& making,
                                const QString& identity) {
    QString& member = constants_[identity.isEmpty() ? making : identity];
    if (member.isEmpty()) {
        constexpr qsizetype longestWish = 24;
        member = constantNames_.make(wish.left(longestWish)) + '_';
        constantMembers_.append(QString("    Value %1;").arg(member));
        preparations_.append(QString("constants.%1 = %2;").arg(member, making));
    }
    return "constants." + member;
}

QString ProgramWriter::text(const std::u32string& characters) {
    const QByteArray bytes = utf8Of(characters);
    const QString wish = QString::fromUtf8(bytes);
    // `str.format` may look up what follows a dot in a field.
    static const QRegularExpression fieldAttribute(R"((?:\{\w*|\G(?!\A))(?:\[[^\]]*\])*\.(\w+))");
    for (const QRegularExpressionMatch& match : fieldAttribute.globalMatch(wish)) {
        lookedUpName(match.captured(1));
    }
    const bool hasLetters =
        std::ranges::any_of(wish, [](QChar character) { return character.isLetterOrNumber(); });
    return constant(hasLetters ? wish : "text",
                    bytes.contains('\0')
                        ? cCall("py_text_of_size", {cString(bytes), QString::number(bytes.size())})
                        : cCall("py_text", {cString(bytes)}));
}

QString ProgramWriter::name(const QString& attribute) {
    QString& symbol = names_[attribute];
    if (symbol.isEmpty()) {
        symbol = "DOT_" + attributeNames_.make(attribute);
        ownNames_.append(attribute);
    }
    return symbol;
}

QString ProgramWriter::lookedUpName(const QString& attribute) {
    const Library& library = Library::carried();
    if (!prepared_.contains('.' + attribute)) {
        prepared_.insert('.' + attribute);
        for (const auto& [className, type] : library.classes()) {
            if (type.lacking.contains(attribute)) {
                preparations_.append(cCall("py_define", {'&' + type.symbol, name(attribute),
                                                         "VALUE_OF(&py_lacking)"}) +
                                     ';');
            }
        }
        for (const Builtin* member : library.membersNamed(attribute)) {
            preparations_.append(
                cCall("py_define", {'&' + library.classNamed(member->owner)->symbol,
                                    name(attribute), builtinFunction(*member)}) +
                ';');
        }
    }
    return name(attribute);
}

QString ProgramWriter::builtinClass(const BuiltinClass& type) {
    return QString("VALUE_OF(&%1)").arg(type.symbol);
}

void ProgramWriter::noteConstructible(const BuiltinClass& type) {
    const Builtin* constructor = Library::carried().find(type.name);
    if (constructor && !prepared_.contains(type.name)) {
        prepared_.insert(type.name);
        preparations_.append(
            QString("%1.constructor = %2;").arg(type.symbol, builtinFunction(*constructor)));
    }
}

CLines ProgramWriter::described(const Description& description, Origin origin) {
    using enum Parameter::Kind;
    const auto count = [&](Parameter::Kind kind) {
        return std::ranges::count(description.parameters, kind, &Signature::Formal::kind);
    };
    QStringList names;
    for (const Signature::Formal& formal : description.parameters) {
        names.append(cString(formal.name));
    }
    const QString& stem = description.stem;
    QStringList texts = {
        QString("static Value %1_entry(Function* self, Value* arguments) {").arg(stem)};
    for (const QString& statement : description.entry) {
        texts.append("    " + statement);
    }
    texts += {"}",
              "",
              QString("static const char* const %1_parameters[] = {%2};")
                  .arg(stem, names.isEmpty() ? "NULL" : names.join(", ")),
              QString("static const FunctionInfo %1_info = {").arg(stem),
              QString("    %1, %2, %3, %4,")
                  .arg(cString(description.name), cString(description.qualifiedName),
                       cString(description.module),
                       description.doc.isNull() ? "NULL" : cString(description.doc)),
              QString("    %1_entry, %1_parameters, %2, %3, %4, %5, %6, %7};")
                  .arg(stem)
                  .arg(count(PositionalOnly))
                  .arg(count(PositionalOnly) + count(Ordinary))
                  .arg(count(KeywordOnly))
                  .arg(count(Rest) ? "true" : "false", count(Keywords) ? "true" : "false",
                       description.moreMembers),
              ""};
    CLines lines;
    for (const QString& text : texts) {
        lines.push_back({text, origin});
    }
    return lines;
}

QString ProgramWriter::builtinFunction(const Builtin& builtin) {
    QString& stem = symbols_[&builtin];
    if (stem.isEmpty()) {
        stem = newStem("builtin " + builtin.fullName());
        const Signature& signature = builtin.signatures.back();
        QStringList arguments;
        QStringList entry;
        quint32 optional = 0;
        bool isPlain = true;
        for (const Signature::Formal& formal : signature.parameters) {
            const QString argument = QString("arguments[%1]").arg(arguments.size());
            optional |= quint32(formal.isOptional) << arguments.size();
            isPlain &= formal.kind <= Parameter::Kind::Ordinary;
            arguments.append(formal.held == Held::Value ? argument : formal.name + '_');
            if (formal.held != Held::Value) {
                entry.append(QString("%1 %2 = %3;")
                                 .arg(cType(formal.held), arguments.last(),
                                      formal.held == Held::Double
                                          ? cCall("py_real", {argument})
                                          : converted(argument, Held::Value, formal.held)));
            }
        }
        const QString selfType =
            builtin.takesSelf ? '&' + Library::carried().classNamed(builtin.owner)->symbol : "NULL";
        CLines lines =
            described({.stem = stem,
                       .name = builtin.name,
                       .qualifiedName = builtin.takesSelf ? builtin.fullName() : builtin.name,
                       .module = "builtins",
                       .parameters = signature.parameters,
                       .entry = entry + QStringList{"return " +
                                                    converted(cCall(signature.symbol, arguments),
                                                              signature.resultHeld, Held::Value) +
                                                    ';'},
                       .moreMembers = QString("%1, %2, %3")
                                          .arg(optional)
                                          .arg(selfType, builtin.isAttribute ? "true" : "false")},
                      {});
        lines.insert(
            lines.end() - 1,
            {QString("static Function %1_object = {&py_builtin_type, &%1_info, %2, NULL, ABSENT};")
                 .arg(stem)
                 .arg(isPlain ? arguments.size() : -1)});
        tables_.insert(tables_.end(), lines.begin(), lines.end());
    }
    return QString("VALUE_OF(&%1_object)").arg(stem);
}

QString ProgramWriter::classInfo(const Class& type) {
    const Function& body = *type.statement->function;
    const QString stem = stemOf(body);
    if (prepared_.contains(stem + "_info")) {
        return QString("&%1_info").arg(stem);
    }
    prepared_.insert(stem + "_info");
    QStringList places;
    for (const auto& [field, slot] : layout.slotsOf(type).asKeyValueRange()) {
        places.append(QString("[%1] = %2").arg(name(field)).arg(slot));
    }
    QStringList ancestors;
    for (const Class::Ancestor& ancestor : std::span(type.order).subspan(1)) {
        ancestors.append(ancestor.own ? QString("{%1, NULL}").arg(classInfo(*ancestor.own))
                                      : QString("{NULL, &%1}").arg(ancestor.builtin->symbol));
    }
    const QString doc = docOf(body);
    const QStringList texts = {
        QString("static const uint16_t %1_slots[NAME_COUNT] = {%2};")
            .arg(stem, places.isEmpty() ? "0" : places.join(", ")),
        QString("static const Ancestor %1_ancestors[] = {%2};").arg(stem, ancestors.join(", ")),
        QString("static const ClassInfo %1_info = {").arg(stem),
        QString("    %1, %2, %3, %4, %5, %6_slots, %6_ancestors};")
            .arg(cString(body.name), cString(type.scope().qualifiedName),
                 cString(type.scope().module->name), doc.isNull() ? "NULL" : cString(doc),
                 QString::number(layout.wordCountOf(type)), stem),
        ""};
    for (const QString& text : texts) {
        tables_.push_back({text, originOf(*type.scope().module, body.at.line)});
    }
    return QString("&%1_info").arg(stem);
}

} // namespace gccai::python
