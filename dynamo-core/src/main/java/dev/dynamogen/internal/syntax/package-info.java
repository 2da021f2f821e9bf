/** The lexer, and the parsers of DynamoDB's expressions and of PartiQL. Positions are offsets into the text. */
@NullMarked
package dev.dynamogen.internal.syntax;

import org.jspecify.annotations.NullMarked;
