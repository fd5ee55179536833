#include "core/repair/subject_search.h"

#include "core/syntax/declarations.h"

namespace gccai {
namespace {

constexpr int mostToleratedFunctions = 20;
constexpr int mostWarnings = 100;
constexpr qsizetype largestFullCompile = 20'000;
constexpr std::chrono::seconds patienceForAlternatives{1};

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, &Diagnostic::isError);
}

/// After a `#line`, GCC names places that are not where the bytes are. Blanks keep every offset.
QByteArray withoutLineDirectives(const QByteArray& bytes) {
    QByteArray blanked = bytes;
    const Source code(bytes, Dialect::C);
    for (const Token& directive : code.directives()) {
        const std::vector<Token> words = wordsOf(directive, code);
        if (!words.empty() && (words[0].is("line") || words[0].kind == Token::Kind::Number)) {
            const qsizetype length = directive.end() - directive.begin;
            blanked.replace(directive.begin, length, QByteArray(length, ' '));
        }
    }
    return blanked;
}

SearchState joined(const SearchState& earlier, SearchState later) {
    later.steps.insert(later.steps.begin(), earlier.steps.begin(), earlier.steps.end());
    return later;
}

} // namespace

Outcome<bool> SubjectSearch::isUndefined(const QString& function, const Texts& changed) {
    if (tolerated_.contains(function)) {
        return false;
    }
    const QByteArray name = function.toUtf8();
    std::vector<Unit> units = builder_.subject().units;
    std::ranges::copy(builder_.subject().neighbours, std::back_inserter(units));
    for (const Unit& unit : units) {
        const QByteArray bytes =
            changed.value(unit.source, builder_.original(unit.source).value_or(QByteArray()));
        const Source code(bytes.contains(name) ? bytes : QByteArray(), Dialect::C);
        if (Declarations(code).definitionOf(name.toStdString()) != nullptr) {
            return false;
        }
    }
    const Outcome<bool> defined = builder_.librariesDefine(function);
    return defined ? Outcome(!*defined) : defined;
}

Outcome<Diagnostics> SubjectSearch::judge(const Unit& unit, Texts changed, const QString& warning) {
    if (const std::optional<QByteArray> source = builder_.original(unit.source);
        source && !changed.contains(unit.source)) {
        changed[unit.source] = *source;
    }
    for (QByteArray& text : changed) {
        text = withoutLineDirectives(text);
    }
    // An error in a macro's use is then placed where the macro is used. But GCC then has no fix-its
    // for the inside of a format string.
    QStringList flags =
        warning.isEmpty() ? QStringList{"-ftrack-macro-expansion=0"} : QStringList();
    const Outcome<QStringList> precompiled =
        prefix_.flagsFor(unit, changed.value(unit.source), flags);
    if (!precompiled) {
        return precompiled.problem();
    }
    // The warnings of later passes help to rank repairs, but only in small C files are they cheap.
    if (warning.isEmpty() &&
        (unit.isCxx() || changed.value(unit.source).size() > largestFullCompile)) {
        flags << "-fsyntax-only";
    }
    Outcome<Diagnostics> diagnostics = builder_.diagnose(unit, changed, flags + *precompiled);
    if (!diagnostics) {
        return diagnostics;
    }
    for (Diagnostic& diagnostic : *diagnostics) {
        const QString function = diagnostic.isError() ? QString() : implicitlyDeclared(diagnostic);
        const Outcome<bool> undefined = function.isEmpty() ? false : isUndefined(function, changed);
        if (!undefined) {
            return undefined.problem();
        }
        if (*undefined || diagnostic.message == warning) {
            diagnostic.severity = Diagnostic::Severity::Error;
        }
    }
    std::ranges::copy(builder_.misspeltMain(unit, changed), std::back_inserter(*diagnostics));
    return diagnostics;
}

Outcome<SearchResult> SubjectSearch::search(const Unit& unit, const SearchState& from,
                                            const QString& warning, Breadth breadth) {
    SearchTask task{.dialect = unit.isCxx() ? Dialect::Cxx : Dialect::C,
                    .changed = from.changed,
                    .source = unit.source,
                    .original = [this](const QString& path) { return builder_.original(path); },
                    .judge = [&](const Texts& changed) { return judge(unit, changed, warning); },
                    .fixItsOnly = request_.fixItsOnly,
                    .isThorough = breadth != Breadth::Usual};
    task.timeLimit =
        breadth == Breadth::MoreToChooseFrom ? patienceForAlternatives : task.timeLimit;
    while (true) {
        const Outcome<Diagnostics> diagnostics = task.judge(from.changed);
        if (!diagnostics) {
            return diagnostics.problem();
        }
        task.diagnostics = *diagnostics;
        if (!hasErrors(*diagnostics)) {
            return SearchResult{.repairs = {{.changed = from.changed}}};
        }
        Outcome<SearchResult> result = searchForRepairs(task, builder_.job());
        if (!result || !result->repairs.empty()) {
            return result;
        }
        // The function may be defined in a file that we were not given.
        const QString function = implicitlyDeclared(result->obstacle.value_or(Diagnostic()));
        if (function.isEmpty() || tolerated_.contains(function) ||
            tolerated_.size() >= mostToleratedFunctions) {
            return result;
        }
        tolerated_.append(function);
    }
}

Outcome<SearchResult> SubjectSearch::start(Breadth breadth) {
    for (const Unit& unit : builder_.subject().units) {
        const Outcome<Objects> built = builder_.compile({unit}, {}, {});
        if (!built) {
            return built.problem();
        }
        if (hasErrors(built->diagnostics) || !builder_.misspeltMain(unit, {}).empty()) {
            builder_.job().report({.activity = "Searching for repairs of " + unit.label});
            return search(unit, {}, {}, breadth);
        }
    }
    return SearchResult{.repairs = {SearchState()}};
}

Outcome<SearchState> SubjectSearch::complete(SearchState state) {
    const auto isImplicit = [](const Diagnostic& each) {
        return !implicitlyDeclared(each).isEmpty();
    };
    for (const Unit& unit : builder_.subject().units) {
        const Outcome<Objects> built = builder_.compile({unit}, state.changed, {});
        if (!built) {
            return built.problem();
        }
        if (hasErrors(built->diagnostics) || std::ranges::any_of(built->diagnostics, isImplicit)) {
            const Outcome<SearchResult> result = search(unit, state, {}, Breadth::Usual);
            if (!result) {
                return result.problem();
            }
            if (result->repairs.empty()) {
                return result->partial ? joined(state, *result->partial) : state;
            }
            state = joined(state, result->repairs.front());
        }
        const Outcome<SearchState> quieter =
            request_.repairsWarnings ? answerWarnings(unit, state) : state;
        if (!quieter) {
            return quieter;
        }
        state = *quieter;
    }
    return state;
}

/// One at a time, so that a warning that has no answer does not hold up the others.
Outcome<SearchState> SubjectSearch::answerWarnings(const Unit& unit, SearchState state) {
    const auto countWarnings = [](const Diagnostics& diagnostics) {
        return std::ranges::count(diagnostics, Diagnostic::Severity::Warning,
                                  &Diagnostic::severity);
    };
    const Outcome<Diagnostics> diagnostics = judge(unit, state.changed, {});
    if (!diagnostics) {
        return diagnostics.problem();
    }
    QStringList warnings;
    for (const Diagnostic& diagnostic : *diagnostics) {
        if (diagnostic.severity == Diagnostic::Severity::Warning &&
            builder_.original(diagnostic.file)) {
            warnings << diagnostic.message;
        }
    }
    warnings.removeDuplicates();
    auto left = countWarnings(*diagnostics);
    for (const QString& warning : warnings.mid(0, mostWarnings)) {
        const Outcome<SearchResult> result = search(unit, state, warning, Breadth::Usual);
        if (!result) {
            return result.problem();
        }
        if (!result->repairs.empty() && !result->repairs.front().steps.empty() &&
            countWarnings(result->repairs.front().diagnostics) < left) {
            state = joined(state, result->repairs.front());
            left = countWarnings(state.diagnostics);
        }
    }
    return state;
}

} // namespace gccai
