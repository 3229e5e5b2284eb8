package unpuzzle.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked somewhere else, as a user with no checkout has it. */
@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
class PackageIT {
    private static final Path TARGET =
            Path.of(System.getProperty("distribution")).getParent();
    private static final String ARCHIVE =
            TARGET.resolve("unpuzzle-" + System.getProperty("version")).toString();

    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws Exception {
        Path elsewhere = Files.createDirectory(folder.resolve("my programs"));
        home = elsewhere.resolve("unpuzzle-" + System.getProperty("version"));
        assertThat(run(elsewhere, "tar xzf '" + ARCHIVE + ".tar.gz'").code()).isZero();
    }

    private static Launch run(Path where, String script) throws Exception {
        ProcessBuilder builder = Launch.script(home, where, script);
        if (!Boolean.getBoolean("thorough")) {
            // A class archive for this copy would take longer to make than it saves.
            builder.environment().merge("JAVA_OPTS", " -Xshare:auto", String::concat);
        }
        return Launch.of(builder, folder.resolve("stderr"));
    }

    @Test
    void theMainJobRunsAndTheZipHasTheSameFiles() throws Exception {
        assertThat(run(folder, "launcher --puzzle cube --algo ids --depth 20").out())
                .contains("U F' R' U R U'");
        try (ZipFile zip = new ZipFile(ARCHIVE + ".zip")) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .allMatch(name -> Files.exists(home.resolveSibling(name)))
                    .anyMatch(name -> name.endsWith("bin/launcher.cmd"))
                    .anyMatch(name -> name.endsWith("-javadoc.jar"));
        }
    }

    @Test
    void aProgramWithOnlyTheEngineOnItsClassPathLoadsThePluginsFolder() throws Exception {
        Files.writeString(folder.resolve("Every.java"), """
        import java.nio.file.Path;
        import java.util.List;
        import unpuzzle.engine.Engine;

        class Every {
            public static void main(String[] arguments) {
                Engine engine = Engine.load(List.of(Path.of(arguments[0])));
                engine.puzzles().forEach(puzzle -> System.out.println(
                        engine.solver(puzzle.name(), "auto").build().solve(puzzle.examples().get(0).text()).status()));
            }
        }""");

        Launch launch =
                run(folder, "java $JAVA_OPTS -cp \"$HERE/lib/unpuzzle-engine.jar\" Every.java \"$HERE/plugins\"");

        assertThat(launch.out().lines()).as(launch.err()).hasSize(7).containsOnly("SOLVED");
    }

    @Test
    void aMissingOrOldJavaGetsAPlainMessage() throws Exception {
        Launch missing = run(folder, "JAVA_HOME=/nowhere launcher list");
        Launch old = run(folder, """
                mkdir -p old/bin
                printf '#!/bin/sh\\necho openjdk version \\\\"1.8.0_402\\\\" >&2\\n' >old/bin/java
                chmod +x old/bin/java
                JAVA_HOME=$PWD/old launcher list""");

        assertThat(List.of(missing, old))
                .allMatch(launch -> launch.code() == 4 && launch.err().contains("needs Java 17"));
        assertThat(old.err()).contains("1.8.0_402");
    }

    @Test
    void completionKnowsCommandsPluginsFlagsAndValues() throws Exception {
        assumeTrue(Files.exists(Path.of("/bin/bash")));
        String complete =
                "bash -c '. \"$HERE/lib/completion.bash\"; COMP_WORDS=(launcher \"$@\"); COMP_CWORD=$#; _unpuzzle; echo ${COMPREPLY[*]}' - ";

        assertThat(run(
                                folder,
                                complete
                                        + String.join(
                                                "\n" + complete,
                                                "ver",
                                                "--puzzle s",
                                                "--algo id",
                                                "--puzzle cube --met",
                                                "--puzzle cube --metric ''"))
                        .out()
                        .lines())
                .containsExactly("verify", "slider sudoku", "idastar ids", "--metric", "qtm htm stm");
    }

    @Test
    void completionNeedsNoSetUpInZsh() throws Exception {
        assumeTrue(Files.exists(Path.of("/bin/zsh")));

        Launch launch = run(folder, "ZDOTDIR=. zsh -fc '. \"$HERE/lib/completion.bash\"; echo $_comps[launcher]'");

        assertThat(launch.err()).isEmpty();
        assertThat(launch.out()).contains("_unpuzzle");
    }

    /** In place of Maven, which a test cannot count on. */
    private static String build(String name) {
        return "javac -cp 'lib/*'  -d target/classes src/main/java/*/*.java; cp -r src/main/resources/* target/classes; jar cf target/"
                + name + ".jar -C target/classes .";
    }

    @Test
    void bothStartersWorkWithEachOtherAndPassTheirChecks() throws Exception {
        Launch launch = run(
                folder,
                "launcher new-plugin 2-jugs; launcher new-plugin class --kind algorithm; (cd 2-jugs; " + build("a")
                        + "); (cd class; "
                        + build("b") + "); export UNPUZZLE_PLUGINS=2-jugs/target/a.jar:class/target/b.jar;"
                        + " launcher check --puzzle 2-jugs --algo class; launcher --puzzle 2-jugs --algo class");

        assertThat(launch.out())
                .as(launch.err())
                .contains("mvn package", "No fault was found", "Solved in 6 steps, proved optimal");
        assertThat(run(folder, "launcher new-plugin 2-jugs").err()).contains("nothing in it is overwritten");
    }

    @Test
    void thePiecesAndHeuristicStartersWorkAndHaveOurSources() throws Exception {
        Launch launch = run(
                folder,
                "launcher new-plugin ring --kind pieces; launcher new-plugin mine --kind heuristic --for slider; (cd ring; "
                        + build("a") + "); (cd mine; " + build("b")
                        + "); export UNPUZZLE_PLUGINS=ring/target/a.jar:mine/target/b.jar;"
                        + " launcher --puzzle ring; launcher --puzzle slider --heuristic mine");

        assertThat(launch.out())
                .as(launch.err())
                .contains("Solved in 3 steps, proved optimal", "Solved in 26 steps, proved optimal");
        assertThat(folder.resolve("ring/target/classes/unpuzzle")).doesNotExist();
        try (ZipFile jar =
                new ZipFile(folder.resolve("ring/lib/unpuzzle-pieces.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("unpuzzle/pieces/Move.class", "unpuzzle/pieces/Move.java");
        }
    }

    /** A mirror of * takes the place of every repository, so the starter must not count on one of its own. */
    @Test
    void theStarterFindsUnpuzzlesJarsWithoutARepository() throws Exception {
        run(folder, "launcher new-plugin mirrored");
        String pom = Files.readString(folder.resolve("mirrored/pom.xml"));

        assertThat(pom).doesNotContain("<repository>");
        assertThat(Pattern.compile("<systemPath>\\$\\{unpuzzle.jars}/(.*)</systemPath>")
                        .matcher(pom)
                        .results())
                .hasSize(5)
                .allMatch(jar ->
                        Files.isRegularFile(folder.resolve("mirrored/lib").resolve(jar.group(1))));
    }

    @Test
    @EnabledIfSystemProperty(named = "thorough", matches = "true")
    void theTutorialWorksAsWritten() throws Exception {
        Path where = Files.createDirectory(folder.resolve("tutorial"));
        Matcher block = Pattern.compile("(?s)(?:`(src/[\\w/.]+)`[^`]*)?```(?:java|sh)\n(.*?)```")
                .matcher(Files.readString(home.resolve("docs/tutorial.md")));
        StringBuilder said = new StringBuilder();
        while (block.find()) {
            if (block.group(1) != null) {
                Files.writeString(where.resolve(block.group(1)), block.group(2));
                continue;
            }
            Launch launch = run(where, block.group(2).replace("mvn -q package", build("pancakes")));
            assertThat(launch.code()).as(launch.out() + launch.err()).isZero();
            said.append(launch.out());
            where = block.group(2).contains("cd pancakes") ? where.resolve("pancakes") : where;
        }
        assertThat(said.toString().lines().filter(line -> line.contains("proved optimal")))
                .hasSize(5)
                .containsOnly("Solved in 8 steps, proved optimal:");
    }
}
