#pragma once

// Rows that every form for building and running variants has.

#include "views/common/form_bindings.h"

namespace gccai {

template <typename Request>
void addDifferentialFields(FormBindings<Request>& bindings, QFormLayout& form) {
    bindings.addNumber(form, "Differential trials", &Request::differentialTrials, 0, 1'000'000);
    bindings.addText(form, "Command for a trial", "{binary}, or such as: {binary} {input}",
                     &Request::differentialCommand);
    bindings.addWords(form, "Inputs of your own", "absolute paths, quoted as in a shell",
                      &Request::differentialInputs);
}

template <typename Request>
void addRecipeFields(FormBindings<Request>& bindings, QFormLayout& form) {
    bindings.addText(form, "Build command", "none: compile and link the sources",
                     [](Request& request) -> QString& { return request.recipe.command; });
    bindings.addText(form, "What it makes", "a path from the project's folder",
                     [](Request& request) -> QString& { return request.recipe.binary; });
    bindings.addText(form, "Source of main", "only if several have one",
                     [](Request& request) -> QString& { return request.recipe.mainFile; });
}

} // namespace gccai
