/** Prose, tables and boards as data, and their renderers. */
@NullMarked
package org.bouton.document;

import org.jspecify.annotations.NullMarked;
