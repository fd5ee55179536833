// Fills, indexes, joins and sorts two tables of a database in memory, and prints the answers.
// It declares the two functions itself, so that it can be checked without SQLite's header.

#include <stdio.h>

struct sqlite3;
int sqlite3_open(const char* path, struct sqlite3** database);
int sqlite3_exec(struct sqlite3* database, const char* statements,
                 int (*take_row)(void*, int, char**, char**), void* context, char** error);

static const char work[] =
    "CREATE TABLE part(id INTEGER PRIMARY KEY, name TEXT, weight INTEGER);"
    "CREATE TABLE sale(part INTEGER, day INTEGER, price REAL);"
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)"
    "  INSERT INTO part SELECT i, printf('%x-%d', i * 7919 % 10007, i % 13), i % 97 FROM n;"
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)"
    "  INSERT INTO sale SELECT i * 31 % 20000 + 1, i % 365, i % 1000 / 4.0 FROM n;"
    "CREATE INDEX by_name ON part(name);"
    "CREATE INDEX by_part ON sale(part, day);"
    "SELECT weight, count(*), sum(price) FROM part JOIN sale ON part = id"
    "  GROUP BY weight ORDER BY 3 DESC, 1 LIMIT 5;"
    "UPDATE sale SET price = price + 1 WHERE day % 3 = 0;"
    "DELETE FROM sale WHERE part IN (SELECT id FROM part WHERE name LIKE '%a%-1');"
    "SELECT count(DISTINCT name), max(name), avg(price) FROM sale JOIN part ON id = part;";

static int print_row(void* context, int count, char** values, char** names) {
    for (int column = 0; column < count; column++) {
        fprintf(context, "%s = %s\n", names[column], values[column]);
    }
    return 0;
}

int main(void) {
    struct sqlite3* database = NULL;
    return sqlite3_open(":memory:", &database) != 0 ||
           sqlite3_exec(database, work, print_row, stdout, NULL) != 0;
}
