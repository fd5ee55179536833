#include "core/repair/library_prefix.h"

#include "core/files/file_io.h"
#include "core/project/unit_compiler.h"
#include "core/search/library_names.h"
#include "core/syntax/lexer.h"

#include <QRegularExpression>

namespace gccai {
namespace {

/// Precompiling costs about two compiles, and most searches end sooner.
constexpr int usesBeforePrecompiling = 4;

QByteArray leadingLibraryIncludes(const QByteArray& source) {
    static const QRegularExpression include(R"(^#\s*include\s*<([^>]+)>$)");
    static const QByteArrayList library = libraryHeaders(Dialect::Cxx);
    QByteArray includes;
    Lexer lexer(source, Dialect::Cxx);
    for (Token token = lexer.next();
         library.contains(include.match(QString::fromUtf8(token.bytes())).captured(1).toUtf8());
         token = lexer.next()) {
        includes += token.bytes() + '\n';
    }
    return includes;
}

} // namespace

Outcome<QStringList> LibraryPrefix::flagsFor(const Unit& unit, const QByteArray& source,
                                             const QStringList& flags) {
    const QByteArray includes = unit.isCxx() ? leadingLibraryIncludes(source) : QByteArray();
    if (includes.isEmpty() || (unit.projectFlags + unit.userFlags).contains("-include")) {
        return QStringList();
    }
    const std::scoped_lock lock(mutex_);
    Prefix& prefix = prefixes_[unit.label + flags.join(' ') + includes];
    if (++prefix.uses == usesBeforePrecompiling) {
        Unit header = unit;
        header.input = builder_.newFolder() + "/library.h";
        header.language = "c++-header";
        const Outcome<> written = writeCacheFile(header.input, includes);
        const Outcome<CompileOutcome> compiled =
            written ? compileUnit(header, {},
                                  flags + builder_.diagnosticsFlags(unit) +
                                      QStringList{"-o", header.input + ".gch"},
                                  builder_.job())
                    : written.problem();
        if (!compiled) {
            return compiled.problem();
        }
        prefix.flags =
            compiled->process.succeeded() ? QStringList{"-include", header.input} : QStringList();
    }
    return prefix.flags;
}

} // namespace gccai
