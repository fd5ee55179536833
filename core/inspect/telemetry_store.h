#pragma once

#include "core/ir/telemetry_reader.h"
#include "core/workspace/workspace.h"

namespace gccai {

/// The plugin's output for each unit, compressed, under the digest of its contents. Runs and the
/// build cache both refer to it, so an unchanged unit is stored once.
class TelemetryStore {
public:
    explicit TelemetryStore(const Workspace& workspace)
        : directory_(workspace.directory() + "/telemetry") {}

    /// Returns the id to read it by.
    [[nodiscard]] Outcome<QString> add(const SplitTelemetry& telemetry) const;

    [[nodiscard]] Outcome<std::vector<FunctionRecord>> functions(const QString& id) const;
    [[nodiscard]] Outcome<FunctionDetail> detail(const QString& id, const QString& symbol) const;
    [[nodiscard]] bool contains(const QString& id) const;

private:
    [[nodiscard]] QString pathOf(const QString& id, const char* part) const;
    [[nodiscard]] Outcome<QByteArray> read(const QString& id, const char* part) const;

    QString directory_;
};

} // namespace gccai
