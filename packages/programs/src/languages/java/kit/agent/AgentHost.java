package robotwar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;

/** Plays an agent that was written for UC Irvine's shell. See agent-dialects.ts for what it reads. */
public final class AgentHost {
    private static final int MOST_PRINTED = 20_000;
    private static final long NANOSECONDS_TO_HOLD = 50_000_000;

    /** Keeps the start of what is printed between two messages. */
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream() {
        @Override
        public synchronized void write(int value) {
            if (count < MOST_PRINTED) super.write(value);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            super.write(bytes, start, Math.min(length, MOST_PRINTED - count));
        }
    };

    private static final OutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
    private static final StringBuilder UNSENT = new StringBuilder();

    private static String className;
    private static UserClasses classes;
    private static Object agent;
    private static Trail trail;
    private static Method getAction;

    public static void main(String[] args) throws Exception {
        // The real input and output are set aside, so that the agent cannot disturb them.
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        capturePrinting();
        className = args[0];
        UserClasses.read(new File(System.getProperty("java.class.path")), "");
        Seeds.reset(0);
        classes = new UserClasses();
        boolean canRemember = classes.canRemember();
        try {
            if (!canRemember) classes.initialize();
            send(args[1], false);
        } catch (Throwable error) {
            send(describe(error), false);
        }
        for (String line; (line = input.readLine()) != null; ) {
            String[] words = line.split(" ");
            if (words[0].equals("w")) {
                Seeds.reset(Long.parseLong(words[1]));
                capturePrinting();
                if (canRemember) classes = new UserClasses();
            }
            if (words[0].equals("p")) answer(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
            else agent = null;
        }
        // The agent may have left threads running.
        System.exit(0);
    }

    private static void capturePrinting() throws IOException {
        if (System.out.checkError() || System.out != System.err) {
            System.setOut(new PrintStream(PRINTED, true, "UTF-8"));
            System.setErr(System.out);
        }
    }

    private static void answer(int senses, int ahead) throws IOException {
        long due = System.nanoTime() + NANOSECONDS_TO_HOLD;
        try {
            for (Enum<?> action; (action = ask(senses)) != null; ) {
                String name = action.name().replace("TURN_", "").toLowerCase(java.util.Locale.ROOT);
                senses = trail.act(name);
                boolean goesOn = ahead-- > 0 && senses != Trail.UNKNOWN;
                String message = "{\"action\":\"".concat(name).concat(goesOn ? "\",\"more\":true}" : "\"}");
                send(message, goesOn && System.nanoTime() < due);
                if (!goesOn) return;
            }
            send("{\"error\":\"getAction returned null, which is not an Action\"}", false);
        } catch (Throwable error) {
            send(describe(error), false);
        }
    }

    private static Enum<?> ask(int senses) throws ReflectiveOperationException {
        if (agent == null) {
            trail = new Trail();
            Class<?> type = classes.loadClass(className), flag = boolean.class;
            Constructor<?> constructor = type.getDeclaredConstructor();
            getAction = type.getMethod("getAction", flag, flag, flag, flag, flag);
            Method.setAccessible(new AccessibleObject[] {constructor, getAction}, true);
            agent = constructor.newInstance();
        }
        trail.sense(senses);
        Object[] percept = new Object[5];
        for (int bit = 0; bit < 5; bit++) percept[bit] = (senses >> bit & 1) == 1;
        return (Enum<?>) getAction.invoke(agent, percept);
    }

    private static String describe(Throwable error) {
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            if (error.getCause() == null) break;
            error = error.getCause();
        }
        String cause = error.getClass().getSimpleName();
        if (error.getMessage() != null) cause += ": " + error.getMessage();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!UserClasses.has(frame.getClassName())) continue;
            String place = frame.getFileName() + ":" + frame.getLineNumber();
            return "{\"error\":" + quote(cause) + ",\"at\":" + quote(place) + "}";
        }
        return "{\"error\":" + quote(cause) + "}";
    }

    private static String quote(String text) {
        String start = text.substring(0, Math.min(text.length(), 1000)).replaceAll("\\p{Cntrl}", " ");
        return '"' + start.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** A message that may wait leaves with the next, unless something has been printed. */
    private static void send(String message, boolean mayWait) throws IOException {
        boolean hasPrinted = PRINTED.size() > 0;
        if (hasPrinted) {
            // The space keeps a printed brace from being read as a message.
            UNSENT.append(' ').append(PRINTED.toString("UTF-8").replace("\n", "\n ")).append('\n');
            PRINTED.reset();
        }
        UNSENT.append(message).append('\n');
        if (mayWait && !hasPrinted) return;
        OUTPUT.write(UNSENT.toString().getBytes(UTF_8));
        UNSENT.setLength(0);
    }
}
