/** From the names that people type to games. */
@NullMarked
package org.bouton.catalogue;

import org.jspecify.annotations.NullMarked;
