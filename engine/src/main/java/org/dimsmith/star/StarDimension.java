package org.dimsmith.star;

import java.util.List;
import java.util.Optional;
import org.dimsmith.design.Role;
import org.dimsmith.model.Node;
import org.dimsmith.model.NodeId;
import org.dimsmith.param.Settings;
import org.dimsmith.pattern.calendar.DateDimension;
import org.dimsmith.pattern.dimension.DimensionParams;

/**
 * A dimension, or any other table that a fact looks up.
 *
 * @param surrogateKey empty for history that has none
 * @param scdType empty for a date dimension, an insert-only one, and for a table that no dimension pattern loads
 */
public record StarDimension(
        Node node, List<String> naturalKey, Optional<String> surrogateKey, Optional<String> scdType) {
    static StarDimension of(Node node) {
        if (Role.of(node) == Role.DATE_DIMENSION) {
            return new StarDimension(
                    node, List.of(DateDimension.DAY), Optional.of(DateDimension.KEY), Optional.empty());
        }
        Settings params = node.call().orElseThrow().params();
        return new StarDimension(
                node,
                params.list(DimensionParams.NATURAL_KEY),
                params.find(DimensionParams.SURROGATE_KEY),
                Optional.of(params.get(DimensionParams.SCD_TYPE).word())
                        .filter(_ -> params.get(DimensionParams.STRATEGY) == DimensionParams.Strategy.SCD));
    }

    public NodeId id() {
        return node.id();
    }
}
