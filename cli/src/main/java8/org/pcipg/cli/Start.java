package org.pcipg.cli;

/** The jar's entry point. It alone is compiled for Java 8, so that an old Java can say what is wrong. */
public final class Start {
    private static final int OLDEST_JAVA = 17;

    private Start() {}

    public static void main(String[] arguments) throws Exception {
        if (Double.parseDouble(System.getProperty("java.specification.version")) < OLDEST_JAVA) {
            System.err.println("pcipg: needs Java " + OLDEST_JAVA + " or later, and " + System.getProperty("java.home")
                    + " is Java " + System.getProperty("java.version") + ". Install a newer one, or set JAVA_HOME");
            System.exit(1);
        }
        Launcher.main(arguments);
    }
}
