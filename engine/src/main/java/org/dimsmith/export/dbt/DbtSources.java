package org.dimsmith.export.dbt;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dimsmith.document.YamlValue;
import org.dimsmith.export.blueprint.Feed;
import org.dimsmith.export.blueprint.Names;
import org.dimsmith.export.tool.Translation;
import org.dimsmith.model.PlaceKeys;
import org.dimsmith.sql.Sql;

/** The sources: files are read where they are, and any other is a table that dbt's database must have. */
final class DbtSources {
    private DbtSources() {}

    static String group(Feed.Outside source) {
        return source.read()
                .map(read -> Names.plain(read.settings().get(PlaceKeys.CONNECTION)))
                .orElse("raw");
    }

    static YamlValue of(Translation translation, Path folder) {
        Map<String, List<YamlValue>> groups = new LinkedHashMap<>();
        Translation.sources(translation.blueprint())
                .forEach(source -> groups.computeIfAbsent(group(source), absent -> new ArrayList<>())
                        .add(table(translation, source, folder)));
        return YamlValue.Fields.NONE.and(
                "sources",
                new YamlValue.Items(groups.entrySet().stream()
                        .<YamlValue>map(group -> YamlValue.Fields.NONE
                                .and("name", group.getKey())
                                .and("tables", new YamlValue.Items(group.getValue())))
                        .toList()));
    }

    private static YamlValue table(Translation translation, Feed.Outside source, Path folder) {
        YamlValue.Fields table = YamlValue.Fields.NONE.and("name", source.name());
        Optional<String> scan = translation
                .reading(source)
                .flatMap(reading ->
                        reading.scan(Sql.text(reading.pattern().formatPath(path -> translation.path(path, folder)))));
        if (scan.isPresent()) {
            // The adapter fills in its own placeholders, which in the old style start with %.
            return table.and(
                    "config",
                    YamlValue.Fields.NONE.and(
                            "meta",
                            YamlValue.Fields.NONE
                                    .and("formatter", "oldstyle")
                                    .and(
                                            "external_location",
                                            Jinja.text(scan.get().replace("%", "%%")))));
        }
        String wanted = group(source) + "." + source.name();
        source.read()
                .ifPresentOrElse(
                        read -> translation
                                .gaps()
                                .add(
                                        read.position(),
                                        "cannot read %s by itself. A forced export expects it as the table %s in dbt's database."
                                                .formatted(read.location().describe(), wanted)),
                        () -> translation
                                .gaps()
                                .note("%s has no data yet, so dbt expects it as the table %s."
                                        .formatted(source.name(), wanted)));
        return table;
    }
}
