#pragma once

#include "native/python/freeze/distribution.h"
#include "native/python/freeze/runtime.h"

#include <deque>

namespace gccai::freeze {

using Candidates = QList<const Distribution*>;

/// Every distribution that a bundle could take, best first: the wheels that were named, those in
/// folders by falling version, and then what is installed. Wheels that do not fit are there too.
class Catalogue {
public:
    Catalogue(const FreezeRequest& request, const Runtime& runtime, const JobContext& job);

    [[nodiscard]] const Candidates& namedWheels() const { return namedWheels_; }

    [[nodiscard]] const Candidates& folderWheels() const { return folderWheels_; }

    Candidates withName(const QString& name);
    Candidates withDebianName(const QString& name);

    /// Those that have the module's own file.
    Candidates withModule(const QString& module);

    /// Those that have any module inside the package, which matters if it is only a namespace.
    Candidates withPartOf(const QString& package);

    /// Those that have it in a folder which their .pth file may put on the path.
    Candidates withRedirectedModule(const QString& module);

    /// Those that have the file or folder, or are editable installs of a project that has it.
    Candidates withPath(const QString& path);

private:
    Candidates select(const std::function<bool(const Distribution&)>& test);

    const Runtime& runtime_;
    const JobContext& job_;
    std::deque<Distribution> all_;
    bool hasInstalled_ = false; ///< They are read when first asked for.
    Candidates namedWheels_;
    Candidates folderWheels_;
};

} // namespace gccai::freeze
