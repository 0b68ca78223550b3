/** The heap-game engine against a baseline program, and on the longest known periods. */
@NullMarked
package org.bouton.bench.engine;

import org.jspecify.annotations.NullMarked;
