/**
 * An online shop in one table. The design is that of "An Online Shop" in AWS's amazon-dynamodb-design-patterns, so the
 * model reads that sample's data as it is: ids inside keys, and prices and quantities as strings.
 */
@NullMarked
package dev.dynamogen.shop;

import org.jspecify.annotations.NullMarked;
