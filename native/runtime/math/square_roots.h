#pragma once

#ifndef __SELFCC__ // It has these built in.
double __square_root(double x);
float __float_square_root(float x);
#endif
void __take_long_square_root(long double* x); // The compiler writes it, on x86.
