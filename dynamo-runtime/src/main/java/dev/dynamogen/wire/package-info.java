/**
 * The JSON back end: lets codecs read and write the bytes of a call that still goes through the SDK's client, and
 * decides for which clients that is safe.
 */
@NullMarked
package dev.dynamogen.wire;

import org.jspecify.annotations.NullMarked;
