/** PartiQL statements, declared or made at run time, and their batches and transactions. Start at {@code db.partiql()}. */
@NullMarked
package dev.dynamogen.partiql;

import org.jspecify.annotations.NullMarked;
