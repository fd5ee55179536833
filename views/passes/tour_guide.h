#pragma once

#include "core/jobs/job_lane.h"
#include "core/passes/tour_job.h"

#include <QObject>

namespace gccai {

/// Turns requests into tours, and compiles only the builds that the last one did not have.
class TourGuide : public QObject {
    Q_OBJECT

public:
    explicit TourGuide(JobRunner& jobs) : lane_(jobs) {}

    void request(const TourRequest& wanted);

    /// The sources changed, so nothing can be used again.
    void forget();

signals:
    void arrived(const std::shared_ptr<const gccai::Tour>& tour);
    void failed(const gccai::Problem& problem);

private:
    JobLane lane_;
    TourRequest last_;
    std::shared_ptr<const Tour> lastTour_;
};

} // namespace gccai
