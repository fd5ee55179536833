#pragma once

#include "core/jobs/job_lane.h"
#include "native/python/jobs/python_build.h"

#include <QObject>

namespace gccai {

class Banner;
class Session;

/// Writes what a route makes of a Python program, and says in the banner how that went.
class PythonWriter : public QObject {
    Q_OBJECT

public:
    PythonWriter(Session& session, Banner& banner);

    /// The bundle's folder if one is given, and otherwise a path beside the program.
    [[nodiscard]] static QString outputOf(const PythonRequest& request);

    /// Asks where to, unless the route freezes. `needs` is said of the result.
    void build(const PythonRequest& request, const QString& needs);

    /// Opens the C as a project, at that function and in that mode.
    void openCode(const std::shared_ptr<const PythonCode>& code, const NativeFunction& function,
                  const QString& mode);

signals:
    void frozen(const QString& report);
    void modeRequested(const QString& name);

private:
    void freeze(const PythonRequest& request);

    Session& session_;
    Banner& banner_;
    JobLane lane_;
};

} // namespace gccai
