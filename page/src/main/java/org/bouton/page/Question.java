package org.bouton.page;

/** One request from the Explore views. */
interface Question {
    /** Does the work. Bad input and limits are exceptions. */
    Json answer();

    /** The command that gives the same answer, and goes beyond the page's limits. */
    Command command();
}
