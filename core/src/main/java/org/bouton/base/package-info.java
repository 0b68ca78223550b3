/** Numbers, sets and positions with their one reader; limits, progress and a seeded generator. */
@NullMarked
package org.bouton.base;

import org.jspecify.annotations.NullMarked;
