#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

struct Team {
    std::string name;
    std::string form;
    int points = 0;
    int scored = 0;
    int conceded = 0;
};

void add_result(Team& team, int goals_for, int goals_against) {
    team.scored += goals_for;
    team.conceded += goals_against;
    if (goals_for > goals_against) {
        team.points += 3;
        team.form += 'W';
    } else if (goals_for == goals_against) {
        team.points += 1;
        team.form += 'D';
    } else {
        team.form += 'L';
    }
}

bool better(const Team& a, const Team& b) {
    if (a.points != b.points) {
        return a.points > b.points;
    }
    return a.scored - a.conceded > b.scored - b.conceded;
}

std::string short_name(const std::string& name) {
    std::string code = name.substr(0, 3);
    for (char& c : code) {
        if (c >= 'a' && c <= 'z')
            c = c - 'a' + 'A';
    }
    return code;
}

int main() {
    std::vector<std::string> results = {
        "Otters 3 Badgers 1", "Herons 0 Foxes 0",  "Otters 1 Herons 2",
        "Badgers 2 Foxes 2",  "Foxes postponed",   "Foxes 1 Otters 4",
        "Badgers 1 Herons 0", "Herons 1 Otters 1", "Foxes 3 Badgers 0"};
    std::map<std::string, Team> teams;
    std::map<int, int> goals_per_match;
    int played = 0;

    for (const std::string& line : results) {
        std::istringstream in(line);
        std::string home, away;
        int home_goals, away_goals;
        if (!(in >> home >> home_goals >> away >> away_goals)) {
            std::cout << "Skipping: " << line << "\n";
            continue;
        }
        add_result(teams[home], home_goals, away_goals);
        add_result(teams[away], away_goals, home_goals);
        goals_per_match[home_goals + away_goals]++;
        ++played;
        std::cout << short_name(home) << " " << home_goals << "-" << away_goals << " "
                  << short_name(away) << "\n";
    }

    std::vector<Team> table;
    for (auto& entry : teams) {
        entry.second.name = entry.first;
        table.push_back(entry.second);
    }
    std::sort(table.begin(), table.end(), better);

    int place = 1;
    for (const auto& team : table) {
        std::cout << place++ << ". " << std::left << std::setw(9) << team.name;
        std::cout << std::right << std::setw(3) << team.points << " pts ";
        std::cout << team.scored << ":" << team.conceded << " " << team.form << "\n";
    }

    int total = 0;
    std::map<int, int>::iterator it;
    for (it = goals_per_match.begin(); it != goals_per_match.end(); ++it) {
        std::cout << it->first << " goals " << std::string(it->second, '*') << "\n";
        total += it->first * it->second;
    }
    std::cout << std::fixed << std::setprecision(2);
    std::cout << "Average: " << static_cast<double>(total) / played << std::endl;
    return 0;
}
