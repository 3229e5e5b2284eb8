package unpuzzle.launcher.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import unpuzzle.engine.Result;
import unpuzzle.engine.Round;
import unpuzzle.engine.Status;
import unpuzzle.launcher.batch.Instance;

/** A result as one JSON object. Scripts depend on these keys. */
public final class JsonLayout {
    private JsonLayout() {}

    public static String result(Context context, Instance instance, Result result) {
        return Json.line(json -> {
            json.writeStringField("puzzle", context.puzzle());
            json.writeStringField("algorithm", result.algorithm());
            json.writeNumberField("instance", instance.number());
            json.writeStringField("start", result.problem().replay().text());
            json.writeStringField("status", Context.word(result.status()));
            json.writeBooleanField("optimal", result.isOptimal());
            if (result.status() == Status.SOLVED) {
                json.writeNumberField("cost", result.cost());
                Json.strings(json, "steps", result.steps());
                json.writeStringField("end", result.end());
            } else {
                json.writeStringField("reason", result.reason());
            }
            writeEffort(json, result);
        });
    }

    private static void writeEffort(JsonGenerator json, Result result) throws IOException {
        json.writeNumberField("expanded", result.expanded());
        json.writeNumberField("generated", result.generated());
        json.writeNumberField("stored", result.stored());
        List<Round> rounds = result.rounds();
        if (!rounds.isEmpty()) {
            json.writeArrayFieldStart("rounds");
            for (Round round : rounds) {
                json.writeStartObject();
                json.writeNumberField("bound", round.bound());
                json.writeNumberField("generated", round.generated());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        if (!result.abandoned().isEmpty()) {
            Json.strings(json, "abandoned", result.abandoned());
        }
        json.writeNumberField("seconds", BigDecimal.valueOf(Math.round(result.seconds() * 1e6), 6));
        json.writeNumberField("peak_bytes", result.peakBytes());
        json.writeNumberField("seed", result.seed());
        Json.map(json, "options", result.options());
    }
}
