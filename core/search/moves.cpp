#include "core/search/moves.h"

#include "core/files/file_io.h"
#include "core/search/ranking.h"
#include "core/syntax/recogniser.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

using Severity = Diagnostic::Severity;

/// Past about column 4,096, GCC loses track of columns.
constexpr qsizetype longestTrackedLine = 4000;

Diagnostics::const_iterator firstError(const Diagnostics& diagnostics) {
    return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
}

/// All of a diagnostic's fix-its, or nothing if any of them lies outside `file`.
std::optional<ByteEdits> editsOf(const Diagnostic& diagnostic, const QString& file,
                                 const LineIndex& lines) {
    ByteEdits edits;
    for (const FixIt& fixIt : diagnostic.fixIts) {
        if (fixIt.file != file || lines.text(fixIt.line).size() > longestTrackedLine) {
            return std::nullopt;
        }
        edits.push_back({lines.placeOf(fixIt.line, fixIt.column),
                         lines.placeOf(fixIt.nextLine, fixIt.nextColumn),
                         lines.withEndingsOf(fixIt.line, fixIt.text.toUtf8())});
    }
    return edits.empty() ? std::nullopt : std::optional(edits);
}

class MoveFinder {
public:
    MoveFinder(const SearchState& state, const SearchTask& task) : state_(state), task_(task) {
        const auto error = firstError(state.diagnostics);
        related_.assign(
            error, std::find_if(error + 1, state.diagnostics.end(), [](const Diagnostic& each) {
                return each.severity != Severity::Note;
            }));
    }

    std::vector<Move> find() {
        Diagnostic error = related_.front();
        // An error inside a system header has its cause in the user's code, where a note may point.
        const auto located = std::ranges::find_if(
            related_, [this](const Diagnostic& each) { return textOf(each.file).has_value(); });
        if (located != related_.end()) {
            error.file = located->file;
            error.line = located->line;
            error.column = located->column;
            addMovesAt(error);
            addMovesInLastHeader(error);
            addMovesBefore(error);
        } else {
            addMovesAtSyntaxError(error, task_.source);
        }
        addFixItsElsewhere(error.file);
        return std::move(moves_);
    }

private:
    [[nodiscard]] std::optional<QByteArray> textOf(const QString& file) const {
        return state_.changed.contains(file) ? state_.changed[file] : task_.original(file);
    }

    void addMovesAt(const Diagnostic& error, double surcharge = 0, bool fixItsOnly = false) {
        const QByteArray bytes = *textOf(error.file);
        Site site(bytes, task_.dialect, error);
        std::vector<ByteEdits> fixIts;
        for (const Diagnostic& diagnostic : related_) {
            if (const std::optional<ByteEdits> edits =
                    editsOf(diagnostic, error.file, site.lines)) {
                fixIts.push_back(*edits);
            }
        }
        for (const RankedProposal& proposal :
             rankProposals(site, fixIts, fixItsOnly || task_.fixItsOnly)) {
            const SearchStep step{.isFixIt = proposal.kind == Proposal::Kind::FixIt,
                                  .file = error.file,
                                  .line = site.lines.lineOf(proposal.edits.back().begin),
                                  .description = describeProposal(proposal, bytes),
                                  .answers = related_.front().message};
            moves_.push_back({bytes, proposal.edits, step, proposal.cost + surcharge,
                              proposal.doubt, proposal.kind == Proposal::Kind::Blind});
        }
    }

    /// `error`, moved to where our recogniser stops in `file`; nothing if it does not stop.
    [[nodiscard]] std::optional<Diagnostic> atSyntaxError(Diagnostic error,
                                                          const QString& file) const {
        const Source code(textOf(file).value_or(QByteArray()), task_.dialect);
        const std::optional<qsizetype> place =
            Recogniser::firstError(code.bytes(), task_.dialect, Declarations(code));
        if (!place) {
            return std::nullopt;
        }
        const LineIndex lines(code.bytes());
        error.file = file;
        error.line = lines.lineOf(*place);
        error.column = static_cast<int>(*place - lines.start(error.line)) + 1;
        return error;
    }

    void addMovesAtSyntaxError(const Diagnostic& error, const QString& file) {
        if (const std::optional<Diagnostic> moved = atSyntaxError(error, file)) {
            addMovesAt(*moved, -0.5);
        }
    }

    /// GCC reads on past some mistakes: it takes them for nested functions, old-style parameters or
    /// a macro's arguments.
    void addMovesBefore(const Diagnostic& error) {
        const bool isOfSyntax =
            error.message.contains(QRegularExpression("expected|unterminated|parameter"));
        std::optional<Diagnostic> earlier =
            isOfSyntax ? atSyntaxError(error, error.file) : std::nullopt;
        if (earlier && earlier->line < error.line - 1) {
            earlier->message = "expected other code";
            addMovesAt(*earlier);
        }
    }

    /// A header that ends too early makes GCC stumble over the code after its `#include`.
    void addMovesInLastHeader(const Diagnostic& error) {
        const Source code(*textOf(error.file), task_.dialect);
        for (const Token& directive : code.directives()) {
            const std::vector<Token> words = wordsOf(directive, code);
            if (directive.line < error.line && words.size() == 2 &&
                words[1].kind == Token::Kind::String && words[0].is("include")) {
                const QString name = QString::fromUtf8(words[1].bytes().mid(1).chopped(1));
                const QString header = resolvePath(name, QFileInfo(error.file).path());
                const bool isNext = code[code.tokenAt(directive.end())].line == error.line;
                if (isNext || error.message.contains("end of input")) {
                    addMovesAtSyntaxError(error, header);
                }
            }
        }
    }

    void addFixItsElsewhere(const QString& file) {
        for (const Diagnostic& diagnostic : related_) {
            const FixIt first = diagnostic.fixIts.empty() ? FixIt() : diagnostic.fixIts.front();
            if (first.file != file && textOf(first.file)) {
                addMovesAt({.message = diagnostic.message,
                            .file = first.file,
                            .line = first.line,
                            .column = first.column},
                           0, true);
            }
        }
    }

    const SearchState& state_;
    const SearchTask& task_;
    Diagnostics related_; ///< The first error, and its notes.
    std::vector<Move> moves_;
};

} // namespace

SearchState Move::applyTo(const SearchState& state) const {
    SearchState next{.changed = state.changed, .steps = state.steps, .cost = state.cost + cost};
    next.changed[step.file] = *applyEdits(bytes, edits);
    next.steps.push_back(step);
    return next;
}

Effect Move::effectOn(const Diagnostics& before, const SearchState& after) const {
    const Diagnostic& old = *firstError(before);
    const auto remaining = firstError(after.diagnostics);
    if (remaining == after.diagnostics.end()) {
        return Effect::Answered;
    }
    const auto countAlike = [&old](const Diagnostics& diagnostics) {
        return std::ranges::count_if(
            diagnostics, [&old](const Diagnostic& each) { return each.message == old.message; });
    };
    const bool isRarer = countAlike(after.diagnostics) < countAlike(before);
    if (remaining->file != step.file || old.file != step.file) {
        return isRarer || remaining->file != old.file ? Effect::Answered : Effect::None;
    }
    const LineIndex lines(bytes);
    const qsizetype oldPlace = lines.placeOf(old.line, old.column);
    const qsizetype newPlace = placeBefore(
        LineIndex(after.changed[step.file]).placeOf(remaining->line, remaining->column), edits);
    const auto countErrors = [](const Diagnostics& diagnostics) {
        return std::ranges::count_if(diagnostics, &Diagnostic::isError);
    };
    if (!isRarer && newPlace <= oldPlace) {
        const bool closesBlock = edits.size() == 1 && edits.front().text.trimmed() == "}" &&
                                 edits.front().begin < oldPlace;
        return closesBlock && countErrors(after.diagnostics) < countErrors(before)
                   ? Effect::Answered
                   : Effect::None;
    }
    if (isBlind && newPlace <= oldPlace && remaining->message.startsWith("expected") &&
        lines.lineOf(newPlace) == old.line) {
        return Effect::None;
    }
    // A new error at the edit itself, well before the old one, has only derailed the parse.
    const int newLine = lines.lineOf(newPlace);
    if (newLine < old.line - 1 && std::abs(newLine - step.line) <= 1) {
        return Effect::None;
    }
    return newLine == old.line || (newLine < old.line && newLine <= step.line + 1)
               ? Effect::SameLine
               : Effect::Answered;
}

std::vector<Move> movesFrom(const SearchState& state, const SearchTask& task) {
    return MoveFinder(state, task).find();
}

} // namespace gccai
