/** The tuned solver for octal games and Grundy's game, threads, and checkpoints. {@link Engine} is the way in. */
@NullMarked
package org.bouton.engine;

import org.jspecify.annotations.NullMarked;
