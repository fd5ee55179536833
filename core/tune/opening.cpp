#include "core/tune/opening.h"

#include "core/tune/settings.h"

namespace gccai {
namespace {

/// In percent. It is large, since actions seldom meet in one function, and seldom cancel when they
/// do. Chosen on held-out folds of the training corpus.
constexpr double usualEffect = 50;

/// A set of actions, with what it is expected to gain where it gains, and to lose where it loses.
struct Prospect {
    std::vector<int> actions;
    double upside = 0;
    double downside = 0;
};

Prospect prospectOf(const policy::Model& model, int action, const ModelInputs& inputs) {
    constexpr double least = 1e-4;
    const double gain = model.actions[action].gain.predict(inputs);
    const auto upside =
        std::max<double>({model.actions[action].upside.predict(inputs), gain, least});
    return {{action}, upside, std::max(upside - gain, least)};
}

/// A gain is spoilt only if a loss comes with it, which is as rare as the loss is small beside a
/// usual effect.
double costOfSharing(const Prospect& one, const Prospect& other) {
    const auto spoilt = [](double upside, double downside) {
        return upside * downside / (upside + downside + usualEffect);
    };
    return spoilt(one.upside, other.downside) + spoilt(other.upside, one.downside);
}

/// Joins two sets or gives one up, whichever costs least.
void makeOneFewer(std::vector<Prospect>& sets) {
    auto leaving = std::ranges::min_element(sets, {}, &Prospect::upside);
    auto joined = sets.end();
    double leastCost = leaving->upside;
    for (auto one = sets.begin(); one != sets.end(); ++one) {
        for (auto other = one + 1; other != sets.end(); ++other) {
            if (const double cost = costOfSharing(*one, *other); cost < leastCost) {
                std::tie(joined, leaving, leastCost) = std::tuple(one, other, cost);
            }
        }
    }
    if (joined != sets.end()) {
        std::ranges::copy(leaving->actions, std::back_inserter(joined->actions));
        joined->upside += leaving->upside - leastCost;
        joined->downside += leaving->downside - leastCost;
    }
    sets.erase(leaving);
}

QStringList actionsOf(const std::vector<std::string>& options) {
    QStringList actions;
    for (const std::string& option : options) {
        actions.append(actionOf(QString::fromStdString(option)));
    }
    return actions;
}

} // namespace

Outcome<ModelFile> readRankingModel(const QString& path) {
    Outcome<ModelFile> file = readModelFile(path.isEmpty() ? shippedRankingModel : path);
    if (file && file->model.use != policy::Model::Use::Rank) {
        return failure(path + " decides, and does not rank. Name it in a policy, or train one with "
                              "--use rank.");
    }
    return file;
}

std::vector<std::vector<int>> planTries(const policy::Model& model, const ModelInputs& inputs) {
    std::vector<Prospect> sets;
    sets.reserve(model.actions.size());
    for (int action = 0; action < std::ssize(model.actions); ++action) {
        sets.push_back(prospectOf(model, action, inputs));
    }
    while (sets.size() > triesInOpening) {
        makeOneFewer(sets);
    }
    std::ranges::stable_sort(sets, std::greater(), &Prospect::upside);
    std::vector<std::vector<int>> tries;
    std::ranges::transform(sets, std::back_inserter(tries), &Prospect::actions);
    return tries;
}

void Opening::add(FunctionId function, const policy::Model& model,
                  const std::vector<std::vector<int>>& sets) {
    start = actionsOf(model.start);
    for (const std::vector<int>& set : sets) {
        QStringList& actions = tries[function].emplace_back();
        for (const int action : set) {
            actions += actionsOf(model.actions[action].options);
        }
    }
}

Tweaks Opening::next(FunctionId function, const Choices& chosen) {
    if (tries.value(function).isEmpty()) {
        return {};
    }
    Choices group;
    for (const QString& action : start) {
        const Tweak tweak{.function = function, .action = action};
        if (std::ranges::none_of(chosen.of(function),
                                 [&tweak](const Tweak& other) { return other.rivals(tweak); })) {
            group.add(tweak);
        }
    }
    for (const QString& action : tries[function].takeFirst()) {
        if (const Tweak tweak{.function = function, .action = action}; !chosen.has(tweak)) {
            group.add(tweak);
        }
    }
    return group.of(function);
}

} // namespace gccai
