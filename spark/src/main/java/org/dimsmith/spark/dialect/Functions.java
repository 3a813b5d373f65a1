package org.dimsmith.spark.dialect;

import java.util.Optional;
import java.util.stream.IntStream;
import org.dimsmith.sql.SqlType.Kind;

/** The functions of one row that Spark may run. Each result is given the type that DuckDB gives it. */
final class Functions {
    private Functions() {}

    static String sql(Term call) {
        String sql = ofAnyType(call)
                .or(() -> TimeFunctions.sql(call))
                .or(() -> ofNumbers(call))
                .or(() -> TextFunctions.sql(call))
                .orElseThrow(call::unknown);
        return call.type().isNumber() || call.type().is(Kind.DATE, Kind.TIMESTAMP)
                ? call.type().cast(sql)
                : sql;
    }

    private static Optional<String> ofAnyType(Term call) {
        return Optional.ofNullable(
                switch (call.name()) {
                    case "error" -> call.fill("raise_error(%s)");
                    case "greatest", "least" ->
                        call.arguments().size() == 1 ? call.joined("") : call.name() + "(" + call.joined(", ") + ")";
                    case "row", "struct_pack" ->
                        "named_struct("
                                + String.join(
                                        ", ",
                                        IntStream.range(0, call.arguments().size())
                                                .mapToObj(i -> "'col" + (i + 1) + "', "
                                                        + call.argument(i).sql())
                                                .toList())
                                + ")";
                    case "struct_extract" -> "(" + call.argument(0).sql() + ").col" + (field(call) + 1);
                    default -> null;
                });
    }

    private static int field(Term call) {
        var fields = call.argument(0).type().fields();
        return IntStream.range(0, fields.size())
                .filter(i -> fields.get(i).path("first").asString().equalsIgnoreCase(call.constant(1)))
                .findFirst()
                .orElseThrow(call::unknown);
    }

    private static Optional<String> ofNumbers(Term call) {
        if (!call.arguments().stream().allMatch(argument -> argument.type().isNumber())) {
            return Optional.empty();
        }
        boolean floating = call.argument(0).type().is(Kind.FLOAT);
        boolean unary = call.arguments().size() == 1;
        return Optional.ofNullable(
                switch (call.name()) {
                    case "+", "-", "*", "/", "%" ->
                        unary
                                ? "(" + call.name() + call.joined("") + ")"
                                : "(" + call.joined(" " + call.name() + " ") + ")";
                    case "//" -> call.fill(floating ? "(%s / %s)" : "(%s div %s)");
                    case "abs", "@" -> call.fill("abs(%s)");
                    case "sign", "exp" -> call.name() + call.fill("(%s)");
                    case "pow", "power", "**", "^" -> call.fill("power(%s, %s)");
                    case "sqrt" -> defined(call, ">=", "sqrt");
                    case "ln", "log2", "log10" -> defined(call, ">", call.name());
                    // Spark's own floor and ceil turn a double into a BIGINT, which may not hold it.
                    case "floor" -> call.fill(floating ? "(rint(%1$s) - if(rint(%1$s) > %1$s, 1, 0))" : "floor(%s)");
                    case "ceil", "ceiling" ->
                        call.fill(floating ? "(rint(%1$s) + if(rint(%1$s) < %1$s, 1, 0))" : "ceil(%s)");
                    case "trunc" ->
                        unary
                                ? call.fill(floating ? "(%1$s - %1$s %% 1)" : "if(%1$s < 0, ceil(%1$s), floor(%1$s))")
                                : null;
                    case "round" -> round(call, unary ? 0 : Integer.parseInt(call.constant(1)), floating);
                    case "isnan" -> call.fill("isnan(%s)");
                    case "isinf" -> call.fill("(abs(%s) = double('inf'))");
                    case "isfinite" -> call.fill("(abs(%s) < double('inf'))");
                    default -> null;
                });
    }

    /** Where DuckDB stops with an error, Spark would give null or NaN. */
    private static String defined(Term call, String comparison, String function) {
        return "if(NOT (%1$s %2$s 0), raise_error('%3$s() is not defined for this number.'), %3$s(%1$s))"
                .formatted(call.argument(0).sql(), comparison, function);
    }

    private static String round(Term call, int places, boolean floating) {
        String value = call.argument(0).sql();
        if (!floating) {
            return "round(%s, %d)".formatted(value, places);
        }
        String size = (places < 0 ? "round(abs(%s) / 1e%d) * 1e%2$d" : "round(abs(%s) * 1e%d) / 1e%2$d")
                .formatted(value, Math.abs(places));
        return "(sign(%s) * (%s))".formatted(value, size);
    }
}
