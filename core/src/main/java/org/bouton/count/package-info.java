/** Families of positions: counting, listing and drawing them, and exact formulas for their number. */
@NullMarked
package org.bouton.count;

import org.jspecify.annotations.NullMarked;
