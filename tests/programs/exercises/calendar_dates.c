#include <stdio.h>
#include <stdbool.h>

enum weekday { MON, TUE, WED, THU, FRI, SAT, SUN };
enum month { JAN = 1, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP, OCT, NOV, DEC };

const char *day_names[7] = {"Monday", "Tuesday", "Wednesday", "Thursday",
                            "Friday", "Saturday", "Sunday"};

bool is_leap(int year) {
   return (year % 4 == 0 && year % 100 != 0) || year % 400 == 0;
}

int days_in_month(int month, int year) {
   switch (month) {
      case FEB:
         return is_leap(year) ? 29 : 28;
      case APR:
      case JUN:
      case SEP:
      case NOV:
         return 30;
      default:
         return 31;
   }
}

/* 1 January 1900 was a Monday */
long days_since_1900(int day, int month, int year) {
   long days = day - 1;
   for (int y = 1900; y < year; ++y) {
      days += is_leap(y) ? 366 : 365;
   }
   for (int m = JAN; m < month; ++m) {
      days += days_in_month(m, year);
   }
   return days;
}

enum weekday weekday_of(int day, int month, int year) {
   return (enum weekday)(days_since_1900(day, month, year) % 7);
}

void print_month(int month, int year) {
   int column = weekday_of(1, month, year);
   printf("      %02d / %d\n", month, year);
   puts(" Mo Tu We Th Fr Sa Su");
   for (int i = 0; i < column; ++i) {
      printf("   ");
   }
   for (int day = 1; day <= days_in_month(month, year); ++day) {
      printf("%3d", day);
      if (column == SUN) {
         printf("\n");
         column = MON;
      } else {
         ++column;
      }
   }
   if (column != MON) {
      printf("\n");
   }
}

int main(void) {
   char dates[5][12] = {"20-07-1969", "29-02-1900", "29-02-2000", "31-04-2015", "25-12-2021"};
   long previous = 0;

   for (int i = 0; i < 5; ++i) {
      int d, m, y;
      sscanf(dates[i], "%d-%d-%d", &d, &m, &y);
      bool valid = m >= JAN && m <= DEC && d >= 1 && d <= days_in_month(m, y);
      if (!valid) {
         printf("%s does not exist\n", dates[i]);
         continue;
      }
      enum weekday w = weekday_of(d, m, y);
      long number = days_since_1900(d, m, y);
      printf("%s was a %s", dates[i], day_names[w]);
      if (w == SAT || w == SUN) {
         printf(" (weekend)");
      }
      printf(", %ld days later\n", number - previous);
      previous = number;
   }

   print_month(FEB, 2024);
   print_month(OCT, 2023);

   printf("Months of 2015 with a Friday the 13th:");
   for (int m = JAN; m <= DEC; ++m) {
      if (weekday_of(13, m, 2015) == FRI) {
         printf(" %d", m);
      }
   }
   printf("\n");
   return 0;
}
