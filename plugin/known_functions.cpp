#include "plugin/known_functions.h"

#include "plugin/record.h"
#include "plugin/schema/unit_totals.h"

namespace gccai::plugin {
namespace {

constexpr auto featuresAttribute = "ai_native features"; // No source can spell it.

/// The body, then the features, then the totals.
void attachMeasures(tree declaration, const Measures& measures) {
    tree counts = NULL_TREE;
    for (const FeatureValues* values : {&measures.totals, &measures.features}) {
        for (std::size_t index = featureCount; index-- > 0;) {
            counts =
                tree_cons(NULL_TREE, build_int_cst(integer_type_node, (*values)[index]), counts);
        }
    }
    counts =
        tree_cons(NULL_TREE, build_int_cst(long_long_unsigned_type_node, measures.body), counts);
    DECL_ATTRIBUTES(declaration) =
        tree_cons(get_identifier(featuresAttribute), counts, DECL_ATTRIBUTES(declaration));
}

std::optional<Measures> attachedMeasures(tree declaration) {
    tree attribute = lookup_attribute(featuresAttribute, DECL_ATTRIBUTES(declaration));
    if (attribute == NULL_TREE) {
        return std::nullopt;
    }
    tree counts = TREE_VALUE(attribute);
    Measures measures{.body = static_cast<std::uint32_t>(tree_to_shwi(TREE_VALUE(counts)))};
    for (FeatureValues* values : {&measures.features, &measures.totals}) {
        for (std::size_t index = 0; index < featureCount && TREE_CHAIN(counts) != NULL_TREE;
             ++index) {
            counts = TREE_CHAIN(counts);
            (*values)[index] = static_cast<int>(tree_to_shwi(TREE_VALUE(counts)));
        }
    }
    return measures;
}

policy::FunctionFacts factsOf(tree declaration, const Measures& measures) {
    return {.features = measures.features,
            .names = policy::namesOf(policy::originOf(fndecl_name(declaration)),
                                     policy::originOf(symbolOf(declaration))),
            .body = measures.body,
            .totals = measures.totals};
}

} // namespace

void KnownFunctions::remember(function* fun, const std::optional<Measures>& measures) {
    const std::optional<Measures> attached = in_lto_p ? attachedMeasures(fun->decl) : std::nullopt;
    policy::FunctionFacts& facts = bySymbol_[std::string(symbolOf(fun))];
    facts = factsOf(fun->decl, attached.value_or(measures.value_or(Measures())));
    if (measures && !in_lto_p) {
        addToTotals(unit_.totals, measures->features);
        facts.totals = unit_.totals;
        if (flag_generate_lto != 0) {
            attachMeasures(fun->decl, *measures);
        }
    }
    lastDeclaration_ = DECL_UID(fun->decl);
    lastFacts_ = &facts;
}

void KnownFunctions::closeUnit() {
    isClosed_ = true;
    for (auto& [symbol, facts] : bySymbol_) {
        facts.totals = unit_.totals;
    }
    hideAttributes();
    for (auto& [declaration, measures] : hidden_) {
        measures.totals = unit_.totals;
    }
    restoreAttributes();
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
    policy::FunctionFacts& facts = bySymbol_[std::string(symbolOf(node->decl))];
    facts = factsOf(node->decl, attachedMeasures(node->decl).value_or(Measures()));
    return &facts;
}

void KnownFunctions::hideAttributes() {
    cgraph_node* node = nullptr;
    FOR_EACH_FUNCTION(node) {
        if (const std::optional<Measures> measures = attachedMeasures(node->decl)) {
            hidden_[DECL_UID(node->decl)] = *measures;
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
            attachMeasures(node->decl, found->second);
        }
    }
    hidden_.clear();
}

} // namespace gccai::plugin
