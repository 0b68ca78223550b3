/** Board games that are Nim in disguise, each with its map to Nim. */
@NullMarked
package org.bouton.board;

import org.jspecify.annotations.NullMarked;
