package org.bouton.base;

/** Input that cannot be read, is ambiguous, or breaks a rule. The message is written for the person who gave it. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }
}
