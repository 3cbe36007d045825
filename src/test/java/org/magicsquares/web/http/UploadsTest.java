package org.magicsquares.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;
import org.magicsquares.Client;
import org.magicsquares.Client.Reply;

class UploadsTest {
    private final Client service = Application.with();

    @Test
    void takesABodyThatCurlLabelsAForm() {
        String[] form = {"Content-Type", "application/x-www-form-urlencoded"};
        assertThat(service.post("/squares/verify", "8 1 6; 3 5 7; 4 9 2", form)
                        .ok()
                        .get("magic")
                        .asBoolean())
                .isTrue();
        assertThat(service.post("/squares/solve?sum=15", "8 +1 ?; ? ? ?; ? ? ?", form)
                        .ok()
                        .get("solutions"))
                .hasToString("[[[8,1,6],[3,5,7],[4,9,2]]]");
    }

    @Test
    void takesOneMultipartFile() {
        String part =
                "--b\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"a.csv\"\r\n\r\n8,1,6\n3,5,7\n4,9,2\r\n";
        Function<String, Reply> upload =
                parts -> service.post("/squares/verify", parts, "Content-Type", "multipart/form-data; boundary=b");
        assertThat(upload.apply(part.formatted("note") + part.formatted("file") + "--b--\r\n")
                        .ok()
                        .get("magic")
                        .asBoolean())
                .isTrue();
        assertThat(upload.apply(part.formatted("grid") + "--b--\r\n").problem(400))
                .contains("no part named 'file'");
        assertThat(upload.apply(part.formatted("file").repeat(2) + "--b--\r\n").problem(400))
                .contains("several parts");
        assertThat(upload.apply(part.formatted("file")).problem(400)).contains("cut short");
    }

    @Test
    void refusesWhatCannotBeAGrid() {
        assertThat(service.post("/squares/verify", "1", "Content-Type", "image/png")
                        .problem(415))
                .contains("image/png");
        assertThat(service.post("/squares/solve?limit=10000", "? ".repeat(121)).problem(422))
                .contains("lower limit to 8264");
    }
}
