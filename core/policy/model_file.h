#pragma once

#include "core/jobs/outcome.h"
#include "plugin/policy/model.h"

#include <QStringList>

namespace gccai {

struct ModelFile {
    QString path;
    QByteArray text;
    policy::Model model;
};

Outcome<ModelFile> readModelFile(const QString& path);

/// Those that the policy pins. Fails by name, as the plugin would, for one that is not that.
Outcome<std::vector<ModelFile>> modelsOfPolicy(const QString& anchoredText);

/// The line of a policy that pins this model, with the name that leads to it.
QString rulePinning(const QString& name, const QByteArray& modelText);

/// With spaces between them.
QString optionsOf(const policy::ModelAction& action);

} // namespace gccai
