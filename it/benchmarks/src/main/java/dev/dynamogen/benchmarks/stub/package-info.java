/** Both mappers on real SDK clients whose HTTP layer answers at once with a canned reply. */
@NullMarked
package dev.dynamogen.benchmarks.stub;

import org.jspecify.annotations.NullMarked;
