/** Whole-process benchmarks, each a ratio within one run. */
@NullMarked
package org.bouton.bench;

import org.jspecify.annotations.NullMarked;
