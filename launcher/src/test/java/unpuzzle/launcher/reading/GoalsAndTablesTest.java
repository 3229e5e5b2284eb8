package unpuzzle.launcher.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

/** Labels, goals and tables mean the same in every puzzle with a goal. S and G stand for a start and its goal. */
class GoalsAndTablesTest {
    private static final Engine ENGINE = Engine.load();

    /** Each goal is one step from its start, and is not the puzzle's usual goal. */
    private static final List<List<String>> PUZZLES = List.of(
            List.of("slider", "5 2 8/4 1 7/0 3 6", "5 2 8/4 1 7/3 0 6"),
            List.of("toroid", "5 2 8/4 1 7/0 3 6", "8 5 2/4 1 7/0 3 6"),
            List.of("blocks", "AAB./C.../...D", "..../..../..D."));

    private static Stream<Arguments> forEachPuzzle(String... forms) {
        return PUZZLES.stream().flatMap(puzzle -> Stream.of(forms).map(form -> Arguments.of(puzzle, form)));
    }

    /** %s and %g are on one line; %S and %G have a row to a line. */
    private static String filled(List<String> puzzle, String form) {
        return form.replace("%s", puzzle.get(1))
                .replace("%g", puzzle.get(2))
                .replace("%S", puzzle.get(1).replace('/', '\n'))
                .replace("%G", puzzle.get(2).replace('/', '\n'));
    }

    /** For each instance its optimal cost, or its error. Each instance's recorded text must give the same alone. */
    private static List<String> costs(String puzzle, String text) {
        Solver solver = ENGINE.solver(puzzle, "bfs").build();
        Input input = Input.of(text, solver.puzzle().syntax());
        List<String> recorded = new ArrayList<>();
        input.onInstance(recorded::add);
        List<String> costs = new ArrayList<>();
        while (true) {
            try {
                Problem problem = solver.readNext(input).orElse(null);
                if (problem == null) {
                    return costs;
                }
                long cost = solver.solve(problem, 1).cost();
                assertThat(solver.solve(recorded.get(recorded.size() - 1)).cost())
                        .isEqualTo(cost);
                costs.add(Long.toString(cost));
            } catch (InputException bad) {
                costs.add(bad.getMessage());
            }
        }
    }

    static Stream<Arguments> pairs() {
        return forEachPuzzle(
                "%s -> %g",
                "%s => %g",
                "%s --> %g",
                "%s → %g",
                "%S\n->\n%G",
                "%S\ngoal\n%G",
                "%S\n\nTARGET\n\n%G",
                "%s\ngoal %g",
                "Start: %s\nEnd: %g",
                "from = %s\nto = %g",
                "START\n%S\nEND\n%G",
                "Initial state:\n%S\n\nFinal state:\n%G",
                "initial_state: %s\ngoalState: %g",
                "Scrambled grid\n=====\n%S\nSolved grid\n=====\n%G",
                "**Start:**\n%S\n**Goal:**\n%G",
                "Exercise 4\nStart 1: %s\nGoal 1: %g",
                "Goal:\n%G\nStart:\n%S",
                "Initial state is\n%S\n\n↓\n\nGoal state is\n%G",
                "Start: %s\nHeuristic: any will do\nGoal: %g",
                "Goal: %g\n%s");
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void aGoalIsFoundByItsLabelAloneAndInABatch(List<String> puzzle, String form) {
        String text = filled(puzzle, form);

        assertThat(costs(puzzle.get(0), text)).as(text).containsExactly("1");
        assertThat(costs(puzzle.get(0), text + "\n\n" + text)).as(text).containsExactly("1", "1");
    }

    static Stream<Arguments> tables() {
        return forEachPuzzle(
                "start,goal\n%s,%g\n%s,%g",
                "id;Initial State;Final State;note\n1;%s;%g;\n2;%s;%g;%g",
                "target\tboard\n%g\t%s\n%g\t%s",
                "Week 3,,\n,,\nsource,destination,\n%s,%g,\n\n%s,%g,\nTotal: 2,,",
                ",start,end\n0,%s,%g\n,start,end\n1,%s,%g",
                "start,goal\n\"%S\",\"%G\"\n\"%S\n\", \"%g\"",
                "note,start,goal\n\"first\n\n# not a comment\n%s\n\",%s,%g\n\"a \"\"b\"\"\",%s,%g",
                "puzzle,board,goal,solved\neasy,%s,%g,yes\nhard,%s,%g,no",
                "no,mine,goal\n1,%s,%g\n2,%s,%g",
                "| start | goal |\n| --- | --- |\n| %s | %g |\n| %s | %g |",
                "\"%S\n->\n%G\"\n\"%s -> %g\"");
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aTableHasAnInstanceInEachRow(List<String> puzzle, String form) {
        assertThat(costs(puzzle.get(0), filled(puzzle, form))).as(form).containsExactly("1", "1");
    }

    static Stream<Arguments> doubts() {
        return forEachPuzzle(
                "start,wanted\n%s,%g|wanted",
                "start,goal,other\n%s,%g,%s|other",
                "Start:\n%S\nWanted:\n%G|Wanted",
                "Start: %s\nWanted: %g|Wanted",
                "%S\n\nAnd this is the goal we want:\n%G|And this",
                "Enter the start state\n%S\n\nEnter the final state\n%G|Enter the final",
                "Input:\n%S\n\nOutput:\n%G|Output",
                "%s\nGoal:|goal is missing",
                "Goal: %g|no board follows",
                "start,goal\n%s,%g,%g|header has 2",
                "start,goal\n,%g|nothing in the column",
                "start,goal\n\"%s,%g|quotes",
                "{\"start\": \"%s\", \"goal\": \"%g\"}|JSON");
    }

    @ParameterizedTest
    @MethodSource("doubts")
    void whatMightBeAGoalIsRefusedByName(List<String> puzzle, String formAndCause) {
        String[] parts = formAndCause.split("\\|", -1);

        assertThat(costs(puzzle.get(0), filled(puzzle, parts[0])))
                .singleElement()
                .asString()
                .contains(parts[1]);
    }

    static Stream<Arguments> damaged() {
        return forEachPuzzle(
                "%s -> %g\n%s 9 9 -> %g\n%s -> %g",
                "Start: %s\nGoal: %g\nStart: %s 9 9\nGoal: %g\nStart: %s\nGoal: %g",
                "%S\ngoal\n%G\n\n%S 9 9\ngoal\n%G\n\n%S\ngoal\n%G",
                "start,goal\n%s,%g\n\"%s,%g\n\"%s\",%g");
    }

    @ParameterizedTest
    @MethodSource("damaged")
    void aBadInstanceCostsOnlyItself(List<String> puzzle, String form) {
        assertThat(costs(puzzle.get(0), filled(puzzle, form)).stream().map("1"::equals))
                .containsExactly(true, false, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"# Start\n%S\n\n# Goal\n%G", "## Goal state\n%G\n## Initial state\n%S", "#,start,goal\n1,%s,%g"})
    void aLabelOrAHeaderMayLookLikeAComment(String form) {
        assertThat(costs("slider", filled(PUZZLES.get(0), form))).containsExactly("1");
    }

    @Test
    void endBetweenBoardsIsNoGoal() {
        assertThat(costs("slider", "1 0\n2 3\nEND\n2 1\n0 3\nEND")).containsExactly("1", "1");
        assertThat(costs("slider", "START\n1 0\n2 3\nEND\nSTART\n2 1\n0 3\nEND"))
                .containsExactly("1", "1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Board 1 0 2 3", "Try this one: 1 0/2 3", "Start: 1 0 2 q"})
    void aLineWithABoardInItIsNeverATitle(String line) {
        assertThat(costs("slider", line + "\n2 1/0 3")).hasSize(2).endsWith("1");
    }

    @Test
    void aBoardInAColumnOfSolutionsIsRefused() {
        assertThat(costs("slider", "puzzle,solution\n1 0 2 3,1 3 2 0").get(0))
                .contains("'solution' holds a second board");
    }

    @Test
    void aNumberAfterALabelIsNoSize() {
        assertThat(costs("slider", "Puzzle: 2\n1 0\n2 3\nPuzzle 2\n2 1\n0 3")).containsExactly("1", "1");
    }

    @Test
    void aFigureUnderAWordThatCouldBeALabelIsATitle() {
        assertThat(costs("cube", "Average of 5\ncurrent: 5.96 (σ = 0.76)\nbest: 4.72\n\n1. 4.31 R"))
                .containsExactly("1");
    }

    @Test
    void generatedInstancesKeepTheGoalOfTheOneThatTheyWereMadeFrom() {
        for (List<String> puzzle : List.of(PUZZLES.get(0), PUZZLES.get(1), List.of("cube", "R", "R U"))) {
            Solver.Builder builder = ENGINE.solver(puzzle.get(0), "auto");
            if (puzzle.get(0).equals("cube") && !Boolean.getBoolean("thorough")) {
                // The generator enumerates every position, and two faces reach only 29,160.
                builder.puzzleOption("moves", "R,U");
            }
            Solver solver = builder.build();
            Problem made = solver.generator(solver.read(filled(puzzle, "%s -> %g")), OptionalLong.of(2))
                    .apply(1);

            assertThat(costs(puzzle.get(0), made.text())).containsExactly("2");
        }
    }
}
