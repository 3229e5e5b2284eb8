import org.jspecify.annotations.NullMarked;

/** The command line. It compiles against no plugin. */
@NullMarked
module unpuzzle.launcher {
    requires static org.jspecify;
    requires ch.qos.logback.classic;
    requires ch.qos.logback.core;
    requires com.fasterxml.jackson.core;
    requires info.picocli;
    requires java.management;
    requires jdk.httpserver;
    requires org.slf4j;
    requires unpuzzle.engine;
    requires unpuzzle.testkit;

    provides ch.qos.logback.classic.spi.Configurator with
            unpuzzle.launcher.console.LogSetup;
}
