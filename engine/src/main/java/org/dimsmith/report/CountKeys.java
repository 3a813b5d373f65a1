package org.dimsmith.report;

import java.util.Arrays;
import org.dimsmith.change.Count;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/** Reports name each count by {@link Count#key}, which differs from its name in run records. */
final class CountKeys {
    private CountKeys() {}

    public static final class Serializer extends ValueSerializer<Count> {
        @Override
        public void serialize(Count count, JsonGenerator generator, SerializationContext context) {
            generator.writeName(count.key());
        }
    }

    public static final class Deserializer extends KeyDeserializer {
        @Override
        public Object deserializeKey(String key, DeserializationContext context) {
            return Arrays.stream(Count.values())
                    .filter(count -> count.key().equals(key))
                    .findFirst()
                    .orElseThrow(() -> context.weirdKeyException(Count.class, key, "unknown count"));
        }
    }
}
