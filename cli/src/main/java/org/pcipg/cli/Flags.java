package org.pcipg.cli;

import org.pcipg.io.files.Setting;

/** Puts the command line's flags where the library's messages name its settings. */
final class Flags {
    private Flags() {}

    static String in(String message) {
        return Setting.respell(message, setting -> switch (setting) {
            case SCALE -> "--score-scale";
            case IDENTIFIERS -> "--ids";
            default -> "--" + Spelling.word(setting.name());
        });
    }
}
