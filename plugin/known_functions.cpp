#include "plugin/known_functions.h"

#include "plugin/record.h"

namespace gccai::plugin {
namespace {

constexpr auto featuresAttribute = "ai_native features"; // No source can spell it.

void attachFeatures(tree declaration, const FeatureValues& features) {
    tree counts = NULL_TREE;
    for (std::size_t index = featureCount; index-- > 0;) {
        counts = tree_cons(NULL_TREE, build_int_cst(integer_type_node, features[index]), counts);
    }
    DECL_ATTRIBUTES(declaration) =
        tree_cons(get_identifier(featuresAttribute), counts, DECL_ATTRIBUTES(declaration));
}

void readAttachedFeatures(tree declaration, FeatureValues& features) {
    tree attribute = lookup_attribute(featuresAttribute, DECL_ATTRIBUTES(declaration));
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
        readAttachedFeatures(fun->decl, facts.features);
    } else if (features && flag_generate_lto != 0) {
        attachFeatures(fun->decl, *features);
    }
    lastDeclaration_ = DECL_UID(fun->decl);
    lastFacts_ = &facts;
}

const policy::FunctionFacts* KnownFunctions::find(tree declaration) {
    if (std::exchange(lastDeclaration_, DECL_UID(declaration)) != DECL_UID(declaration)) {
        auto found = bySymbol_.find(symbolOf(declaration));
        if (found == bySymbol_.end()) {
            found = bySymbol_.find(policy::originOf(symbolOf(declaration)));
        }
        lastFacts_ = found != bySymbol_.end() ? &found->second : nullptr;
    }
    return lastFacts_;
}

const policy::FunctionFacts* KnownFunctions::find(const cgraph_node* node) {
    if (!in_lto_p) {
        return find(node->decl);
    }
    const std::string_view symbol = symbolOf(node->decl);
    policy::FunctionFacts& facts = bySymbol_[std::string(symbol)];
    facts.names =
        policy::namesOf(policy::originOf(fndecl_name(node->decl)), policy::originOf(symbol));
    readAttachedFeatures(node->decl, facts.features);
    return &facts;
}

void KnownFunctions::hideAttributes() {
    cgraph_node* node = nullptr;
    FOR_EACH_FUNCTION(node) {
        if (lookup_attribute(featuresAttribute, DECL_ATTRIBUTES(node->decl)) != NULL_TREE) {
            readAttachedFeatures(node->decl, hidden_[DECL_UID(node->decl)]);
            // Declarations may share one list.
            DECL_ATTRIBUTES(node->decl) =
                remove_attribute(featuresAttribute, copy_list(DECL_ATTRIBUTES(node->decl)));
        }
    }
}

void KnownFunctions::restoreAttributes() {
    if (hidden_.empty()) {
        return;
    }
    cgraph_node* node = nullptr;
    FOR_EACH_FUNCTION(node) {
        if (const auto found = hidden_.find(DECL_UID(node->decl)); found != hidden_.end()) {
            attachFeatures(node->decl, found->second);
        }
    }
    hidden_.clear();
}

} // namespace gccai::plugin
