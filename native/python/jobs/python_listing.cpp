#include "native/python/jobs/python_listing.h"

#include "native/python/jobs/python_build.h"

#include <QHash>

namespace gccai {
namespace {

using CFunction = python::Translation::CFunction;

bool isSameLine(python::Origin one, python::Origin other) {
    return one.line > 0 && one.line == other.line && one.module == other.module;
}

/// `main`, or else the first function of the main file, or else that file's own statements.
int usualFunction(const std::vector<CFunction>& functions) {
    const auto rank = [](const CFunction& function) {
        return std::tuple(function.origin.module, function.name != "main",
                          function.name.contains('<'), function.origin.line);
    };
    return static_cast<int>(std::ranges::min_element(functions, {}, rank) - functions.begin());
}

} // namespace

python::Origin PythonListing::originOf(int cLine) const {
    const std::vector<python::Origin>& origins = code->translation.origins;
    return cLine >= 1 && cLine <= std::ssize(origins) ? origins[cLine - 1] : python::Origin();
}

int PythonListing::functionOf(const QString& symbol) const {
    const std::vector<CFunction>& functions = code->translation.functions;
    const auto found = std::ranges::find(functions, symbol, &CFunction::symbol);
    return found == functions.end() ? -1 : static_cast<int>(found - functions.begin());
}

int PythonListing::functionAt(int cLine) const {
    const NativeFunction* holder = nullptr;
    for (const NativeFunction& candidate : build->functions) {
        if (candidate.file == build->function.file && candidate.line <= cLine &&
            (holder == nullptr || candidate.line > holder->line)) {
            holder = &candidate;
        }
    }
    return holder == nullptr ? -1 : functionOf(holder->name);
}

int PythonListing::functionFor(python::Origin origin) const {
    // A `def` also has code where it stands, which only makes the function's object.
    const std::vector<CFunction>& functions = code->translation.functions;
    for (int index = 0; index < std::ssize(functions); ++index) {
        if (isSameLine(functions[index].origin, origin) && !functions[index].name.contains('<') &&
            !isSameLine(functions[function].origin, origin)) {
            return index;
        }
    }
    if (!cLinesOf(origin).empty()) {
        return function;
    }
    for (int line = 1; line <= std::ssize(code->translation.origins); ++line) {
        if (isSameLine(originOf(line), origin) && functionAt(line) >= 0) {
            return functionAt(line);
        }
    }
    return function;
}

std::vector<int> PythonListing::cLinesOf(python::Origin origin) const {
    std::vector<int> lines;
    for (int line = build->function.line; line <= std::ssize(code->translation.origins); ++line) {
        if (isSameLine(originOf(line), origin) && functionAt(line) == function) {
            lines.push_back(line);
        }
    }
    return lines;
}

CodeLines PythonListing::cCode() const {
    const QByteArrayList texts = code->translation.code.split('\n');
    CodeLines lines;
    for (int line = build->function.line; line <= texts.size(); ++line) {
        lines.push_back({QString::fromUtf8(texts[line - 1]), line});
        if (texts[line - 1] == "}") {
            break;
        }
    }
    return withPythonLines(lines);
}

CodeLines PythonListing::withPythonLines(CodeLines lines) const {
    const int module = code->translation.functions.at(function).origin.module;
    for (CodeLine& line : lines) {
        const python::Origin origin = originOf(line.sourceLine);
        line.sourceLine = origin.module == module ? origin.line : 0;
    }
    return lines;
}

QStringList functionNamesOf(const PythonCode& code) {
    QStringList names;
    QHash<QString, int> uses;
    for (const auto& [name, symbol, origin] : code.translation.functions) {
        QString whole =
            origin.module == 0 ? name : code.sources.at(origin.module).relativePath + ':' + name;
        const int count = ++uses[whole];
        names << (count == 1 ? whole : whole + '#' + QString::number(count));
    }
    return names;
}

Outcome<PythonListing> listPython(const std::shared_ptr<const PythonCode>& code,
                                  const QString& function, JobContext& job) {
    constexpr qsizetype mostNamed = 30;
    const std::vector<CFunction>& functions = code->translation.functions;
    if (functions.empty()) {
        return failure("This route compiles none of the program, so there is no code to show.");
    }
    const QStringList names = functionNamesOf(*code);
    const int index =
        function.isEmpty() ? usualFunction(functions) : static_cast<int>(names.indexOf(function));
    if (index < 0) {
        return failure(QString("The program has no function %1. It has %2%3.")
                           .arg(function, names.mid(0, mostNamed).join(", "),
                                names.size() > mostNamed ? " and more" : ""));
    }
    Outcome<NativeBuild> build = reportOnGeneratedC(*code, functions[index].symbol, job);
    if (!build) {
        return build.problem();
    }
    return PythonListing{
        .code = code, .function = index, .build = std::make_shared<NativeBuild>(std::move(*build))};
}

} // namespace gccai
