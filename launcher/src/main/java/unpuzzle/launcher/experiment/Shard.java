package unpuzzle.launcher.experiment;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/** Every {@code count}th run, so that each share has some of every configuration. */
public record Shard(int index, int count) {
    public static final Option<Shard> OPTION = Option.of(
                    "shard",
                    "I/N",
                    "Does share I of N, counted from 1 or from 0. Shards that have one --out merge by themselves",
                    Shard::parse)
            .withDefault("1/1");

    private static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,8})/(\\d{1,8})").matcher(text);
        int count = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (count == 0 || Integer.parseInt(parts.group(1)) > count) {
            throw new InputException(Spelling.quote(text) + " is not a share such as 2/5");
        }
        return new Shard(Integer.parseInt(parts.group(1)), count);
    }

    /** Share 0 is share N, so job arrays that count from either number do every run. */
    boolean has(int run) {
        return (run + 1) % count == index % count;
    }
}
