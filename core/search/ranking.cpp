// GCC can judge a few dozen edits in the time that a person will wait, and there are a thousand.
// So each is first tried on our own recogniser: one that lets the code parse further than the
// others do is worth a compile, and one that breaks it earlier is not.

#include "core/search/ranking.h"

#include "core/search/oddness.h"
#include "core/search/proposers.h"
#include "core/syntax/recogniser.h"

#include <QSet>

#include <set>

namespace gccai {
namespace {

constexpr int mostTokensBefore = 40;
constexpr int mostTokensAfter = 24;
constexpr qsizetype mostBytesAfter = 12'000;
constexpr double usualFixItCost = 3.0;
constexpr qsizetype parses = std::numeric_limits<qsizetype>::max();

using Trigram = std::array<std::string_view, 3>;

class Ranker {
public:
    explicit Ranker(Site& site) : site_(site), code_(site.code) {
        const Span around = topLevelAt(code_, site.token);
        const int earliest =
            code_.braceSurplus() < 0 ? topLevelAt(code_, around.first - 1).first : around.first;
        begin_ = earliest == 0 ? 0 : code_[earliest - 1].end();
        const qsizetype horizon =
            code_[topLevelAt(code_, code_.tokenAt(site.place + mostBytesAfter)).last].end();
        end_ = code_.tokenAt(horizon) >= code_.size() ? code_.bytes().size() : horizon;
        failure_ = reachOf(code_.bytes().mid(begin_, end_ - begin_), begin_, {});
        for (int index = 0; index < code_.size(); ++index) {
            idioms_.insert({code_[index].text, code_[index + 1].text, code_[index + 2].text});
        }
    }

    /// Whether the recogniser, too, stops where GCC does.
    [[nodiscard]] bool seesTheError() const {
        if (failure_ == parses) {
            return false;
        }
        const int token = code_.tokenAt(failure_);
        return code_.braceSurplus() != 0 &&
                       site_.says({"expected", "not allowed", "invalid storage", "not within",
                                   "without a previous"})
                   ? token <= code_.lastOnLine(site_.token) + 1
                   : token >= code_.firstOnLine(site_.token - 1) &&
                         token <= code_.lastOnLine(site_.token + 1) + 1;
    }

    /// From the start of the line before the error, to the end of its own.
    [[nodiscard]] Span window() const {
        const int here = std::min(site_.token, code_.size() - 1);
        const int failing = code_.tokenAt(failure_);
        const int there = seesTheError() && std::abs(failing - here) < mostTokensBefore
                              ? std::min(failing, code_.size() - 1)
                              : here;
        const int first = std::min(here, there);
        const int last = std::max(here, there);
        const int start = std::min(code_.firstOnLine(code_.firstOnLine(first) - 1),
                                   simpleStatementAt(code_, first).first);
        return {std::max({0, start - 1, first - mostTokensBefore}),
                std::min(code_.lastOnLine(last), last + mostTokensAfter)};
    }

    std::vector<RankedProposal> rank(std::vector<Proposal> proposals) {
        std::vector<RankedProposal> ranked;
        std::vector<qsizetype> reaches;
        for (Proposal& proposal : distinct(std::move(proposals))) {
            const Trial trial = tryOut(proposal);
            if (trial.isWorthJudging) {
                proposal.cost += trial.oddness;
                ranked.push_back({std::move(proposal), trial.doubt});
                reaches.push_back(trial.reach);
            }
        }
        const qsizetype furthest = reaches.empty() ? 0 : std::ranges::max(reaches);
        for (std::size_t index = 0; index < ranked.size() && seesTheError(); ++index) {
            ranked[index].doubt += reaches[index] < furthest && reaches[index] > failure_ ? 0.6 : 0;
        }
        std::ranges::stable_sort(ranked, {},
                                 [](const RankedProposal& each) { return each.cost + each.doubt; });
        return ranked;
    }

private:
    struct Trial {
        bool isWorthJudging = true;
        qsizetype reach = 0;
        double oddness = 0;
        double doubt = 0;
    };

    /// Where `text` stops parsing, as a place in the file before `edits`.
    [[nodiscard]] qsizetype reachOf(const QByteArray& text, qsizetype start,
                                    const ByteEdits& edits) const {
        const std::optional<qsizetype> error =
            Recogniser::firstError(text, code_.dialect(), site_.declared);
        return error ? start + placeBefore(*error, edits) : parses;
    }

    /// Of those with one result, the cheapest stays. It counts as GCC's if GCC proposed it too.
    [[nodiscard]] std::vector<Proposal> distinct(std::vector<Proposal> proposals) const {
        std::ranges::stable_sort(proposals, {}, &Proposal::cost);
        std::vector<Proposal> kept;
        QHash<std::size_t, std::size_t> indexByDigest;
        for (Proposal& proposal : proposals) {
            const std::optional<QByteArray> edited = applyEdits(code_.bytes(), proposal.edits);
            if (!edited || *edited == code_.bytes()) {
                continue;
            }
            const std::size_t digest = qHash(*edited);
            if (!indexByDigest.contains(digest)) {
                indexByDigest.insert(digest, kept.size());
                kept.push_back(std::move(proposal));
            } else if (Proposal& first = kept[indexByDigest[digest]]; proposal.kind < first.kind) {
                first.kind = proposal.kind;
                first.cost -= proposal.kind == Proposal::Kind::FixIt ? 0.05 : 0;
            }
        }
        return kept;
    }

    /// Code repeats itself: the share of the token triples around the edit that the file has
    /// already.
    [[nodiscard]] double familiarity(const Source& edited, const ByteEdit& edit) const {
        const int first = edited.tokenAt(edit.begin);
        const int last = edited.tokenAt(edit.begin + edit.text.size());
        int known = 0;
        for (int index = first - 2; index < last; ++index) {
            known += idioms_.contains(
                         {edited[index].text, edited[index + 1].text, edited[index + 2].text})
                         ? 1
                         : 0;
        }
        return static_cast<double>(known) / (last - first + 2);
    }

    Trial tryOut(const Proposal& proposal) {
        ByteEdits edits;
        for (const ByteEdit& edit : proposal.edits) {
            if (edit.begin >= begin_ && edit.end <= end_) {
                edits.push_back({edit.begin - begin_, edit.end - begin_, edit.text});
            }
        }
        const QByteArray text = *applyEdits(code_.bytes().mid(begin_, end_ - begin_), edits);
        Trial trial{.reach = reachOf(text, begin_, edits)};
        const bool isBlind = proposal.kind == Proposal::Kind::Blind;
        const bool advances = trial.reach > failure_;
        const bool changesBraces = text.count('{') - text.count('}') != bracesBefore();
        if (isBlind &&
            (trial.reach < failure_ || (seesTheError() && !advances && site_.says({"expected"})))) {
            return {.isWorthJudging = false};
        }
        const Source edited(text, code_.dialect());
        if (!edits.empty()) {
            trial.oddness =
                oddness(edited) - oddnessBefore() - 0.4 * familiarity(edited, edits.back());
        }
        const bool balances =
            changesBraces && std::abs(edited.braceSurplus()) < std::abs(code_.braceSurplus());
        if (trial.reach < failure_) {
            trial.doubt = balances ? 2.0 : 4.0;
        } else if (seesTheError() && advances) {
            const bool staysOnLine = trial.reach < end_ && site_.lines.lineOf(trial.reach) ==
                                                               site_.lines.lineOf(failure_);
            trial.doubt = staysOnLine ? 1.2 : 0;
        } else if (isBlind) {
            trial.doubt = site_.says({"undeclared", "not declared", "implicit decl", "too few arg"})
                              ? 2.5
                              : 1.0;
        } else if (seesTheError() &&
                   site_.says({"expected", "stray", "terminating", "without a previous"})) {
            trial.doubt = balances ? 1.0 : 3.0;
        }
        return trial;
    }

    qsizetype bracesBefore() const {
        const QByteArrayView text = QByteArrayView(code_.bytes()).sliced(begin_, end_ - begin_);
        return text.count('{') - text.count('}');
    }

    double oddnessBefore() {
        if (!oddnessBefore_) {
            oddnessBefore_ =
                oddness(Source(code_.bytes().mid(begin_, end_ - begin_), code_.dialect()));
        }
        return *oddnessBefore_;
    }

    Site& site_;
    const Source& code_;
    qsizetype begin_ = 0; ///< The part of the file that edits are tried on.
    qsizetype end_ = 0;
    qsizetype failure_ = parses;
    std::set<Trigram> idioms_;
    std::optional<double> oddnessBefore_;
};

/// Blind edits could silence a warning by changing what the code means.
bool isOnlyAWarning(const Diagnostic& error) {
    return error.option.startsWith("-W") && !error.option.contains("implicit-function");
}

} // namespace

std::vector<RankedProposal> rankProposals(Site& site, const std::vector<ByteEdits>& fixIts,
                                          bool fixItsOnly) {
    Ranker ranker(site);
    site.proposeAs(Proposal::Kind::FixIt);
    for (const ByteEdits& edits : fixIts) {
        site.propose(isOnlyAWarning(site.error) ? 1.5 : usualFixItCost, edits);
    }
    if (!fixItsOnly) {
        site.proposeAs(Proposal::Kind::Targeted);
        for (const auto propose :
             {proposeLiteralEdits, proposeDirectiveEdits, proposeBlockEdits, proposeNameEdits,
              proposeSplitNames, proposeDeclarationEdits, proposeOperandEdits, proposeCallEdits}) {
            propose(site);
        }
    }
    // A call that parses, of a function that is defined elsewhere, is not to be edited away.
    const bool isWellFormedCall = site.says({"implicit declaration"}) && !ranker.seesTheError();
    if (!fixItsOnly && !isOnlyAWarning(site.error) && !isWellFormedCall) {
        site.proposeAs(Proposal::Kind::Blind);
        proposeTokenEdits(site, ranker.window());
        proposePairedEdits(site, ranker.window());
    }
    return ranker.rank(site.takeProposals());
}

QString describeProposal(const Proposal& proposal, const QByteArray& bytes) {
    QStringList parts;
    for (const ByteEdit& edit : proposal.edits) {
        const QByteArray removed = bytes.mid(edit.begin, edit.end - edit.begin).trimmed();
        if (removed.isEmpty()) {
            parts << (edit.text.trimmed().isEmpty() ? "change the spacing"
                                                    : "insert " + inQuotes(edit.text));
        } else {
            parts << (edit.text.trimmed().isEmpty()
                          ? "delete " + inQuotes(removed)
                          : QString("replace %1 with %2")
                                .arg(inQuotes(removed), inQuotes(edit.text)));
        }
    }
    parts.removeDuplicates();
    return proposal.reason.isEmpty() ? parts.join(", ") : proposal.reason;
}

} // namespace gccai
