/** DynamoDB JSON: the form that items have on the wire, in stream events and in table exports. */
@NullMarked
package dev.dynamogen.json;

import org.jspecify.annotations.NullMarked;
