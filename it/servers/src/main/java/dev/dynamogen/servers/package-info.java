/** The servers that the tests run against: the embedded engine, dynalite and moto. */
@NullMarked
package dev.dynamogen.servers;

import org.jspecify.annotations.NullMarked;
