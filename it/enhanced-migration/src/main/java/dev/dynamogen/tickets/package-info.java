/** One table, mapped twice: by the bean that the Enhanced Client has always used, and by the record that replaces it. */
@NullMarked
package dev.dynamogen.tickets;

import org.jspecify.annotations.NullMarked;
