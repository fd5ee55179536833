/* Assignment 4 - simple ciphers, without using string.h */
#include <stdio.h>

#define LETTERS 26
#define LENGTH 80

int length (char *s);
char shift (char c, int k);
void caesar (char *src, char *dst, int k);
void vigenere (char *src, char *dst, char *key, int dir);
int guess_key (char *s);

int main (void)
{
  char message[LENGTH] = "Meet me near the Green Tree at seven, please!";
  char coded[LENGTH], plain[LENGTH];
  int k, guess;

  printf ("Message (%d characters): %s\n", length (message), message);
  for (k = 3; k < LETTERS; k += 10)
    {
      caesar (message, coded, k);
      printf ("Key %2d: %s\n", k, coded);
      guess = guess_key (coded);
      caesar (coded, plain, -guess);
      printf ("Guess %d gives: %s\n", guess, plain);
    }

  vigenere (message, coded, "plum", 1);
  printf ("Vigenere: %s\n", coded);
  vigenere (coded, plain, "plum", -1);
  printf ("And back: %s\n", plain);
  return 0;
}

int length (char *s)
{
  char *p = s;
  while (*p != '\0')
    p++;
  return p - s;
}

char shift (char c, int k)
{
  k = (k + LETTERS) % LETTERS;
  if (c >= 'a' && c <= 'z')
    return 'a' + (c - 'a' + k) % LETTERS;
  if (c >= 'A' && c <= 'Z')
    return 'A' + (c - 'A' + k) % LETTERS;
  return c;
}

void caesar (char *src, char *dst, int k)
{
  while (*src)
    {
      *dst = shift (*src, k);
      src++;
      dst++;
    }
  *dst = '\0';
}

void vigenere (char *src, char *dst, char *key, int dir)
{
  int i, j, n;

  n = length (key);
  j = 0;
  for (i = 0; src[i] != '\0'; i++)
    {
      dst[i] = shift (src[i], dir * (key[j] - 'a'));
      if (src[i] == ' ')
        j = 0;
      else
        j = (j + 1) % n;
    }
  dst[i] = '\0';
}

/* the most common letter is probably an e */
int guess_key (char *s)
{
  int freq[LETTERS] = { 0 };
  int i, best = 0;

  for (i = 0; s[i] != '\0'; i++)
    if (s[i] >= 'a' && s[i] <= 'z')
      freq[s[i] - 'a']++;
  for (i = 1; i < LETTERS; i++)
    if (freq[i] > freq[best])
      best = i;
  printf ("'%c' appears %d times\n", 'a' + best, freq[best]);
  return (best - ('e' - 'a') + LETTERS) % LETTERS;
}
