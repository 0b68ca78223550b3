/** Printable exercises for any game, with a key that shows the working. */
@NullMarked
package org.bouton.worksheet;

import org.jspecify.annotations.NullMarked;
