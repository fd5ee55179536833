#pragma once

#include "tests/support/sandbox.h"

namespace gccai::test {

struct RepairOutput {
    int status = 0;
    Json json;
    QString said; ///< Standard error.

    /// Of the first program.
    [[nodiscard]] const Json& candidate(std::size_t index = 0) const {
        return json.at("programs").at(0).at("candidates").at(index);
    }
    [[nodiscard]] const Json& diagnosis() const {
        return json.at("programs").at(0).at("diagnosis");
    }

    /// Such as "passed", for that check of the first candidate; empty if it was not reached.
    [[nodiscard]] QString check(const QString& name) const;
};

/// `gcc-ai repair --json` with the tests' compiler. `geminiKey` is the only key that it can find.
RepairOutput runRepairCommand(const Sandbox& sandbox, const QStringList& arguments,
                              const QString& geminiKey = {});

/// A program that includes stdio.h, and whose `main` holds these lines.
QByteArray programWith(const QByteArray& body, const QByteArray& before = {});

/// A repository in the sandbox, with all its files committed.
void commitEverything(const Sandbox& sandbox);

} // namespace gccai::test
