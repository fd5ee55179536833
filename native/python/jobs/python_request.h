#pragma once

#include "native/python/freeze/freeze_job.h"

#include <array>

namespace gccai {

/// A way from Python to something that runs. No job takes another than the one that it is given.
enum class Route { Native, PortableC, Capi, Freeze };

inline constexpr std::array allRoutes = {Route::Native, Route::PortableC, Route::Capi,
                                         Route::Freeze};

/// As `--route` and JSON spell it.
QString nameOf(Route route);
QString titleOf(Route route);

/// The words after `gcc-ai py` that build by this route.
QStringList verbOf(Route route);

struct PythonRequest {
    QString program; ///< The main file.
    Route route = Route::Native;
    QString target; ///< Empty: this machine.
    QString python; ///< As `askInterpreter` takes it.
    /// What a bundle carries. Its program, output, target and interpreter are not read.
    FreezeRequest bundle;

    [[nodiscard]] FreezeRequest forFreezing(const QString& output) const;

    [[nodiscard]] QString planCommand() const;
    [[nodiscard]] QString buildCommand(const QString& output) const;
    /// For `show` and `compare`, which take any route.
    [[nodiscard]] QString commandLine(const QString& verb, const QStringList& options) const;

    bool operator==(const PythonRequest&) const = default;
};

} // namespace gccai
