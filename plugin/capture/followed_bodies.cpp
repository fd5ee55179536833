#include "plugin/capture/followed_bodies.h"

#include "plugin/ir_record.h"
#include "plugin/policy/matching.h"
#include "plugin/record.h"
#include "plugin/schema/capture.h"

namespace gccai::plugin {
namespace {

/// A name with more functions than this is ambiguous, and its reader must ask again by symbol.
constexpr std::size_t mostNamesakes = 4;

std::string_view identifierOf(const cgraph_node* node) {
    return DECL_NAME(node->decl) != NULL_TREE ? IDENTIFIER_POINTER(DECL_NAME(node->decl)) : "";
}

/// Neither the symbol nor the signature of these holds GCC's identifier for them.
bool hasSpecialName(const cgraph_node* node) {
    return DECL_CXX_CONSTRUCTOR_P(node->decl) || DECL_CXX_DESTRUCTOR_P(node->decl) ||
           identifierOf(node).starts_with("operator") ||
           identifierOf(node).starts_with("__conv_op");
}

bool answersTo(cgraph_node* node, const std::string& wanted) {
    // Mangling has no effect on the code. In C, naming a nested function would renumber others.
    if (std::string_view(lang_hooks.name).starts_with("GNU C++")) {
        decl_assembler_name(node->decl);
    }
    const std::vector<std::string> names =
        policy::namesOf(identifierOf(node), symbolOf(DECL_STRUCT_FUNCTION(node->decl)));
    return std::ranges::any_of(names, [&](const std::string& name) {
        const bool isNested = decl_function_context(node->decl) != NULL_TREE;
        return name == wanted || name.starts_with(wanted + '(') ||
               (isNested && wanted.starts_with(name + '.'));
    });
}

std::string symbolOfNode(const cgraph_node* node) {
    return std::string(symbolOf(node->decl));
}

} // namespace

function* FollowedBody::code() const {
    const bool hasBody = node != nullptr && node->inlined_to == nullptr && !node->alias;
    return hasBody ? DECL_STRUCT_FUNCTION(node->decl) : nullptr;
}

void FollowedBody::describe() {
    function* fun = code();
    nameInRemarks = node->name(); // In C++, it gets shorter once the front end is done.
    if (symbol != symbolOf(fun)) {
        symbol = symbolOf(fun);
        signature = signatureOf(fun);
        file = DECL_SOURCE_FILE(fun->decl);
        line = DECL_SOURCE_LINE(fun->decl);
        endLine = std::max(line, lineWithin(fun, fun->function_end_locus));
    }
}

void FollowedBody::write(JsonWriter& json) const {
    beginRecord(json, capture::bodyEvent, nullptr);
    json.key("body").number(number);
    if (parent) {
        json.key("parent").number(*parent);
    }
    json.key("body_symbol").string(symbol);
    json.key("signature").string(signature);
    json.key("file").string(absolutePath(file));
    json.key("line").number(line);
    json.key("end_line").number(endLine);
    json.key("ended_by").string(endedBy);
    json.key("inlined_into").beginArray();
    for (const Inlining& inlining : inlinings) {
        json.beginObject();
        json.key("symbol").string(inlining.symbol);
        json.key("pass").string(inlining.pass);
        json.endObject();
    }
    json.endArray();
    endRecord(json);
}

void FollowedBodies::findInUnit() {
    // Mangling every name of a C++ unit would be slow, so the likely ones go first.
    for (const bool special : {false, true}) {
        cgraph_node* node = nullptr;
        FOR_EACH_FUNCTION(node) {
            const bool isLabelled =
                DECL_ASSEMBLER_NAME_SET_P(node->decl) && symbolOfNode(node) == wanted_;
            const bool isLikely =
                special ? hasSpecialName(node)
                        : isLabelled || wanted_.find(identifierOf(node)) != std::string::npos;
            if (isLikely && DECL_SAVED_TREE(node->decl) != NULL_TREE) {
                followIfWanted(node);
            }
        }
        if (!bodies_.empty()) {
            break;
        }
    }
    symtab->add_cgraph_duplication_hook(
        [](cgraph_node* original, cgraph_node* clone, void* self) {
            static_cast<FollowedBodies*>(self)->noteClone(original, clone);
        },
        this);
    symtab->add_cgraph_insertion_hook(
        [](cgraph_node* node, void* self) {
            static_cast<FollowedBodies*>(self)->noteNewFunction(node);
        },
        this);
    symtab->add_cgraph_removal_hook(
        [](cgraph_node* node, void* self) {
            static_cast<FollowedBodies*>(self)->noteRemoval(node);
        },
        this);
}

void FollowedBodies::followIfWanted(cgraph_node* node) {
    if (bodies_.size() < mostNamesakes && DECL_STRUCT_FUNCTION(node->decl) != nullptr &&
        !node->alias && find(node->decl) == nullptr && answersTo(node, wanted_)) {
        follow(node);
    }
}

void FollowedBodies::followIfOutlined(cgraph_node* node, const opt_pass* outliner) {
    const std::string_view symbol = symbolOf(DECL_STRUCT_FUNCTION(node->decl));
    const auto parent = std::ranges::find_if(bodies_, [symbol](const FollowedBody& body) {
        return symbol.starts_with(body.symbol + "._omp_fn.");
    });
    if (parent != bodies_.end() && find(node->decl) == nullptr) {
        const int number = parent->number;
        FollowedBody& body = follow(node);
        body.parent = number;
        body.madeBy = outliner;
    }
}

void FollowedBodies::noteEndings(const std::string& pass) {
    for (FollowedBody& body : bodies_) {
        cgraph_node* node = body.node;
        if (node != nullptr && (node->inlined_to != nullptr || node->alias || !node->definition)) {

            body.endedBy = pass;
            body.node = nullptr;
        }
    }
}

bool FollowedBodies::haveAllEnded() const {
    return std::ranges::all_of(bodies_,
                               [](const FollowedBody& body) { return body.node == nullptr; });
}

void FollowedBodies::notePlannedInlinings() {
    cgraph_node* node = nullptr;
    FOR_EACH_FUNCTION(node) {
        if (FollowedBody* body = node->inlined_to != nullptr ? find(node->decl) : nullptr) {
            body->inlinings.push_back({symbolOfNode(node->inlined_to), "ipa-inline"});
        }
    }
}

FollowedBody* FollowedBodies::find(tree declaration) {
    const auto found = byDeclaration_.find(DECL_UID(declaration));
    return found != byDeclaration_.end() ? found->second : nullptr;
}

FollowedBody& FollowedBodies::follow(cgraph_node* node) {
    FollowedBody& body = bodies_.emplace_back();
    body.number = static_cast<int>(bodies_.size()) - 1;
    body.node = node;
    byDeclaration_[DECL_UID(node->decl)] = &body;
    return body;
}

void FollowedBodies::noteClone(cgraph_node* original, cgraph_node* clone) {
    // A copy that is about to be inlined shares the declaration of its original.
    if (const FollowedBody* parent = find(original->decl);
        parent != nullptr && find(clone->decl) == nullptr) {
        FollowedBody& body = follow(clone);
        body.parent = parent->number;
        body.madeBy = current_pass;
    }
}

/// A clone that is made with its body, as `.part` is, tells of its original only by its name.
void FollowedBodies::noteNewFunction(cgraph_node* node) {
    // To make a function a wrapper of its twin, GCC removes it and adds it again.
    if (FollowedBody* known = find(node->decl); known != nullptr && !known->endedBy.empty()) {
        known->node = node;
        known->endedBy.clear();
        return;
    }
    if (DECL_ABSTRACT_ORIGIN(node->decl) == NULL_TREE || !DECL_ASSEMBLER_NAME_SET_P(node->decl)) {
        return;
    }
    const std::string symbol = symbolOfNode(node);
    const auto original =
        std::find_if(bodies_.rbegin(), bodies_.rend(), [&](const FollowedBody& body) {
            return body.node != nullptr && symbol.starts_with(body.symbol + '.');
        });
    if (original != bodies_.rend()) {
        noteClone(original->node, node);
    }
}

void FollowedBodies::noteRemoval(cgraph_node* node) {
    FollowedBody* body = find(node->decl);
    if (body == nullptr) {
        return;
    }
    // The inliner removes a copy once it has put the code in the function that it works on.
    if (node->inlined_to != nullptr && node->inlined_to->decl == current_function_decl) {
        body->inlinings.push_back({symbolOfNode(node->inlined_to), currentPassName()});
    }
    if (body->node == node) {
        body->endedBy = currentPassName();
        body->node = nullptr;
    }
}

std::string currentPassName() {
    if (current_pass == nullptr) {
        return {};
    }
    const bool hasDump = current_pass->static_pass_number > 0 && current_pass->name[0] != '*';
    return hasDump ? g->get_dumps()->get_dump_file_info(current_pass->static_pass_number)->swtch
                   : current_pass->name;
}

} // namespace gccai::plugin
