#pragma once

#include "core/jobs/process.h"

#include <QStringList>

#include <vector>

namespace gccai::test {

class Sandbox;

void benchmarkTelemetry();
void benchmarkPolicy();
void benchmarkCalibration();
void benchmarkInspect();
void benchmarkWindow();
void benchmarkStart();
void benchmarkMemory();
void benchmarkTable();
void benchmarkPalette();
void benchmarkCapture();
void benchmarkStepping();
void benchmarkTunedSize();
void benchmarkSizeByFlags();
void benchmarkTunedSpeed();
void benchmarkModel();
void benchmarkTraining();
void benchmarkRepair();
void benchmarkSelfcc();
void benchmarkSelfccScaling();
void benchmarkSpecialiser();
void benchmarkPython();
void benchmarkFreeze();

/// `gcc-ai-benchmarks [NAME...]`; all of them without a name.
int runBenchmarks(int argc, char** argv);

/// A program that packaging/fetch-source has fetched.
QString sourceFolder(const QString& package);
QStringList sourceFiles(const QString& package);

/// Wall time. A program that fails ends the benchmarks.
double secondsFor(const Sandbox& sandbox, const QString& program, const QStringList& arguments);
qint64 instructionsByCachegrind(const ProcessResult& run);
double middleOf(std::vector<double> values);

/// Their median and its 95% interval, by the Lab's bootstrap.
QString describeRatios(const std::vector<double>& ratios);

void printFigure(const QString& subject, const QString& figure);

} // namespace gccai::test
