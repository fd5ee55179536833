#include <stdio.h>
#include <string.h>

#define NUM_STUDENTS 6
#define NUM_EXAMS 3
#define PASS_MARK 50.0f

struct Student
{
    int rollNumber;
    char name[20];
    int marks[NUM_EXAMS];
    float average;
};

void computeAverage(struct Student *student);
char letterGrade(float average);
void rankStudents(struct Student list[], int count);
void lookUp(struct Student list[], int count, const char *name);

int main(void)
{
    struct Student group[NUM_STUDENTS] =
    {
        {101, "Maple", {78, 85, 69}, 0},
        {102, "Birch", {45, 38, 52}, 0},
        {103, "Cedar", {92, 88, 97}, 0},
        {104, "Aspen", {61, 70, 55}, 0},
        {105, "Rowan", {83, 91, 74}, 0},
        {106, "Alder", {50, 49, 58}, 0}
    };
    int passed = 0;

    for (int index = 0; index < NUM_STUDENTS; index++)
    {
        computeAverage(&group[index]);
        if (group[index].average >= PASS_MARK)
        {
            passed++;
        }
    }
    rankStudents(group, NUM_STUDENTS);

    printf("Roll\tName\tAverage\tGrade\n");
    for (int index = 0; index < NUM_STUDENTS; index++)
    {
        printf("%d\t%s\t%.2f\t%c\n", group[index].rollNumber, group[index].name,
               group[index].average, letterGrade(group[index].average));
    }
    printf("Pass rate: %.1f%%\n", 100.0 * passed / NUM_STUDENTS);

    lookUp(group, NUM_STUDENTS, "Aspen");
    lookUp(group, NUM_STUDENTS, "Willow");
    return 0;
}

void computeAverage(struct Student *student)
{
    int total = 0;
    for (int exam = 0; exam < NUM_EXAMS; exam++)
    {
        total += student->marks[exam];
    }
    student->average = (float) total / NUM_EXAMS;
}

char letterGrade(float average)
{
    if (average >= 90)
        return 'A';
    else if (average >= 75)
        return 'B';
    else if (average >= 60)
        return 'C';
    else if (average >= PASS_MARK)
        return 'D';
    return 'F';
}

/* Highest average first. */
void rankStudents(struct Student list[], int count)
{
    for (int next = 1; next < count; next++)
    {
        struct Student current = list[next];
        int position = next;
        while (position > 0 && list[position - 1].average < current.average)
        {
            list[position] = list[position - 1];
            position--;
        }
        list[position] = current;
    }
}

void lookUp(struct Student list[], int count, const char *name)
{
    for (int index = 0; index < count; index++)
    {
        if (strcmp(list[index].name, name) == 0)
        {
            printf("%s is ranked number %d\n", name, index + 1);
            return;
        }
    }
    printf("%s is not in this class\n", name);
}
