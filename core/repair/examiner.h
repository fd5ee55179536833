#pragma once

#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"

namespace gccai {

/// Puts the original and each candidate through the same checks.
class Examiner {
public:
    Examiner(const RepairRequest& request, SubjectBuilder& builder)
        : request_(request), builder_(builder) {}

    [[nodiscard]] const RepairRequest& request() const { return request_; }
    [[nodiscard]] SubjectBuilder& builder() const { return builder_; }

    /// Of the files as they are.
    Outcome<Diagnosis> diagnose();

    /// Stages the candidate, and returns it with its checks and what remains wrong.
    Outcome<RepairCandidate> validate(RepairCandidate candidate, const Diagnosis& original);

    /// The checks again, once the candidate has been written. Its speed is not measured twice.
    Outcome<RepairCandidate> validateInPlace(RepairCandidate candidate, const Diagnosis& original);

private:
    const RepairRequest& request_;
    SubjectBuilder& builder_;
};

} // namespace gccai
