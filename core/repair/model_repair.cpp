#include "core/repair/model_repair.h"

#include "core/files/wording.h"
#include "core/repair/model_splice.h"
#include "core/staging/confinement.h"

namespace gccai {
namespace {

constexpr qsizetype longestFeedback = 2000;

class ModelRepair {
public:
    ModelRepair(Examiner& examiner, CaseJournal& journal)
        : examiner_(examiner), request_(examiner.request()), journal_(journal),
          trouble_(*journal.current().diagnosis) {}

    Outcome<> run() {
        for (int attempt = 1; attempt <= request_.maxAttempts; ++attempt) {
            const Outcome<Excerpt> excerpt = chooseExcerpt(trouble_, attempt - 1);
            if (!excerpt) {
                journal_.add(RepairNote{excerpt.problem().message});
                break;
            }
            const Outcome<ModelReply> reply = ask(*excerpt, attempt);
            if (!reply) {
                return reply.problem();
            }
            const Outcome<QByteArray> spliced = reply->whyUnusable.isEmpty()
                                                    ? spliceReply(*excerpt, reply->text)
                                                    : failure(reply->whyUnusable);
            if (!spliced) {
                feedback_ << spliced.problem().message;
                journal_.add(
                    RepairNote{QString("Reply %1 of %2 cannot be used. %3")
                                   .arg(QString::number(attempt), reply->model, feedback_.last())});
                continue;
            }
            const Outcome<RepairCandidate> candidate = examiner_.validate(
                candidateOf(*excerpt, *spliced, reply->model), *journal_.current().diagnosis);
            if (!candidate) {
                return candidate.problem();
            }
            journal_.add(*candidate);
            if (candidate->isAcceptable()) {
                break;
            }
            learnFrom(*candidate, *excerpt);
        }
        return Done{};
    }

private:
    Outcome<ModelReply> ask(const Excerpt& excerpt, int attempt) {
        JobContext& job = examiner_.builder().job();
        const Outcome<ModelRequest> message =
            composeRequest(request_.model, composePrompt(excerpt, trouble_, feedback_));
        if (!message) {
            return message.problem();
        }
        if (attempt == 1 && (!request_.tests.isEmpty() || request_.optimizes)) {
            if (const Outcome<> confinable = checkConfinement(job); !confinable) {
                return confinable.problem();
            }
        }
        job.report({attempt - 1, request_.maxAttempts, "Asking " + request_.model.displayName()});
        journal_.add(RepairNote{QString("Attempt %1: sending %2 bytes to %3 (%4).")
                                    .arg(attempt)
                                    .arg(message->body.size())
                                    .arg(message->url, excerpt.strategy())});
        return askModel(request_.model, *message, job);
    }

    [[nodiscard]] RepairCandidate candidateOf(const Excerpt& excerpt, const QByteArray& bytes,
                                              const QString& model) const {
        RepairCandidate candidate = progress_;
        candidate.strategy = excerpt.strategy();
        std::erase_if(candidate.changes,
                      [&excerpt](const FileChange& change) { return change.path == excerpt.file; });
        if (const QByteArray before = *examiner_.builder().original(excerpt.file);
            before != bytes) {
            candidate.changes.push_back({excerpt.file, before, bytes});
        }
        for (const Hunk& hunk : diffItems(splitLines(excerpt.fileBytes), splitLines(bytes))) {
            const QString description =
                hunk.newCount == 0
                    ? "delete " + counted(hunk.oldCount, "line")
                    : (hunk.oldCount == 0 ? "insert " + counted(hunk.newCount, "line")
                                          : "rewrite " + counted(hunk.oldCount, "line"));
            candidate.steps.push_back({Origin::Model, model, excerpt.file, hunk.oldFirst + 1,
                                       description, trouble_.detail.section('\n', 0, 0)});
        }
        if (candidate.steps.empty()) {
            candidate.steps.push_back({Origin::Model, model, excerpt.file, 1, "change nothing"});
        }
        return candidate;
    }

    /// One reply mends one excerpt. If the errors that are left lie in another file, the next goes
    /// on from it.
    void learnFrom(const RepairCandidate& candidate, const Excerpt& excerpt) {
        Diagnosis left = candidate.remaining;
        for (const Diagnostic& cause : left.causes()) {
            if (const std::optional<QByteArray> original =
                    examiner_.builder().original(cause.file)) {
                left.sources[cause.file] = candidate.texts().value(cause.file, *original);
            }
        }
        const Outcome<Excerpt> next = chooseExcerpt(left);
        if (left.trouble == Trouble::CompileErrors && trouble_.trouble == left.trouble && next &&
            next->file != excerpt.file) {
            progress_ = candidate;
            trouble_ = left;
            feedback_.clear();
            return;
        }
        const QString crash = left.crash ? '\n' + left.crash->describe() : QString();
        QByteArrayList patch = splitLines(unifiedPatch({excerpt.file, excerpt.bytes(),
                                                        excerptAfter(candidate, excerpt)},
                                                       "code"))
                                   .mid(2);
        feedback_ << (candidate.firstFailure()->detail + crash).left(longestFeedback) +
                         "\nIt had changed:\n" +
                         QString::fromUtf8(patch.join()).left(longestFeedback);
    }

    static QByteArray excerptAfter(const RepairCandidate& candidate, const Excerpt& excerpt) {
        const QByteArray after = candidate.texts().value(excerpt.file, excerpt.fileBytes);
        return after.chopped(excerpt.fileBytes.size() - excerpt.end).mid(excerpt.begin);
    }

    Examiner& examiner_;
    const RepairRequest& request_;
    CaseJournal& journal_;
    Diagnosis trouble_; ///< Of `progress_`.
    RepairCandidate progress_;
    QStringList feedback_;
};

} // namespace

Outcome<> repairWithModel(Examiner& examiner, CaseJournal& journal) {
    return ModelRepair(examiner, journal).run();
}

} // namespace gccai
