#include "tests/support/gcc_dumps.h"

#include "core/files/file_io.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

namespace gccai::test {
namespace {

QRegularExpression lines(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// What a dump says under ";; Function NAME (SYMBOL, ...)"; empty if nothing.
QString sectionOf(const QString& dump, const QString& symbol) {
    for (const QString& section : dump.split("\n;; Function ")) {
        if (section.section('\n', 0, 0).contains(" (" + symbol + ", funcdef_no")) {
            return section;
        }
    }
    return {};
}

/// Block labels and statements. Jumps are spelt differently, and PHI operands are in another order.
QStringList gimpleStatements(QString text) {
    static const QRegularExpression estimate(R"( \[(INV|[\d.]+%|local count: \d+|count: \d+)\])");
    static const QRegularExpression spelledEdge(R"(^(goto <bb|else|// on an|\}$|# DEBUG))");
    QStringList statements;
    for (QString line : text.remove(estimate).split('\n')) {
        line = line.simplified();
        if (line.contains(" = PHI <")) {
            QStringList operands = line.section("PHI <", 1).chopped(1).split(", ");
            operands.sort();
            line = line.section("PHI <", 0, 0) + operands.join(", ");
        }
        if (!line.isEmpty() && !line.contains(spelledEdge)) {
            statements << line.remove(' ');
        }
    }
    return statements;
}

QString withoutRtlNotes(QString text) {
    static const QRegularExpression declaration(R"(<\w+_(decl|cst) [^\n]*>)");
    static const QRegularExpression note(R"(\[(?! \(|\n| \])[^\[\]\n]*\])");
    static const QRegularExpression rest(R"(/[a-z]\b|[\s()])");
    text.remove(declaration);
    while (text.contains(note)) {
        text.remove(note);
    }
    return text.remove(rest);
}

/// The instructions of the listing that ends the section, each with what follows its pattern.
QStringList rtlInstructions(const QString& section) {
    static const QRegularExpression first = lines(R"(^\(\S+ \d+ 0 )");
    static const QRegularExpression header(R"(^(insn|jump_insn|call_insn)\S* \d+ \d+ \d+ (\d+ )?)");
    static const QRegularExpression repeated(R"((\([^\n]*\)) repeated x(\d+))");
    QStringList instructions;
    for (QString item : ('\n' + section.mid(section.lastIndexOf(first))).split("\n(")) {
        for (auto run = repeated.match(item); run.hasMatch(); run = repeated.match(item)) {
            item.replace(run.capturedStart(), run.capturedLength(),
                         (run.captured(1) + '\n').repeated(run.captured(2).toInt()));
        }
        if (item.contains(header)) {
            instructions << withoutRtlNotes(item.remove(header));
        }
    }
    return instructions;
}

QString compareRtl(const Snapshot& code, const QString& section) {
    QStringList ours;
    for (const SharedRow& row : code.rows) {
        const bool isInstruction = row->isOperation() || row->kind == RowKind::Other;
        if (isInstruction && !row->text.contains("(addr_")) {
            ours << withoutRtlNotes(row->text);
        }
    }
    const QStringList theirs = rtlInstructions(section);
    for (qsizetype index = 0; index < std::max(ours.size(), theirs.size()); ++index) {
        if (index >= ours.size() || !theirs.value(index).startsWith(ours[index])) {
            return ours.value(index) + " against " + theirs.value(index);
        }
    }
    return {};
}

QString compareGimple(const Snapshot& code, const QString& section) {
    const QString body = section.mid(section.lastIndexOf("\n{\n"));
    const QStringList ours = gimpleStatements(code.text());
    const QStringList theirs = gimpleStatements(body.mid(body.indexOf("\n  <bb ")));
    const auto [mine, other] = std::ranges::mismatch(ours, theirs);
    return ours == theirs ? QString()
                          : ours.value(mine - ours.begin()) + " against " +
                                theirs.value(other - theirs.begin());
}

/// A text without blocks must stand in the dump, line after line.
QString compareNested(const Snapshot& code, const QString& dump) {
    static const QRegularExpression blank(R"(\s)");
    return QString(dump).remove(blank).contains(QString(code.text()).remove(blank))
               ? QString()
               : "the dump lacks\n" + code.text();
}

} // namespace

DumpCheck::DumpCheck(const Journey& journey, const QString& folder) {
    static const QRegularExpression dumpName(R"(\.\d+([tr])\.([^.]+)$)");
    QMap<QString, QString> dumps;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        if (const QRegularExpressionMatch name = dumpName.match(file.fileName()); name.hasMatch()) {
            dumps[(name.captured(1) == "t" ? "tree-" : "rtl-") + name.captured(2)] =
                require(readFile(file.filePath()));
        }
    }
    for (const Step& step : journey.steps) {
        const QString dump = dumps.take(step.pass);
        const QString section = sectionOf(dump, journey.symbol);
        const Snapshot& code = step.code();
        QString fault;
        if (code.form == Form::Assembly ||
            (dump.isEmpty() && !step.pass.startsWith("tree-") && !step.pass.startsWith("rtl-"))) {
            continue;
        }
        if (code.form == Form::Rtl) {
            fault = compareRtl(code, section);
        } else {
            fault = code.hasGraph ? compareGimple(code, section) : compareNested(code, dump);
        }
        ++(code.form == Form::Rtl ? rtlPasses : gimplePasses);
        faults << (fault.isEmpty() ? QStringList() : QStringList{step.pass + ": " + fault});
    }
    dumps.remove("rtl-dfinish"); // It comes after the assembly.
    for (const auto [pass, dump] : dumps.asKeyValueRange()) {
        if (!sectionOf(dump, journey.symbol).isEmpty()) {
            faults << pass + " ran, and was not captured";
        }
    }
}

} // namespace gccai::test
