package org.pcipg.cli;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pcipg.run.store.Manifest;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** A command's help as a man page. Picocli's own generator writes AsciiDoc, which would bring Ruby into the build. */
final class ManPage {
    private final StringBuilder roff = new StringBuilder();

    private ManPage() {}

    static String name(CommandLine command) {
        return command.getCommandSpec().qualifiedName("-");
    }

    static String of(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        UsageMessageSpec usage = spec.usageMessage();
        Help help = new Help(spec, Help.defaultColorScheme(Help.Ansi.OFF));
        ManPage page = new ManPage();
        page.roff.append(".TH " + name(command).toUpperCase(Locale.ROOT) + " 1 \"\" \"pcipg " + Manifest.VERSION
                + "\"\n.ad l\n.nh\n");
        page.roff.append(".SH NAME\n" + name(command) + " \\- " + escaped(summary(command)));
        page.verbatim("SYNOPSIS", help.synopsis(0));
        page.verbatim("DESCRIPTION", help.description());
        page.list("ARGUMENTS", spec.positionalParameters(), ArgSpec::paramLabel, ManPage::meaning);
        page.list(
                "OPTIONS",
                spec.options().stream().filter(option -> !option.hidden()).toList(),
                ManPage::label,
                ManPage::meaning);
        page.list("COMMANDS", command.getSubcommands().values(), verb -> name(verb) + "(1)", ManPage::summary);
        page.list("EXIT STATUS", usage.exitCodeList().entrySet(), Map.Entry::getKey, Map.Entry::getValue);
        page.verbatim("NOTES", help.footer());
        page.roff.append(".SH SEE ALSO\n"
                + (spec.parent() == null ? "The manual, in the docs folder beside bin.\n" : "pcipg(1)\n"));
        return page.roff.toString();
    }

    private static String summary(CommandLine command) {
        UsageMessageSpec usage = command.getCommandSpec().usageMessage();
        return Stream.concat(Stream.of(usage.header()), Stream.of(usage.description()))
                .findFirst()
                .orElse("")
                .formatted();
    }

    private static String label(OptionSpec option) {
        return String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : " " + option.paramLabel());
    }

    private static String meaning(ArgSpec argument) {
        return String.join(" ", argument.description()).formatted();
    }

    private void verbatim(String title, String text) {
        if (!text.isBlank()) {
            String trimmed = text.stripTrailing().stripIndent().replaceFirst("^\n+", "");
            roff.append(".SH " + title + "\n.nf\n" + escaped(trimmed) + ".fi\n");
        }
    }

    private <T> void list(String title, Collection<T> items, Function<T, String> term, Function<T, String> meaning) {
        if (!items.isEmpty()) {
            roff.append(".SH " + title + "\n");
            items.forEach(item -> roff.append(".TP\n.B " + escaped(term.apply(item)) + escaped(meaning.apply(item))));
        }
    }

    /** Returns lines that print as they are, with hyphens and quotes that can be pasted into a shell. */
    private static String escaped(String text) {
        return text.replace("\\", "\\e")
                        .replace("-", "\\-")
                        .replace("'", "\\(aq")
                        .replace("\"", "\\(dq")
                        .replaceAll("(?m)^\\.", "\\\\&.")
                        .codePoints()
                        .mapToObj(c -> c < 128 ? Character.toString(c) : "\\[u%04X]".formatted(c))
                        .collect(joining())
                + "\n";
    }
}
