#pragma once

#include "core/project/project_loader.h"
#include "native/jobs/native_build.h"

namespace gccai {

/// Runs selfcc on a project's C files: on all of them, and on less if they do not link.
class SelfccRun {
public:
    /// `units` must not be empty. The request and the job must outlast it.
    SelfccRun(const NativeRequest& request, const Project& project, std::vector<Unit> units,
              JobContext& job);

    [[nodiscard]] Outcome<NativeBuild> build(const QString& target) const;

    /// The same function for another target, where a different one may be the usual.
    [[nodiscard]] Outcome<MachineCode> codeFor(const QString& target,
                                               const NativeFunction& function) const;

    /// That of the request's file, or else the first.
    [[nodiscard]] const Unit& chosenUnit() const { return units_.front(); }

    /// A function of a header is looked for in the chosen file.
    [[nodiscard]] const Unit& unitOf(const NativeFunction& function) const;

private:
    [[nodiscard]] QStringList flagsOf(const Unit& unit) const;
    [[nodiscard]] Outcome<NativeBuild> buildWhole(const QString& target) const;
    [[nodiscard]] Outcome<NativeBuild> compile(const QString& target,
                                               const std::vector<Unit>& units,
                                               const QString& function, bool links) const;

    const NativeRequest& request_;
    std::vector<Unit> units_;
    JobContext& job_;
    QStringList linkFlags_;
};

} // namespace gccai
