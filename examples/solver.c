/* A starter for `mazewright --program ./solver --input text`, after `cc solver.c -o solver`.
 *
 * It finds a path, but not always the shortest. docs/your-solver.md goes on from here. */

#include <stdio.h>
#include <stdlib.h>

#define MOST_NEIGHBOURS 8
#define NONE (-1)

/* The cell at x,y has the number y * width + x. */
typedef struct {
    int cost, neighbour_count, neighbours[MOST_NEIGHBOURS], parent;
} Cell;

static int width;

static int read_number(void) {
    int number;
    if (scanf("%d", &number) != 1) {
        fputs("expected a number: run this with --input text\n", stderr);
        exit(1);
    }
    return number;
}

static int read_cell(void) {
    int x = read_number();
    return read_number() * width + x;
}

static void print_cell(int cell) {
    printf(" %d,%d", cell % width, cell / width);
}

/* Flushes, so that the line is not lost in a crash. */
static void tell(const char *word, int cell) {
    printf("%s", word);
    print_cell(cell);
    printf("\n");
    fflush(stdout);
}

/* Sets the parents, with room for every cell in `frontier`. Tells whether there is a way. */
static int search(Cell *cells, int *frontier, int start, int goal) {
    int oldest = 0, end = 0;
    cells[start].parent = start;
    frontier[end++] = start;
    while (oldest < end) {
        int cell = frontier[--end];
        tell("visit", cell);
        if (cell == goal) return 1;
        for (int i = 0; i < cells[cell].neighbour_count; i++) {
            int neighbour = cells[cell].neighbours[i];
            if (cells[neighbour].parent == NONE) {
                cells[neighbour].parent = cell;
                frontier[end++] = neighbour;
                tell("queue", neighbour);
            }
        }
    }
    return 0;
}

int main(void) {
    width = read_number();
    int size = width * read_number();
    int start = read_cell();
    int goal = read_cell();
    Cell *cells = calloc(size, sizeof *cells);
    int *list = calloc(size, sizeof *list);
    if (!cells || !list) return 1;
    for (int left = read_number(); left > 0; left--) {
        Cell *cell = &cells[read_cell()];
        cell->parent = NONE;
        cell->cost = read_number();
        cell->neighbour_count = read_number();
        for (int i = 0; i < cell->neighbour_count; i++) cell->neighbours[i] = read_cell();
    }

    if (search(cells, list, start, goal)) {
        int length = 0;
        for (int cell = goal; cell != start; cell = cells[cell].parent) list[length++] = cell;
        printf("path");
        print_cell(start);
        while (length > 0) print_cell(list[--length]);
        printf("\n");
    } else {
        printf("none\n");
    }
    free(cells);
    free(list);
    return 0;
}
