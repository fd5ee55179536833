#include "native/python/syntax/module.h"

#include "native/python/syntax/parser.h"
#include "native/python/syntax/resolver.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace gccai::python {
namespace {

// A comment on one of the first two lines may name it.
QByteArray declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration("\\A(?:[ \\t\\f]*(?:#[^\\r\\n]*)?\\r?\\n)??[ "
                                                "\\t\\f]*#[^\\r\\n]*?coding[:=][ \\t]*([-\\w.]+)");
    const QString name = declaration.match(QString::fromLatin1(bytes.left(1000))).captured(1);
    return name.isEmpty() || name.contains("ascii") ? "utf-8" : name.toLatin1();
}

void decodeLines(const QByteArray& bytes, Module& module) {
    const QByteArray encoding = declaredEncoding(bytes);
    QStringDecoder decoder(encoding.constData());
    if (!decoder.isValid()) {
        throw SyntaxError{
            {1, 1},
            QString("the encoding '%1' is not supported; save the file as UTF-8").arg(encoding)};
    }
    QString text = decoder(bytes);
    module.lines = text.replace("\r\n", "\n").replace('\r', '\n').split('\n');
    const QChar flaw = decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null;
    for (int index = 0; index < module.lines.size(); ++index) {
        if (const int column = int(module.lines[index].indexOf(flaw)); column >= 0) {
            throw SyntaxError{{index + 1, column + 1},
                              "this is not UTF-8 text; save the file as UTF-8"};
        }
    }
}

} // namespace

Variable* Module::global(const QString& globalName) {
    return variableIn(*top.scope, globalName);
}

std::optional<Diagnostic> readModule(const QByteArray& bytes, Module& module) {
    if (bytes.size() > largestSource) {
        return module.diagnostic(
            {}, QString("a Python file may have %1 MiB at most").arg(largestSource >> 20));
    }
    try {
        decodeLines(bytes, module);
        module.top.name = "<module>";
        module.top.at = {1, 1};
        module.top.body = Parser(module, module.lines.join('\n').toStdU32String(), {1, 1}).file();
        resolveNames(module);
    } catch (const SyntaxError& error) {
        return module.diagnostic(error.at, error.message);
    }
    return std::nullopt;
}

QString mangledInClass(const QString& className, const QString& name) {
    QStringView owner = className;
    while (owner.startsWith('_')) {
        owner = owner.mid(1);
    }
    const bool isPrivate = name.startsWith("__") && !name.endsWith("__") && !owner.isEmpty();
    return isPrivate ? '_' + owner.toString() + name : name;
}

} // namespace gccai::python
