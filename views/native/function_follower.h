#pragma once

#include "core/jobs/job_lane.h"
#include "native/python/jobs/python_listing.h"

#include <QObject>

class QComboBox;

namespace gccai {

class CodePage;
class ImagePage;

/// Keeps the chooser, the code and the image on one function of a translated program, and turns
/// lines of Python into lines of that code and back.
class FunctionFollower : public QObject {
    Q_OBJECT

public:
    FunctionFollower(JobRunner& jobs, QComboBox& chooser, CodePage& code, ImagePage& image);

    /// Null if there is nothing to show. The function stays, if the new code has it.
    void setCode(std::shared_ptr<const PythonCode> code);

    /// Empty: the usual one.
    void showFunction(const QString& name);
    [[nodiscard]] const QString& function() const { return function_; }

    /// What the C calls it, and where. Empty while none shows.
    [[nodiscard]] NativeFunction cFunction() const {
        return listing_ ? listing_->build->function : NativeFunction();
    }

    /// Shades the code of that line, in another function if need be.
    void followLine(python::Origin origin);

signals:
    /// The code that shows is from there. `isStart`: it is the start of another function.
    void lineReached(gccai::python::Origin origin, bool isStart);
    void failed(const QString& message);

private:
    void list();
    void takeListing(const Outcome<PythonListing>& listing);
    void followCLine(int line, bool isInSource);

    JobLane lane_;
    QComboBox& chooser_;
    CodePage& page_;
    ImagePage& image_;
    std::shared_ptr<const PythonCode> code_;
    std::optional<PythonListing> listing_;
    QString function_;
    python::Origin chosen_;
};

} // namespace gccai
