// A right program whose public class is not named after its file, as when a teacher has renamed it. 傾斜
import java.io.*;

public class Main {
    public static void main(String[] arguments) throws IOException {
        String[] items = new String(System.in.readAllBytes()).trim().split("\\s+");
        int at = 0;
        for (int cases = Integer.parseInt(items[at++]); cases > 0; cases--) {
            int[] header = new int[5];
            for (int i = 0; i < 5; i++) header[i] = Integer.parseInt(items[at++]);
            int size = header[0], score = 0;
            int[] walls = new int[size * size], pieces = new int[size * size];
            for (int i = 0; i < walls.length; i++) walls[i] = Integer.parseInt(items[at++], 16);
            for (int kind = 1; kind <= 3; kind++)
                for (int i = 0; i < header[kind]; i++)
                    pieces[(Integer.parseInt(items[at++]) - 1) * size + Integer.parseInt(items[at++]) - 1] = kind;
            for (int tilt = 0; tilt < header[4]; tilt++) {
                int raised = "NESW".indexOf(items[at++]);
                int step = new int[] {size, -1, -size, 1}[raised], wall = new int[] {2, 1, 8, 4}[raised];
                // Any ball that can takes one step, until none can.
                for (boolean moved = true; moved; ) {
                    moved = false;
                    for (int cell = 0; cell < walls.length; cell++) {
                        if (pieces[cell] != 1 || (walls[cell] & wall) != 0 || pieces[cell + step] == 1) continue;
                        if (pieces[cell + step] == 2) score++;
                        pieces[cell + step] = pieces[cell + step] == 3 ? 0 : 1;
                        pieces[cell] = 0;
                        moved = true;
                    }
                }
            }
            System.out.println(score);
        }
    }
}
