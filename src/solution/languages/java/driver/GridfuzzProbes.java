/** What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs. */
public final class GridfuzzProbes {
    private static final int FAR = 1 << 30, MOST_EVENTS = 1500;
    private static long stepLimit = Long.parseLong(System.getenv().getOrDefault("GRIDFUZZ_STEPS", "0"));

    private static final int[] TABLE = new int[2048];
    private static final StringBuilder EVENTS = new StringBuilder();
    private static long steps;
    private static int eventCount, variant;

    private GridfuzzProbes() {}

    public static boolean step(int slot) {
        TABLE[slot]++;
        if (++steps > stepLimit) throw new Error("too many steps");
        return true;
    }

    public static boolean compare(int slot, Object left, Object right) {
        if (left instanceof Number && right instanceof Number) {
            double difference = ((Number) left).doubleValue() - ((Number) right).doubleValue();
            int at = slot + 1 + (int) Math.signum(difference);
            TABLE[at] = Math.max(TABLE[at], (int) Math.max(FAR - Math.abs(difference), 1));
        }
        return true;
    }

    public static boolean cell(int site, Object row, Object col, Object value) {
        if (eventCount++ < MOST_EVENTS) {
            EVENTS.append(site).append(' ');
            for (Object part : new Object[] {row, col, value}) EVENTS.append(number(part)).append(' ');
        }
        return true;
    }

    private static int number(Object value) {
        if (value instanceof Character) return (Character) value;
        if (value instanceof Boolean) return (Boolean) value ? 1 : 0;
        return value instanceof Number ? ((Number) value).intValue() : -1;
    }

    static void choose(int number, int allowance) {
        variant = number;
        stepLimit = allowance;
    }

    public static boolean within(int first, int last) {
        return first <= variant && variant <= last;
    }

    public static int exiting(int status) {
        return GridfuzzProgram.exiting(status);
    }

    static String takeReport() {
        if (steps == 0) return "";
        StringBuilder report = new StringBuilder();
        for (int slot = 0; slot < TABLE.length; slot++) {
            if (TABLE[slot] != 0) report.append(slot).append(' ').append(TABLE[slot]).append(' ');
            TABLE[slot] = 0;
        }
        report.append(';').append(EVENTS);
        EVENTS.setLength(0);
        steps = eventCount = 0;
        return report.toString();
    }
}
