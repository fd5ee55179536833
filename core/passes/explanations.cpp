#include "core/passes/explanations.h"

#include "core/files/file_io.h"

#include <QRegularExpression>

namespace gccai {
namespace {

using Glossary = QHash<QString, Explanation>;

/// Each entry is "## key, key: Title" and a paragraph.
Glossary readGlossary(const QString& name) {
    Glossary glossary;
    const QString text = *readTextFile(":/explanations/" + name + ".md", mebibyte);
    for (const QString& entry : text.split("\n## ").mid(1)) {
        const QString heading = entry.section('\n', 0, 0);
        for (const QString& key : heading.section(": ", 0, 0).split(", ")) {
            glossary.insert(key, {heading.section(": ", 1), entry.section('\n', 1).simplified()});
        }
    }
    return glossary;
}

std::optional<Explanation> firstOf(const Glossary& glossary, const QStringList& keys) {
    for (const QString& key : keys) {
        if (glossary.contains(key)) {
            return glossary[key];
        }
    }
    return std::nullopt;
}

/// The match of `word` that holds `column`.
QRegularExpressionMatch wordAt(const QRegularExpression& word, const QString& line,
                               qsizetype column) {
    for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
        if (match.capturedStart() <= column && column < match.capturedEnd()) {
            return match;
        }
    }
    return {};
}

QStringList gimpleKeys(const QString& line, qsizetype column) {
    static const QRegularExpression word(
        R"((?<label><(?:L|D\.)\d+>)|(?<name>\.?[A-Za-z_$][\w$]*(?:\.\d\w*)*)(?<default>\(D\))?)");
    static const QRegularExpression version(R"(_\d+$)");
    const QRegularExpressionMatch match = wordAt(word, line, column);
    const QString name = match.captured("name");
    QStringList keys{name};
    if (match.hasCaptured("label")) {
        keys << "label";
    } else if (name.startsWith(".MEM")) {
        keys << ".MEM";
    } else if (match.hasCaptured("default")) {
        keys << "default-definition";
    } else if (name.contains('.') || name.startsWith("pre") || name.startsWith("cstore_")) {
        keys << name.section('.', 0, 0).section('_', 0, 0); // The stem of a name that GCC invented.
    }
    if (name.contains(version)) {
        keys << "ssa-name";
    }
    return name.startsWith("D.") ? keys << "temporary" : keys;
}

QStringList rtlKeys(const QString& line, qsizetype column) {
    static const QRegularExpression word(R"((?<pseudo>reg:\w+ (?=\d+( \[|\))))?[\w-]+)");
    static const QRegularExpression plainWord(R"([\w-]+)");
    static const QRegularExpression vectorMode(R"(^V\d+[A-Z]+$)");
    const QString name = wordAt(plainWord, line, column).captured();
    if (name.toInt() > 0 && wordAt(word, line, column).hasCaptured("pseudo")) {
        return {"pseudo-register"};
    }
    return {name, name.contains(vectorMode) ? "vector-mode" : ""};
}

QStringList assemblyKeys(const QString& line, qsizetype column) {
    static const QRegularExpression mnemonic(R"((?<=^  )[\w.]+)");
    const QString name = wordAt(mnemonic, line, column).captured();
    const QString plain = name.startsWith('v') ? name.mid(1) : name;
    const bool hasSize = !plain.isEmpty() && QStringView(u"bwlq").contains(plain.back());
    return {name, plain, plain.chopped(hasSize ? 1 : 0)};
}

} // namespace

std::optional<Explanation> explainPass(const QString& pass) {
    static const Glossary passes = readGlossary("passes");
    QStringList keys{pass};
    while (keys.last().size() > 1 && keys.last().back().isDigit()) {
        keys << keys.last().chopped(1);
    }
    return firstOf(passes, keys);
}

std::optional<Explanation> explainWordAt(Form form, const QByteArray& line, qsizetype column) {
    static const Glossary gimple = readGlossary("gimple");
    static const Glossary rtl = readGlossary("rtl");
    static const Glossary assembly = readGlossary("assembly");
    const QString text = QString::fromLatin1(line); // So that columns stay bytes.
    switch (form) {
    case Form::Rtl:
        return firstOf(rtl, rtlKeys(text, column));
    case Form::Assembly:
        return firstOf(assembly, assemblyKeys(text, column));
    default:
        return firstOf(gimple, gimpleKeys(text, column));
    }
}

} // namespace gccai
