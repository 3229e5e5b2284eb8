package unpuzzle.launcher.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/**
 * A first look at the arguments, for what decides which flags exist at all: the command, the plugins and the two names.
 */
public final class Preview {
    private final List<String> arguments;
    private final Command command;
    private final boolean commandGiven;
    private final boolean wantsHelp;

    /** The first of the commands is the default. */
    public Preview(List<String> all, List<Command> commands) {
        arguments = new ArrayList<>(all);
        boolean helpWord = !all.isEmpty() && all.get(0).equals("help");
        if (helpWord) {
            arguments.remove(0);
        }
        wantsHelp = all.isEmpty() || helpWord || has("--help") || all.contains("-h");
        List<String> names = new ArrayList<>();
        for (Command each : commands) {
            names.add(each.name());
        }
        int position = firstWord();
        int index = position < 0 ? -1 : names.indexOf(arguments.get(position));
        commandGiven = index >= 0;
        command = commands.get(Math.max(index, 0));
        if (commandGiven) {
            arguments.remove(position);
        } else if (position == 0 && arguments.get(0).matches("[a-z][a-z-]*") && !new File(arguments.get(0)).exists()) {
            throw new InputException(Spelling.unknown("command", arguments.get(0), names));
        }
    }

    /** The position of the first argument that is neither a flag nor a flag's value, or -1. */
    private int firstWord() {
        for (int i = 0; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
            String argument = arguments.get(i);
            if (!argument.startsWith("-")) {
                return i;
            }
            if (argument.startsWith("--")
                    && !argument.contains("=")
                    && !List.of("--quiet", "--verbose", "--help").contains(argument)) {
                i++;
            }
        }
        return -1;
    }

    public Command command() {
        return command;
    }

    boolean isCommandGiven() {
        return commandGiven;
    }

    public boolean wantsHelp() {
        return wantsHelp;
    }

    /** The arguments without the command. */
    List<String> arguments() {
        return arguments;
    }

    public boolean has(String flag) {
        return arguments.contains(flag) || arguments.contains(qualified(flag));
    }

    /** With a value after an equals sign, or without. */
    boolean mentions(String flag) {
        return arguments.stream().anyMatch(argument -> argument.equals(flag) || argument.startsWith(flag + "="));
    }

    public List<String> values(String flag) {
        List<String> values = new ArrayList<>();
        for (int i = 0; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
            String[] parts = arguments.get(i).split("=", 2);
            if (!parts[0].equals(flag) && !parts[0].equals(qualified(flag))) {
                continue;
            }
            if (parts.length == 1
                    && (i + 1 == arguments.size() || arguments.get(i + 1).startsWith("--"))) {
                throw new InputException(flag + " needs a value");
            }
            values.add(parts.length == 2 ? parts[1] : arguments.get(i + 1));
        }
        return values;
    }

    @Nullable
    String last(String flag) {
        List<String> values = values(flag);
        return values.isEmpty() ? null : values.get(values.size() - 1);
    }

    private static String qualified(String flag) {
        return "--launcher." + flag.substring(2);
    }
}
