#pragma once

extern char* optarg;
extern int optind;
extern int opterr;
extern int optopt;

int getopt(int count, char* const arguments[], const char* letters);
