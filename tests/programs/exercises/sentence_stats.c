#include <stdio.h>
#include <string.h>
#include <ctype.h>

#define MAXWORDS 30
#define MAXLEN 20

char words[MAXWORDS][MAXLEN];

int isVowel(char c) {
  c = tolower(c);
  return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
}

int splitWords(char text[]) {
  int n = 0, len = 0;
  for (int i = 0; text[i] != '\0'; i++) {
    if (isalpha(text[i])) {
      words[n][len++] = tolower(text[i]);
    } else if (len > 0) {
      words[n][len] = '\0';
      n++;
      len = 0;
    }
  }
  return n;
}

int isPalindrome(char w[]) {
  int left = 0;
  int right = strlen(w) - 1;
  while (left < right) {
    if (w[left] != w[right]) return 0;
    left++;
    right--;
  }
  return 1;
}

void sortWords(int n) {
  char temp[MAXLEN];
  for (int i = 0; i < n - 1; i++) {
    for (int j = i + 1; j < n; j++) {
      if (strcmp(words[i], words[j]) > 0) {
        strcpy(temp, words[i]);
        strcpy(words[i], words[j]);
        strcpy(words[j], temp);
      }
    }
  }
}

int main() {
  char text[] = "At noon Anna paddled her kayak 12 miles, and her brother paddled 9 backwards.";
  int vowels = 0, consonants = 0, digits = 0, others = 0;

  for (int i = 0; text[i]; i++) {
    if (isVowel(text[i])) vowels++;
    else if (isalpha(text[i])) consonants++;
    else if (isdigit(text[i])) digits++;
    else others++;
  }
  printf("Text: \"%s\"\n", text);
  printf("vowels %d, consonants %d\n", vowels, consonants);
  printf("digits %d, others %d\n", digits, others);

  int count = splitWords(text);
  int longest = 0;
  for (int i = 0; i < count; i++) {
    if (strlen(words[i]) > strlen(words[longest])) {
      longest = i;
    }
    if (isPalindrome(words[i])) {
      printf("word %d (%s) is a palindrome\n", i + 1, words[i]);
    }
  }
  printf("%d words, the longest is %s\n", count, words[longest]);

  printf("Backwards:");
  for (int i = count - 1; i >= 0; i--) {
    printf(" %s", words[i]);
  }
  printf("\n");

  // after sorting, equal words are next to each other
  sortWords(count);
  int pos = 0;
  while (pos < count) {
    int same = 1;
    while (pos + same < count && strcmp(words[pos], words[pos + same]) == 0) {
      same++;
    }
    printf("%-10s x%d\n", words[pos], same);
    pos += same;
  }
  return 0;
}
