/** The one lexer, and the parsers of DynamoDB's expressions and of PartiQL. Positions are offsets into the text. */
@NullMarked
package dev.dynamogen.syntax;

import org.jspecify.annotations.NullMarked;
