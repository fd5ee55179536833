#pragma once

#include "core/inspect/inspection.h"
#include "core/inspect/telemetry_store.h"

#include <QSet>

namespace gccai {

/// Reads units' functions from the store, on any thread. Equal strings share their memory:
/// in C++, most functions come from headers and recur in unit after unit.
class FunctionLoader {
public:
    FunctionLoader(TelemetryStore store, QString root)
        : store_(std::move(store)), root_(std::move(root)) {}

    Outcome<FunctionList> load(const InspectedUnit& unit);

private:
    TelemetryStore store_;
    QString root_;
    std::mutex mutex_;
    QSet<QString> strings_;
};

} // namespace gccai
