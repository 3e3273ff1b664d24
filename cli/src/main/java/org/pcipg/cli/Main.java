package org.pcipg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.Locale;
import org.pcipg.calling.Method;
import org.pcipg.io.InputException;
import org.pcipg.model.DivergedException;
import org.pcipg.run.Manifest;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The top command, and the one place where failures become messages and exit codes. */
@Command(
        name = "pcipg",
        description = "Finds protein complexes in an interaction network.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        subcommands = {
            Predict.class,
            Select.class,
            EnrichVerb.class,
            CoherenceVerb.class,
            CoresVerb.class,
            ModulesVerb.class,
            VariantVerb.class,
            Evaluate.class,
            Calibrate.class,
            BenchmarkVerb.class,
            Inspect.class,
            Fetch.class,
            Demo.class
        })
final class Main {
    static final int BAD_INPUT = 1;
    static final int CANNOT_COMPUTE = 3;

    private Main() {}

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"pcipg " + Manifest.VERSION};
        }
    }

    static int run(String... arguments) {
        return run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), arguments);
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine command = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Method.class, Main::method)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::misused)
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    if (!(failure instanceof InputException || failure instanceof DivergedException)) {
                        throw failure;
                    }
                    err.println("pcipg: " + failure.getMessage());
                    return failure instanceof InputException ? BAD_INPUT : CANNOT_COMPUTE;
                });
        try {
            return command.execute(arguments);
        } catch (OutOfMemoryError e) {
            err.println("pcipg: out of memory, with " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB to use. Allow more (JAVA_OPTS=-Xmx16g, or java -Xmx16g -jar), or ask for less:"
                    + " the default profile without structures needs the least");
            return CANNOT_COMPUTE;
        } finally {
            out.flush();
        }
    }

    private static Method method(String name) {
        try {
            return Method.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
        } catch (IllegalArgumentException e) {
            throw new CommandLine.TypeConversionException("expected cohesion, top-q or memberships");
        }
    }

    private static int misused(CommandLine.ParameterException problem, String[] arguments) {
        CommandLine command = problem.getCommandLine();
        if (arguments.length == 0) {
            command.usage(command.getErr());
        } else {
            command.getErr().println("pcipg: " + problem.getMessage());
            CommandLine.UnmatchedArgumentException.printSuggestions(problem, command.getErr());
            command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return CommandLine.ExitCode.USAGE;
    }
}
