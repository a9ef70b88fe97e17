// A contestant who keeps everything in one grid. Its argument, or -DMISTAKE='"name"', names a mistake to make.
#include <cstdio>
#include <cstring>

#ifndef MISTAKE
#define MISTAKE ""
#endif

const char *mistake = MISTAKE;
bool makes(const char *name) { return !strcmp(mistake, name); }

int S, N, M, K, Q, walls[12][12], score;
char grid[12][12];
const int dr[] = {1, 0, -1, 0}, dc[] = {0, -1, 0, 1}, bit[] = {2, 1, 8, 4};

// Returns whether the ball moved.
bool roll(int r, int c, int d) {
    int steps = 0;
    grid[r][c] = 0;
    while (!(walls[r][c] & bit[d]) && grid[r + dr[d]][c + dc[d]] != 'o') {
        char ahead = grid[r + dr[d]][c + dc[d]];
        if (ahead == 'f' || (ahead == 'x' && makes("holes-are-walls")) || (steps == 8 && makes("short-rolls"))) break;
        r += dr[d], c += dc[d], steps++;
        if (ahead == 'x') {
            if (makes("ball-rests-on-hole")) break;
            if (!makes("holes-never-fill")) grid[r][c] = makes("filled-holes-are-walls") ? 'f' : 0;
            return true;
        }
        if (ahead == '#' && !makes("collects-only-at-rest")) {
            score++, grid[r][c] = 0;
            if (makes("squares-stop-balls")) break;
        }
    }
    score += grid[r][c] == '#';
    grid[r][c] = 'o';
    return steps;
}

void place(int count, char piece) {
    for (int i = 0, r = 0, c = 0; i < count; i++) {
        makes("row-and-column-swapped") ? scanf("%d %d", &c, &r) : scanf("%d %d", &r, &c);
        if (!(piece == 'o' && i >= 64 && makes("small-array"))) grid[r][c] = piece;
    }
}

int main(int argc, char **argv) {
    if (argc > 1) mistake = argv[1];
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d %d %d %d", &S, &N, &M, &K, &Q);
        if ((M == 0 && makes("skips-no-squares")) || (S == 1 && makes("skips-one-cell"))) {
            puts("0");
            continue;
        }
        if (!makes("state-kept-between-cases")) memset(grid, 0, sizeof grid);
        for (int r = 1; r <= S; r++)
            for (int c = 1; c <= S; c++) scanf("%1x", &walls[r][c]);
        place(N, 'o'), place(M, '#'), place(K, 'x');
        score = 0;
        bool jammed = false;
        for (int q = 0; q < Q; q++) {
            char letter = 0;
            scanf(makes("spaces-read-as-tilts") ? "%c" : " %c", &letter);
            int d = letter == 'N' ? 0 : letter == 'E' ? 1 : letter == 'S' ? 2 : 3;
            if (makes("letters-reversed") || (d % 2 && makes("east-and-west-reversed"))) d ^= 2;
            if (jammed || (q == 29 && makes("drops-tilt-30"))) continue;
            bool backwards = (d == 0 || d == 3) && !makes("wrong-ball-order"), moved = false;
            for (int i = 0; i < S * S; i++) {
                int at = backwards ? S * S - 1 - i : i, r = at / S + 1, c = at % S + 1;
                if (grid[r][c] == 'o') moved |= roll(r, c, d);
            }
            jammed = !moved && makes("stops-when-idle");
        }
        printf("%d", makes("prints-m") ? M : makes("prints-0") ? 0 : score);
        printf(makes("run-together") ? "" : makes("one-line") ? " " : "\n");
    }
    if (makes("pause")) printf("Press any key to continue . . . ");
    return makes("returns-1");
}
