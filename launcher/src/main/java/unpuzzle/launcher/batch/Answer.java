package unpuzzle.launcher.batch;

/**
 * What a command has to say about one instance.
 *
 * @param out whole lines for stdout
 * @param remark a line for stderr, or empty
 */
public record Answer(String out, String remark, int code) {}
