#include "app/gui/modes.h"

#include "views/bootstrap/bootstrap_mode.h"
#include "views/inspect/inspect_mode.h"
#include "views/lab/lab_mode.h"
#include "views/learn/learn_mode.h"
#include "views/native/native_mode.h"
#include "views/passes/passes_mode.h"
#include "views/repair/repair_mode.h"
#include "views/tune/tune_mode.h"

namespace gccai {

std::vector<Mode*> createModes(Session& session) {
    auto* lab = new LabMode(session);
    auto* tune = new TuneMode(session);
    QObject::connect(tune, &TuneMode::sentToLab, lab, &LabMode::takeSettings);
    return {new InspectMode(session),
            new PassesMode(session),
            lab,
            tune,
            new LearnMode(session),
            new RepairMode(session),
            new NativeMode(session),
            new BootstrapMode(session)};
}

} // namespace gccai
