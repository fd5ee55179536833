#pragma once

#include "core/files/byte_edits.h"
#include "core/syntax/declarations.h"
#include "core/toolchain/diagnostic.h"

namespace gccai {

/// One way to answer an error. Its cost is how surprising the mistake would be: 1 for a `;` missing
/// from the end of a line, 5 for a guess.
struct Proposal {
    enum class Kind {
        FixIt,    ///< GCC's own.
        Targeted, ///< Made for this kind of error.
        Blind     ///< A token edit that is tried near any error.
    };

    ByteEdits edits;
    double cost = 0;
    QString reason; ///< Empty if the edits speak for themselves.
    Kind kind = Kind::Targeted;
};

/// An error in its file. Each proposer reads it, and adds what it would try.
class Site {
public:
    Site(const QByteArray& bytes, Dialect dialect, Diagnostic diagnostic);
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    const Source code;
    const LineIndex lines;
    const Declarations declared;
    const Diagnostic error;
    const qsizetype place; ///< Where GCC points.
    const int token;       ///< The token there, or the next.

    [[nodiscard]] bool isCxx() const { return code.dialect() == Dialect::Cxx; }

    /// Whether the message holds any of these phrases, with plain quotes.
    [[nodiscard]] bool says(std::initializer_list<const char*> phrases) const;
    /// The words that the message quotes.
    [[nodiscard]] const QByteArrayList& quoted() const { return quoted_; }

    /// The statement that GCC points into, or its header if it has a body.
    [[nodiscard]] Span statement() const { return simpleStatementAt(code, token); }

    /// The token with that text that is nearest to the error, on its line; `none` if there is none.
    [[nodiscard]] int find(const QByteArray& text) const;

    void propose(double cost, ByteEdits edits, const QString& reason = {});
    /// Those that are proposed from now on are of this kind.
    void proposeAs(Proposal::Kind kind) { kind_ = kind; }
    [[nodiscard]] std::vector<Proposal> takeProposals() { return std::move(proposals_); }

    // Edits that keep the file's layout and line endings.
    [[nodiscard]] ByteEdit after(int index, const QByteArray& text) const;
    [[nodiscard]] ByteEdit before(int index, const QByteArray& text) const;
    [[nodiscard]] ByteEdit replace(Span span, const QByteArray& text) const;
    [[nodiscard]] ByteEdit replace(int index, const QByteArray& text) const;
    /// With the lines that it leaves empty, or else the blanks that it leaves doubled.
    [[nodiscard]] ByteEdit erase(Span span) const;
    [[nodiscard]] ByteEdit erase(int index) const { return erase({index, index}); }
    [[nodiscard]] ByteEdit eraseLine(int line) const;

    /// On a line of its own, indented as the line of token `like` is, if the layout allows.
    [[nodiscard]] ByteEdit lineAfter(int index, const QByteArray& text, int like) const;
    [[nodiscard]] ByteEdit lineBefore(int index, const QByteArray& text) const;

    /// After the `#include` lines at the top of the file.
    [[nodiscard]] ByteEdit lineAtTop(const QByteArray& text) const;
    /// No edit if it is included already.
    [[nodiscard]] ByteEdits include(const QByteArray& header) const;

private:
    QString message_;
    QByteArrayList quoted_;
    Proposal::Kind kind_ = Proposal::Kind::Targeted;
    std::vector<Proposal> proposals_;
};

ByteEdits operator+(ByteEdits edits, const ByteEdits& more);

/// As GCC quotes code in its messages.
QString inQuotes(const QByteArray& code);

} // namespace gccai
