/** Nim in normal and misère play, by Bouton's theorem. */
@NullMarked
package org.bouton.nim;

import org.jspecify.annotations.NullMarked;
