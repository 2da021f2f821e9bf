package dev.dynamogen.plugin.check;

import dev.dynamogen.plugin.diagnostic.SourceFile;
import dev.dynamogen.plugin.model.ClassName;
import java.util.List;

/** The statements of one file that passed every check, and the class that they become. */
public record CheckedFile(SourceFile source, ClassName queries, List<CheckedStatement> statements) {}
