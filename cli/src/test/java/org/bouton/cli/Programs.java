package org.bouton.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

/** Other people's programs that some tests run. */
final class Programs {
    private Programs() {}

    /** Skips the test for want of a program, and under CI=true fails it. */
    static <T> T skip(String program) {
        assertThat(System.getenv("CI")).as("CI must have %s", program).isNotEqualTo("true");
        System.err.println("Skipped a test: " + program + " is not installed");
        return abort(program + " is not installed");
    }
}
