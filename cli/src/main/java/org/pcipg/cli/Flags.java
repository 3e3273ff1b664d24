package org.pcipg.cli;

import java.util.Locale;
import org.pcipg.internal.base.io.Setting;

/** Puts the command line's flags where the library's messages name its settings. */
final class Flags {
    private Flags() {}

    static String in(String message) {
        return Setting.respell(message, setting -> switch (setting) {
            case SCALE -> "--score-scale";
            case IDENTIFIERS -> "--ids";
            default -> "--" + setting.name().toLowerCase(Locale.ROOT).replace('_', '-');
        });
    }
}
