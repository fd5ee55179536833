#ifndef LOOPS_H
#define LOOPS_H

enum { SIDE = 8 };

int find(const int* values, int count, int wanted);
void insertion_sort(int* values, int count);
void multiply(double product[SIDE][SIDE], double left[SIDE][SIDE], double right[SIDE][SIDE]);
int evaluate(const char* postfix);

#endif
