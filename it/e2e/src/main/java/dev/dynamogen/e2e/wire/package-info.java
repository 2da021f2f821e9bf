/** Item types for the tests of the back ends, DynamoDB JSON and the Enhanced Client adapter. */
@NullMarked
package dev.dynamogen.e2e.wire;

import org.jspecify.annotations.NullMarked;
