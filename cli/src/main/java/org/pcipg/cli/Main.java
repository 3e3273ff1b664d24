package org.pcipg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Timer;
import java.util.function.Predicate;
import org.pcipg.calling.Method;
import org.pcipg.export.Format;
import org.pcipg.io.InputException;
import org.pcipg.model.DivergedException;
import org.pcipg.run.store.Manifest;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;

/** The top command, and the one place where failures become messages and exit codes. */
@Command(
        name = "pcipg",
        header = "Finds protein complexes in an interaction network.",
        description = {
            "  pcipg demo                              try it on simulated data",
            "  pcipg predict pairs.tsv                 print the complexes",
            "  pcipg predict pairs.tsv -o run          find complexes, then open run/report.html",
            "  pcipg explain run ARPC2                 ask about a protein or a complex",
            "  pcipg select run --min-confidence 0.5   shorten the list",
            "  pcipg export run --format xlsx          take it to the bench",
            "  pcipg predict --help                    a verb's examples and options"
        },
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
final class Main {
    static final int BAD_INPUT = 1;
    static final int CANNOT_COMPUTE = 3;

    private record Task(String heading, List<Class<?>> verbs) {}

    private static final List<Task> TASKS = List.of(
            new Task("Find complexes", List.of(Demo.class, Inspect.class, Fetch.class, Predict.class, Select.class)),
            new Task("Ask about baits and conditions", List.of(BaitsVerb.class, CompareVerb.class)),
            new Task("Look at them and share them", List.of(ExplainVerb.class, ReportVerb.class, ExportVerb.class)),
            new Task(
                    "Ask what they do",
                    List.of(EnrichVerb.class, CoherenceVerb.class, CoresVerb.class, ModulesVerb.class)),
            new Task(
                    "Study their structures",
                    List.of(InterfacesVerb.class, ConservationVerb.class, VariantVerb.class, FoldVerb.class)),
            new Task("Compare with curated complexes", List.of(Evaluate.class, Calibrate.class)),
            new Task("The paper's experiments", List.of(BenchmarkVerb.class)));

    @Option(names = "--quiet", scope = CommandLine.ScopeType.INHERIT, description = "Print only results and errors.")
    boolean quiet;

    final PrintWriter out;
    final PrintWriter err;
    final ProgressLine line;

    private Main(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
        line = new ProgressLine(err, ProgressLine.onTerminal(), System::nanoTime);
    }

    /** Returns the command with every verb in full. */
    static CommandLine commandLine() {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return commandLine(new Main(nowhere, nowhere), "", name -> true);
    }

    private static Command about(Class<?> verb) {
        return requireNonNull(verb.getAnnotation(Command.class));
    }

    /** Building a verb takes time. One that leads is built alone, and those not wanted get only their line in the help. */
    private static CommandLine commandLine(Main main, String first, Predicate<String> wanted) {
        CommandLine command = new CommandLine(main);
        command.getCommandSpec().version("pcipg " + Manifest.VERSION);
        List<Class<?>> all = TASKS.stream().flatMap(task -> task.verbs.stream()).toList();
        int leading = all.stream().map(verb -> about(verb).name()).toList().indexOf(first);
        for (Class<?> verb : leading < 0 ? all : all.subList(leading, leading + 1)) {
            CommandSpec outline = CommandSpec.create();
            outline.usageMessage().header(about(verb).header());
            command.addSubcommand(about(verb).name(), wanted.test(about(verb).name()) ? verb : outline);
        }
        command.getCommandSpec()
                .usageMessage()
                .footer(
                        "",
                        "Exit codes: 0 done; 1 bad input, or a file or download failed; 2 wrong usage; 3 could not compute.");
        command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, Topic.Heading::options);
        command.getHelpSectionMap()
                .put(UsageMessageSpec.SECTION_KEY_DESCRIPTION, help -> "\n" + help.description() + "\n");
        command.setHelpSectionMap(command.getHelpSectionMap()); // which hands it to the verbs
        command.getCommandSpec()
                .usageMessage()
                .commandListHeading("")
                .sectionMap()
                .put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Main::verbs);
        return command;
    }

    private static String verbs(CommandLine.Help help) {
        StringBuilder text = new StringBuilder();
        for (Task task : TASKS) {
            Map<String, CommandLine.Help> verbs = new LinkedHashMap<>();
            task.verbs.forEach(verb -> verbs.put(
                    about(verb).name(), help.subcommands().get(about(verb).name())));
            text.append("\n" + task.heading + ":\n" + help.commandList(verbs));
        }
        return text.toString();
    }

    static int run(String... arguments) {
        // A list that fits the pipe goes in one write, and so is whole before a reader such as head can leave.
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
        return run(new PrintWriter(out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), true, arguments);
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        return run(out, err, false, arguments);
    }

    /** Does a verb's work, and returns the exit code. */
    private int execute(Runnable work, boolean live) {
        Optional<Timer> timer = live && !quiet ? Optional.of(line.keepAlive()) : Optional.empty();
        try {
            work.run();
            return 0;
        } catch (InputException | DivergedException failure) {
            line.interrupt(() -> err.println("pcipg: " + Flags.in(String.valueOf(failure.getMessage()))));
            return failure instanceof InputException ? BAD_INPUT : CANNOT_COMPUTE;
        } finally {
            timer.ifPresent(Timer::cancel);
            line.begin("");
        }
    }

    private int parseAndExecute(String[] arguments, boolean live) {
        return commandLine(this, arguments.length > 0 ? arguments[0] : "", List.of(arguments)::contains)
                .setExecutionStrategy(parsed -> {
                    if (CommandLine.printHelpIfRequested(parsed)) {
                        return 0;
                    }
                    List<CommandLine> chosen = parsed.asCommandLineList();
                    return chosen.get(chosen.size() - 1).getCommand() instanceof Verb verb
                            ? execute(verb.under(this), live)
                            : new CommandLine.RunLast().execute(parsed); // which asks for a verb
                })
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Method.class, name -> Spelling.constant(Method.values(), name))
                .registerConverter(Format.class, name -> Spelling.constant(Format.values(), name))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::misused)
                .execute(arguments);
    }

    /** If {@code live}, progress is shown by the clock as well as at each step. */
    static int run(PrintWriter out, PrintWriter err, boolean live, String... arguments) {
        Main main = new Main(out, err);
        try {
            int code = Predict.plain(arguments)
                    .map(verb -> main.execute(verb.under(main), live))
                    .orElseGet(() -> main.parseAndExecute(arguments, live));
            if (code == 0 && out.checkError()) {
                err.println("pcipg: could not write all of the output");
                return BAD_INPUT;
            }
            return code;
        } catch (OutOfMemoryError e) {
            err.println("pcipg: out of memory, with " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB to use. Allow more (JAVA_OPTS=-Xmx16g, or java -Xmx16g -jar), or ask for less:"
                    + " the default profile without structures needs the least");
            return CANNOT_COMPUTE;
        } finally {
            out.flush();
        }
    }

    private static int misused(CommandLine.ParameterException problem, String[] arguments) {
        CommandLine command = problem.getCommandLine();
        if (arguments.length == 0) {
            command.usage(command.getErr());
        } else {
            command.getErr().println("pcipg: " + problem.getMessage());
            List<String> unmatched = command.getUnmatchedArguments();
            if (!unmatched.isEmpty()) {
                Spelling.closest(unmatched.get(0), command.getCommandSpec())
                        .ifPresent(word -> command.getErr().println("Did you mean " + word + "?"));
            }
            command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return CommandLine.ExitCode.USAGE;
    }
}
