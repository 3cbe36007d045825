package org.magicsquares.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.magicsquares.Application;
import org.magicsquares.Client;

class FaviconTest {
    /** A browser asks for it whenever it shows an answer that is not HTML. */
    @Test
    void servesAnIconWhereBrowsersLookForOne() {
        Client.Reply reply = Application.with().get("/favicon.ico");
        assertThat(reply.status()).isEqualTo(200);
        assertThat(reply.header("Content-Type")).startsWith("image/");
        assertThat(reply.bytes()).as("the signature of an ICO file").startsWith(0, 0, 1, 0);
    }
}
