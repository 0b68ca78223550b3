/** The game interface, and what is written once against it: solutions, search and matches. */
@NullMarked
package org.bouton.game;

import org.jspecify.annotations.NullMarked;
