#include <stdio.h>
#include <string.h>

#define BUF 40
#define BIT(x, n) (((x) >> (n)) & 1u)

static const char DIGITS[] = "0123456789ABCDEF";

void to_base(unsigned int value, int base, char *out) {
  int len = 0;
  do {
    out[len] = DIGITS[value % base];
    value /= base;
    len++;
  } while (value > 0);
  out[len] = '\0';

  for (int i = 0, j = len - 1; i < j; i++, j--) {
    char c = out[i];
    out[i] = out[j];
    out[j] = c;
  }
}

// returns -1 when a digit does not belong to the base
long from_base(const char *s, int base) {
  long value = 0;
  while (*s != '\0') {
    int digit;
    if (*s >= '0' && *s <= '9')
      digit = *s - '0';
    else
      digit = *s - 'A' + 10;
    if (digit >= base)
      return -1;
    value = value * base + digit;
    s++;
  }
  return value;
}

int count_ones(unsigned int x) {
  int ones = 0;
  for (int n = 0; n < 16; n++)
    ones += BIT(x, n);
  return ones;
}

void to_roman(int n, char *out) {
  int values[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
  char *signs[] = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
  strcpy(out, "");
  for (int i = 0; n > 0; i++) {
    while (n >= values[i]) {
      strcat(out, signs[i]);
      n -= values[i];
    }
  }
}

int main(void) {
  unsigned int numbers[] = {9, 64, 255, 1994, 3478};
  char bin[BUF], oct[BUF], hex[BUF], roman[BUF];

  for (int i = 0; i < 5; i++) {
    unsigned int n = numbers[i];
    to_base(n, 2, bin);
    to_base(n, 8, oct);
    to_base(n, 16, hex);
    to_roman(n, roman);
    printf("%5u %13s %5s %4s %-14s", n, bin, oct, hex, roman);
    printf("ones=%d", count_ones(n));
    if ((n & (n - 1)) == 0)
      printf(" power of two");
    printf("\n");
  }

  const char *inputs[] = {"101101", "777", "2AF", "129"};
  int bases[] = {2, 8, 16, 5};
  for (int i = 0; i < 4; i++) {
    long v = from_base(inputs[i], bases[i]);
    if (v < 0) {
      printf("%s is not a base %d number\n", inputs[i], bases[i]);
    } else {
      printf("%s in base %d is %ld\n", inputs[i], bases[i], v);
    }
  }

  unsigned int flags = 0x5A;
  flags |= 1 << 7;
  flags &= ~2u;
  flags ^= 0x0F;
  to_base(flags, 2, bin);
  printf("flags = %s\n", bin);
  return 0;
}
