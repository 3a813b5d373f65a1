package org.dimsmith.export;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dimsmith.Dimsmith;
import org.dimsmith.export.blueprint.Blueprint;
import org.dimsmith.export.blueprint.Gaps;
import org.dimsmith.export.dbt.DbtProject;
import org.dimsmith.export.ddl.Ddl;
import org.dimsmith.export.ddl.SqlDialect;
import org.dimsmith.export.diagram.Dbml;
import org.dimsmith.export.diagram.Drawing;
import org.dimsmith.export.diagram.Mermaid;
import org.dimsmith.export.diagram.StarLayout;
import org.dimsmith.export.dictionary.Dictionary;
import org.dimsmith.export.odibi.OdibiProject;
import org.dimsmith.export.pages.MappingSheet;
import org.dimsmith.export.pages.Pages;
import org.dimsmith.export.tool.Translation;
import org.dimsmith.model.Project;
import org.dimsmith.plan.LoadOptions;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Cancellation;

/** A design, worked out for one kind of export. Nothing is written until {@link #write}. */
public final class Export {
    private final Project project;
    private final List<Problem> problems;
    private final Consumer<Path> writer;

    private Export(Project project, List<Problem> problems, Consumer<Path> writer) {
        this.project = project;
        this.problems = project.secrets().hide(problems);
        this.writer = writer;
    }

    /** Refuses a project with mistakes. Only DDL heeds the dialect, and {@code options} matter only where rows must be read to find the columns. */
    public static Export of(Dimsmith dimsmith, ExportKind kind, SqlDialect dialect, LoadOptions options) {
        Blueprint blueprint = Blueprint.of(dimsmith, options);
        Project project = blueprint.project();
        Cancellation cancellation = options.cancellation();
        Supplier<Dictionary> dictionary = () -> Dictionary.of(blueprint, cancellation);
        Gaps gaps = new Gaps(dialect.label());
        return switch (kind) {
            case DOCS -> ofText(project, Pages.html(dictionary.get()), gaps);
            case SVG -> ofText(project, Pages.svg(dictionary.get()), gaps);
            case MERMAID -> ofText(project, Mermaid.of(dictionary.get()), gaps);
            case DBML -> ofText(project, Dbml.of(dictionary.get()), gaps);
            case DDL -> ofText(project, new Ddl(dictionary.get(), dialect, gaps).script(), gaps);
            case MAPPING -> ofFile(project, MappingSheet.of(dictionary.get()));
            case ODIBI ->
                ofTool(Translation.of(blueprint, "Odibi", cancellation), OdibiProject::of, (yaml, file) -> {
                    Destination destination = new Destination(project);
                    destination.refuseOwn(OdibiProject.tables(file));
                    destination.file(file, yaml.getBytes(StandardCharsets.UTF_8));
                });
            case DBT ->
                ofTool(
                        Translation.of(blueprint, "dbt", cancellation),
                        DbtProject::of,
                        (files, folder) -> new Destination(project).dbtFolder(folder, files));
        };
    }

    /** The star as shapes, for a program that paints it and hands the picture to {@link #ofFile}. */
    public static Drawing drawing(Dimsmith dimsmith, LoadOptions options) {
        return StarLayout.of(Dictionary.of(Blueprint.of(dimsmith, options), options.cancellation()));
    }

    /** A file that has been made elsewhere. It must hold the stamp of an export near its start, or no later export replaces it. */
    public static Export ofFile(Project project, byte[] content) {
        return new Export(project, List.of(), file -> new Destination(project).file(file, content));
    }

    private static Export ofText(Project project, String text, Gaps gaps) {
        return new Export(project, gaps.all(), ofFile(project, text.getBytes(StandardCharsets.UTF_8)).writer);
    }

    /** Paths in the result depend on where it goes, and the gaps do not, so a trial finds them. */
    private static <T> Export ofTool(
            Translation translation, BiFunction<Translation, Path, T> translate, BiConsumer<T, Path> save) {
        Project project = translation.blueprint().project();
        var _ = translate.apply(translation, project.file());
        return new Export(
                project, translation.gaps().all(), out -> save.accept(translate.apply(translation, out), out));
    }

    /** What the other tool would ignore or get wrong, each at its place in the project. */
    public List<Problem> gaps() {
        return problems.stream().filter(Problem::isError).toList();
    }

    /** What the other tool does otherwise in any project, and what it takes to run it. */
    public List<Problem> notes() {
        return problems.stream().filter(problem -> !problem.isError()).toList();
    }

    /** Refuses if there are gaps, unless forced. Nothing makes it replace a file that is not an earlier export. */
    public void write(Path out, boolean force) {
        if (!force && !gaps().isEmpty()) {
            throw new Refusal(Stream.concat(
                            gaps().stream(),
                            Stream.of(Problem.error(
                                    Code.UNSUPPORTED,
                                    "Nothing was exported. Change these, or add --force to export " + project.name()
                                            + " as it is.")))
                    .toList());
        }
        writer.accept(out.toAbsolutePath().normalize());
    }
}
