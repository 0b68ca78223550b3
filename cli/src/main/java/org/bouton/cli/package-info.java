/** The command line: each command reads its options, calls the library and renders the answer. */
@NullMarked
package org.bouton.cli;

import org.jspecify.annotations.NullMarked;
