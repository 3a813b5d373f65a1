package org.dimsmith.app.window.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.dimsmith.app.window.kit.UserFolders;
import org.junit.jupiter.api.Test;

class PreferencesTest {
    @Test
    void readsPreferencesOfFormatVersion1() {
        Path directory = Path.of("src/test/resources/format-1");

        Preferences preferences = new Preferences(new UserFolders(directory, directory, directory, directory));

        assertThat(preferences.flag("dark", false).get()).isTrue();
        assertThat(preferences.size("drawer.height", 0).get()).isEqualTo(335);
    }
}
