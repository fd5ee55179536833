#include <iostream>
#include <string>
using namespace std;
#define CAP 4

template <class T>
class Queue {
    T items[CAP];
    int front, n;

public:
    Queue() {
        front = 0;
        n = 0;
    }
    bool empty() { return n == 0; }
    void enqueue(T x) {
        if (n == CAP) {
            cout << "Queue full, " << x << " turned away" << endl;
            return;
        }
        items[(front + n) % CAP] = x;
        n++;
    }
    T dequeue() {
        T x = items[front];
        front = (front + 1) % CAP;
        n--;
        return x;
    }
    void display() {
        cout << "[ ";
        for (int i = 0; i < n; i++)
            cout << items[(front + i) % CAP] << " ";
        cout << "] size " << n << endl;
    }
};

template <typename T>
T largest(T a[], int n) {
    T m = a[0];
    for (int i = 1; i < n; i++)
        if (a[i] > m)
            m = a[i];
    return m;
}

template <typename T>
void exchangeValues(T& a, T& b) {
    T temp = a;
    a = b;
    b = temp;
}

int main() {
    int jobs[5] = {5, 2, 9, 4, 7};
    double prices[4] = {2.5, 11.25, 0.99, 7.4};
    string fruit[4] = {"kiwi", "apple", "peach", "fig"};

    cout << "Largest job: " << largest(jobs, 5) << endl;
    cout << "Largest price: " << largest(prices, 4) << endl;
    cout << "Last in the alphabet: " << largest(fruit, 4) << endl;
    exchangeValues(jobs[0], jobs[4]);
    exchangeValues(fruit[1], fruit[2]);

    // round robin, 3 units each
    Queue<int> q;
    for (int i = 0; i < 5; i++)
        q.enqueue(jobs[i]);
    int t = 0;
    while (!q.empty()) {
        q.display();
        int work = q.dequeue();
        if (work > 3) {
            t += 3;
            q.enqueue(work - 3);
        } else {
            t += work;
            cout << "A job finished at time " << t << endl;
        }
    }

    // every third one is out
    Queue<string> circle;
    for (int i = 0; i < 4; i++)
        circle.enqueue(fruit[i]);
    int turn = 1;
    do {
        string s = circle.dequeue();
        if (turn % 3 == 0) {
            cout << s << " is out on turn " << turn << " ";
            circle.display();
        } else
            circle.enqueue(s);
        turn++;
    } while (!circle.empty());
    return 0;
}
