package org.pcipg.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** An input as a run records it: its name without the folders, and the SHA-256 of its bytes as stored. */
public record Source(String role, String name, String sha256) {
    /** Every run hashes its sources, and Java would take longer to make a record's own method than to read a small file. */
    @Override
    public int hashCode() {
        return sha256.hashCode();
    }

    /** Returns a fresh SHA-256 digest. */
    public static MessageDigest digest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }

    /** Returns the SHA-256 of a text. */
    public static String hash(String text) {
        return HexFormat.of().formatHex(digest().digest(text.getBytes(UTF_8)));
    }

    public static String hex(MessageDigest digest) {
        return HexFormat.of().formatHex(digest.digest());
    }
}
