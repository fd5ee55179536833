#pragma once

#include "views/common/banner.h"

namespace gccai {

class Session;

/// Says what stands between the user and the project's results, in whichever mode.
class ProjectBanner : public Banner {
    Q_OBJECT

public:
    explicit ProjectBanner(Session& session);

private:
    void refresh();

    Session& session_;
};

} // namespace gccai
