#pragma once

#include "native/python/inference/references.h"
#include "native/python/inference/types.h"

namespace gccai::python {

/// The program's classes. Their bases must be known before it runs.
class Hierarchy {
public:
    Hierarchy(const Program& program, const References& references,
              std::vector<Diagnostic>& refusals);

    [[nodiscard]] Class& of(const Statement& statement) const {
        return *byStatement_.at(&statement);
    }

    [[nodiscard]] std::deque<Class>& classes() { return classes_; }

    [[nodiscard]] const std::deque<Class>& classes() const { return classes_; }

private:
    Class& describe(const Statement& statement);
    std::vector<Class::Ancestor> orderOfBase(const Expression& base, const Module& module);

    const References& references_;
    std::vector<Diagnostic>& refusals_;
    std::deque<Class> classes_;
    std::unordered_map<const Statement*, Class*> byStatement_;
};

} // namespace gccai::python
