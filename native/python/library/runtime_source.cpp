#include "native/python/library/runtime_source.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>

namespace gccai::python {
namespace {

constexpr auto runtimeFolder = ":/python/runtime";

QString withoutCommentsAndLiterals(QString code) {
    static const QRegularExpression noise(R"(//[^\n]*|"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')");
    return code.remove(noise).trimmed();
}

QStringList identifiersIn(const QString& code) {
    static const QRegularExpression identifier(R"(->\w+|(?<![\w.])[A-Za-z_]\w*)");
    QStringList names;
    for (const QRegularExpressionMatch& match : identifier.globalMatch(code)) {
        names.append(match.captured());
    }
    names.removeDuplicates();
    return names;
}

QString nameDeclaredBy(const QString& code) {
    static const QRegularExpression nameless(
        R"(\A(?:#(?!define)|typedef|_Static_assert|(?:enum|struct|union) (?:\w+ )?\{|struct \w+;))");
    static const QRegularExpression declarator(
        R"((?|\A#define (\w+)|\(\*(?:const )?(\w+)[)\[]|(\w+)(?:[(\[;]| =)))");
    static const QRegularExpression braces(R"(\Astatic (?:const )?(?:enum|struct) \{[^}]*\})");
    return nameless.match(code).hasMatch()
               ? QString()
               : declarator.match(QString(code).remove(braces)).captured(1);
}

// In a Type: `.set_item = list_set_item`. It is left out if nothing says `->set_item`.
const QRegularExpression& operationPattern() {
    static const QRegularExpression pattern(
        R"(,\s*\.(repr|hash|compare|length|contains|get_item|set_item|iterate|next|reversed) = (\w+))");
    return pattern;
}

bool isType(const RuntimeSource::Piece& piece) {
    return piece.text.startsWith("Type ") || piece.text.startsWith("static Type ");
}

QString withOperations(const RuntimeSource::Piece& piece, const QSet<QString>& reached) {
    QString text = piece.text;
    for (const auto& operation : operationPattern().globalMatch(isType(piece) ? piece.text : "")) {
        if (!reached.contains("->" + operation.captured(1))) {
            text.remove(operation.captured());
        }
    }
    return text;
}

// Moves `next` past it.
RuntimeSource::Piece readPiece(const QStringList& lines, qsizetype& next) {
    RuntimeSource::Piece piece;
    for (; next < lines.size() && lines[next].startsWith("//"); ++next) {
        piece.comment += lines[next] + '\n';
    }
    QString code;
    qsizetype openBraces = 0;
    for (bool isWhole = lines.value(next).isEmpty(); !isWhole && next < lines.size(); ++next) {
        const QString line = withoutCommentsAndLiterals(lines[next]);
        piece.text += lines[next] + '\n';
        code += line + ' ';
        openBraces += line.count('{') - line.count('}');
        isWhole = piece.text.startsWith('#')
                      ? !lines[next].endsWith('\\')
                      : openBraces == 0 && (line.endsWith(';') || line.endsWith('}'));
    }
    next += piece.text.isEmpty() ? 1 : 0;
    piece.name = nameDeclaredBy(code);
    for (const auto& operation : operationPattern().globalMatch(isType(piece) ? code : "")) {
        piece.operations.emplace_back("->" + operation.captured(1), operation.captured(2));
    }
    piece.uses = identifiersIn(isType(piece) ? code.remove(operationPattern()) : code);
    piece.isMacro = piece.text.startsWith("#define");
    return piece;
}

} // namespace

const RuntimeSource& RuntimeSource::carried() {
    static const RuntimeSource source;
    return source;
}

RuntimeSource::RuntimeSource() {
    QSet<QString> seen;
    for (const char* pattern : {"*.h", "*.c"}) {
        QStringList paths;
        for (QDirIterator files(runtimeFolder, {pattern}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            paths.append(files.next());
        }
        paths.sort();
        for (const QString& path : paths) {
            add(path, seen);
        }
    }
    for (const File& file : files_) {
        for (const Piece& piece : file.pieces) {
            if (!piece.name.isEmpty()) {
                piecesByName_[piece.name].push_back(&piece);
            }
        }
    }
}

void RuntimeSource::add(const QString& path, QSet<QString>& seen) {
    QFile source(path);
    if (seen.contains(path) || !source.open(QIODevice::ReadOnly)) {
        return;
    }
    seen.insert(path);
    const QStringList lines = QString::fromUtf8(source.readAll()).split('\n');
    File file = {.path = QDir(runtimeFolder).relativeFilePath(path)};
    for (qsizetype next = 0; next < lines.size();) {
        const Piece piece = readPiece(lines, next);
        if (piece.text.startsWith("#include \"")) {
            add(QDir::cleanPath(QFileInfo(path).path() + '/' + piece.text.section('"', 1, 1)),
                seen);
        } else if (!piece.text.startsWith("#pragma once") &&
                   !(piece.text + piece.comment).isEmpty()) {
            file.pieces.push_back(piece);
        }
    }
    files_.push_back(file);
}

QSet<QString> RuntimeSource::namesReachedFrom(const QString& code) const {
    QSet<QString> reached;
    QHash<QString, QStringList> waiting; // For an operation to be called.
    for (QStringList pending = identifiersIn(withoutCommentsAndLiterals(code));
         !pending.isEmpty();) {
        const QString name = pending.takeLast();
        if (reached.contains(name)) {
            continue;
        }
        reached.insert(name);
        pending += waiting.take(name);
        for (const Piece* piece : piecesByName_.value(name)) {
            pending += piece->uses;
            for (const auto& [operation, function] : piece->operations) {
                (reached.contains(operation) ? pending : waiting[operation]).append(function);
            }
        }
    }
    return reached;
}

QStringList RuntimeSource::neededBy(const QString& code) const {
    const QSet<QString> reached = namesReachedFrom(code);
    const auto isReached = [&](const Piece& piece) { return reached.contains(piece.name); };
    QString text;
    for (const File& file : files_) {
        if (file.path.endsWith(".c") && std::ranges::none_of(file.pieces, isReached)) {
            continue;
        }
        text += QString("\n// ---- %1\n\n").arg(file.path);
        for (const Piece& piece : file.pieces) {
            if (piece.name.isEmpty() || piece.isMacro || isReached(piece)) {
                const bool standsApart = piece.text.count('\n') != 1 || !piece.comment.isEmpty();
                text += standsApart && !text.endsWith("\n\n") ? "\n" : "";
                text += piece.comment + withOperations(piece, reached) + (standsApart ? "\n" : "");
            }
        }
    }
    return text.split('\n');
}

} // namespace gccai::python
