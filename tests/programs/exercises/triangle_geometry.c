#include <stdio.h>
#include <math.h>

#define PI 3.14159265
#define SQR(x) ((x)*(x))
#define CLOSE(a,b) (fabs((a)-(b)) < 0.001)

typedef struct point {
    float x, y;
} point;

typedef struct triangle {
    point p, q, r;
} triangle;

float dist(point a, point b){
    return sqrt(SQR(a.x-b.x) + SQR(a.y-b.y));
}

float area(point a, point b, point c){
    float twice = a.x*(b.y-c.y) + b.x*(c.y-a.y) + c.x*(a.y-b.y);
    return fabs(twice)/2;
}

// angle opposite side a, in degrees
float angle(float a, float b, float c){
    float cosine = (SQR(b) + SQR(c) - SQR(a))/(2*b*c);
    return acos(cosine)*180/PI;
}

int inside(triangle *t, point s){
    float a1 = area(s, t->q, t->r);
    float a2 = area(t->p, s, t->r);
    float a3 = area(t->p, t->q, s);
    return CLOSE(a1+a2+a3, area(t->p, t->q, t->r));
}

void describe(triangle *t){
    float a = dist(t->q, t->r);
    float b = dist(t->p, t->r);
    float c = dist(t->p, t->q);
    printf("  sides %.2f %.2f %.2f\n", a, b, c);

    if (CLOSE(a,b) && CLOSE(b,c)){
        printf("  equilateral");
    } else if (CLOSE(a,b) || CLOSE(b,c) || CLOSE(a,c)){
        printf("  isosceles");
    } else {
        printf("  scalene");
    }

    float A = angle(a, b, c);
    float B = angle(b, a, c);
    float C = 180 - A - B;
    float biggest = fmax(A, fmax(B, C));
    if (CLOSE(biggest, 90)){
        printf(" and right angled\n");
    } else if (biggest > 90){
        printf(" and obtuse\n");
    } else {
        printf(" and acute\n");
    }
    printf("  angles %.1f %.1f %.1f\n", A, B, C);

    float s = (a+b+c)/2;
    float heron = sqrt(s*(s-a)*(s-b)*(s-c));
    printf("  perimeter %.2f, area %.2f\n", 2*s, heron);
    printf("  inner circle has area %.3f\n", PI*SQR(heron/s));
}

int main(){
    triangle list[] = {
        {{0, 0}, {4, 0}, {0, 3}},
        {{0, 0}, {2, 0}, {1, 1.73205}},
        {{-3, 2}, {5, 2}, {1, 3.5}},
        {{1, 1}, {2, 2}, {5, 5}}
    };
    point test = {1, 0.5};

    for (int i=0; i<4; i++){
        triangle *t = &list[i];
        printf("Triangle %d\n", i+1);
        if (area(t->p, t->q, t->r) < 0.001){
            printf("  the points are on one line\n");
            continue;
        }
        describe(t);

        point centre;
        centre.x = (t->p.x + t->q.x + t->r.x)/3;
        centre.y = (t->p.y + t->q.y + t->r.y)/3;
        printf("  centre (%.2f, %.2f)\n", centre.x, centre.y);
        printf("  test point is %s\n", inside(t, test) ? "inside" : "outside");
    }
    return 0;
}
