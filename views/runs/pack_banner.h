#pragma once

#include "core/jobs/job_lane.h"
#include "core/workspace/run.h"
#include "views/common/banner.h"

namespace gccai {

class Session;

/// Opens packs, shows the run of an unpacked folder, and says what agreeing to it would allow.
class PackBanner : public Banner {
    Q_OBJECT

public:
    explicit PackBanner(Session& session);

    /// False if the path is not named as a pack.
    bool openIfPack(const QString& path);

signals:
    void runRequested(const gccai::RunInfo& run);

private:
    void showRecordedRun();
    void refresh();
    void askForTrust();

    Session& session_;
    JobLane lane_;
    QString run_; ///< Of the pack that the project lies in; empty if there is none.
};

} // namespace gccai
