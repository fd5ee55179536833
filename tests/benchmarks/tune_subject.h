#pragma once

#include "tests/support/sandbox.h"

namespace gccai::test {

struct SizeFigures {
    qint64 text = 0;
    qint64 loaded = 0;
};

/// A fetched program, copied to the folder `program` of a sandbox, so that no cache knows it.
class TuneSubject {
public:
    struct Description {
        const char* name;
        const char* package;
        QStringList flags;
        bool hasMain = false;
        QString testCommand;
    };

    explicit TuneSubject(Description description);

    [[nodiscard]] QString name() const { return description_.name; }
    [[nodiscard]] const Sandbox& sandbox() const { return sandbox_; }

    struct Answer {
        Json json;
        double cpuSeconds = 0; ///< With all that it started.
        double wallSeconds = 0;
    };

    /// Runs `gcc-ai COMMAND --project program OPTIONS -- LEVEL`, with the program's own flags.
    [[nodiscard]] Answer ask(const QString& command, const QStringList& options,
                             const QString& level) const;

    /// Builds it with GCC alone, and reads it with `size`: the program, or else all its objects.
    [[nodiscard]] SizeFigures sizeWith(const QStringList& flags) const;

    [[nodiscard]] const QString& testCommand() const { return description_.testCommand; }

private:
    Description description_;
    Sandbox sandbox_;
    QStringList sources_;
};

} // namespace gccai::test
