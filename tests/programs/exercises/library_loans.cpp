#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int LOAN_DAYS = 14;
const int FINE_PER_DAY = 25;

class Book {
private:
    string title;
    int copies;
    int onLoan;

public:
    Book(string t, int c) : title(t), copies(c), onLoan(0) {}
    string getTitle() const { return title; }
    int available() const { return copies - onLoan; }
    bool lend();
    int giveBack(int days);
};

bool Book::lend() {
    if (available() == 0) {
        return false;
    }
    onLoan++;
    return true;
}

// Returns the fine in cents
int Book::giveBack(int days) {
    onLoan--;
    if (days > LOAN_DAYS) {
        return (days - LOAN_DAYS) * FINE_PER_DAY;
    }
    return 0;
}

int findBook(const vector<Book>& shelf, const string& title) {
    for (size_t i = 0; i < shelf.size(); i++) {
        if (shelf[i].getTitle() == title)
            return i;
    }
    return -1;
}

void showShelf(const vector<Book>& shelf) {
    cout << "--- Shelf ---" << endl;
    for (const Book& book : shelf) {
        cout << book.getTitle() << ": " << book.available() << " left" << endl;
    }
}

int main() {
    vector<Book> shelf;
    shelf.push_back(Book("Algebra", 2));
    shelf.push_back(Book("Poems", 1));
    shelf.push_back(Book("World Atlas", 3));
    showShelf(shelf);

    string requests[] = {"Poems", "Algebra", "Poems", "Cooking", "World Atlas", "Algebra"};
    vector<int> loans;
    for (int i = 0; i < 6; i++) {
        int index = findBook(shelf, requests[i]);
        if (index < 0) {
            cout << "We do not have " << requests[i] << endl;
        } else if (shelf[index].lend()) {
            cout << "Lent " << requests[i] << endl;
            loans.push_back(index);
        } else {
            cout << requests[i] << " is already out" << endl;
        }
    }
    showShelf(shelf);

    int days = 9;
    int totalFines = 0;
    while (loans.size() > 1) {
        Book& book = shelf[loans.back()];
        loans.pop_back();
        int fine = book.giveBack(days);
        cout << book.getTitle() << " back after " << days << " days, fine " << fine << endl;
        totalFines += fine;
        days += 8;
    }
    showShelf(shelf);
    cout << "Fines collected: $" << totalFines / 100.0 << endl;
    return 0;
}
