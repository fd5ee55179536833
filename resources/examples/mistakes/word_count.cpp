// Counts how often each word occurs.
#include <iostream>
#include <string>

int main() {
    std::map<std::string, int> counts;
    for (const std::string word : {"to", "be", "or", "not", "to", "be"}) {
        ++counts[word];
    }
    for (const auto& entry : counts) {
        std::cout << entry.first << ": " << entry->second << '\n';
    }
    return 0;
}
