package org.bouton.base;

/** A request that makes sense but lies past a {@link Limit}. The message names the limit, and how to raise it. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Limit limit;

    LimitException(Limit limit, String message) {
        super(message);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}
