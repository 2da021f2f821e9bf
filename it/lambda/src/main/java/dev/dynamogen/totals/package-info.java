/** A Lambda function on the stream of a table of payments, which keeps each account's total in another table. */
@NullMarked
package dev.dynamogen.totals;

import org.jspecify.annotations.NullMarked;
