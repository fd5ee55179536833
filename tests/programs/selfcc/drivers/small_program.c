// A program of the size that a student writes: it scatters points, and joins them by the shortest
// network. It uses a little of each part of the C library.

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { POINT_COUNT = 900, NAME_SIZE = 16 };

typedef struct {
    char name[NAME_SIZE];
    double x;
    double y;
    int leader; // Of the points that it has been joined to.
} Point;

typedef struct {
    int from;
    int to;
    double length;
} Link;

static double next_fraction(void) {
    static unsigned state = 1;
    state = state * 1664525 + 1013904223;
    return ((state >> 8) + 1) / 16777216.0;
}

static void scatter(Point* points) {
    for (int index = 0; index < POINT_COUNT; index++) {
        Point* point = &points[index];
        double radius = sqrt(-2 * log(next_fraction()));
        double angle = 6.283185307179586 * next_fraction();
        point->x = floor(1000 * radius * cos(angle));
        point->y = floor(1000 * radius * sin(angle));
        point->leader = index;
        snprintf(point->name, sizeof point->name, "%c%d", toupper('a' + index % 26), index);
    }
}

static int compare_links(const void* left, const void* right) {
    double one = ((const Link*)left)->length;
    double other = ((const Link*)right)->length;
    return (one > other) - (one < other);
}

static size_t list_links(const Point* points, Link* links) {
    size_t count = 0;
    for (int from = 0; from < POINT_COUNT; from++) {
        for (int to = 0; to < from; to++) {
            double across = points[from].x - points[to].x;
            double down = points[from].y - points[to].y;
            links[count++] = (Link){from, to, sqrt(across * across + down * down)};
        }
    }
    qsort(links, count, sizeof *links, compare_links);
    return count;
}

static int leader_of(Point* points, int index) {
    while (points[index].leader != index) {
        points[index].leader = points[points[index].leader].leader;
        index = points[index].leader;
    }
    return index;
}

int main(void) {
    Point* points = calloc(POINT_COUNT, sizeof *points);
    Link* links = malloc(sizeof *links * POINT_COUNT * POINT_COUNT / 2);
    if (!points || !links) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    scatter(points);
    size_t count = list_links(points, links);
    double total = 0;
    char longest[2 * NAME_SIZE] = "";
    for (size_t index = 0; index < count; index++) {
        int from = leader_of(points, links[index].from);
        int to = leader_of(points, links[index].to);
        if (from != to) {
            points[from].leader = to;
            total += links[index].length;
            snprintf(longest, sizeof longest, "%s-%s", points[links[index].from].name,
                     points[links[index].to].name);
        }
    }
    printf("The network is %.1f long, and its longest link is %s.\n", total, longest);
    free(links);
    free(points);
    return 0;
}
