package org.dimsmith.suggest;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.dimsmith.Dimsmith;
import org.dimsmith.design.Columns;
import org.dimsmith.design.Draft;
import org.dimsmith.design.Edit;
import org.dimsmith.design.Names;
import org.dimsmith.design.NodeEdits;
import org.dimsmith.design.ProjectEdits;
import org.dimsmith.model.Node;
import org.dimsmith.model.Project;
import org.dimsmith.problem.Refusal;

/** Makes edits to a project that is not on disk. */
final class Drafts {
    private Drafts() {}

    /** The text of an empty project at {@code place}, after an edit. */
    static String text(Path place, Edit edit) {
        return text(place, ProjectEdits.emptyProject(Names.snake(FilenameUtils.getBaseName(place.toString()))), edit);
    }

    static String text(Path place, String before, Edit edit) {
        Path file = place.toAbsolutePath().normalize();
        Draft draft = new Draft(read(file, before), _ -> before, texts -> read(file, texts.apply(file)), Columns.NONE);
        edit.change().accept(draft);
        return draft.changedTexts().getOrDefault(file, before);
    }

    /** A source node for each file, named as it will be in the proposal. */
    static List<Node> sources(List<Path> files) {
        Path file = files.get(0).resolveSibling("suggestion.yaml");
        Project project = read(
                file,
                text(
                        file,
                        new Edit(
                                "Add sources",
                                draft -> NodeEdits.addSources(
                                                draft.project()
                                                        .pipelines()
                                                        .get(0)
                                                        .name(),
                                                files)
                                        .change()
                                        .accept(draft))));
        Refusal.ifAnyError(project.problems());
        return project.nodes();
    }

    private static Project read(Path file, String text) {
        return Dimsmith.of(file, text).project();
    }
}
