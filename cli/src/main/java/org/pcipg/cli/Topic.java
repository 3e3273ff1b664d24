package org.pcipg.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Field;
import java.util.TreeMap;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;

/** The heading in the help for an option, or for all of a class's. Options without one come first. */
@Retention(RetentionPolicy.RUNTIME)
@interface Topic {
    Heading value();

    /** In the order of the help. */
    enum Heading {
        GENERAL("Options"),
        READING("Reading the network"),
        EVIDENCE("Adding evidence"),
        LIST("Choosing the list"),
        FETCHING("Fetching"),
        TRAINING("Training the neural model"),
        PAPER("The paper's experiments");

        private final String title;

        Heading(String title) {
            this.title = title;
        }

        private static Heading of(OptionSpec option) {
            if (!(option.userObject() instanceof Field field)) {
                return GENERAL;
            }
            Topic topic = (field.isAnnotationPresent(Topic.class) ? field : field.getDeclaringClass())
                    .getAnnotation(Topic.class);
            return topic == null ? GENERAL : topic.value();
        }

        static String options(Help help) {
            StringBuilder text = new StringBuilder();
            help.commandSpec().options().stream()
                    .collect(groupingBy(Heading::of, TreeMap::new, toList()))
                    .forEach((heading, options) -> {
                        Help.Layout layout = help.createDefaultLayout();
                        layout.addOptions(options, help.parameterLabelRenderer());
                        text.append(text.isEmpty() ? "" : "\n").append(heading.title + ":\n" + layout);
                    });
            return text.toString();
        }
    }
}
