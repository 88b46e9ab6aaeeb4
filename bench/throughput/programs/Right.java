import java.io.*;
import java.util.*;

public class Right {
  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    Integer[] a = new Integer[Integer.parseInt(in.readLine())];
    StringTokenizer words = new StringTokenizer(in.readLine());
    for (int i = 0; i < a.length; i++) a[i] = Integer.parseInt(words.nextToken());
    Arrays.sort(a);
    int widest = 0;
    for (int i = 1; i < a.length; i++) widest = Math.max(widest, a[i] - a[i - 1]);
    System.out.println(widest);
  }
}
