/** The files of the On-Line Encyclopedia of Integer Sequences, and its entries that Bouton can compute. */
@NullMarked
package org.bouton.oeis;

import org.jspecify.annotations.NullMarked;
