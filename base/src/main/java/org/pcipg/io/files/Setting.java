package org.pcipg.io.files;

import java.util.function.Function;

/** A setting that a message advises. It stands there under its name in the library, which a front end may respell. */
public enum Setting {
    DEVICE("device"),
    PRECISION("precision"),
    SEED("seed"),
    RESUME("resume"),
    STRUCTURES("structures"),
    COLUMNS("columns"),
    ROLES("roles"),
    BAIT("bait"),
    SCALE("scale"),
    MIN_SCORE("minScore"),
    LETTER_CASE("letterCase"),
    IDENTIFIERS("identifiers"),
    SEQUENCES("sequences"),
    ANNOTATIONS("annotations"),
    ONTOLOGY("ontology"),
    PROFILES("profiles"),
    TEMPLATE_HITS("templateHits"),
    ALIGNMENTS("alignments"),
    DATABASE("database"),
    STRUCTURE("structure"),
    EDIT("edit"),
    MUTANT("mutant"),
    WILD_TYPE("wildType"),
    CHAIN("chain"),
    PAIRS("pairs"),
    MAX_RESIDUES("maxResidues"),
    FORCE("replace"),
    KNOWN("known"),
    ORGANISM("organism"),
    OFFLINE("offline");

    private final String mention;

    Setting(String name) {
        mention = "`" + name + "`";
    }

    /** Returns a message with each setting as a front end spells it. */
    public static String respell(String message, Function<Setting, String> spelling) {
        String text = message;
        for (Setting setting : values()) {
            text = text.replace(setting.mention, spelling.apply(setting));
        }
        return text;
    }

    @Override
    public String toString() {
        return mention;
    }
}
