// Lines, labels and temporaries, and the order of evaluation.

#include "native/python/typed/function_writer.h"

#include <QRegularExpression>

namespace gccai::python {

void FunctionWriter::line(const QString& text) {
    body_.push_back(
        {QString(4 * qsizetype(indent_), ' ') + text, program_.originOf(module_, pythonLine_)});
}

void FunctionWriter::open(const QString& text) {
    line(text + " {");
    ++indent_;
}

void FunctionWriter::close(const QString& text) {
    --indent_;
    line(text);
    indent_ += text.endsWith('{') ? 1 : 0;
    notedLine_ = 0;
}

void FunctionWriter::place(const QString& label) {
    --indent_;
    line(label + ":;");
    ++indent_;
    notedLine_ = 0;
}

QString FunctionWriter::newLabel(const QString& wish) {
    return QString("%1_%2").arg(wish).arg(++temporaryCount_);
}

void FunctionWriter::noteLine(int number) {
    if (notedLine_ != number) {
        line(QString("py_line = %1;").arg(program_.lineNumber(module_, number)));
    }
    notedLine_ = number;
}

void FunctionWriter::refuse(Position at, const QString& reason) {
    program_.refuse(module_, at, reason);
}

// `mustLast`: it is still needed after the body has been left and resumed.
QString FunctionWriter::temporary(const QString& type, const QString& initial, bool mustLast) {
    const QString name = QString("t%1").arg(++temporaryCount_);
    if (!isFramed_ || !(mustLast || isAroundYield_)) {
        line(QString("%1 %2 = %3;").arg(type, name, initial));
        return name;
    }
    variables_.append(QString("    %1 %2;").arg(type, name));
    line(QString("f->%1 = %2;").arg(name, initial));
    return "f->" + name;
}

// As it is now, even if it is a variable that the same statement assigns.
FunctionWriter::Code FunctionWriter::saved(const Code& code) {
    if (code.held == Held::Void) {
        discard(code);
        return {"PY_NONE"};
    }
    static const QRegularExpression unchanging(
        R"(\A(?:(?:f->)?t\d+|constants\.\w+|PY_[A-Z_]*[A-Z]|ABSENT|SMALL\(-?\d+\)|true|false)\z)");
    return unchanging.match(code.text).hasMatch()
               ? code
               : Code{temporary(cType(code.held), code.text), code.held};
}

// So that it can be used later, and more than once.
FunctionWriter::Code FunctionWriter::settled(const Code& code) {
    const bool isShort = !code.text.contains('(') || code.text.startsWith("SMALL(");
    return code.effect == Code::Effect::Stable && isShort ? code : saved(code);
}

void FunctionWriter::discard(const Code& code) {
    if (code.effect == Code::Effect::Acts) {
        line((code.text.endsWith(')') && code.text[0].isLetter() && !code.text.startsWith("SMALL")
                  ? ""
                  : "(void)") +
             code.text + ';');
    }
}

FunctionWriter::Code FunctionWriter::raising(const QString& text, Held held) {
    constexpr qsizetype longest = 90;
    noteLine(pythonLine_);
    const Code code = {text, held, Code::Effect::Acts};
    return text.size() > longest && held != Held::Void ? saved(code) : code;
}

FunctionWriter::Code FunctionWriter::derived(const QString& text, Held held, const Codes& from) {
    constexpr qsizetype longest = 90;
    Code code = {text, held};
    for (const Code& part : from) {
        code.effect = std::max(code.effect, part.effect);
    }
    return text.size() > longest ? saved(code) : code;
}

// Whether one must be saved shows only after the later ones, so that line is put in afterwards.
FunctionWriter::Codes FunctionWriter::inOrder(const Producers& producers, int atLine) {
    Codes codes;
    std::vector<std::pair<size_t, int>> ends; // Where its statements end, and its line.
    for (const auto& produce : producers) {
        codes.push_back(produce());
        ends.emplace_back(body_.size(), pythonLine_);
    }
    Code::Effect later = Code::Effect::Stable;
    const size_t end = body_.size();
    for (size_t index = codes.size(); index-- > 0;) {
        const Code::Effect effect = codes[index].effect;
        const auto [position, ownLine] = ends[index];
        const bool actsElsewhere = effect == Code::Effect::Acts && ownLine != atLine;
        const bool conflicts = position < end || later == Code::Effect::Acts ||
                               (later == Code::Effect::Reads && effect == Code::Effect::Acts);
        if (effect != Code::Effect::Stable && (conflicts || actsElsewhere)) {
            pythonLine_ = ownLine;
            const size_t before = body_.size();
            codes[index] = saved(codes[index]);
            std::rotate(body_.begin() + qsizetype(position), body_.begin() + qsizetype(before),
                        body_.end());
        }
        later = std::max(later, effect);
    }
    pythonLine_ = atLine;
    return codes;
}

// A null one is None.
FunctionWriter::Codes FunctionWriter::operands(const Expressions& expressions, int atLine) {
    Producers producers;
    for (const Expression* expression : expressions) {
        producers.emplace_back([this, expression] { return value(expression); });
    }
    return inOrder(producers, atLine);
}

QString FunctionWriter::as(const Code& code, Held held) {
    if (code.held == Held::Bool && held == Held::Value &&
        (code.text == "true" || code.text == "false")) {
        return "PY_" + code.text.toUpper();
    }
    return converted(code.text, code.held, held);
}

QStringList FunctionWriter::boxed(const Codes& codes) {
    QStringList texts;
    for (const Code& code : codes) {
        texts.append(boxed(code));
    }
    return texts;
}

// Any number as a double.
QString FunctionWriter::real(const Code& code, const Type& type) {
    static const QRegularExpression smallLiteral(R"(\ASMALL\((-?\d+)\)\z)");
    if (code.held == Held::Double || type.isOnly(Type::Float)) {
        return as(code, Held::Double);
    }
    const QRegularExpressionMatch literal = smallLiteral.match(code.text);
    return literal.hasMatch() ? QString(literal.captured(1).startsWith('-') ? "(%1.0)" : "%1.0")
                                    .arg(literal.captured(1))
                              : cCall("py_real", {boxed(code)});
}

} // namespace gccai::python
