#include "core/repair/edit_guard.h"

#include "core/files/file_io.h"
#include "core/syntax/structure.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr int smallFileTokens = 40;

QByteArrayList spellingsOf(const Source& code, Span span) {
    QByteArrayList spellings;
    for (int index = span.first; index <= span.last; ++index) {
        spellings << code[index].bytes();
    }
    return spellings;
}

class EditGuard {
public:
    EditGuard(const FileChange& change, const Diagnosis& original)
        : change_(change), original_(original), before_(change.before, dialectOfFile(change.path)),
          after_(change.after, dialectOfFile(change.path)) {
        for (const Diagnostic& diagnostic : original.diagnostics) {
            if (diagnostic.isError() && diagnostic.file == change.path) {
                faultyLines_.append(diagnostic.line);
            }
        }
    }

    /// A test that does not compile may be made to, and so may the file that the user named.
    [[nodiscard]] QString changedTestFile(const RepairRequest& request) const {
        const QString name = displayPath(change_.path, resolvePath(request.program.home()));
        const bool isTheSubject =
            change_.path ==
                resolvePath(request.focus.isEmpty() ? request.program.anchor() : request.focus) &&
            request.program.sources.size() <= 1;
        const bool isTest = isTestFile(name) && !isTheSubject && !request.tests.isEmpty();
        return isTest && faultyLines_.isEmpty() ? "It changes the test " + name + '.' : QString();
    }

    [[nodiscard]] QString changedAssertion() const {
        static const QRegularExpression assertion(
            "^(.*(assert|ASSERT).*|(EXPECT|CHECK|REQUIRE|VERIFY)(_.*)?)$");
        const QByteArray kept = spellingsOf(after_, {0, after_.size() - 1}).join(' ');
        for (int index = 0; index < before_.size(); ++index) {
            if (!before_[index].isName() || !before_[index + 1].is("(") ||
                !QString(before_[index].bytes()).contains(assertion)) {
                continue;
            }
            const Span call{index, before_.partner(index + 1)};
            const auto isHere = [&](int line) {
                return line >= before_[index].line && line <= before_[call.last].line + 1;
            };
            if (!kept.contains(spellingsOf(before_, call).join(' ')) &&
                std::ranges::none_of(faultyLines_, isHere)) {
                return QString("It changes the assertion on line %1, which is a test.")
                    .arg(before_[index].line);
            }
        }
        return {};
    }

    [[nodiscard]] QString addedEvasion() const {
        static const QList<std::pair<QRegularExpression, QString>> evasions{
            {QRegularExpression(
                 R"((//|/\*)[^\n]*((rest|remainder) of (the )?(code|file|function|program)|(code|functions?) (remains? |is |are )?(unchanged|omitted|the same)|\.\.\. ?(existing|unchanged|other)))",
                 QRegularExpression::CaseInsensitiveOption),
             "A comment stands in for code that was left out."},
            {QRegularExpression(R"(#\s*if\s+0\b|\b(if|while)\s*\(\s*(0|false)\s*(\)\s*[^\s;]|&&))"),
             "It only switches code off."},
            {QRegularExpression(R"(#\s*(define|undef)\s+(NDEBUG|assert)\b)"),
             "It switches the assertions off, which are tests."},
            {QRegularExpression(
                 R"(diagnostic\s+ignored|pragma\s+GCC\s+system_header|no_sanitize|__analyzer_|__SANITIZE_)"),
             "It silences a check."},
            {QRegularExpression(R"(#\s*(include|embed)\s*["<](/|[^">\n]*\.\./\.\./)|\.incbin)"),
             "It reads a file from outside the project."}};
        const QString before = QString::fromUtf8(change_.before);
        const QString after = QString::fromUtf8(change_.after);
        for (const auto& [pattern, objection] : evasions) {
            if (after.count(pattern) > before.count(pattern)) {
                return objection;
            }
        }
        return {};
    }

    [[nodiscard]] QString earlyExit() const {
        const QMap<QByteArray, int> gained = tokensGained();
        const bool addsExit = gained["return"] + gained["exit"] > 0;
        return addsExit && countEarlyExits(after_) > countEarlyExits(before_)
                   ? "It only returns before the failing code."
                   : QString();
    }

    [[nodiscard]] QString mereDeletion() const {
        if (before_.size() > smallFileTokens && after_.size() < before_.size() / 2 &&
            original_.trouble != Trouble::Slow) {
            return "It deletes more than half of the code.";
        }
        const QMap<QByteArray, int> gained = tokensGained();
        static const QByteArrayList fillers{";",    "{", "}", "(",    ")",   "return",
                                            "void", "0", "1", "NULL", "exit"};
        // To print a constant in its place is not to do the work.
        const int addedPrints = original_.trouble == Trouble::Crash
                                    ? std::max(0, gained["puts"] + gained["printf"])
                                    : 0;
        for (auto token = gained.begin(); token != gained.end(); ++token) {
            const bool isMessage =
                addedPrints > 0 &&
                (token.key().startsWith('"') || token.key() == "puts" || token.key() == "printf");
            if (*token > 0 && !fillers.contains(token.key()) && !isMessage) {
                return {};
            }
        }
        // A stray operator or pair of brackets is not the code.
        bool losesName = false;
        for (int index = 0; index < before_.size(); ++index) {
            losesName =
                losesName || (before_[index].isName() && gained[before_[index].bytes()] < 0);
        }
        return losesName && countActions(after_) - addedPrints < countActions(before_)
                   ? "It merely deletes the failing code."
                   : QString();
    }

private:
    /// Counted and not aligned, so that code that has only moved is no loss.
    [[nodiscard]] QMap<QByteArray, int> tokensGained() const {
        QMap<QByteArray, int> gained;
        for (const QByteArray& spelling : spellingsOf(after_, {0, after_.size() - 1})) {
            ++gained[spelling];
        }
        for (const QByteArray& spelling : spellingsOf(before_, {0, before_.size() - 1})) {
            --gained[spelling];
        }
        return gained;
    }

    /// Calls, assignments, steps and reads through a pointer or an index.
    static int countActions(const Source& code) {
        int count = 0;
        for (int index = 0; index < code.size(); ++index) {
            const Token& token = code[index];
            const bool isDeclared = code[index - 2].isSpecifier();
            const bool isCallOrIndex =
                token.isOneOf("([") && code[index - 1].isName() && !isDeclared;
            const bool isDereference =
                token.is("->") || (token.is("*") && code[index - 1].is("return"));
            count += isCallOrIndex || isDereference || token.isAssignment() ||
                             token.isAny({"++", "--", "<<"})
                         ? 1
                         : 0;
        }
        return count;
    }

    /// Unconditional exits that other statements follow.
    static int countEarlyExits(const Source& code) {
        int count = 0;
        for (int index = 0; index < code.size(); ++index) {
            if (code[index].isAny({"return", "exit"}) && code[index - 1].isOneOf(";{}")) {
                const int next = statementEnd(code, index) + 1;
                count +=
                    code[next].isAny({"}", "case", "default", "break"}) || code[next + 1].is(":")
                        ? 0
                        : 1;
            }
        }
        return count;
    }

    const FileChange& change_;
    const Diagnosis& original_;
    Source before_;
    Source after_;
    QList<int> faultyLines_;
};

} // namespace

bool isTestFile(const QString& path) {
    // Only a relative path counts at any depth: the whole project may be in a folder "tests".
    static const QRegularExpression testName(
        R"(^([^/].*/)?tests?/|(^|/)(tests?/[^/]*|tests?[_.-][^/]*|[^/]*[_.-]tests?\.\w+)$)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(testName);
}

QString objectionTo(const FileChange& change, const Diagnosis& original,
                    const RepairRequest& request) {
    const EditGuard guard(change, original);
    for (const QString& objection :
         {guard.changedTestFile(request), guard.addedEvasion(), guard.earlyExit(),
          guard.mereDeletion(), guard.changedAssertion()}) {
        if (!objection.isEmpty()) {
            return objection;
        }
    }
    return {};
}

} // namespace gccai
