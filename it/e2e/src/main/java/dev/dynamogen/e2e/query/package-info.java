/** Item types and statements for the tests of the query builder, indexes and relations. */
@NullMarked
package dev.dynamogen.e2e.query;

import org.jspecify.annotations.NullMarked;
