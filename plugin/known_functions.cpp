#include "plugin/known_functions.h"

#include "plugin/record.h"

namespace gccai::plugin {
namespace {

constexpr auto featuresAttribute = "ai_native features"; // No source can spell it.

void attachFeatures(function* fun, const FeatureValues& features) {
    tree counts = NULL_TREE;
    for (std::size_t index = featureCount; index-- > 0;) {
        counts = tree_cons(NULL_TREE, build_int_cst(integer_type_node, features[index]), counts);
    }
    DECL_ATTRIBUTES(fun->decl) =
        tree_cons(get_identifier(featuresAttribute), counts, DECL_ATTRIBUTES(fun->decl));
}

void readAttachedFeatures(function* fun, FeatureValues& features) {
    tree attribute = lookup_attribute(featuresAttribute, DECL_ATTRIBUTES(fun->decl));
    tree counts = attribute != NULL_TREE ? TREE_VALUE(attribute) : NULL_TREE;
    for (std::size_t index = 0; index < featureCount && counts != NULL_TREE; ++index) {
        features[index] = static_cast<int>(tree_to_shwi(TREE_VALUE(counts)));
        counts = TREE_CHAIN(counts);
    }
}

} // namespace

void KnownFunctions::remember(function* fun, const std::optional<FeatureValues>& features) {
    const std::string_view symbol = symbolOf(fun);
    policy::FunctionFacts& facts = bySymbol_[std::string(symbol)];
    facts.features = features.value_or(FeatureValues());
    facts.names = policy::namesOf(policy::originOf(function_name(fun)), policy::originOf(symbol));
    if (features && in_lto_p) {
        readAttachedFeatures(fun, facts.features);
    } else if (features && flag_generate_lto != 0) {
        attachFeatures(fun, *features);
    }
    lastDeclaration_ = DECL_UID(fun->decl);
    lastFacts_ = &facts;
}

const policy::FunctionFacts* KnownFunctions::find(function* fun) {
    if (std::exchange(lastDeclaration_, DECL_UID(fun->decl)) != DECL_UID(fun->decl)) {
        auto found = bySymbol_.find(symbolOf(fun));
        if (found == bySymbol_.end()) {
            found = bySymbol_.find(policy::originOf(symbolOf(fun)));
        }
        lastFacts_ = found != bySymbol_.end() ? &found->second : nullptr;
    }
    return lastFacts_;
}

} // namespace gccai::plugin
