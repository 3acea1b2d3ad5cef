#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
using namespace std;

mt19937 rng(1);  // A fixed seed, so that every run tries the same inputs.

// A maze of up to 4 rows and 5 columns, with about one wall in four cells.
void make_input() {
    int rows = 1 + rng() % 4, cols = 2 + rng() % 4;
    int cells = rows * cols;
    string maze;
    for (int cell = 0; cell < cells; cell++) maze += rng() % 4 == 0 ? '*' : '.';
    int start = rng() % cells;
    int goal = (start + 1 + rng() % (cells - 1)) % cells;  // Not the start.
    maze[start] = 'S';
    maze[goal] = 'T';

    ofstream out("input.txt");
    out << rows << ' ' << cols << '\n';
    for (int r = 0; r < rows; r++) out << maze.substr(r * cols, cols) << '\n';
}

// The words that `command` prints when it reads input.txt.
string answer(const string& command) {
    if (system((command + " < input.txt > output.txt").c_str()) != 0) {
        cout << command << " failed on input.txt\n";
        exit(1);
    }
    ifstream in("output.txt");
    string words, word;
    while (in >> word) words += " " + word;
    return words;
}

int main(int argc, char** argv) {
    if (argc != 3) {
        cout << "usage: compare DOUBTED TRUSTED\n";
        return 1;
    }
    for (int i = 0; i < 300; i++) {
        make_input();
        string got = answer(argv[1]), expected = answer(argv[2]);
        if (got != expected) {
            cout << "input:\n" << ifstream("input.txt").rdbuf();
            cout << argv[1] << ':' << got << '\n';
            cout << argv[2] << ':' << expected << '\n';
            return 1;
        }
    }
    cout << "no difference found\n";
}
