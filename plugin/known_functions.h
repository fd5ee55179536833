#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/policy/matching.h"

namespace gccai::plugin {

struct Measures {
    FeatureValues features{};
    std::uint32_t body = 0;
    FeatureValues totals{};
};

/// The names and features that each function had when they were taken, for as long as it or any
/// clone of it is being compiled.
class KnownFunctions {
public:
    /// Under `-flto` the measures also travel to lto1, as an attribute that clones inherit. There,
    /// they replace `measures`.
    void remember(function* fun, const std::optional<Measures>& measures);

    /// Once every function has been remembered: from then on, all know their unit's totals.
    void closeUnit();

    /// Its totals, and nothing else. Null before `closeUnit`, and at link time.
    [[nodiscard]] const policy::FunctionFacts* unit() const { return isClosed_ ? &unit_ : nullptr; }

    /// Null before the function's features are taken.
    const policy::FunctionFacts* find(tree declaration);

    /// As above. In lto1 it also knows a function whose body has not been read yet.
    const policy::FunctionFacts* find(const cgraph_node* node);

    /// GCC merges identical functions only if their attributes are equal, so ours are taken off
    /// while it does. `restoreAttributes` does nothing unless they are off.
    void hideAttributes();
    void restoreAttributes();

private:
    policy::FunctionFacts unit_;
    bool isClosed_ = false;
    std::map<unsigned, Measures> hidden_; ///< By declaration.
    std::map<std::string, policy::FunctionFacts, std::less<>> bySymbol_;
    unsigned lastDeclaration_ = 0;
    const policy::FunctionFacts* lastFacts_ = nullptr;
};

} // namespace gccai::plugin
