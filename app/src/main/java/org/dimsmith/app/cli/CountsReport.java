package org.dimsmith.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.dimsmith.change.Count;
import org.dimsmith.change.Counts;
import org.dimsmith.state.RunRecord;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Prints a load's counts, the same for a run and for its preview. */
final class CountsReport {
    private CountsReport() {}

    /** Such as {@code dim_customer: 3 versioned, 9 unchanged (13 -> 16 rows)}. */
    static String line(RunRecord.NodeCounts node) {
        Counts counts = node.counts();
        return String.format(
                Locale.ROOT,
                "%s: %s (%,d -> %,d rows)",
                node.node().name(),
                counts.summary(),
                counts.get(Count.ROWS_BEFORE),
                counts.get(Count.ROWS_AFTER));
    }

    static void json(PrintWriter out, List<RunRecord.NodeCounts> nodes) {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        ArrayNode entries = report.putArray("nodes");
        for (RunRecord.NodeCounts node : nodes) {
            ObjectNode entry = entries.addObject()
                    .put("pipeline", node.node().pipeline())
                    .put("name", node.node().name());
            for (Count count : Count.values()) {
                entry.put(count.key(), node.counts().get(count));
            }
        }
        out.println(report.toPrettyString());
    }
}
