#pragma once

#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"

namespace gccai {

/// By its name, or that of its folder.
bool isTestFile(const QString& path);

/// Why the change is no repair, whatever GCC and the tests make of it: it only removes code, it
/// stands in for code with a comment, or it weakens a test. Empty if there is no objection.
QString objectionTo(const FileChange& change, const Diagnosis& original,
                    const RepairRequest& request);

} // namespace gccai
