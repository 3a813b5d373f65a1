package org.dimsmith.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dimsmith.model.Location;
import org.dimsmith.model.Read;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.Sources;
import org.dimsmith.sql.Access;
import org.dimsmith.sql.Parallel;
import org.dimsmith.store.Disk;
import org.dimsmith.store.Stores;
import org.dimsmith.store.TableSources;

/** The files that a plan reads, found once, with what they were like then. */
final class SourceStamps {
    private record Stamp(Path file, long size, FileTime modified, Optional<Object> identity) {}

    private record Found(Read read, List<Stamp> stamps) {}

    private final Map<Location, Found> found = new LinkedHashMap<>();

    SourceStamps(List<Read> reads) {
        reads.forEach(read -> found.computeIfAbsent(read.location(), location -> new Found(read, stamps(read))));
    }

    private static List<Stamp> stamps(Read read) {
        List<Stamp> stamps = new ArrayList<>();
        for (Path file : findFiles(read)) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                stamps.add(new Stamp(
                        file,
                        attributes.size(),
                        attributes.lastModifiedTime(),
                        Optional.ofNullable(attributes.fileKey())));
            } catch (IOException failure) {
                throw new Refusal(Problem.error(
                        Code.BAD_FILE, read.position(), "Cannot read " + file + ": " + failure.getMessage()));
            }
        }
        return stamps;
    }

    private static List<Path> findFiles(Read read) {
        try {
            return TableSources.files(read);
        } catch (Refusal refusal) {
            throw new Refusal(refusal.problems().stream()
                    .map(problem -> problem.orAt(read.position()))
                    .toList());
        }
    }

    List<Path> of(Read read) {
        return Stream.ofNullable(found.get(read.location()))
                .flatMap(each -> each.stamps().stream())
                .map(Stamp::file)
                .toList();
    }

    long bytes() {
        return all().mapToLong(Stamp::size).sum();
    }

    /** The files' names, sizes and times. */
    String outline() {
        return all().map(stamp -> stamp.file() + " " + stamp.size() + " " + stamp.modified())
                .collect(Collectors.joining("\n"));
    }

    /** A digest of what is in the files now. */
    String content() {
        List<Stamp> stamps = all().toList();
        return Disk.digest(Parallel.map(
                        stamps.size(), index -> Disk.checksum(stamps.get(index).file()))
                .toString());
    }

    private Stream<Stamp> all() {
        return found.values().stream().flatMap(each -> each.stamps().stream());
    }

    Access access() {
        return Access.all(found.values().stream()
                .map(each -> TableSources.isTable(each.read().location())
                        ? Stores.of(each.read().location()).access(each.read().location())
                        : Sources.access(of(each.read())))
                .toList());
    }

    /** A source that has changed since, if there is one. */
    Optional<Location> changed() {
        return found.values().stream()
                .filter(each -> !stamps(each.read()).equals(each.stamps()))
                .map(each -> each.read().location())
                .findFirst();
    }
}
