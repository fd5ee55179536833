#include "core/search/edit_search.h"

#include "core/search/moves.h"

#include <QSet>

#include <set>

namespace gccai {
namespace {

/// Fixed, so that the result does not depend on the number of cores.
constexpr std::size_t batchSize = 2;
constexpr int compilesWhileUnanswered = 60;

struct Breadth {
    std::size_t beamWidth;
    double beamSpread; ///< How much worse than the best a version in the beam may be.
    double margin; ///< How much worse than the best answer a move may look, and still be judged.
    int compilesOnceAnswered;
};

constexpr Breadth usualBreadth{2, 1.0, 0.4, 12};
constexpr Breadth thoroughBreadth{4, 3.0, 3.0, 48};

/// Some warnings nearly always mean that the program is wrong.
double weightOfWarnings(const Diagnostics& diagnostics) {
    static const QStringList grave{"format",        "unused-value",         "int-conversion",
                                   "implicit",      "empty-body",           "misleading",
                                   "uninitialized", "incompatible-pointer", "builtin-declaration",
                                   "multichar",     "return-type",          "comment"};
    double weight = 0;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Diagnostic::Severity::Warning) {
            const bool isGrave =
                diagnostic.option.isEmpty() || std::ranges::any_of(grave, [&](const QString& part) {
                    return diagnostic.option.contains(part);
                });
            weight += isGrave ? 2.0 : 0.8;
        }
    }
    return weight;
}

qsizetype linesWithErrors(const Diagnostics& diagnostics) {
    QSet<std::pair<QString, int>> lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.isError()) {
            lines.insert({diagnostic.file, diagnostic.line});
        }
    }
    return lines.size();
}

struct Node : SearchState {
    double warnings = 0;
    qsizetype faultyLines = 0;
    double suspicion = 0; ///< That its last step did not really answer its error.

    /// Lower is better.
    [[nodiscard]] double merit() const {
        return cost + warnings + suspicion +
               0.8 * static_cast<double>(std::min<qsizetype>(faultyLines, 5));
    }
};

struct Option {
    const Node* parent;
    Move move;

    [[nodiscard]] double promise() const { return parent->merit() + move.cost + move.doubt; }
};

class Search {
public:
    Search(const SearchTask& task, JobContext& job) : task_(task), job_(job) {}

    Outcome<SearchResult> run() {
        const Node root = nodeOf({.changed = task_.changed, .diagnostics = task_.diagnostics});
        std::vector<Node> beam{root};
        std::optional<Diagnostic> obstacle;
        while (!beam.empty() && hasBudget()) {
            Outcome<std::vector<Node>> children = expand(beam);
            if (!children) {
                return children.problem();
            }
            if (children->empty() && !obstacle) {
                obstacle = *std::ranges::find_if(beam.front().diagnostics, &Diagnostic::isError);
            }
            beam = chooseBeam(std::move(*children));
        }
        std::ranges::stable_sort(goals_, {}, &Node::merit);
        SearchResult result{.repairs = {goals_.begin(), goals_.end()}, .obstacle = obstacle};
        if (goals_.empty() && closest_ && closest_->faultyLines < root.faultyLines) {
            result.partial = *closest_;
        }
        return result;
    }

private:
    static Node nodeOf(SearchState state) {
        Node node{std::move(state)};
        node.warnings = weightOfWarnings(node.diagnostics);
        node.faultyLines = linesWithErrors(node.diagnostics);
        return node;
    }

    [[nodiscard]] bool hasBudget() const {
        return compiles_ < task_.mostCompiles && std::chrono::steady_clock::now() < deadline_;
    }

    /// The best of the children; if there are none, the best that was set aside earlier.
    std::vector<Node> chooseBeam(std::vector<Node> children) {
        std::ranges::stable_sort(children, {}, &Node::merit);
        std::vector<Node> beam;
        for (Node& child : children) {
            if (child.faultyLines == 0) {
                goals_.push_back(std::move(child));
                continue;
            }
            if (!closest_ || child.faultyLines < closest_->faultyLines) {
                closest_ = child;
            }
            const bool fits =
                beam.empty() || (beam.size() < breadth_.beamWidth &&
                                 child.merit() < beam.front().merit() + breadth_.beamSpread);
            (fits ? beam : reserve_).push_back(std::move(child));
        }
        if (!goals_.empty()) {
            const double best = std::ranges::min(goals_, {}, &Node::merit).merit() +
                                (task_.isThorough ? breadth_.margin : 0);
            std::erase_if(
                beam, [best](const Node& node) { return node.cost + 1 + node.warnings >= best; });
        } else if (beam.empty() && !reserve_.empty()) {
            const auto best = std::ranges::min_element(reserve_, {}, &Node::merit);
            beam.push_back(std::move(*best));
            reserve_.erase(best);
        }
        return beam;
    }

    /// Has GCC judge the beam's moves, best first, until no other could be better.
    Outcome<std::vector<Node>> expand(const std::vector<Node>& beam) {
        std::vector<Option> options;
        for (const Node& node : beam) {
            for (Move& move : movesFrom(node, task_)) {
                options.push_back({&node, std::move(move)});
            }
        }
        std::ranges::stable_sort(options, {}, &Option::promise);

        std::vector<Node> children;
        double bar = std::numeric_limits<double>::infinity();
        int judged = 0;
        for (auto next = options.begin(); hasBudget();) {
            std::vector<std::pair<const Option*, SearchState>> batch;
            const bool isDone =
                judged >= (children.empty() && goals_.empty() ? compilesWhileUnanswered
                                                              : breadth_.compilesOnceAnswered);
            for (; next != options.end() && batch.size() < batchSize; ++next) {
                if ((!isDone && next->promise() <= bar + breadth_.margin) ||
                    (next->move.step.isFixIt && next->move.doubt < 1)) {
                    if (SearchState state = next->move.applyTo(*next->parent);
                        isNew(state.changed)) {
                        batch.emplace_back(&*next, std::move(state));
                    }
                }
            }
            if (batch.empty()) {
                break;
            }
            if (const Outcome<> done = judge(batch); !done) {
                return done.problem();
            }
            judged += static_cast<int>(batch.size());
            for (auto& [option, state] : batch) {
                if (std::optional<Node> child = childOf(*option, std::move(state))) {
                    bar = std::min(bar, option->parent->merit() + option->move.cost +
                                            shortcomings(*child, *option->parent));
                    children.push_back(std::move(*child));
                }
            }
        }
        return children;
    }

    /// How much better than this child another move could turn out.
    static double shortcomings(const Node& child, const Node& parent) {
        const bool fewerErrors = child.faultyLines < parent.faultyLines;
        return std::max(0.0, child.warnings - parent.warnings) + child.suspicion +
               (fewerErrors ? 0 : 0.8);
    }

    /// Nothing unless the move answered its error.
    static std::optional<Node> childOf(const Option& option, SearchState state) {
        Node child = nodeOf(std::move(state));
        const Effect effect = option.move.effectOn(option.parent->diagnostics, child);
        child.suspicion = effect == Effect::SameLine ? 1.5 : 0;
        // Blind edits can push an error along its line for ever.
        const bool onlyPushes =
            effect == Effect::SameLine && option.parent->suspicion > 0 && option.move.isBlind;
        return effect == Effect::None || onlyPushes ? std::nullopt
                                                    : std::optional(std::move(child));
    }

    bool isNew(const Texts& texts) {
        const std::size_t digest = qHashRange(texts.begin(), texts.end());
        return seen_.insert(digest).second;
    }

    Outcome<> judge(std::vector<std::pair<const Option*, SearchState>>& batch) {
        std::vector<Outcome<Diagnostics>> verdicts(batch.size(), cancellation());
        job_.forEachInParallel(batch.size(), 0, [&](std::size_t index) {
            verdicts[index] = task_.judge(batch[index].second.changed);
        });
        for (std::size_t index = 0; index < batch.size(); ++index) {
            if (!verdicts[index]) {
                return verdicts[index].problem();
            }
            batch[index].second.diagnostics = std::move(*verdicts[index]);
        }
        compiles_ += static_cast<int>(batch.size());
        return Done{};
    }

    const SearchTask& task_;
    JobContext& job_;
    Breadth breadth_ = task_.isThorough ? thoroughBreadth : usualBreadth;
    std::chrono::steady_clock::time_point deadline_ =
        std::chrono::steady_clock::now() + task_.timeLimit;
    int compiles_ = 0;
    std::set<std::size_t> seen_;
    std::vector<Node> goals_;
    std::vector<Node> reserve_;
    std::optional<Node> closest_;
};

} // namespace

Outcome<SearchResult> searchForRepairs(const SearchTask& task, JobContext& job) {
    return Search(task, job).run();
}

} // namespace gccai
