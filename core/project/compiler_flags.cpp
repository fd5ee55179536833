#include "core/project/compiler_flags.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"

#include <QRegularExpression>

namespace gccai {
namespace {

constexpr int responseFileLimit = 200;

QRegularExpression anyOf(const char* alternatives) {
    return QRegularExpression(QRegularExpression::anchoredPattern(alternatives),
                              QRegularExpression::DotMatchesEverythingOption);
}

bool takesNextWord(const QString& option) {
    static const QRegularExpression options = anyOf(
        "-[oxIDULlBuTzAeF]|-M[FTQJ]|-include|-imacros|-i(system|quote|dirafter|prefix|sysroot)|"
        "-iwithprefix(before)?|-imulti(lib|arch)|-X(preprocessor|assembler|linker|clang)|"
        "--(param|sysroot|output|include|language|serialize-diagnostics|dump(dir|base))|"
        "-(specs|wrapper|aux-info|dumpdir|dumpbase|dumpbase-ext|mllvm|target|arch|include-pch)");
    return options.match(option).hasMatch();
}

bool controlsOutput(const QString& option) {
    static const QRegularExpression options =
        anyOf(R"(-[cSEHvQ]|-###|-o.*|--output.*|-M.*|)"
              "--?save-temps.*|--?dump(dir|base).*|-aux-info.*|-time(=.*)?|-fsyntax-only|"
              "-fdump-.*|-fopt-info.*|-fprofile-note=.*|-f(time|mem)-report.*|-fcompare-debug.*|"
              "-f(no-)?diagnostics-.*|-fmessage-length=.*|-fdeps-.*|--serialize-diagnostics|"
              "-f(no-)?color-diagnostics|-fplugin=(.*/)?ai_native(.so)?|-fplugin-arg-ai_native-.*");
    return options.match(option).hasMatch();
}

/// Compiling a module interface would write into the user's build tree.
bool isForeign(const QString& option) {
    static const QRegularExpression options =
        anyOf("-(Xclang|mllvm|target|arch|include-pch)|--target=.*|-fmodule.*");
    return options.match(option).hasMatch();
}

/// CMake hands Clang a forced header as `-Xclang -include -Xclang HEADER`.
QStringList unwrapClangIncludes(QStringList arguments) {
    for (qsizetype index = 0; index + 3 < arguments.size(); ++index) {
        if (arguments[index] == "-Xclang" && arguments[index + 1] == "-include" &&
            arguments[index + 2] == "-Xclang") {
            arguments.remove(index + 2);
            arguments.remove(index);
        }
    }
    return arguments;
}

/// Filters what `-Wp,`, `-Wa,`, `-Xpreprocessor` and `-Xassembler` pass on to those tools.
QStringList withoutPassedOnOutputs(const QStringList& arguments) {
    static const QRegularExpression writes = anyOf("-M.*|--MD.*|-a[a-z]*(=.*)?");
    static const QRegularExpression namesFileNext = anyOf("-M(D|MD|F|T|Q)|--MD");
    bool nextIsItsFile = false;
    const auto isOutput = [&nextIsItsFile](const QString& part) {
        return std::exchange(nextIsItsFile, part.contains(namesFileNext)) || part.contains(writes);
    };
    QStringList kept;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& word = arguments[index];
        if (word.startsWith("-Wp,") || word.startsWith("-Wa,")) {
            QString list = word.left(3);
            for (const QString& part : word.mid(4).split(',')) {
                list += isOutput(part) ? "" : ',' + part;
            }
            kept += list.size() > 3 ? QStringList{list} : QStringList();
        } else if ((word == "-Xpreprocessor" || word == "-Xassembler") &&
                   index + 1 < arguments.size()) {
            ++index;
            kept +=
                isOutput(arguments[index]) ? QStringList() : QStringList{word, arguments[index]};
        } else {
            kept.append(word);
        }
    }
    return kept;
}

QStringList quotedWords(const QString& message) {
    static const QRegularExpression quoted("[‘']([^’']+)[’']");
    QStringList words;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(message)) {
        words.append(match.captured(1));
    }
    return words;
}

/// GCC quotes the whole option, or else its stem and its value apart.
bool isNamedBy(const QString& flag, const QStringList& quoted) {
    const qsizetype valueStart = flag.indexOf('=') + 1;
    if (valueStart > 0 && quoted.contains(flag.left(valueStart))) {
        const QStringList values = flag.mid(valueStart).split(',');
        return std::any_of(values.begin(), values.end(),
                           [&quoted](const QString& value) { return quoted.contains(value); });
    }
    return quoted.contains(flag) || (flag.startsWith("-g") && quoted.contains(flag.mid(2)));
}

} // namespace

Outcome<QStringList> expandResponseFiles(const QStringList& arguments, const QString& directory) {
    QStringList words = arguments;
    int filesRead = 0;
    for (qsizetype index = 0; index < words.size();) {
        if (!words[index].startsWith('@')) {
            ++index;
            continue;
        }
        const QString path = resolvePath(words[index].mid(1), directory);
        if (++filesRead > responseFileLimit) {
            return failure(QString("%1 passes the limit of %2 response files for one command; "
                                   "does it name itself?")
                               .arg(path, QString::number(responseFileLimit)));
        }
        const Outcome<QString> text = readTextFile(path, 4 * mebibyte);
        if (!text) {
            return text.problem();
        }
        const Outcome<QStringList> inner = splitWords(*text, Quoting::ResponseFile);
        if (!inner) {
            return failure(QString("Cannot read %1: %2.").arg(path, inner.problem().message));
        }
        words = words.mid(0, index) + *inner + words.mid(index + 1);
    }
    return words;
}

SortedFlags sortFlags(const QStringList& arguments) {
    const QStringList words = withoutPassedOnOutputs(unwrapClangIncludes(arguments));
    SortedFlags sorted;
    QString language;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        QStringList option{word};
        if (takesNextWord(word) && index + 1 < words.size()) {
            option.append(words[++index]);
        }
        if (!word.startsWith('-')) {
            sorted.inputs.append(word);
            sorted.keptAndInputs.append(word);
            sorted.language = language;
        } else if (word.startsWith("-x")) {
            language = option.value(1, word.mid(2)).remove(anyOf("none"));
        } else if (isForeign(word)) {
            sorted.foreign.append(option.join(' '));
        } else if (!controlsOutput(word)) {
            sorted.kept += option;
            sorted.keptAndInputs += option;
        }
    }
    if (sorted.inputs.isEmpty()) {
        sorted.language = language;
    }
    return sorted;
}

bool usesLto(const QStringList& flags) {
    return flags.lastIndexOf(QRegularExpression("-flto(=.*)?")) > flags.lastIndexOf("-fno-lto");
}

bool demoteErrors(QStringList& flags) {
    const QStringList before = flags;
    flags.removeAll("-Werror");
    flags.replaceInStrings(QRegularExpression("^-Werror[=-]"), "-W");
    flags.replaceInStrings(anyOf("-pedantic-errors"), "-pedantic");
    return flags != before;
}

QStringList rejectedFlags(const QStringList& flags, const std::vector<Diagnostic>& diagnostics) {
    QStringList rejected;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != Diagnostic::Severity::Error || !diagnostic.file.isEmpty()) {
            continue;
        }
        // What follows the semicolon is a suggestion, which may well be another of the flags.
        const QStringList quoted = quotedWords(diagnostic.message.section(';', 0, 0));
        for (const QString& flag : flags) {
            if (flag.startsWith('-') && isNamedBy(flag, quoted) && !rejected.contains(flag)) {
                rejected.append(flag);
            }
        }
    }
    return rejected;
}

} // namespace gccai
