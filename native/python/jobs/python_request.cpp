#include "native/python/jobs/python_request.h"

#include "core/files/shell_words.h"

namespace gccai {
namespace {

QStringList optionsOf(const FreezeRequest& bundle) {
    QStringList words;
    const auto addEach = [&words](const char* option, const QStringList& values) {
        for (const QString& value : values) {
            words << option << value;
        }
    };
    addOption(words, "--runtime", bundle.runtime, QString());
    addEach("--wheel", bundle.wheels);
    addEach("--wheels", bundle.wheelFolders);
    addEach("--distribution", bundle.distributions);
    addEach("--include", bundle.includes);
    addEach("--exclude", bundle.excludes);
    addEach("--data", bundle.data);
    addEach("--library", bundle.libraries);
    addOption(words, "--compact", bundle.compact, false);
    addOption(words, "--no-bytecode", !bundle.bytecode, false);
    return words;
}

/// The verb and the file, and those of the request's options that `route` heeds.
QStringList wordsOf(const PythonRequest& request, const QStringList& verb, Route route) {
    QStringList words = QStringList{"gcc-ai", "py"} + verb + QStringList{request.program};
    if (verb != verbOf(Route::PortableC)) {
        addOption(words, "--target", request.target, QString());
    }
    if (route == Route::Capi || route == Route::Freeze || verb.first() == "compare") {
        addOption(words, "--python", request.python, QString());
    }
    return route == Route::Freeze ? words + optionsOf(request.bundle) : words;
}

} // namespace

QString nameOf(Route route) {
    return QStringList{"native", "c", "capi", "freeze"}.at(static_cast<int>(route));
}

QString titleOf(Route route) {
    return QStringList{"Native", "Portable C", "C-API", "Freeze"}.at(static_cast<int>(route));
}

QStringList verbOf(Route route) {
    return QList<QStringList>{{"compile"}, {"emit-c"}, {"compile", "--capi"}, {"freeze"}}.at(
        static_cast<int>(route));
}

FreezeRequest PythonRequest::forFreezing(const QString& output) const {
    FreezeRequest whole = bundle;
    whole.program = program;
    whole.output = output;
    whole.target = target;
    whole.python = python;
    return whole;
}

QString PythonRequest::planCommand() const {
    return joinWords(wordsOf(*this, {"plan"}, Route::Freeze));
}

QString PythonRequest::buildCommand(const QString& output) const {
    return joinWords(wordsOf(*this, verbOf(route), route) << "-o" << output);
}

QString PythonRequest::commandLine(const QString& verb, const QStringList& options) const {
    QStringList words = wordsOf(*this, {verb}, route);
    addOption(words, "--route", nameOf(route), nameOf(Route::Native));
    return joinWords(words + options);
}

} // namespace gccai
