package org.dimsmith;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaApiDocTest {
    private static String block(String page, String language) {
        return page.split("```" + language + "\n", -1)[1].split("```", -1)[0];
    }

    @Test
    void theExampleCompilesAndPrintsWhatThePageSays(@TempDir Path folder) throws IOException, InterruptedException {
        String page = Files.readString(Path.of("../docs/java-api.md"));
        Path source = Files.writeString(folder.resolve("Example.java"), block(page, "java"));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Pattern.compile("`(--.+?)`").matcher(page).results().forEach(option -> command.add(option.group(1)));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), source.toString(), folder.toString()));
        Process example = new ProcessBuilder(command).redirectErrorStream(true).start();

        assertThat(new String(example.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualToNormalizingNewlines(block(page, "text"));
        assertThat(example.waitFor()).isZero();
    }
}
