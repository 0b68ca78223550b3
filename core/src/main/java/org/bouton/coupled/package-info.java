/** Games in which one move may take from several heaps, so that the heaps are not a sum. */
@NullMarked
package org.bouton.coupled;

import org.jspecify.annotations.NullMarked;
