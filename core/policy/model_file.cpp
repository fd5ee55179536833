#include "core/policy/model_file.h"

#include "core/files/file_io.h"
#include "core/policy/policy_check.h"

namespace gccai {

Outcome<ModelFile> readModelFile(const QString& path) {
    const Outcome<QByteArray> text = readFile(path, policy::modelSizeLimit);
    if (!text) {
        return text.problem();
    }
    std::string fault;
    std::optional<policy::Model> model = policy::parseModel(text->toStdString(), fault);
    if (!model) {
        return failure(
            QString("The model %1 cannot be used: %2.").arg(path, QString::fromStdString(fault)));
    }
    return ModelFile{path, *text, std::move(*model)};
}

Outcome<std::vector<ModelFile>> modelsOfPolicy(const QString& anchoredText) {
    std::vector<ModelFile> models;
    for (const policy::Rule& rule : policy::parsePolicy(anchoredText.toStdString()).rules) {
        if (rule.action != policy::Action::Model) {
            continue;
        }
        Outcome<ModelFile> file = readModelFile(QString::fromStdString(rule.modelFile));
        if (!file) {
            return file.problem();
        }
        if (sha256(file->text).toStdString() != rule.modelDigest) {
            return failure("The model " + file->path +
                           " is damaged, or is not the one that the policy pins.");
        }
        models.push_back(std::move(*file));
    }
    return models;
}

QString rulePinning(const QString& name, const QByteArray& modelText) {
    return "model=" + quotedName(name) + " sha256=" + quotedName(sha256(modelText)) + '\n';
}

QString optionsOf(const policy::ModelAction& action) {
    QStringList options;
    std::ranges::transform(action.options, std::back_inserter(options), QString::fromStdString);
    return options.join(' ');
}

} // namespace gccai
