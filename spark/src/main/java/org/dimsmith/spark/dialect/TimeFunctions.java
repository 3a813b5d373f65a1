package org.dimsmith.spark.dialect;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.dimsmith.sql.SqlType.Kind;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The functions of days and times. An interval is run only where it is added to a time or taken from one. */
final class TimeFunctions {
    private static final Map<String, Long> MICROS = Map.of(
            "microsecond", 1L,
            "millisecond", 1_000L,
            "second", 1_000_000L,
            "minute", 60_000_000L,
            "hour", 3_600_000_000L,
            "day", 86_400_000_000L,
            "week", 604_800_000_000L);
    private static final Map<String, Integer> MONTHS = Map.of("month", 1, "quarter", 3, "year", 12);

    /** A number of units. */
    private record Span(String amount, String unit) {}

    private TimeFunctions() {}

    static Optional<String> sql(Term call) {
        boolean ofTime = call.arguments().stream().anyMatch(TimeFunctions::isTime);
        return Optional.ofNullable(ofTime ? ofTime(call) : toTime(call));
    }

    private static boolean isTime(Term term) {
        return term.type().is(Kind.DATE, Kind.TIMESTAMP);
    }

    private static @Nullable String ofTime(Term call) {
        return switch (call.name()) {
            case "+", "-" -> moved(call);
            case "date_part", "datepart" -> part(unit(call.constant(0)), call.argument(1));
            case "date_trunc", "datetrunc" ->
                isUnit(unit(call.constant(0)))
                        ? "date_trunc('%s', %s)"
                                .formatted(
                                        unit(call.constant(0)), call.argument(1).sql())
                        : null;
            case "date_diff", "datediff" -> boundaries(unit(call.constant(0)), call.argument(1), call.argument(2));
            case "last_day" -> call.fill("last_day(%s)");
            case "dayname" -> call.fill("date_format(%s, 'EEEE')");
            case "monthname" -> call.fill("date_format(%s, 'MMMM')");
            case "strftime" ->
                isTime(call.argument(0)) ? DateFormats.print(call.argument(0).sql(), call.constant(1)) : null;
            case "timezone" ->
                call.arguments().size() != 2
                        ? null
                        : call.fill(
                                call.type().id().equals("TIMESTAMP")
                                        ? "from_utc_timestamp(%2$s, %1$s)"
                                        : "to_utc_timestamp(%2$s, %1$s)");
            default -> call.arguments().size() == 1 ? part(call.name(), call.argument(0)) : null;
        };
    }

    private static @Nullable String toTime(Term call) {
        return switch (call.name()) {
            case "make_date" -> call.arguments().size() == 3 ? call.fill("make_date(%s, %s, %s)") : null;
            case "strptime" ->
                "to_timestamp(%s, %s)".formatted(call.argument(0).sql(), DateFormats.parser(call.constant(1)));
            case "try_strptime" ->
                "try_to_timestamp(%s, %s)".formatted(call.argument(0).sql(), DateFormats.parser(call.constant(1)));
            case "epoch_us" ->
                span(call.argument(0))
                        .filter(span -> MICROS.containsKey(span.unit()))
                        .map(TimeFunctions::micros)
                        .orElse(null);
            default -> null;
        };
    }

    private static String unit(String written) {
        return written.toLowerCase(Locale.ROOT).replaceFirst("s$", "");
    }

    private static boolean isUnit(String unit) {
        return MICROS.containsKey(unit) || MONTHS.containsKey(unit);
    }

    private static @Nullable String part(String part, Term time) {
        String template = switch (part) {
            case "year", "quarter", "month", "hour", "minute", "second", "dayofyear" -> part + "(%s)";
            case "day", "dayofmonth" -> "dayofmonth(%s)";
            case "doy" -> "dayofyear(%s)";
            case "week", "weekofyear" -> "weekofyear(%s)";
            case "isoyear" -> "extract(YEAROFWEEK FROM %s)";
            case "isodow" -> "(weekday(%s) + 1)";
            case "dow", "dayofweek", "weekday" -> "(dayofweek(%s) - 1)";
            case "epoch" -> "(unix_micros(CAST(%s AS TIMESTAMP)) / 1e6)";
            case "epoch_us" -> "unix_micros(CAST(%s AS TIMESTAMP))";
            default -> null;
        };
        return template == null ? null : template.formatted(time.sql());
    }

    /** DuckDB counts the unit's boundaries between two times, where Spark counts whole units. */
    private static @Nullable String boundaries(String unit, Term start, Term end) {
        return !isUnit(unit) || unit.equals("week")
                ? null
                : "timestampdiff(%1$s, date_trunc('%1$s', %2$s), date_trunc('%1$s', %3$s))"
                        .formatted(unit, start.sql(), end.sql());
    }

    private static @Nullable String moved(Term call) {
        boolean timeFirst = isTime(call.argument(0));
        Term time = call.argument(timeFirst ? 0 : 1);
        Term by = call.argument(timeFirst ? 1 : 0);
        if (time.type().is(Kind.DATE) && by.type().is(Kind.DATE)) {
            return call.fill("datediff(%s, %s)");
        }
        if (by.type().is(Kind.INTEGER)) {
            return "date_add(%s, %s%s)".formatted(time.sql(), call.name(), by.sql());
        }
        return span(by).map(span -> MICROS.containsKey(span.unit())
                        ? "timestamp_micros(unix_micros(CAST(%s AS TIMESTAMP)) %s %s)"
                                .formatted(time.sql(), call.name(), micros(span))
                        : "timestampadd(MONTH, %s%s * %d, CAST(%s AS TIMESTAMP))"
                                .formatted(call.name(), span.amount(), MONTHS.get(span.unit()), time.sql()))
                .orElse(null);
    }

    private static String micros(Span span) {
        return "CAST(round(%s * %dL) AS BIGINT)".formatted(span.amount(), MICROS.get(span.unit()));
    }

    private static Optional<Span> span(Term interval) {
        Optional<Span> span = Optional.empty();
        if (interval.name().startsWith("to_")) {
            span = Optional.of(
                    new Span(interval.argument(0).sql(), unit(interval.name().substring("to_".length()))));
        } else if (interval.form().equals("VALUE_CONSTANT")) {
            JsonNode value = interval.node().path("value").path("value");
            long months = value.path("months").asLong();
            long micros = TimeUnit.DAYS.toMicros(value.path("days").asLong())
                    + value.path("micros").asLong();
            span = Optional.of(
                            months == 0
                                    ? new Span("(" + micros + "L)", "microsecond")
                                    : new Span("(" + months + ")", "month"))
                    .filter(any -> value.isObject() && (months == 0 || micros == 0));
        }
        return span.filter(found -> isUnit(found.unit()));
    }
}
