package org.dimsmith.export.dbt;

import java.util.List;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Sql;
import tools.jackson.databind.node.StringNode;

/** Keeps the user's text from being run as Jinja. */
final class Jinja {
    private Jinja() {}

    /** Text that Jinja prints as it is. */
    static String text(String text) {
        return text.replaceAll("\\{(?=[{%#]|\\z)", "{{ '{' }}");
    }

    /** A string for use within a Jinja expression. No scanner finds the end of a tag in it. */
    static String string(String text) {
        return StringNode.valueOf(text).toString().replace("{", "\\u007b").replace("}", "\\u007d");
    }

    static String strings(List<Column> columns) {
        return "[" + Sql.each(columns, column -> string(column.sql())) + "]";
    }
}
