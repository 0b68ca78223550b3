/** Heap games: their rules, nim values and proved periods. */
@NullMarked
package org.bouton.heap;

import org.jspecify.annotations.NullMarked;
