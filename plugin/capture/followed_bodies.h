#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/json_writer.h"

namespace gccai::plugin {

struct Inlining {
    std::string symbol; ///< Of the caller.
    std::string pass;
};

/// The chosen function, or a clone of it.
struct FollowedBody {
    int number = 0;
    std::optional<int> parent;
    const opt_pass* madeBy = nullptr; ///< For a clone.
    cgraph_node* node = nullptr;      ///< Null once its own journey is over.
    bool hasStarted = false;

    std::string symbol;
    std::string signature;
    std::string nameInRemarks;
    const char* file = "";
    int line = 0;
    int endLine = 0;

    std::string endedBy; ///< The pass that took it away, if one did.
    std::vector<Inlining> inlinings;

    /// Null while it has no body of its own: GCC plans a clone long before it makes it.
    [[nodiscard]] function* code() const;

    /// Takes the names and lines from `code()`.
    void describe();
    void write(JsonWriter& json) const;
};

/// Finds the functions that answer to a name, and watches the call graph for their clones, for
/// their inlining and for their removal.
class FollowedBodies {
public:
    explicit FollowedBodies(std::string wanted) : wanted_(std::move(wanted)) {}

    /// Once the unit is parsed.
    void findInUnit();

    /// Also for a function that GCC makes up later, such as the body of an OpenMP region.
    void followIfWanted(cgraph_node* node);

    /// If it is an OpenMP region of a followed function.
    void followIfOutlined(cgraph_node* node, const opt_pass* outliner);

    /// Ends the journeys of those that `pass` inlined, merged or found unused.
    void noteEndings(const std::string& pass);

    [[nodiscard]] bool haveAllEnded() const;

    /// For a compile that stops before the callers get their turn.
    void notePlannedInlinings();

    FollowedBody* find(tree declaration);
    std::deque<FollowedBody>& all() { return bodies_; }

private:
    FollowedBody& follow(cgraph_node* node);
    void noteClone(cgraph_node* original, cgraph_node* clone);
    void noteNewFunction(cgraph_node* node);
    void noteRemoval(cgraph_node* node);

    std::string wanted_;
    std::deque<FollowedBody> bodies_;
    std::unordered_map<unsigned, FollowedBody*> byDeclaration_;
};

/// The dump name of the pass that is running; empty between passes.
std::string currentPassName();

} // namespace gccai::plugin
