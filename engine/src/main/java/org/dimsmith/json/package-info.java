/** The JSON files that Dimsmith stores. */
@NullMarked
package org.dimsmith.json;

import org.jspecify.annotations.NullMarked;
