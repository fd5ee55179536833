// Lab 7: recursion
#include <stdio.h>

long factorial(int);
int fib(int);
long power(int, int);
void hanoi(int, char, char, char);
void permute(char *, int, int);
int digit_sum(long);

int calls = 0;
int step = 0;

int main()
{
  char letters[] = "cat";
  int n;

  for (n = 0; n <= 12; n += 3)
    printf("%d! = %ld\n", n, factorial(n));

  for (n = 5; n <= 15; n += 5)
  {
    calls = 0;
    int f = fib(n);
    printf("fib(%d) = %d after %d calls\n", n, f, calls);
  }

  long big = power(3, 13);
  printf("3^13 = %ld, digit sum %d\n", big, digit_sum(big));

  hanoi(3, 'A', 'C', 'B');
  printf("finished in %d moves\n", step);

  permute(letters, 0, 2);
  printf("\n");
  return 0;
}

long factorial(int n)
{
  if (n <= 1)
    return 1;
  else
    return n * factorial(n - 1);
}

int fib(int n)
{
  calls++;
  if (n < 2)
    return n;
  return fib(n - 1) + fib(n - 2);
}

long power(int base, int e)
{
  if (e == 0)
    return 1;
  long half = power(base, e / 2);
  if (e % 2 == 0)
    return half * half;
  return base * half * half;
}

int digit_sum(long x)
{
  return x == 0 ? 0 : x % 10 + digit_sum(x / 10);
}

void hanoi(int disks, char from, char to, char spare)
{
  if (disks == 0)
    return;
  hanoi(disks - 1, from, spare, to);
  printf("%d. disk %d from %c to %c\n", ++step, disks, from, to);
  hanoi(disks - 1, spare, to, from);
}

void permute(char *s, int l, int r)
{
  if (l == r)
  {
    printf("%s ", s);
    return;
  }
  for (int i = l; i <= r; i++)
  {
    char t = s[l];
    s[l] = s[i];
    s[i] = t;
    permute(s, l + 1, r);
    // put them back
    s[i] = s[l];
    s[l] = t;
  }
}
