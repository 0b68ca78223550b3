package org.bouton.base;

import org.bouton.internal.Typed;
import org.bouton.internal.Words;

/** A place in a folded text, and the brackets that are open there. */
final class Cursor {
    static final char END = '\uffff';

    private static final String OPENING = "([{<";
    private static final String CLOSING = ")]}>";

    final String text;
    int at;
    private String awaited = "";

    Cursor(String typed) {
        Limit.LINE.check(typed.length(), "the text");
        text = Typed.fold(typed);
    }

    boolean atEnd() {
        return at >= text.length();
    }

    char peek() {
        return peek(0);
    }

    /** The character at an offset from here, which may be negative, or {@link #END} outside the text. */
    char peek(int offset) {
        int index = at + offset;
        return index >= 0 && index < text.length() ? text.charAt(index) : END;
    }

    boolean isDigit(int offset) {
        char c = peek(offset);
        return c >= '0' && c <= '9';
    }

    boolean isLetter(int offset) {
        char c = peek(offset);
        return c >= 'a' && c <= 'z';
    }

    /** The length of the run of digits that starts at an offset. */
    int digits(int offset) {
        int length = 0;
        while (isDigit(offset + length)) {
            length++;
        }
        return length;
    }

    boolean take(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    /** Takes a word, unless more letters follow it. */
    boolean takeWord(String word) {
        boolean found = text.startsWith(word, at) && !isLetter(word.length());
        at += found ? word.length() : 0;
        return found;
    }

    /** Returns whether there was any space to skip. */
    boolean skipSpaces() {
        int start = at;
        while (peek() == ' ' || peek() == Typed.THIN) {
            at++;
        }
        return at > start;
    }

    /** Takes a sign with the spaces around it, or nothing. */
    boolean takeSpaced(char sign) {
        int start = at;
        skipSpaces();
        if (take(sign)) {
            skipSpaces();
            return true;
        }
        at = start;
        return false;
    }

    boolean atOpening() {
        return OPENING.indexOf(peek()) >= 0;
    }

    boolean atClosing() {
        return CLOSING.indexOf(peek()) >= 0;
    }

    /** Takes an opening bracket, if there is one. */
    boolean open() {
        if (!atOpening()) {
            return false;
        }
        Limit.BRACKETS.check(awaited.length() + 1L, Words.quote(text));
        awaited = CLOSING.charAt(OPENING.indexOf(text.charAt(at++))) + awaited;
        return true;
    }

    /** Takes the bracket that closes the innermost open one. */
    void close() {
        if (awaited.isEmpty()) {
            throw error(0, text.length(), ": the bracket " + peek() + " closes nothing. Remove it, or open it first");
        }
        if (!take(awaited.charAt(0))) {
            throw error(0, text.length(), ": the bracket is not closed. Close it with " + awaited.charAt(0));
        }
        awaited = awaited.substring(1);
    }

    boolean inBrackets() {
        return !awaited.isEmpty();
    }

    /** Where the word that holds this place ends. */
    int wordEnd() {
        int end = Math.min(at + 1, text.length());
        while (end < text.length() && " ,;)]}>".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    /** A refusal that quotes part of the text; the problem goes on from the closing quote. */
    BadInputException error(int from, int to, String problem) {
        return new BadInputException(Words.quote(text.substring(from, Math.min(to, text.length()))) + problem);
    }
}
