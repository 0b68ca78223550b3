/** Helpers that Bouton's packages share. They are not exported, and may change. */
@NullMarked
package org.bouton.internal;

import org.jspecify.annotations.NullMarked;
