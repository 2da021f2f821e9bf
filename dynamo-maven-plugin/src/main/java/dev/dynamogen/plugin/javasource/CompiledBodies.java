package dev.dynamogen.plugin.javasource;

import java.util.Map;
import javax.tools.JavaFileObject;

final class CompiledBodies {
    private CompiledBodies() {}

    static Map<String, Preset> presets(JavaFileObject classFile, int parameters) {
        return Map.of(Preset.ANY_FIELD, Preset.VALUE);
    }
}
