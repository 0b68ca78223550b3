/** What the web page asks of the library. TeaVM compiles it, and it runs in the page's workers. */
@NullMarked
package org.bouton.page;

import org.jspecify.annotations.NullMarked;
