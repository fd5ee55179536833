#pragma once

#include <QStringList>

#include <vector>

namespace gccai::test {

void benchmarkTelemetry();
void benchmarkPolicy();
void benchmarkCalibration();
void benchmarkInspect();
void benchmarkWindow();
void benchmarkTable();
void benchmarkRepair();
void benchmarkSelfcc();

/// `gcc-ai-benchmarks [NAME...]`; all of them without a name.
int runBenchmarks(int argc, char** argv);

/// A program that packaging/fetch-source has fetched.
QString sourceFolder(const QString& package);
QStringList sourceFiles(const QString& package);

void printFigure(const QString& subject, const QString& figure);

} // namespace gccai::test
