package org.dimsmith.app.window.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.dimsmith.model.NodeId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
    private static final NodeId NODE = new NodeId("main", "shops");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "{",
                "[]",
                "{\"version\": 1}",
                "{\"version\": 1, \"flow\": {}, \"star\": {}}",
                "{\"version\": 2}"
            })
    void aFileThatCannotBeUsedIsNamedAndLeftAsItIs(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("shop.layout.json"), content);

        Layout layout = Layout.read(folder.resolve("shop.yaml"));
        layout.set(View.FLOW, Sheet.BLANK.with(Map.of(NODE, Point2D.ZERO)));
        layout.snapshot(folder.resolve("shop.yaml"), Set.of(NODE.toString())).run();

        assertThat(layout.trouble().orElseThrow()).contains("shop.layout.json");
        assertThat(file).hasContent(content);
    }

    @Test
    void readsAndRewritesALayoutOfFormatVersion1() throws IOException {
        Path released = Path.of("src/test/resources/format-1/retail.layout.json");
        NodeId product = new NodeId("sales", "dim_product");

        Layout layout = Layout.read(released.resolveSibling("retail.yaml"));
        layout.snapshot(
                        folder.resolve("retail.yaml"),
                        layout.get(View.FLOW).places().keySet())
                .run();

        assertThat(layout.get(View.FLOW).place(product)).contains(new Point2D(280, 528));
        assertThat(layout.get(View.STAR).place(product)).contains(new Point2D(570, -10));
        assertThat(layout.get(View.FLOW).isUnfolded(product)).isTrue();
        assertThat(layout.get(View.STAR).isUnfolded(product)).isFalse();
        assertThat(folder.resolve("retail.layout.json")).hasSameTextualContentAs(released);
    }

    @Test
    void aLinkToACardAboveRunsBackBetweenTheTwo() {
        List<Rectangle2D> cards = List.of(new Rectangle2D(0, 0, 200, 150), new Rectangle2D(0, 180, 200, 150));

        List<Curve> stretches = new Curve(new Point2D(200, 202), 1, new Point2D(0, 22), -1).around(cards);

        assertThat(stretches)
                .map(stretch -> stretch.at(0.5))
                .noneMatch(point -> cards.stream().anyMatch(card -> card.contains(point)));
        assertThat(stretches.get(1).at(0.5).getY()).isBetween(150.0, 180.0);
    }

    @Test
    void aLinkGoesAroundTheCardsInItsWay() {
        List<Rectangle2D> cards = List.of(new Rectangle2D(90, 0, 200, 150), new Rectangle2D(380, -60, 200, 150));

        List<Curve> stretches = new Curve(new Point2D(0, 22), 1, new Point2D(670, 22), -1).around(cards);

        assertThat(stretches.stream()
                        .flatMap(curve -> IntStream.range(0, 100).mapToObj(step -> curve.at(step / 100.0))))
                .noneMatch(point -> cards.stream().anyMatch(card -> card.contains(point)));
        assertThat(stretches.get(stretches.size() - 1).end()).isEqualTo(new Point2D(670, 22));
    }

    @Test
    void noTwoCardsOverlapWhateverTheLinksAndTheChosenPlaces() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            Map<NodeId, Dimension2D> sizes = new LinkedHashMap<>();
            IntStream.range(0, 2 + random.nextInt(12))
                    .forEach(number -> sizes.put(
                            new NodeId("main", "n" + number),
                            new Dimension2D(190 + random.nextInt(150), 70 + random.nextInt(300))));
            List<NodeId> ids = List.copyOf(sizes.keySet());
            Supplier<NodeId> any = () -> ids.get(random.nextInt(ids.size()));
            List<Graph.Edge> edges = Stream.generate(() -> new Graph.Edge(any.get(), 0, any.get(), 0))
                    .filter(edge -> !edge.left().equals(edge.right()))
                    .limit(random.nextInt(20))
                    .toList();
            Map<NodeId, Point2D> chosen = new HashMap<>();
            IntStream.range(0, round % 4 * 3)
                    .forEach(_ -> chosen.put(any.get(), new Point2D(random.nextInt(500), random.nextInt(500))));

            List<Rectangle2D> boxes = Placer.place(new Graph(sizes, edges), chosen).entrySet().stream()
                    .map(place -> new Rectangle2D(
                            place.getValue().getX(),
                            place.getValue().getY(),
                            sizes.get(place.getKey()).getWidth(),
                            sizes.get(place.getKey()).getHeight()))
                    .toList();

            assertThat(boxes)
                    .hasSameSizeAs(ids)
                    .allMatch(box -> boxes.stream().filter(box::intersects).count() == 1);
        }
    }
}
