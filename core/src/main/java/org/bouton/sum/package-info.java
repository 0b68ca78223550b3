/** Sums of different games. */
@NullMarked
package org.bouton.sum;

import org.jspecify.annotations.NullMarked;
