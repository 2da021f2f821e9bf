/** Types for the tests of conditions, updates, versions, expiry and derived keys. */
@NullMarked
package dev.dynamogen.e2e.writes;

import org.jspecify.annotations.NullMarked;
