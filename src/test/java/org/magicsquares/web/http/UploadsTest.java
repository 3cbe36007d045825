package org.magicsquares.web.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
    void decodesTextInTheCharsetThatIsDeclared() {
        byte[] latin = "4½ 1\n2 3".getBytes(ISO_8859_1);
        assertThat(service.post("/squares/verify", latin, "Content-Type", "text/plain; charset=\"ISO-8859-1\"")
                        .ok()
                        .get("square"))
                .hasToString("[[4.5,1],[2,3]]");
        String part =
                "--b\r\nContent-Disposition: form-data; name=file\r\nContent-Type: text/csv; charset=latin1\r\n\r\n4½\r\n--b--\r\n";
        assertThat(service.post(
                                "/squares/verify",
                                part.getBytes(ISO_8859_1),
                                "Content-Type",
                                "multipart/form-data; boundary=b")
                        .ok()
                        .get("square"))
                .hasToString("[[4.5]]");
        assertThat(service.post("/squares/verify", latin).problem(400)).contains("do not decode");
        assertThat(service.post("/squares/verify", latin, "Content-Type", "text/plain; charset=x")
                        .problem(415))
                .contains("charset 'x'");
        byte[] npy = service.get("/squares?n=15&format=npy").bytes();
        assertThat(service.post("/squares/verify", npy, "Content-Type", "text/plain; charset=latin1")
                        .ok()
                        .get("magic")
                        .asBoolean())
                .isTrue();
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
