// A starter for `mazewright --program "java Solver" --input text`, after `javac Solver.java`.
//
// It finds a path, but not always the shortest. docs/your-solver.md goes on from here.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Solver {
    record Cell(int x, int y) {
        static Cell read(Scanner in) {
            return new Cell(in.nextInt(), in.nextInt());
        }

        @Override
        public String toString() {
            return x + "," + y;
        }
    }

    record Floor(int cost, List<Cell> neighbours) {}

    /** The cells from start to goal, or none if there is no way. */
    static Deque<Cell> search(Map<Cell, Floor> maze, Cell start, Cell goal) {
        Map<Cell, Cell> parents = new HashMap<>();
        Deque<Cell> frontier = new ArrayDeque<>();
        Deque<Cell> path = new ArrayDeque<>();
        parents.put(start, null);
        frontier.addLast(start);
        while (!frontier.isEmpty()) {
            Cell cell = frontier.removeLast();
            System.out.println("visit " + cell);
            if (cell.equals(goal)) {
                for (; cell != null; cell = parents.get(cell)) path.addFirst(cell);
                break;
            }
            for (Cell neighbour : maze.get(cell).neighbours()) {
                if (!parents.containsKey(neighbour)) {
                    parents.put(neighbour, cell);
                    frontier.addLast(neighbour);
                    System.out.println("queue " + neighbour);
                }
            }
        }
        return path;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        in.nextLine(); // The width and the height, which a map does not need.
        Cell start = Cell.read(in);
        Cell goal = Cell.read(in);
        Map<Cell, Floor> maze = new HashMap<>();
        for (int left = in.nextInt(); left > 0; left--) {
            Cell cell = Cell.read(in);
            Floor floor = new Floor(in.nextInt(), new ArrayList<>());
            for (int count = in.nextInt(); count > 0; count--) floor.neighbours().add(Cell.read(in));
            maze.put(cell, floor);
        }

        Deque<Cell> path = search(maze, start, goal);
        StringBuilder answer = new StringBuilder(path.isEmpty() ? "none" : "path");
        for (Cell cell : path) answer.append(' ').append(cell);
        System.out.println(answer);
    }
}
