package org.dimsmith.app.window.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.dimsmith.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class RecoveryTest {
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The fixture's file name is the hash of a Unix path.")
    void readsAndRewritesARecoveryCopyOfFormatVersion1(@TempDir Path directory) {
        Recovery released = new Recovery(Path.of("src/test/resources/format-1/recovery"));
        Path project = Path.of("/home/analyst/shop/retail.yaml");
        String fileName = "f104fe38-a839-3572-9935-bd2d489274c5.json";

        Map<Path, Document> unsaved = released.find(project);
        new Recovery(directory).keep(project, unsaved);

        assertThat(released.projects()).containsExactly(project);
        assertThat(unsaved.get(project).text()).contains("project: retail").endsWith("# unsaved note");
        assertThat(JsonMapper.shared().readTree(directory.resolve(fileName)))
                .isEqualTo(JsonMapper.shared().readTree(released.folder().resolve(fileName)));
    }
}
