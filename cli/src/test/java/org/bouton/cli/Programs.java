package org.bouton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.opentest4j.TestAbortedException;

/** Other people's programs that some tests run. */
final class Programs {
    private Programs() {}

    /** To be thrown for want of a program: it skips the test. Under CI=true, this fails the test first. */
    static TestAbortedException skip(String program) {
        assertThat(System.getenv("CI")).as("CI must have %s", program).isNotEqualTo("true");
        System.err.println("Skipped a test: " + program + " is not installed");
        return new TestAbortedException(program + " is not installed");
    }
}
