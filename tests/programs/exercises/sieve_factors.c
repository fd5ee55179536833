#include <stdio.h>
#define TOP 500
#define TRUE 1
#define FALSE 0

int isp[TOP+1];
int primes[100];
int np;

void sieve() {
   int i, j;
   for (i=2; i<=TOP; i++) isp[i] = TRUE;
   for (i=2; i<=TOP; i++) {
      if (isp[i] == FALSE) continue;
      primes[np] = i;
      np++;
      for (j=i*i; j<=TOP; j+=i) isp[j] = FALSE;
   }
}

void factorise(int n) {
   int i, e, first, divisors;
   first = TRUE;
   divisors = 1;
   printf("%d =", n);
   for (i=0; i<np && n>1; i++) {
      e = 0;
      while (n % primes[i] == 0) {
         n /= primes[i];
         e++;
      }
      if (e > 0) {
         if (!first) printf(" x");
         printf(" %d", primes[i]);
         if (e > 1) printf("^%d", e);
         first = FALSE;
         divisors *= e+1;
      }
   }
   printf("  (%d divisors)\n", divisors);
}

void goldbach(int n) {
   int a, ways = 0;
   printf("%d", n);
   for (a=2; a<=n/2; a++)
      if (isp[a] && isp[n-a]) {
         printf(" = %d+%d", a, n-a);
         ways++;
      }
   printf("  (%d ways)\n", ways);
}

int collatz(int start, long *peak) {
   long x = start;
   int steps = 0;
   *peak = x;
   while (x != 1) {
      if (x % 2 == 0) x = x/2;
      else x = 3*x + 1;
      if (x > *peak) *peak = x;
      steps++;
   }
   return steps;
}

int main() {
   int nums[5] = {360, 97, 1001, 4096, 8316};
   int i, gap, at, twins, len, record;
   long peak;

   sieve();
   printf("%d primes up to %d, the last is %d\n", np, TOP, primes[np-1]);

   gap = at = twins = 0;
   for (i=1; i<np; i++) {
      if (primes[i] - primes[i-1] == 2) twins++;
      if (primes[i] - primes[i-1] > gap) {
         gap = primes[i] - primes[i-1];
         at = primes[i-1];
      }
   }
   printf("%d twin pairs, biggest gap is %d after %d\n", twins, gap, at);

   for (i=0; i<5; i++) factorise(nums[i]);
   for (i=10; i<=50; i+=8) goldbach(i);

   record = 0;
   for (i=0; i<np; i++) {
      len = collatz(primes[i], &peak);
      if (len > record) {
         record = len;
         printf("collatz(%d): %d steps, peak %ld\n", primes[i], len, peak);
      }
   }
   return 0;
}
