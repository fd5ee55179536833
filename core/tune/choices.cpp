#include "core/tune/choices.h"

namespace gccai {
namespace {

/// The action without its answer: "option=-fgcse" for "option=-fno-gcse".
QString questionOf(QString action) {
    if (action.startsWith("option=-O")) {
        return "option=-O";
    }
    const bool endsInAnswer =
        action.startsWith("option=") ? action.count('=') > 1 : !action.startsWith("disable_pass=");
    return endsInAnswer ? action.left(action.lastIndexOf('=')) : action.replace("=-fno-", "=-f");
}

} // namespace

bool Tweak::rivals(const Tweak& other) const {
    return function == other.function && caller == other.caller && call == other.call &&
           loop == other.loop &&
           (action == other.action || questionOf(action) == questionOf(other.action));
}

void Choices::add(const Tweak& tweak) {
    Tweaks& own = byFunction_[tweak.function];
    own.removeIf([&tweak](const Tweak& other) { return other.rivals(tweak); });
    own.append(tweak);
    std::ranges::sort(own, {}, [](const Tweak& each) {
        return std::tuple(!each.caller, each.caller, -each.call, each.loop, each.action);
    });
}

void Choices::remove(const Tweak& tweak) {
    byFunction_[tweak.function].removeOne(tweak);
}

QList<FunctionId> Choices::exclude(const Tweak& tweak, bool isEverywhere) {
    QList<FunctionId> functions;
    for (const Tweak& chosen : all()) {
        if (chosen == tweak || (isEverywhere && chosen.action == tweak.action)) {
            remove(chosen);
            functions.append(chosen.function);
        }
    }
    return functions;
}

void Choices::toggle(const Tweak& tweak) {
    if (has(tweak)) {
        remove(tweak);
    } else {
        add(tweak);
    }
}

Tweaks Choices::all() const {
    Tweaks tweaks;
    for (const Tweaks& own : byFunction_) {
        tweaks += own;
    }
    return tweaks;
}

void Choices::copyFunction(FunctionId function, const Choices& from) {
    byFunction_[function] = from.of(function);
}

Tweaks Choices::stepsTo(const Choices& other) const {
    Tweaks removals = all();
    removals.removeIf([&other](const Tweak& tweak) { return other.has(tweak); });
    Tweaks additions = other.all();
    additions.removeIf([this](const Tweak& tweak) { return has(tweak); });
    return removals + additions;
}

} // namespace gccai
