/** Steps of the build that makes the page. None of this reaches the browser. */
@NullMarked
package org.bouton.page.build;

import org.jspecify.annotations.NullMarked;
